package gioanim

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
)

// When an opaque colour fills the window, Gio v0.10.3 drops what was drawn before
// it but keeps that drawing's opacity layers. They then hide later drawing, or
// panic. A fill inside a layer is spared, so a page that covers a fade gets one.

// noteLayer says that something may have been drawn in an opacity layer.
func (s *shared) noteLayer() {
	if s != nil {
		s.layered = true
	}
}

func (s *shared) hasLayer() bool { return s != nil && s.layered }

// shield lays out a page at rest.
func (s *shared) shield(gtx layout.Context, page layout.Widget) layout.Dimensions {
	if !s.hasLayer() {
		return page(gtx)
	}
	content, dims := record(gtx, page)
	s.shielded(gtx.Ops, content, dims.Size).Add(gtx.Ops)
	return dims
}

// shielded returns opaque content, in a layer if it covers the scene and a layer lies beneath.
func (s *shared) shielded(ops *op.Ops, content op.CallOp, size image.Point) op.CallOp {
	if !s.hasLayer() || size.X < s.size.X || size.Y < s.size.Y {
		return content
	}
	macro := op.Record(ops)
	layer := paint.PushOpacity(ops, 1)
	content.Add(ops)
	layer.Pop()
	return macro.Stop()
}
