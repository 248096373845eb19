package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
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

	state presenceState
	// saved is the state before a layout that may be a measurement.
	saved     *presenceState
	rehearsal engine.Rehearsal
	deaf      deafener
}

type presenceState struct {
	look    appearance
	finger  finger
	started bool
}

// Layout lays out w while it is visible, leaving or held. Once it is hidden, w
// is not called and the dimensions are zero.
func (p *Presence) Layout(gtx layout.Context, visible bool, t Transition, w layout.Widget) layout.Dimensions {
	s := &p.state
	if !engine.IsMeasuring(&gtx) {
		p.rehearse(&gtx)
		s.update(&gtx, visible, p.Appear, &t)
	} else if !s.started {
		s.look.visible = visible && !p.Appear
	}
	return s.look.layout(gtx, &p.deaf, nil, w)
}

func (p *Presence) rehearse(gtx *layout.Context) {
	restore, save := p.rehearsal.Begin(gtx)
	if !restore && !save {
		return
	}
	p.state.look.Withdraw(gtx)
	if restore {
		p.state = *p.saved
		return
	}
	if p.saved == nil {
		p.saved = new(presenceState)
	}
	*p.saved = p.state
}

func (s *presenceState) update(gtx *layout.Context, visible, appear bool, t *Transition) {
	if !s.started {
		s.started, s.look.visible = true, visible && !appear
	}
	if !s.look.Moving() && visible == s.look.visible && !s.finger.down {
		return
	}
	s.look.Advance(gtx)
	if s.finger.down {
		if !s.look.held {
			s.look.take(gtx, true, s.look.progress(), t)
		}
		s.look.hold(gtx, s.finger.progress)
	}
	if s.finger.lifted || s.finger.down && visible != s.look.visible {
		motion := t.exit.motion
		if visible {
			motion = t.enter.motion
		}
		s.look.release(gtx, visible, s.finger.velocity, motion)
		s.finger = finger{}
	}
	s.look.show(gtx, visible, t)
	s.look.request(gtx)
}

// Hold keeps the content at a progress, from 0 for hidden to 1 for shown, as
// under a finger. Visible content is held on its exit, hidden content on its
// entrance, and moving content on the way that it is on. Only visible content gets input.
//
// Call it before Layout. It lasts until Release, or until visible changes.
func (p *Presence) Hold(progress float32) {
	p.state.finger.hold(progress)
	p.keepFinger()
}

// Release lets go of the content with a velocity, in progress per second, and
// reports whether that carries it nearer to shown than to hidden. The next Layout
// takes it to wherever its visible says, which is usually that answer:
//
//	visible = presence.Release(velocity)
//
// A tween cannot carry a velocity, so a spring of its duration takes its place.
// If nothing is held, Release only reports whether the content is visible.
func (p *Presence) Release(velocity float32) (visible bool) {
	if !p.state.finger.down {
		return p.state.look.visible
	}
	visible = p.state.finger.release(velocity)
	p.keepFinger()
	return visible
}

// keepFinger saves a Hold or Release from being undone with a measurement that came before it.
func (p *Presence) keepFinger() {
	if p.saved != nil {
		p.saved.finger = p.state.finger
	}
}

// Progress returns how far the content is shown as of the latest Layout, from 0
// to 1. The content may read it while it is laid out, to stagger its parts or to
// fade what it draws with op.Defer, which no transition can reach.
func (p *Presence) Progress() float32 { return float32(p.state.look.progress()) }

// Moving reports whether the content is entering, leaving or held. When it turns
// false after a hide, the content's state can be dropped.
func (p *Presence) Moving() bool { return p.state.look.Moving() }
