package gioanim

import (
	"image/color"

	"gioui.org/f32"
	"gioui.org/unit"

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

// Dp animates a length. Its methods are those of [Value], such as [Value.To].
type Dp = Value[unit.Dp, [1]float64, scalarConverter[unit.Dp]]

// Point animates a position or a size. Its methods are those of [Value], such as [Value.To].
type Point = Value[f32.Point, [2]float64, pointConverter]

// Color animates a colour as [LerpColor] blends it. Its methods are those of [Value], such as [Value.To].
type Color = Value[color.NRGBA, [4]float64, colorConverter]

type scalarConverter[T ~float32] struct{}

func (scalarConverter[T]) Vector(x T) [1]float64 { return [1]float64{float64(x)} }
func (scalarConverter[T]) Value(v [1]float64) T  { return T(num.Float32(v[0])) }

type pointConverter struct{}

func (pointConverter) Vector(p f32.Point) [2]float64 { return [2]float64{float64(p.X), float64(p.Y)} }
func (pointConverter) Value(v [2]float64) f32.Point {
	return f32.Pt(num.Float32(v[0]), num.Float32(v[1]))
}

type colorConverter struct{}

func (colorConverter) Vector(c color.NRGBA) [4]float64 { return oklab.FromNRGBA(c) }
func (colorConverter) Value(v [4]float64) color.NRGBA  { return oklab.ToNRGBA(v[0], v[1], v[2], v[3]) }

// LerpPoint interpolates points, for tweens and keyframes.
func LerpPoint(from, to f32.Point, progress float64) f32.Point {
	return f32.Pt(tween.Lerp(from.X, to.X, progress), tween.Lerp(from.Y, to.Y, progress))
}

// LerpColor interpolates colours, for tweens and keyframes. It blends in
// premultiplied Oklab, as CSS does, so that steps look even and fading from
// transparent adds no grey. Overshoot is clamped, and the ends are exact.
func LerpColor(from, to color.NRGBA, progress float64) color.NRGBA {
	switch {
	case progress == 0:
		return from
	case progress == 1 || from == to || !num.Finite(progress):
		return to
	}
	a, b := oklab.FromNRGBA(from), oklab.FromNRGBA(to)
	for i := range a {
		a[i] += (b[i] - a[i]) * progress
	}
	return colorConverter{}.Value(a)
}
