package shape

import (
	"image/color"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// pen strokes steps. It steers round what Gio's stroker draws wrongly, which
// morphs often run into. Each contour is painted alone, because in one path a
// closed contour may cancel the strokes that cross it.
type pen struct {
	ops   *op.Ops
	place placement
	width float64
	color color.NRGBA
	path  clip.Path
	// weight is that of the contour being recorded, or 0 if there is none.
	weight float64
	// start is where the contour began, and reach is the square of its greatest distance from there.
	start f32.Point
	reach float64
}

// speck is a length in pixels that doesn't show, but still has a direction in float32.
const speck = 1.0 / 32

func (p *pen) add(s step) {
	if s.first {
		p.flush()
		p.weight, p.start, p.reach = s.weight, p.place.pixel(s.p[0]), 0
		p.path.Begin(p.ops)
		p.path.MoveTo(p.start)
	}
	p.trace(&s.curve, 0)
}

// trace halves a curve where it turns tightly, since Gio cuts the tip off a hairpin.
func (p *pen) trace(c *curve, depth int) {
	const maxDepth = 5
	a, b, d := c.p[1].Minus(c.p[0]), c.p[2].Minus(c.p[1]), c.p[3].Minus(c.p[2])
	// Handles at a right angle, as in a quarter of a circle, are not tight.
	tight := !c.straight && (a.Dot(b) < 0 || b.Dot(d) < 0 || a.Dot(d) < -0.1*(a.Squared()+d.Squared()))
	if tight && depth < maxDepth {
		first, second := c.part(0, 0.5), c.part(0.5, 1)
		p.trace(&first, depth+1)
		p.trace(&second, depth+1)
		return
	}
	end := p.place.pixel(c.p[3])
	// A last speck must still be drawn, or the contour would not close.
	if squaredDistance(end, p.path.Pos()) < speck*speck && end != p.start {
		return
	}
	p.reach = max(p.reach, squaredDistance(end, p.start))
	c.straight = c.straight || tight
	p.place.add(&p.path, c)
}

func squaredDistance(a, b f32.Point) float64 {
	return pt(float64(a.X-b.X), float64(a.Y-b.Y)).Squared()
}

func (p *pen) flush() {
	if p.weight == 0 {
		return
	}
	// Gio draws nothing for a dot, and leaves a hole in a closed contour that is
	// smaller than the pen. With a speck added both are open, and their caps cover it.
	width := p.width * p.weight
	if p.path.Pos() == p.start && p.reach < 2*width*width {
		p.path.Line(f32.Pt(speck, 0))
	}
	paint.FillShape(p.ops, p.color, clip.Stroke{Path: p.path.End(), Width: float32(width)}.Op())
}
