package gioanim

import "gioui.org/layout"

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
	muffler muffler
	started bool
}

// Layout lays out w while it is visible or leaving. Once it is hidden, w is not
// called and the dimensions are zero.
func (p *Presence) Layout(gtx layout.Context, visible bool, t Transition, w layout.Widget) layout.Dimensions {
	if !p.started {
		p.started, p.look.visible = true, visible && !p.Appear
	}
	if p.look.moving || visible != p.look.visible {
		s := sceneOf(&gtx)
		p.look.advance(&gtx, s)
		p.look.show(&gtx, s, visible, &t)
		p.look.request(&gtx, s)
	}
	defer p.muffler.endFrame(&gtx)
	switch {
	case p.look.moving:
	case visible:
		return w(gtx)
	default:
		return layout.Dimensions{}
	}
	content, dims := p.muffler.record(gtx, !visible, w)
	size := p.look.draw(gtx.Ops, content, dims.Size)
	return layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
}

// Moving reports whether the content is entering or leaving. When it turns
// false after a hide, the content's state can be dropped.
func (p *Presence) Moving() bool { return p.look.moving }
