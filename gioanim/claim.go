package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Claim settles which widget in a [Scene] gets something that only one can have: the one that began to claim it last.
// Gio gives a key to whichever asks first, so ask for it only while your claim is the latest.
//
// The overlays and nav.Stack claim "Back", the overlays "Escape", and swipes from an edge "left", "right", "top" or "bottom".
type Claim struct{ claim grip.Claim }

// Make claims what in this frame. Call it on every frame for as long as you want that, before laying out any
// content. It reports whether no later claim stands, and how many earlier ones do. Those of [Inert] or leaving content don't count.
// To start anew, assign the zero Claim.
func (c *Claim) Make(gtx layout.Context, what string) (latest bool, earlier int) {
	return c.claim.Make(&gtx, what)
}
