package overlay

import (
	"gioui.org/io/system"
	"gioui.org/layout"
)

// Side is an edge of the page, or a side of an anchor.
type Side uint8

// Start is the left, and End the right. In a right-to-left locale they change places.
const (
	Bottom Side = iota
	Top
	Start
	End
)

func mirrored(gtx layout.Context) bool {
	return gtx.Locale.Direction.Progression() == system.TowardOrigin
}

// direction returns the axis that the side lies on, and whether it is at that axis's far end.
func (s Side) direction(gtx layout.Context) (axis layout.Axis, far bool) {
	if s == Start || s == End {
		return layout.Horizontal, s == End != mirrored(gtx)
	}
	return layout.Vertical, s != Top
}
