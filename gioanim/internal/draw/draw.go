// Package draw records content, and adds it to a frame moved, faded or without its input.
//
// To cover an area is to keep pointers from what lies beneath it. A [Blocker] keeps all
// input from content that is leaving. A layer is what Gio renders off screen to make it
// translucent, and the [Guard] keeps Gio from losing track of those.
package draw

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/probe"
	"github.com/brio-anim/brio/internal/num"
)

// Faintest is the opacity at which content is no longer drawn, and so no longer
// in the way of a pointer. A spring takes as long again to cover the rest.
const Faintest = 0.02

// Record lays out w, and returns what it drew.
func Record(gtx layout.Context, w layout.Widget) (op.CallOp, layout.Dimensions) {
	macro := op.Record(gtx.Ops)
	dims := w(gtx)
	return macro.Stop(), dims
}

// At adds content at an offset.
func At(ops *op.Ops, at image.Point, content op.CallOp) {
	// This is op.Offset, which takes twice as long.
	moved := op.Affine(f32.NewAffine2D(1, 0, float32(at.X), 0, 1, float32(at.Y))).Push(ops)
	content.Add(ops)
	moved.Pop()
}

// Deferred adds content at an offset, above all else and outside every clip.
func Deferred(ops *op.Ops, at image.Point, content op.CallOp) {
	defer op.Offset(at).Push(ops).Pop()
	op.Defer(ops, content)
}

// Transformed adds content with a transform and an opacity.
func Transformed(gtx *layout.Context, content op.CallOp, matrix f32.Affine2D, opacity float32) {
	if opacity < 1 { // A layer is rendered off screen even when it is opaque.
		defer pushLayer(gtx, opacity).Pop()
	}
	defer op.Affine(matrix).Push(gtx.Ops).Pop()
	content.Add(gtx.Ops)
}

// Hidden adds content so that it can be neither seen nor hit, but keeps the focus.
func Hidden(ops *op.Ops, content op.CallOp) {
	defer clip.Rect{}.Push(ops).Pop()
	semantic.EnabledOp(false).Add(ops)
	// What it defers escapes the clip, but not the scale.
	const speck = 1.0 / (1 << 16)
	defer op.Affine(f32.NewAffine2D(speck, 0, 0, 0, speck, 0)).Push(ops).Pop()
	content.Add(ops)
}

// Cover keeps pointers from what lies beneath an area.
func Cover(ops *op.Ops, area image.Rectangle) { Listen(ops, area, probe.Inert) }

// Listen gives a tag an area.
func Listen(ops *op.Ops, area image.Rectangle, tag event.Tag) {
	defer clip.Rect(area).Push(ops).Pop()
	event.Op(ops, tag)
}

// Placement scales content, then rotates it, then offsets it. Its fields are
// differences from the default, so that the zero Placement changes nothing.
type Placement struct {
	Angle float32
	// Growth is the scale less one.
	Growth f32.Point
	// Pivot is from the centre, in parts of the content's size.
	Pivot  f32.Point
	Offset f32.Point
}

// Matrix returns the transform of content of that size or, if none can be drawn, the identity and false.
func (p *Placement) Matrix(size image.Point) (matrix f32.Affine2D, ok bool) {
	// Gio inverts the matrix to route input, which gives NaN for these.
	scale := p.Growth.Add(f32.Pt(1, 1))
	if area := math.Abs(float64(scale.X * scale.Y)); !(area > 1e-9 && area < 1e18) {
		return f32.AffineId(), false
	}
	matrix = f32.AffineId()
	if p.Growth != (f32.Point{}) || p.Angle != 0 {
		pivot := f32.Pt((p.Pivot.X+0.5)*float32(size.X), (p.Pivot.Y+0.5)*float32(size.Y))
		matrix = matrix.Scale(pivot, scale).Rotate(pivot, p.Angle)
	}
	matrix = matrix.Offset(p.Offset)
	if !Finite(Origin(matrix)) {
		return f32.AffineId(), false
	}
	return matrix, true
}

// Origin returns where a transform puts the origin.
func Origin(matrix f32.Affine2D) f32.Point {
	_, _, x, _, _, y := matrix.Elems()
	return f32.Pt(x, y)
}

// Finite reports whether neither coordinate is NaN or infinite.
func Finite(p f32.Point) bool { return num.Finite(p.X) && num.Finite(p.Y) }

// WithSize returns dimensions with another size. Gio measures a baseline from the bottom, so that changes too.
func WithSize(dims layout.Dimensions, size image.Point) layout.Dimensions {
	return layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
}
