package gioanim

import "gioui.org/layout"

// gestures is where the widgets of a scene settle who gets a pointer.
type gestures struct{}

// layout lays out a scene's content.
func (*gestures) layout(gtx layout.Context, w layout.Widget) layout.Dimensions { return w(gtx) }
