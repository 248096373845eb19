package gioanim

import (
	"gioui.org/layout"
	"gioui.org/op/clip"
)

// Resize is a container that follows its child's size smoothly.
type Resize struct {
	size Point
}

// Layout lays out w at its own size, and returns dimensions that move toward
// that size, within the constraints. While they move, w is clipped to them.
func (r *Resize) Layout(gtx layout.Context, m Motion, w layout.Widget) layout.Dimensions {
	content, dims := record(gtx, w)
	size := r.size.To(gtx, layout.FPt(dims.Size), m).Round()
	if r.size.Moving() {
		size = gtx.Constraints.Constrain(size)
		dims = layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	}
	content.Add(gtx.Ops)
	return dims
}

// Moving reports whether the size has yet to arrive.
func (r *Resize) Moving() bool { return r.size.Moving() }
