package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Inert keeps input from a part of the page, such as what lies behind a dialog.
// Unlike a disabled context, it leaves the content looking as usual, and animating.
type Inert struct{ blocker draw.Blocker }

// Layout lays out w. If inert is set, w gets no events, its commands are dropped, and pointers reach
// neither it nor what it covers. A widget in it that is also polled outside it can still have the focus, and hear keys.
func (i *Inert) Layout(gtx layout.Context, inert bool, w layout.Widget) layout.Dimensions {
	return i.blocker.Layout(gtx, inert, w)
}

// IsInert reports whether gtx is in a [Scene], in content that is [Inert] or leaving.
func IsInert(gtx layout.Context) bool { return grip.IsInert(&gtx) }
