package spring

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/internal/damped"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// Spring is one value on a damped spring. Set Target at any time: position and
// velocity carry over.
type Spring struct {
	Spec             Spec
	Pos, Vel, Target float64
}

// Step advances the spring by dt, exactly, however long dt is. It never snaps:
// see [Spring.Settle].
//
// While Target is not finite the spring holds still. A Pos that is not finite
// goes to Target, and a Vel that is not finite counts as zero.
func (s *Spring) Step(dt time.Duration) {
	if s.Vel == 0 && s.Pos-s.Target == 0 {
		return
	}
	// This is the solution in package damped for a short step. Calling
	// damped.Over instead is a tenth to a quarter slower.
	k, c := s.Spec.Constants()
	gamma, t := c/2, nanos.Seconds(dt)
	g, q := damped.Arguments(k, gamma, t)
	if k > 0 && dt > 0 && damped.Short(g, q) {
		decay, decayDivisor := damped.Decay(g)
		cos, sinc, swingDivisor := damped.Swing(q)
		scale := decay / (decayDivisor * swingDivisor)
		even, odd := cos, t*sinc
		x, v := s.Pos-s.Target, s.Vel
		x, v = scale*(even*x+odd*(gamma*x+v)), scale*(even*v-odd*(k*x+gamma*v))
		if ordinary(v) {
			s.Pos, s.Vel = s.Target+x, v
			return
		}
	}
	s.stepCarefully(dt)
}

// stepCarefully is a function of its own so that Step needs to save no registers.
func (s *Spring) stepCarefully(dt time.Duration) {
	s.Pos, s.Vel = applyCarefully(s.Spec.over(max(0, dt)), s.Pos, s.Vel, s.Target)
}

// StepAll does what [Spring.Step] does for many springs that share a Spec,
// solving the equation once. It panics if the slices differ in length.
func (s Spec) StepAll(pos, vel, target []float64, dt time.Duration) {
	if len(vel) != len(pos) || len(target) != len(pos) {
		panic(fmt.Sprintf("spring: StepAll needs slices of equal length: pos has %d, vel %d, target %d",
			len(pos), len(vel), len(target)))
	}
	m := s.over(max(0, dt))
	for i := 0; i < len(pos); {
		if dt > 0 && vel[i] != 0 {
			i += stepByFours(m, pos[i:], vel[i:], target[i:])
		}
		// The four that need care, or the last few.
		for end := min(i+4, len(pos)); i < end; i++ {
			x, v := m.Apply(pos[i]-target[i], vel[i])
			if dt > 0 && ordinary(v) {
				pos[i], vel[i] = target[i]+x, v
			} else if pos[i]-target[i] != 0 || vel[i] != 0 {
				pos[i], vel[i] = applyCarefully(m, pos[i], vel[i], target[i])
			}
		}
	}
}

// stepByFours steps springs until some need care, and returns how many it
// stepped. With no call in the loop the coefficients stay in registers, and one
// test serves four springs, which is a quarter faster than a test for each.
func stepByFours(m damped.Transition, pos, vel, target []float64) int {
	vel, target = vel[:len(pos)], target[:len(pos)]
	i := 0
	for end := len(pos) - 3; i < end; i += 4 {
		x0 := pos[i] - target[i]
		v0 := x0*m.VX + vel[i]*m.VV
		x1 := pos[i+1] - target[i+1]
		v1 := x1*m.VX + vel[i+1]*m.VV
		x2 := pos[i+2] - target[i+2]
		v2 := x2*m.VX + vel[i+2]*m.VV
		x3 := pos[i+3] - target[i+3]
		v3 := x3*m.VX + vel[i+3]*m.VV
		if !ordinary(v0 * v1 * v2 * v3) {
			break
		}
		pos[i], vel[i] = x0*m.XX+vel[i]*m.XV+target[i], v0
		pos[i+1], vel[i+1] = x1*m.XX+vel[i+1]*m.XV+target[i+1], v1
		pos[i+2], vel[i+2] = x2*m.XX+vel[i+2]*m.XV+target[i+2], v2
		pos[i+3], vel[i+3] = x3*m.XX+vel[i+3]*m.XV+target[i+3], v3
	}
	return i
}

// negligible is where a decaying value is flushed to zero. Left alone it would
// become subnormal, which many processors handle a hundred times slower.
const negligible = 0x1p-511

// ordinary reports whether negligible ≤ |v| < 2^513. Any NaN or infinity in a
// spring reaches its new velocity, so this one test catches those too.
//
// Those are the numbers whose biased exponent is from 1023−511 to below
// 1023+513. Shifting out the sign leaves the exponent in the top 11 bits, and
// one that is too small wraps round in the subtraction. Comparing floats
// instead makes StepAll a third slower.
func ordinary(v float64) bool {
	const lowest, count = 1023 - 511, 511 + 513
	return math.Float64bits(v)<<1-lowest<<53 < count<<53
}

func flush(x float64) float64 {
	if math.Abs(x) < negligible {
		return 0
	}
	return x
}

// applyCarefully is m.Apply for any values, however odd.
func applyCarefully(m damped.Transition, pos, vel, target float64) (float64, float64) {
	vel = num.Or(vel, 0)
	if !num.Finite(target) {
		return num.Or(pos, 0), vel
	}
	x, v := m.Apply(pos-target, vel)
	switch {
	case !num.Finite(target+x) || !num.Finite(v):
		return target, 0
	case m.XX == 1 && m.XV == 0: // No time passed, and target+x need not round back to pos.
		return pos, vel
	}
	return target + flush(x), flush(v)
}
