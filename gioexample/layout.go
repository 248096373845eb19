package main

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
)

// Short names for the parts of Gio that every page repeats.
type (
	C = layout.Context
	D = layout.Dimensions
)

const minWidth, minHeight = 380, 480

func narrow(gtx C) bool { return gtx.Constraints.Max.X < gtx.Dp(580) }

func rigid(w layout.Widget) layout.FlexChild { return layout.Rigid(w) }
func grow(w layout.Widget) layout.FlexChild  { return layout.Flexed(1, w) }

// fill takes up all the room that it must, and draws nothing.
func fill(gtx C) D { return D{Size: gtx.Constraints.Min} }

func row(gap unit.Dp, children ...layout.FlexChild) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min.Y = 0
		return layout.Flex{Alignment: layout.Middle, Gap: gtx.Dp(gap)}.Layout(gtx, children...)
	}
}

func column(gap unit.Dp, children ...layout.FlexChild) layout.Widget {
	return func(gtx C) D {
		return layout.Flex{Axis: layout.Vertical, Gap: gtx.Dp(gap)}.Layout(gtx, children...)
	}
}

func pad(vertical, horizontal unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		return layout.Inset{Top: vertical, Bottom: vertical, Left: horizontal, Right: horizontal}.Layout(gtx, w)
	}
}

func wide(w layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return w(gtx)
	}
}

// within limits a widget's width.
func within(width unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Max.X = min(gtx.Constraints.Max.X, gtx.Dp(width))
		return wide(w)(gtx)
	}
}

func surface(c color.NRGBA, radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		roundRect(gtx, c, image.Rectangle{Max: dims.Size}, radius)
		content.Add(gtx.Ops)
		return dims
	}
}

// outlined is a white surface that stays distinct when it crosses another.
func outlined(w layout.Widget) layout.Widget {
	return surface(hairline, 15, pad(1, 1, surface(white, 14, w)))
}

// divider is a line across the page.
func divider(gtx C) D {
	return canvas(1, func(gtx C, size f32.Point) { rule(gtx, hairline, 0, size.X, size.Y/2, 1) })(gtx)
}

func card(w layout.Widget) layout.Widget { return outlined(wide(pad(14, 16, w))) }

// canvas is an area of full width to draw in.
func canvas(height unit.Dp, draw func(gtx C, size f32.Point)) layout.Widget {
	return func(gtx C) D {
		size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(height))
		gtx.Constraints = layout.Exact(size)
		draw(gtx, layout.FPt(size))
		return D{Size: size}
	}
}

func at(gtx C, place f32.Point, w layout.Widget) {
	defer op.Affine(f32.AffineId().Offset(place)).Push(gtx.Ops).Pop()
	gtx.Constraints.Min = image.Point{}
	w(gtx)
}

func px(gtx C, length unit.Dp) float32 { return float32(gtx.Dp(length)) }

func roundRect(gtx C, c color.NRGBA, r image.Rectangle, radius unit.Dp) {
	if c.A == 0 {
		return
	}
	paint.FillShape(gtx.Ops, c, clip.UniformRRect(r, min(gtx.Dp(radius), r.Dx()/2, r.Dy()/2)).Op(gtx.Ops))
}

func dot(gtx C, c color.NRGBA, center f32.Point, radius unit.Dp) {
	defer op.Affine(f32.AffineId().Offset(center)).Push(gtx.Ops).Pop()
	r := gtx.Dp(radius)
	paint.FillShape(gtx.Ops, c, clip.Ellipse(image.Rect(-r, -r, r, r)).Op(gtx.Ops))
}

// rule is a horizontal line, centred on y.
func rule(gtx C, c color.NRGBA, from, to, y float32, thickness unit.Dp) {
	top := int(y - px(gtx, thickness)/2)
	roundRect(gtx, c, image.Rect(int(from), top, int(to), top+gtx.Dp(thickness)), thickness)
}

// trace draws the line through point(0) to point(1).
func trace(gtx C, c color.NRGBA, width unit.Dp, steps int, point func(t float64) f32.Point) {
	var path clip.Path
	path.Begin(gtx.Ops)
	path.MoveTo(point(0))
	for i := 1; i <= steps; i++ {
		path.LineTo(point(float64(i) / float64(steps)))
	}
	paint.FillShape(gtx.Ops, c, clip.Stroke{Path: path.End(), Width: px(gtx, width)}.Op())
}

// still keeps a drawing until its key changes, since stroking lines is slow.
type still[K comparable] struct {
	key  K
	ops  *op.Ops
	call op.CallOp
}

func (s *still[K]) draw(gtx C, key K, draw func(gtx C)) {
	if s.ops == nil || key != s.key {
		s.key, s.ops = key, new(op.Ops)
		kept := gtx
		kept.Ops = s.ops
		macro := op.Record(s.ops)
		draw(kept)
		s.call = macro.Stop()
	}
	s.call.Add(gtx.Ops)
}
