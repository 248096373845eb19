package render

import (
	"math"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// figure is a range of the picture's steps, to be filled by the non-zero rule.
type figure struct {
	from, to int
	bounds   box
}

type verb uint8

const (
	moveTo verb = iota
	lineTo
	cubeTo
)

// step is a command of a path, in pixels. Only cubeTo has handles.
type step struct {
	verb        verb
	out, in, to f32.Point
}

func (p *picture) beginFigure() figure { return figure{len(p.steps), len(p.steps), nowhere()} }

// point adds a point to a figure's bounds, and returns it as Gio can take it.
func (f *figure) point(p path.Point) f32.Point {
	const far = 1 << 22
	if !(math.Abs(p.X) < far && math.Abs(p.Y) < far) {
		p = path.Pt(num.Clamp(p.X, -far, far), num.Clamp(p.Y, -far, far))
	}
	f.bounds.include(p)
	// Gio adds up the area under each line with little precision, which leaves streaks. On a grid there are fewer.
	const grid = 16
	return f32.Pt(float32(math.RoundToEven(p.X*grid)/grid), float32(p.Y))
}

func (r *Renderer) endFigure(f figure) figure {
	f.to = len(r.steps)
	r.points -= f.to - f.from
	return f
}

// polygons makes a figure of lines.
func (r *Renderer) polygons(p *outline.Path, toPixels outline.Matrix) figure {
	f := r.beginFigure()
	for i := range p.Len() {
		points, _ := p.Contour(i)
		v := moveTo
		for _, q := range points {
			r.steps, v = append(r.steps, step{verb: v, to: f.point(toPixels.Apply(q))}), lineTo
		}
	}
	return r.endFigure(f)
}

// rectangle makes a figure of a box at the origin.
func (r *Renderer) rectangle(size path.Point, toPixels outline.Matrix) figure {
	r.line.Reset()
	appendBox(&r.line, box{high: size})
	return r.polygons(&r.line, toPixels)
}

func appendBox(dst *outline.Path, b box) {
	corners := b.corners()
	dst.MoveTo(corners[0])
	for _, corner := range corners[1:] {
		dst.LineTo(corner)
	}
	dst.Close()
}

// curves makes a figure of shapes, and leaves their curves to Gio.
func (r *Renderer) curves(all []shape) figure {
	f := r.beginFigure()
	for i := range all {
		m := &all[i].toPixels
		for _, c := range r.shapes.contoursOf(&all[i]) {
			r.steps = append(r.steps, step{verb: moveTo, to: f.point(m.Apply(r.shapes.vertices[c.from].at))})
			for j := range c.segments() {
				curve := r.shapes.segment(c, j)
				s := step{verb: lineTo, to: f.point(m.Apply(curve[3]))}
				if !isLine(&curve) {
					s.verb, s.out, s.in = cubeTo, f.point(m.Apply(curve[1])), f.point(m.Apply(curve[2]))
				}
				r.steps = append(r.steps, s)
			}
		}
	}
	return r.endFigure(f)
}

// flatten sets dst to a figure as lines.
func (r *Renderer) flatten(dst *outline.Path, f figure) {
	wide := func(p f32.Point) path.Point { return path.Pt(float64(p.X), float64(p.Y)) }
	tolerance := outline.Tolerance(outline.Identity())
	dst.Reset()
	for _, s := range r.steps[f.from:f.to] {
		switch s.verb {
		case moveTo:
			dst.MoveTo(wide(s.to))
		case lineTo:
			dst.LineTo(wide(s.to))
		case cubeTo:
			r.cubeTo(dst, wide(s.out), wide(s.in), wide(s.to), tolerance)
		}
	}
}

// cubeTo flattens a curve, and counts its lines toward the frame's limit.
func (r *Renderer) cubeTo(dst *outline.Path, out, in, to path.Point, tolerance float64) {
	if r.points < 0 {
		return
	}
	before, _ := dst.Contour(dst.Len() - 1)
	dst.CubeTo(out, in, to, tolerance)
	after, _ := dst.Contour(dst.Len() - 1)
	r.points -= len(after) - len(before)
}

func (p *picture) clip(ops *op.Ops, f figure) clip.Op {
	var shape clip.Path
	shape.Begin(ops)
	for i := f.from; i < f.to; i++ {
		switch s := &p.steps[i]; s.verb {
		case moveTo:
			shape.Close()
			shape.MoveTo(s.to)
		case lineTo:
			shape.LineTo(s.to)
		case cubeTo:
			shape.CubeTo(s.out, s.in, s.to)
		}
	}
	shape.Close()
	return clip.Outline{Path: shape.End()}.Op()
}
