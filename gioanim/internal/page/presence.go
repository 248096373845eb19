package page

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Presence is a page that a program shows and hides.
type Presence struct {
	state     presenceState
	finger    finger
	rehearsal engine.Rehearsal[presenceState]
	blocker   draw.Blocker
}

type presenceState struct {
	page    Page
	started bool
	// ended is the number of the last hold that is over.
	ended uint32
}

// Page returns the page, whose address never changes.
func (p *Presence) Page() *Page { return &p.state.page }

// Layout lays out w while it is visible, leaving or held. With appear, the first layout plays the entrance.
func (p *Presence) Layout(gtx layout.Context, visible, appear bool, t *Transition, w layout.Widget) layout.Dimensions {
	s, state := &p.state, engine.Plain[presenceState]{Of: &p.state}
	s.page.advanceInLayout(&gtx)
	atRest := s.started && visible == s.page.visible && !s.page.Moving() && !p.finger.down(s.ended)
	take := p.rehearsal.Begin(&gtx, state, !atRest)
	if !s.started {
		s.started, s.page.visible = true, visible && !appear
	}
	if p.finger.down(s.ended) {
		p.followFinger(&gtx, visible, t)
	}
	s.page.Show(&gtx, visible, t)
	p.rehearsal.Request(&gtx, s.page.Wait(&gtx))
	content, dims := s.page.record(gtx, &p.blocker, w)
	if s.page.drawn() {
		dims = s.page.add(&gtx, content, dims)
	}
	p.rehearsal.End(state, take)
	return dims
}

func (p *Presence) followFinger(gtx *layout.Context, visible bool, t *Transition) {
	page := &p.state.page
	if !page.Held() {
		page.take(gtx, true, page.Progress(), t)
	}
	page.holdAt(p.finger.progress)
	if p.finger.lifted || visible != page.visible {
		motion := t.Exit.Motion
		if visible {
			motion = t.Enter.Motion
		}
		page.release(gtx, visible, p.finger.velocity, motion)
		p.state.ended = p.finger.number
	}
}

// Hold keeps the content at a progress, until Release or a change of visibility.
func (p *Presence) Hold(progress float32) {
	p.finger.hold(progress, p.state.ended)
	p.state.page.hold.progress = p.finger.progress
}

// Release ends a hold at the next layout, and reports whether the content would come to rest shown.
func (p *Presence) Release(velocity float32) (visible bool) {
	if !p.finger.down(p.state.ended) {
		return p.state.page.visible
	}
	return p.finger.release(velocity)
}
