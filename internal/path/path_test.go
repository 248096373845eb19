package path_test

import (
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/path"
	tu "github.com/brio-anim/brio/internal/testutil"
)

var pt = path.Pt

func TestPathOfALineAndAnArc(t *testing.T) {
	p, err := path.New(pt(0, 0), path.LineTo(pt(0, 0)), path.LineTo(pt(100, 0)), path.ArcAround(pt(100, 50), math.Pi))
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
	for name, segment := range map[string]path.Segment{
		"quadratic":            path.QuadTo(pt(300, 0), pt(300, 40)),
		"loop":                 path.CubeTo(pt(400, 200), pt(-200, 200), pt(200, 0)),
		"controls on the ends": path.CubeTo(pt(0, 0), pt(100, 100), pt(100, 100)),
	} {
		p, err := path.New(pt(0, 0), segment)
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
	_, err := path.New(pt(0, 0))
	tu.ErrorHas(t, err, "no segments")
	_, err = path.New(pt(0, 0), path.LineTo(pt(1, 1)), path.QuadTo(pt(math.NaN(), 0), pt(2, 2)))
	tu.ErrorHas(t, err, "segment 1", "NaN")
	for _, a := range tu.OddFloats() {
		for _, b := range tu.OddFloats() {
			// A refused path is the zero Path, which must be safe too.
			p, _ := path.New(pt(0, b), path.CubeTo(pt(a, a), pt(0, a), pt(a, 0)), path.ArcAround(pt(1, 1), b))
			for _, progress := range tu.OddFloats() {
				place, heading := p.At(progress)
				tu.Finite(t, "At", place.X, place.Y, heading, p.Length())
			}
		}
	}
}
