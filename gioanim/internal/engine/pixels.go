package engine

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/unit"

	"github.com/brio-anim/brio/internal/num"
)

// PixelsPerDp returns the screen's density, or 1 if that is not positive and finite.
func PixelsPerDp(metric unit.Metric) float64 {
	if scale := float64(metric.PxPerDp); num.Positive(scale) {
		return scale
	}
	return 1
}

// WholePixels rounds a length, and keeps it well inside a 32-bit int.
func WholePixels(x float64) int { return int(math.Round(num.Clamp(x, -1e9, 1e9))) }

// SameSixteenth reports whether two lengths lie in the same sixteenth of a pixel.
// One sixteenth starts at every half, so rounding to whole pixels is never late.
func SameSixteenth(a, b float64) bool { return math.Floor(a*16) == math.Floor(b*16) }

// VectorOf returns a point as numbers.
func VectorOf(p f32.Point) [2]float64 { return [2]float64{float64(p.X), float64(p.Y)} }

// PointOf returns numbers as a point, without overflow.
func PointOf(v [2]float64) f32.Point { return f32.Pt(num.Float32(v[0]), num.Float32(v[1])) }

// SizeOf returns numbers as a point in whole pixels.
func SizeOf(v [2]float64) image.Point { return image.Pt(WholePixels(v[0]), WholePixels(v[1])) }

// Length returns the length of a vector.
func Length(p f32.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// Toward returns the motion for a size. One that has shut must not bounce open again.
func (m Motion) Toward(size image.Point) Motion {
	if size.X == 0 || size.Y == 0 {
		return m.With(NoOvershoot)
	}
	return m
}
