package spring

import (
	"math"
	"time"

	"github.com/brio-anim/brio/internal/num"
)

// Body is a value with a velocity, in units per second, and a constant
// acceleration, in units per second squared.
type Body struct {
	Pos, Vel, Accel float64
}

// Step advances the body by dt. A field that is not finite counts as zero, and
// a result that would overflow is left as it was.
func (b *Body) Step(dt time.Duration) {
	t := max(0, dt).Seconds()
	pos, vel, accel := num.Or(b.Pos, 0), num.Or(b.Vel, 0), num.Or(b.Accel, 0)
	b.Pos = num.Or(pos+(vel+accel*t/2)*t, pos)
	b.Vel = num.Or(vel+accel*t, vel)
}

// Smooth moves value toward target so that the distance halves every halfLife.
// It is the frame-rate independent form of value += (target-value)*0.1.
//
// A target that is not finite is ignored. With a halfLife of zero or less, or a
// value that is not finite, the result is the target.
func Smooth(value, target float64, halfLife, dt time.Duration) float64 {
	switch {
	case !num.Finite(target):
		return num.Or(value, 0)
	case halfLife <= 0 || !num.Finite(value-target):
		return target
	case dt <= 0:
		return value
	}
	next := target + flush((value-target)*math.Exp2(-float64(dt)/float64(halfLife)))
	if next == value && math.Abs(value-target) <= 1e-9*math.Abs(target) {
		return target // Rounding would hold it a few ulps short for ever.
	}
	return next
}
