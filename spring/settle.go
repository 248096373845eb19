package spring

import (
	"math"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// Never is the settling time of a spring that does not settle. It equals tween.Never.
const Never time.Duration = math.MaxInt64

// curveTolerance is half of the 0.1 % that a final snap may be: the last frame
// also holds some real motion.
const curveTolerance = 0.0005

// Settle reports whether the spring is at rest: whether it has too little
// energy left ever to be further than tolerance from its target. If so it
// snaps to Target with no velocity. Passing through the target is not rest,
// and neither is being slow.
//
// A thousandth of the journey, or a quarter of a pixel, is a good tolerance.
// One that is negative or NaN counts as zero. A spring whose Target is not
// finite holds still, so it is at rest where it is.
func (s *Spring) Settle(tolerance float64) bool {
	if !s.within(tolerance) {
		return false
	}
	s.Pos, s.Vel = num.Or(s.Target, num.Or(s.Pos, 0)), 0
	return true
}

func (s *Spring) within(tolerance float64) bool {
	k, _ := s.Spec.Constants()
	x := s.Pos - s.Target
	if k == 0 || !num.Finite(x) {
		return true
	}
	return math.Hypot(x, num.Or(s.Vel, 0)/math.Sqrt(k)) <= num.Clamp(tolerance, 0, math.MaxFloat64)
}

// SettlingTime returns how long it is until Settle(tolerance) will be true, or
// [Never]. It searches, so keep the result rather than asking on each frame.
func (s *Spring) SettlingTime(tolerance float64) time.Duration {
	restsAfter := func(dt time.Duration) bool {
		later := Spring{Spec: s.Spec, Pos: s.Pos - s.Target, Vel: s.Vel}
		later.Step(dt)
		return later.within(tolerance)
	}
	if s.within(tolerance) {
		return 0
	}
	if !restsAfter(Never) {
		return Never
	}
	// Energy never grows, so a spring that is at rest stays so.
	return nanos.Search(0, Never, restsAfter)
}

// Curve returns the spring's journey from 0 to 1, starting at rest, as a
// duration and an easing curve for tweens, keyframes and timelines. A spring
// that is invalid or never settles gives no duration, and so goes straight to
// its target.
func (s Spec) Curve() (duration time.Duration, curve func(float64) float64) {
	start := Spring{Spec: s, Target: 1}
	duration = start.SettlingTime(curveTolerance)
	if duration == Never {
		duration = 0
	}
	return duration, func(t float64) float64 {
		switch {
		case !(t > 0):
			return 0
		case t >= 1 || duration == 0:
			return 1
		}
		return 1 - s.over(nanos.Scale(duration, t)).XX
	}
}
