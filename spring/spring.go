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
	if k, c := s.Spec.Constants(); k > 0 && dt > 0 {
		m := damped.Over(k, c, nanos.Seconds(dt))
		if x, v := m.Apply(s.Pos-s.Target, s.Vel); ordinary(v) {
			s.Pos, s.Vel = s.Target+x, v
			return
		}
	}
	if s.Pos-s.Target != 0 || s.Vel != 0 {
		s.Pos, s.Vel = stepCarefully(s.Spec.over(max(0, dt)), s.Pos, s.Vel, s.Target)
	}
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
			if x, v := m.Apply(pos[i]-target[i], vel[i]); dt > 0 && ordinary(v) {
				pos[i], vel[i] = target[i]+x, v
			} else if pos[i]-target[i] != 0 || vel[i] != 0 {
				pos[i], vel[i] = stepCarefully(m, pos[i], vel[i], target[i])
			}
		}
	}
}

// stepByFours steps springs until some need care, and returns how many it
// stepped. With no call in the loop the coefficients stay in registers, and one
// test serves four springs.
func stepByFours(m damped.Transition, pos, vel, target []float64) int {
	vel, target = vel[:len(pos)], target[:len(pos)]
	i := 0
	for ; i < len(pos)-3; i += 4 {
		x0, x1, x2, x3 := pos[i]-target[i], pos[i+1]-target[i+1], pos[i+2]-target[i+2], pos[i+3]-target[i+3]
		v0, v1, v2, v3 := x0*m.VX+vel[i]*m.VV, x1*m.VX+vel[i+1]*m.VV, x2*m.VX+vel[i+2]*m.VV, x3*m.VX+vel[i+3]*m.VV
		if !ordinary(v0 * v1 * v2 * v3) {
			break
		}
		pos[i] = x0*m.XX + vel[i]*m.XV + target[i]
		pos[i+1] = x1*m.XX + vel[i+1]*m.XV + target[i+1]
		pos[i+2] = x2*m.XX + vel[i+2]*m.XV + target[i+2]
		pos[i+3] = x3*m.XX + vel[i+3]*m.XV + target[i+3]
		vel[i], vel[i+1], vel[i+2], vel[i+3] = v0, v1, v2, v3
	}
	return i
}

// negligible is where a decaying value is flushed to zero. Left alone it would
// become subnormal, which many processors handle a hundred times slower.
const negligible = 0x1p-511

// ordinary reports whether negligible ≤ |v| < 2^513. Any NaN or infinity in a
// spring reaches its new velocity, so this one test catches those too.
func ordinary(v float64) bool {
	return int32(math.Float64bits(v)>>31+1<<30) < 0
}

func flush(x float64) float64 {
	if math.Abs(x) < negligible {
		return 0
	}
	return x
}

func stepCarefully(m damped.Transition, pos, vel, target float64) (float64, float64) {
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
