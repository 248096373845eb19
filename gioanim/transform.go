package gioanim

import (
	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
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
	// fade is one less the opacity, so that the zero value is usable.
	fade      float32
	placement draw.Placement
}

func finiteOr(p, fallback f32.Point) f32.Point {
	if draw.Finite(p) {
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
	t.placement.Offset = finiteOr(offset, t.placement.Offset)
	return t
}

// Scale sets the scale about the pivot.
func (t Transform) Scale(x, y float32) Transform {
	t.placement.Growth = finiteOr(f32.Pt(x-1, y-1), t.placement.Growth)
	return t
}

// Rotate sets the clockwise rotation about the pivot, in radians.
func (t Transform) Rotate(radians float32) Transform {
	t.placement.Angle = num.Or(radians, t.placement.Angle)
	return t
}

// Pivot sets the point that scale and rotation leave in place, as parts of the
// widget's width and height. The default is the centre, (0.5, 0.5).
func (t Transform) Pivot(x, y float32) Transform {
	t.placement.Pivot = finiteOr(f32.Pt(x-0.5, y-0.5), t.placement.Pivot)
	return t
}

// Layout draws w and returns its dimensions unchanged. At no opacity or no scale
// w cannot be seen or hit, but is still laid out. It can have the focus for as long
// as the scene is in motion, so that it can enter with that.
func (t Transform) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	content, dims, matrix, ok := glide.Transformed(gtx, &t.placement, w)
	switch {
	case ok && t.fade < 1:
		draw.Transformed(&gtx, content, matrix, 1-t.fade)
	case !engine.Of(&gtx).Rests():
		draw.Hidden(gtx.Ops, content)
	}
	return dims
}
