// Package ease holds easing curves: functions from the part of the time that
// has passed to the part of the way that is covered.
//
// The named curves, from [InQuad] to [InOutSquare], give exactly 0 at 0 and
// exactly 1 at 1. No curve gives NaN: times outside [0, 1] count as the nearer
// end, and NaN counts as 0.
//
// Functions that return a [Func] allocate, so call them once and keep the
// result. Given a parameter that is not finite, or is otherwise unusable, they
// return a curve that goes straight to 1.
package ease

import "github.com/brio-anim/brio/internal/num"

// Func is an easing curve. It is an alias, so that functions from other
// packages, and values of their named function types, need no conversion.
type Func = func(float64) float64

// Reverse turns a curve that eases in into one that eases out, and the other
// way round. A nil curve is linear.
func Reverse(curve Func) Func {
	if curve == nil {
		return Linear
	}
	return func(t float64) float64 { return num.Or(reversed(t, curve), 1) }
}

// Mirror plays a curve in the first half and its [Reverse] in the second,
// turning In into InOut. A nil curve is linear.
func Mirror(curve Func) Func {
	if curve == nil {
		return Linear
	}
	return func(t float64) float64 {
		if t == 0.5 {
			return 0.5 // The curve's own end is not used.
		}
		return num.Or(mirrored(t, curve), 1)
	}
}

// Elastic returns [InElastic] with another period than 0.5, as a part of the
// whole duration. Use [Reverse] and [Mirror] for the other two forms.
func Elastic(period float64) Func {
	if !num.Positive(period) || !num.Finite(1/period) {
		return OutSquare
	}
	return func(t float64) float64 {
		return pinned(t, func(t float64) float64 { return swing(t, 1/period) })
	}
}

// Back returns [InBack] with another overshoot than 1.70158; 0 gives [InCubic].
// Use [Reverse] and [Mirror] for the other two forms.
func Back(overshoot float64) Func {
	if !num.Finite(overshoot) {
		return OutSquare
	}
	return func(t float64) float64 {
		return pinned(t, func(t float64) float64 { return pullBack(t, overshoot) })
	}
}

// pinned gives a shape exact ends, and keeps odd times away from it.
func pinned(t float64, shape Func) float64 {
	if t >= 1 {
		return 1
	}
	if t > 0 {
		return shape(t)
	}
	return 0
}

// reversed is the Out form of a shape, pinned.
func reversed(t float64, shape Func) float64 {
	if t >= 1 {
		return 1
	}
	if t > 0 {
		return 1 - shape(1-t)
	}
	return 0
}

// mirrored is the InOut form of a shape, pinned.
func mirrored(t float64, shape Func) float64 {
	if t >= 1 {
		return 1
	}
	if !(t > 0) {
		return 0
	}
	if t < 0.5 {
		return shape(2*t) / 2
	}
	return 1 - shape(2-2*t)/2
}
