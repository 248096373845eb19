package spring

import (
	"time"

	"github.com/brio-anim/brio/internal/damped"
)

// Fixed is a spring that has been solved once, for a loop whose step never changes,
// such as one on a frame.FixedStep. The zero Fixed moves nothing.
type Fixed struct {
	over   damped.Transition
	solved bool
}

// Fixed solves the spring for steps of dt.
func (s Spec) Fixed(dt time.Duration) Fixed { return Fixed{s.over(max(0, dt)), dt > 0} }

// Step returns the position and the velocity one step later, as [Spring.Step] would.
func (f *Fixed) Step(pos, vel, target float64) (newPos, newVel float64) {
	x, v := f.over.Apply(pos-target, vel)
	switch {
	case !f.solved, vel == 0 && pos-target == 0:
		return pos, vel
	case ordinary(v):
		return target + x, v
	}
	return applyCarefully(f.over, pos, vel, target)
}
