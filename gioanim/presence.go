package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Presence shows and hides content with a [Transition]. Toggled in mid-motion,
// it turns back from where it is.
//
// Content that is leaving gets no input, and pointers do not reach what it
// covers until it is gone.
type Presence struct {
	// Appear plays the entrance if the content is visible at the first Layout.
	// Otherwise the first Layout takes visible as it is.
	Appear bool

	look    appearance
	deaf    deafener
	started bool
}

// Layout lays out w while it is visible or leaving. Once it is hidden, w is not
// called and the dimensions are zero.
func (p *Presence) Layout(gtx layout.Context, visible bool, t Transition, w layout.Widget) layout.Dimensions {
	if !p.started {
		p.started, p.look.visible = !engine.IsMeasuring(&gtx), visible && !p.Appear
	}
	if p.look.Moving() || visible != p.look.visible {
		p.look.Advance(&gtx)
		p.look.show(&gtx, visible, &t)
		p.look.request(&gtx)
	}
	defer p.deaf.endFrame(&gtx)
	switch {
	case p.look.Moving():
	case p.look.visible:
		return w(gtx)
	default:
		return layout.Dimensions{}
	}
	content, dims := p.deaf.record(gtx, !p.look.visible, w)
	size := p.look.draw(gtx.Ops, content, dims.Size)
	return layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
}

// Moving reports whether the content is entering or leaving. When it turns
// false after a hide, the content's state can be dropped.
func (p *Presence) Moving() bool { return p.look.Moving() }
