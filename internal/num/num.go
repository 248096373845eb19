// Package num holds the guards against NaN and infinity that all packages share.
//
// A number is finite if it is neither NaN nor infinite, and positive if it is
// also above zero. Animation code passes a caller's numbers through these
// guards, because one NaN in a position would stay there for good.
package num

import "math"

// Finite reports whether x is neither NaN nor infinite: for those, x−x is NaN.
func Finite[T ~float32 | ~float64](x T) bool { return x-x == 0 }

// Or returns x if it is finite, and otherwise the fallback.
func Or[T ~float32 | ~float64](x, fallback T) T {
	if Finite(x) {
		return x
	}
	return fallback
}

// Positive reports whether x is finite and above zero.
func Positive(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Clamp limits x to [lo, hi]. NaN gives lo.
func Clamp(x, lo, hi float64) float64 {
	if x > hi {
		return hi
	}
	if x > lo {
		return x
	}
	return lo
}

// Float32 narrows x without overflowing to infinity.
func Float32(x float64) float32 {
	return float32(Clamp(x, -math.MaxFloat32, math.MaxFloat32))
}
