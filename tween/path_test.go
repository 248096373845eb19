package tween_test

import (
	"math"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func pt(x, y float64) tween.Point { return tween.Point{X: x, Y: y} }

func TestPathOfALineAndAnArc(t *testing.T) {
	p, err := tween.NewPath(pt(0, 0), tween.LineTo(pt(0, 0)), tween.LineTo(pt(100, 0)), tween.ArcAround(pt(100, 50), math.Pi))
	tu.NoError(t, err)
	tu.Near(t, "length", p.Length(), 100+50*math.Pi, 1e-9)
	for distance, want := range map[float64][3]float64{-5: {0, 0, 0}, 40: {40, 0, 0}, 100 + 25*math.Pi: {150, 50, math.Pi / 2}, 999: {100, 100, math.Pi}} {
		place, heading := p.At(distance / p.Length())
		for i, got := range []float64{place.X, place.Y, heading} {
			tu.Near(t, "x, y or heading", got, want[i], 1e-6)
		}
	}
}

func TestBeziersAreTravelledAtConstantSpeed(t *testing.T) {
	for name, segment := range map[string]tween.Segment{
		"quadratic":            tween.QuadTo(pt(300, 0), pt(300, 40)),
		"loop":                 tween.CubeTo(pt(400, 200), pt(-200, 200), pt(200, 0)),
		"controls on the ends": tween.CubeTo(pt(0, 0), pt(100, 100), pt(100, 100)),
	} {
		p, err := tween.NewPath(pt(0, 0), segment)
		tu.NoError(t, err)
		const steps = 2000
		for i := range steps {
			from, heading := p.At(float64(i) / steps)
			to, _ := p.At(float64(i+1) / steps)
			tu.Near(t, name+": step", math.Hypot(to.X-from.X, to.Y-from.Y)*steps/p.Length(), 1, 1e-3)
			tu.Near(t, name+": heading", math.Remainder(heading-math.Atan2(to.Y-from.Y, to.X-from.X), 2*math.Pi), 0, 0.02)
		}
	}
}

func TestOddPaths(t *testing.T) {
	_, err := tween.NewPath(pt(0, 0))
	tu.ErrorHas(t, err, "no segments")
	_, err = tween.NewPath(pt(0, 0), tween.LineTo(pt(1, 1)), tween.QuadTo(pt(math.NaN(), 0), pt(2, 2)))
	tu.ErrorHas(t, err, "segment 1", "NaN")
	for _, a := range tu.OddFloats() {
		for _, b := range tu.OddFloats() {
			// A refused path is the zero Path, which must be safe too.
			p, _ := tween.NewPath(pt(0, b), tween.CubeTo(pt(a, a), pt(0, a), pt(a, 0)), tween.ArcAround(pt(1, 1), b))
			for _, progress := range tu.OddFloats() {
				place, heading := p.At(progress)
				tu.Finite(t, "At", place.X, place.Y, heading, p.Length())
			}
		}
	}
}
