package spring

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/internal/damped"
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
	m := s.Spec.over(max(0, dt))
	x, v := m.Apply(s.Pos-s.Target, s.Vel)
	if dt > 0 && ordinary(v) {
		s.Pos, s.Vel = s.Target+x, v
		return
	}
	s.Pos, s.Vel = stepCarefully(&m, s.Pos, s.Vel, s.Target)
}

// StepAll does what [Spring.Step] does for many springs that share a Spec,
// solving the equation once. It panics if the slices differ in length.
func (s Spec) StepAll(pos, vel, target []float64, dt time.Duration) {
	if len(vel) != len(pos) || len(target) != len(pos) {
		panic(fmt.Sprintf("spring: StepAll needs slices of equal length: pos has %d, vel %d, target %d",
			len(pos), len(vel), len(target)))
	}
	m := s.over(max(0, dt))
	for i := 0; i < len(pos); i++ {
		if dt > 0 {
			i += stepOrdinary(&m, pos[i:], vel[i:], target[i:])
		}
		if i < len(pos) {
			pos[i], vel[i] = stepCarefully(&m, pos[i], vel[i], target[i])
		}
	}
}

// stepOrdinary steps springs until one needs care, and returns how many it
// stepped. With no call in the loop, the coefficients stay in registers.
func stepOrdinary(m *damped.Transition, pos, vel, target []float64) int {
	xx, xv, vx, vv := m.XX, m.XV, m.VX, m.VV
	vel, target = vel[:len(pos)], target[:len(pos)]
	for i, p := range pos {
		goal, v := target[i], vel[i]
		x := p - goal
		next := vx*x + vv*v
		if !ordinary(next) {
			if x == 0 && v == 0 {
				continue
			}
			return i
		}
		pos[i], vel[i] = goal+(xx*x+xv*v), next
	}
	return len(pos)
}

// negligible is where a decaying value is flushed to zero. Left alone it would
// become subnormal, which many processors handle a hundred times slower.
const negligible = 0x1p-511

// ordinary reports whether negligible ≤ |v| < 2^513. Any NaN or infinity in a
// spring reaches its new velocity, so this one test catches those too.
func ordinary(v float64) bool {
	return (math.Float64bits(v)+512<<52)&(1<<62) != 0
}

func flush(x float64) float64 {
	if math.Abs(x) < negligible {
		return 0
	}
	return x
}

func stepCarefully(m *damped.Transition, pos, vel, target float64) (float64, float64) {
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
