package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/glide"
)

// Resize is a container that follows its child's size smoothly. A child that is
// itself animating, and a resized window, are followed as by a [Glide].
type Resize struct{ resize glide.Resize }

// Layout lays out w at its own size, and returns dimensions that move toward
// that size, within the constraints. While they move, w is clipped to them.
func (r *Resize) Layout(gtx layout.Context, m Motion, w layout.Widget) layout.Dimensions {
	return r.resize.Layout(gtx, m.plan, w)
}

// Moving reports whether the size has yet to arrive.
func (r *Resize) Moving() bool { return r.resize.Moving() }
