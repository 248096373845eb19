package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/page"
)

// Presence shows and hides content with a [Transition]. Toggled in mid-motion,
// it turns back from where it is.
//
// Content that is arriving can hold the focus from its first frame. Content that
// is leaving gets no input, and pointers do not reach what it covers while it can be seen.
type Presence struct {
	// Appear plays the entrance if the content is visible at the first Layout.
	// Otherwise the first Layout takes visible as it is.
	Appear bool

	presence page.Presence
}

// Layout lays out w while it is visible, leaving or held. Once it is hidden, w
// is not called and the dimensions are zero.
func (p *Presence) Layout(gtx layout.Context, visible bool, t Transition, w layout.Widget) layout.Dimensions {
	return p.presence.Layout(gtx, visible, p.Appear, &t.halves, func(gtx layout.Context) layout.Dimensions {
		return glide.InPage(gtx, p.presence.Page(), w)
	})
}

// Hold keeps the content at a progress, from 0 for hidden to 1 for shown, as
// under a finger. Visible content is held on its exit, hidden content on its
// entrance, and moving content on the way that it is on. Only visible content gets input.
//
// Call it before Layout. It lasts until Release, or until visible changes.
func (p *Presence) Hold(progress float32) { p.presence.Hold(progress) }

// Release lets go of the content with a velocity, in progress per second, and
// reports whether that carries it nearer to shown than to hidden. The next Layout
// takes it to wherever its visible says, which is usually that answer:
//
//	visible = presence.Release(velocity)
//
// A tween cannot carry a velocity, so a spring of its duration takes its place.
// If nothing is held, Release only reports whether the content is visible.
func (p *Presence) Release(velocity float32) (visible bool) { return p.presence.Release(velocity) }

// Progress returns how far the content is shown as of the latest Layout, from 0
// to 1. The content may read it while it is laid out, to stagger its parts or to
// fade what it draws with op.Defer, which no transition can reach.
func (p *Presence) Progress() float32 { return float32(p.presence.Page().Progress()) }

// Moving reports whether the content is entering, leaving or held. When it turns
// false after a hide, the content's state can be dropped.
func (p *Presence) Moving() bool { return p.presence.Page().Moving() }
