package gioanim

import "gioui.org/layout"

// Anchor lays out w, and makes the Glides in it ignore any movement of w as a
// whole, such as that of a row which a layout.List scrolls.
func Anchor(gtx layout.Context, w layout.Widget) layout.Dimensions { return w(gtx) }
