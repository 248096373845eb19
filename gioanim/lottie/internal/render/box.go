package render

import (
	"image"
	"math"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// box is an upright rectangle.
type box struct{ low, high path.Point }

// nowhere returns the box that any other replaces in a union.
func nowhere() box {
	return box{path.Pt(math.Inf(1), math.Inf(1)), path.Pt(math.Inf(-1), math.Inf(-1))}
}

func (b box) empty() bool { return !(b.low.X < b.high.X && b.low.Y < b.high.Y) }

// include grows the box to hold a point. It compares by hand, since min and max are slow for floats.
func (b *box) include(p path.Point) {
	if p.X < b.low.X {
		b.low.X = p.X
	}
	if p.X > b.high.X {
		b.high.X = p.X
	}
	if p.Y < b.low.Y {
		b.low.Y = p.Y
	}
	if p.Y > b.high.Y {
		b.high.Y = p.Y
	}
}

func (b box) intersect(c box) box {
	return box{path.Pt(max(b.low.X, c.low.X), max(b.low.Y, c.low.Y)), path.Pt(min(b.high.X, c.high.X), min(b.high.Y, c.high.Y))}
}

func (b box) inset(by float64) box {
	return box{b.low.Plus(path.Pt(by, by)), b.high.Minus(path.Pt(by, by))}
}

// corners goes clockwise.
func (b box) corners() [4]path.Point {
	return [...]path.Point{b.low, {X: b.high.X, Y: b.low.Y}, b.high, {X: b.low.X, Y: b.high.Y}}
}

// transformed returns the box around the transformed one.
func (b box) transformed(m outline.Matrix) box {
	around := nowhere()
	for _, corner := range b.corners() {
		around.include(m.Apply(corner))
	}
	return around
}

// pixels rounds the box, to no less than one pixel.
func (b box) pixels() image.Rectangle {
	x, y := int(math.Round(b.low.X)), int(math.Round(b.low.Y))
	return image.Rect(x, y, max(x+1, int(math.Round(b.high.X))), max(y+1, int(math.Round(b.high.Y))))
}
