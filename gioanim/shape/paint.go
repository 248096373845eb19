package shape

import (
	"image/color"
	"math"
	"sync/atomic"

	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/internal/outline"
)

// scratch is the memory in which one layer is turned into polygons.
type scratch struct {
	line, ink outline.Path
	stroker   outline.Stroker
	sweeper   outline.Sweeper
}

// spares keeps scratch for a few windows that draw at once. A sync.Pool would lose it at each collection.
var spares [4]atomic.Pointer[scratch]

func takeScratch() *scratch {
	for i := range spares {
		if s := spares[i].Swap(nil); s != nil {
			s.line.Reset()
			s.ink.Reset()
			return s
		}
	}
	return &scratch{sweeper: outline.Sweeper{Budget: 4 * sweepBudget}}
}

func (s *scratch) release() {
	for i := range spares {
		if spares[i].CompareAndSwap(nil, s) {
			return
		}
	}
}

func (p *pose) paint(ops *op.Ops, place *placement, c color.NRGBA) {
	switch {
	case c.A == 0:
	case p.style == stroked:
		p.stroke(ops, place, c)
	case p.evenOdd > 0:
		p.fillEvenOdd(ops, place, c)
	default:
		p.fill(ops, place, c)
	}
}

func (p *pose) fill(ops *op.Ops, place *placement, c color.NRGBA) {
	var path clip.Path
	path.Begin(ops)
	p.steps(func(s step) {
		if s.first {
			path.Close()
			path.MoveTo(place.pixel(s.p[0]))
		}
		if s.straight {
			path.LineTo(place.pixel(s.p[3]))
		} else {
			path.CubeTo(place.pixel(s.p[1]), place.pixel(s.p[2]), place.pixel(s.p[3]))
		}
	})
	path.Close()
	paint.FillShape(ops, c, clip.Outline{Path: path.End()}.Op())
}

func (p *pose) fillEvenOdd(ops *op.Ops, place *placement, c color.NRGBA) {
	s, tolerance := takeScratch(), place.tolerance()
	defer s.release()
	p.steps(func(next step) { next.flatten(&s.line, tolerance) })
	if !s.sweeper.Resolve(&s.ink, &s.line, outline.EvenOdd) {
		p.fill(ops, place, c)
		return
	}
	// On the way to the other rule, the holes fade in. The second paint makes the rest up to its opacity.
	if under := faded(c, 1-p.evenOdd); under.A > 0 {
		p.fill(ops, place, under)
		c.A = uint8(0xff * int(c.A-under.A) / max(0xff-int(under.A), 1))
	}
	place.fill(ops, &s.ink, c)
}

func (p *pose) stroke(ops *op.Ops, place *placement, c color.NRGBA) {
	s, tolerance := takeScratch(), place.tolerance()
	defer s.release()
	// The stroker's pen is round, so it works in the space in which this one is.
	round, penTolerance := p.squash.Inverse(), tolerance/p.squash.Stretch()
	width := min(p.width, mostPixels/place.scale)
	var first step
	flush := func() {
		if first.closed {
			s.line.Close()
		}
		s.line.Transform(round)
		s.stroker.Stroke(&s.ink, &s.line, outline.Style{Width: width * first.weight, Cap: p.tip.cap, Join: p.tip.join, MiterLimit: p.tip.miterLimit}, penTolerance)
		s.line.Reset()
	}
	p.steps(func(next step) {
		if next.first {
			flush()
			first = next
		}
		next.flatten(&s.line, tolerance)
	})
	flush()
	s.ink.Transform(p.squash)
	place.fill(ops, &s.ink, c)
}

func (s *step) flatten(line *outline.Path, tolerance float64) {
	if s.first {
		line.MoveTo(s.p[0])
	}
	if s.straight {
		line.LineTo(s.p[3])
	} else {
		line.CubeTo(s.p[1], s.p[2], s.p[3], tolerance)
	}
}

func (p *placement) tolerance() float64 { return outline.Tolerance(outline.Scale(p.scale, p.scale)) }

// fill paints closed polygons.
func (p *placement) fill(ops *op.Ops, polygons *outline.Path, c color.NRGBA) {
	var path clip.Path
	path.Begin(ops)
	for i := range polygons.Len() {
		points, _ := polygons.Contour(i)
		for j, q := range points {
			// Gio adds up coverage in half floats. On this grid, short lines leave fainter streaks.
			at := p.pixel(q)
			at.X = float32(math.RoundToEven(float64(at.X)*64) / 64)
			if j == 0 {
				path.MoveTo(at)
			} else {
				path.LineTo(at)
			}
		}
		path.Close()
	}
	paint.FillShape(ops, c, clip.Outline{Path: path.End()}.Op())
}
