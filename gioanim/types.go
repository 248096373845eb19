package gioanim

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/oklab"
	"github.com/brio-anim/brio/tween"
)

// Float animates a float32. Its methods are those of [Value]: To, From, Jump,
// SetVelocity, Value, Target, Velocity, Moving and Arrived.
//
// It ends within 0.1 % of its journey, so to move something a long way, animate
// the pixels and not a fraction of them.
type Float = Value[float32, [1]float64, scalarConverter[float32]]

// Float64 is a [Float] for what a float32 cannot hold, such as a time in nanoseconds.
type Float64 = Value[float64, [1]float64, float64Converter]

// Dp animates a length, and sleeps until it changes by a sixteenth of a pixel.
// Its methods are those of [Value], such as [Value.To].
type Dp = Value[unit.Dp, [1]float64, dpConverter]

// Point animates a position or a size. Its methods are those of [Value], such as [Value.To].
type Point = Value[f32.Point, [2]float64, pointConverter]

// Rect animates a rectangle, and sleeps until an edge reaches another pixel. In
// an overshoot its edges may cross, which makes it empty. Its methods are those
// of [Value], such as [Value.To].
type Rect = Value[image.Rectangle, [4]float64, rectangleConverter]

// Color animates a colour as [LerpColor] blends it, and sleeps until one of its
// 8-bit channels changes. Its methods are those of [Value], such as [Value.To].
type Color = Value[color.NRGBA, [4]float64, colorConverter]

type scalarConverter[T ~float32] struct{}

func (scalarConverter[T]) Vector(x T) [1]float64 { return [1]float64{float64(x)} }
func (scalarConverter[T]) Value(v [1]float64) T  { return T(num.Float32(v[0])) }

type float64Converter struct{}

func (float64Converter) Vector(x float64) [1]float64 { return [1]float64{x} }
func (float64Converter) Value(v [1]float64) float64 {
	return num.Clamp(v[0], -math.MaxFloat64, math.MaxFloat64)
}

type dpConverter struct{ scalarConverter[unit.Dp] }

func (dpConverter) LooksSame(metric unit.Metric, a, b unit.Dp) bool {
	scale := engine.PixelsPerDp(metric)
	return engine.SameSixteenth(float64(a)*scale, float64(b)*scale)
}

type rectangleConverter struct{}

func (rectangleConverter) Vector(r image.Rectangle) [4]float64 {
	return [4]float64{float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)}
}

// Value does not use image.Rect, which would swap corners that cross.
func (rectangleConverter) Value(v [4]float64) image.Rectangle {
	return image.Rectangle{Min: engine.SizeOf([2]float64(v[:2])), Max: engine.SizeOf([2]float64(v[2:]))}
}

func (rectangleConverter) LooksSame(_ unit.Metric, a, b image.Rectangle) bool { return a == b }

type pointConverter struct{}

func (pointConverter) Vector(p f32.Point) [2]float64 { return engine.VectorOf(p) }
func (pointConverter) Value(v [2]float64) f32.Point  { return engine.PointOf(v) }

type colorConverter struct{}

func (colorConverter) Vector(c color.NRGBA) [4]float64 { return oklab.FromNRGBA(c) }
func (colorConverter) Value(v [4]float64) color.NRGBA  { return oklab.ToNRGBA(v[0], v[1], v[2], v[3]) }

func (colorConverter) LooksSame(_ unit.Metric, a, b color.NRGBA) bool { return a == b }

// LerpPoint interpolates points, for tweens and keyframes.
func LerpPoint(from, to f32.Point, progress float64) f32.Point {
	return f32.Pt(tween.Lerp(from.X, to.X, progress), tween.Lerp(from.Y, to.Y, progress))
}

// LerpColor interpolates colours, for tweens and keyframes. It blends in
// premultiplied Oklab, as CSS does, so that steps look even and fading from
// transparent adds no grey. Overshoot is clamped, and the ends are exact.
func LerpColor(from, to color.NRGBA, progress float64) color.NRGBA {
	switch {
	case progress <= 0:
		return from
	case !(progress < 1) || from == to:
		return to
	}
	a, b := oklab.FromNRGBA(from), oklab.FromNRGBA(to)
	for i := range a {
		a[i] += (b[i] - a[i]) * progress
	}
	return colorConverter{}.Value(a)
}
