package gioanim

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/internal/num"
)

// Transform draws a widget faded, moved, scaled and rotated, without changing
// its layout. Input follows what is drawn. The zero Transform changes nothing,
// and each method returns a copy with one property set:
//
//	gioanim.Transform{}.Opacity(a).Scale(s, s).Layout(gtx, w)
//
// Whatever the order of the calls, the widget is scaled, then rotated, then
// offset. An argument that is not finite is ignored.
type Transform struct {
	// Each is a difference from the default, so that the zero value is usable.
	fade, angle           float32
	offset, growth, pivot f32.Point
}

func finiteOr(p, fallback f32.Point) f32.Point {
	if num.Finite(p.X) && num.Finite(p.Y) {
		return p
	}
	return fallback
}

// Opacity sets the opacity, limited to [0, 1].
func (t Transform) Opacity(opacity float32) Transform {
	t.fade = num.Or(1-opacity, t.fade)
	return t
}

// Offset sets how far the widget is moved, in pixels and parts of pixels.
func (t Transform) Offset(offset f32.Point) Transform {
	t.offset = finiteOr(offset, t.offset)
	return t
}

// Scale sets the scale about the pivot.
func (t Transform) Scale(x, y float32) Transform {
	t.growth = finiteOr(f32.Pt(x-1, y-1), t.growth)
	return t
}

// Rotate sets the clockwise rotation about the pivot, in radians.
func (t Transform) Rotate(radians float32) Transform {
	t.angle = num.Or(radians, t.angle)
	return t
}

// Pivot sets the point that scale and rotation leave in place, as parts of the
// widget's width and height. The default is the centre, (0.5, 0.5).
func (t Transform) Pivot(x, y float32) Transform {
	t.pivot = finiteOr(f32.Pt(x-0.5, y-0.5), t.pivot)
	return t
}

// Layout draws w and returns its dimensions unchanged. At no opacity or no scale
// w is still laid out, but is not drawn and cannot be hit.
func (t Transform) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	r := regionOf(&gtx)
	macro := op.Record(gtx.Ops)
	dims, inside := r.within(gtx, space{kind: transformSpace}, w)
	content := macro.Stop()
	matrix, ok := t.matrix(dims.Size)
	if inside != nil {
		inside.matrix = matrix
	}
	if t.fade > 0 {
		sharedOf(&gtx).noteLayer()
	}
	if ok && t.fade < 1 {
		drawAt(gtx.Ops, content, matrix, 1-t.fade)
	}
	return dims
}

func record(gtx layout.Context, w layout.Widget) (op.CallOp, layout.Dimensions) {
	macro := op.Record(gtx.Ops)
	dims := w(gtx)
	return macro.Stop(), dims
}

// matrix returns the transform of a widget of that size or, if none can be drawn, the identity and false.
func (t *Transform) matrix(size image.Point) (matrix f32.Affine2D, ok bool) {
	// Gio inverts the matrix to route input, which gives NaN for these.
	scale := t.growth.Add(f32.Pt(1, 1))
	if area := math.Abs(float64(scale.X * scale.Y)); !(area > 1e-9 && area < 1e18) {
		return f32.AffineId(), false
	}
	matrix = f32.AffineId()
	if t.growth != (f32.Point{}) || t.angle != 0 {
		pivot := f32.Pt((t.pivot.X+0.5)*float32(size.X), (t.pivot.Y+0.5)*float32(size.Y))
		matrix = matrix.Scale(pivot, scale).Rotate(pivot, t.angle)
	}
	matrix = matrix.Offset(t.offset)
	if origin := originOf(matrix); !num.Finite(origin.X) || !num.Finite(origin.Y) {
		return f32.AffineId(), false
	}
	return matrix, true
}

func originOf(matrix f32.Affine2D) f32.Point {
	_, _, x, _, _, y := matrix.Elems()
	return f32.Pt(x, y)
}

func drawAt(ops *op.Ops, content op.CallOp, matrix f32.Affine2D, opacity float32) {
	if opacity < 1 { // A layer is rendered off screen even when it is opaque.
		defer paint.PushOpacity(ops, opacity).Pop()
	}
	defer op.Affine(matrix).Push(ops).Pop()
	content.Add(ops)
}
