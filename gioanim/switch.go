package gioanim

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Switch changes between keyed contents, such as tabs or pages. The old content
// leaves while the new enters above it, each as in a [Presence]. When keys
// change quickly, pages that fade give way so that no more than two can be read.
type Switch[K comparable] struct {
	stack pageStack[K]
	// saved and savedPages are the state before a layout that may be a measurement.
	saved      pageStack[K]
	savedPages []pageState
	rehearsal  engine.Rehearsal
}

// sameKey is ==, except that NaN is itself.
func sameKey[K comparable](a, b K) bool {
	aAgain, bAgain := a, b
	return a == b || a != aAgain && b != bAgain
}

// Layout shows the content for key, and calls w for each key that is on screen.
// The first key appears at once. The dimensions are the current content's: put
// the Switch in a [Resize] to smooth their change. During a transition, drawing
// is clipped to the contents' bounds.
//
// The zero Transition is a cross-fade; between opaque pages, give it an exit of
// [Stay]. For pages that push each other aside, with d as 1 or -1 by the direction of travel:
//
//	gioanim.Slide(d, 0).Exit(gioanim.Slide(-d, 0))
func (s *Switch[K]) Layout(gtx layout.Context, key K, t Transition, w func(gtx layout.Context, key K) layout.Dimensions) layout.Dimensions {
	if engine.IsMeasuring(&gtx) {
		return w(gtx, key)
	}
	s.rehearse(&gtx)
	s.stack.update(&gtx, key, &t)
	var (
		dims   layout.Dimensions
		bounds image.Point
	)
	macro := op.Record(gtx.Ops)
	for _, p := range s.stack.pages {
		var echo *appearance
		if p.echo.Moving() {
			echo = &p.echo
		}
		d := p.look.layout(gtx, &p.deaf, echo, func(gtx layout.Context) layout.Dimensions { return w(gtx, p.key) })
		bounds = image.Pt(max(bounds.X, d.Size.X), max(bounds.Y, d.Size.Y))
		if p == s.stack.current {
			dims = d
		}
	}
	call := macro.Stop()
	if s.Moving() {
		defer clip.Rect{Max: bounds}.Push(gtx.Ops).Pop()
	}
	call.Add(gtx.Ops)
	return dims
}

func (s *Switch[K]) rehearse(gtx *layout.Context) {
	restore, save := s.rehearsal.Begin(gtx)
	if restore || save {
		for _, p := range s.stack.pages {
			p.look.Withdraw(gtx)
			p.echo.Withdraw(gtx)
		}
	}
	switch {
	case restore:
		s.stack.copyFrom(&s.saved)
		for i, p := range s.stack.pages {
			p.pageState = s.savedPages[i]
		}
	case save:
		s.saved.copyFrom(&s.stack)
		s.savedPages = s.savedPages[:0]
		for _, p := range s.stack.pages {
			s.savedPages = append(s.savedPages, p.pageState)
		}
	case s.saved.current != nil: // Old keys must not be kept alive.
		s.saved.copyFrom(&pageStack[K]{})
	}
}

// Hold keeps the transition from the current key to another at a progress, from
// 0 to 1, as under a finger. The current page keeps its input, and the other
// gets none. To catch a transition, hold it toward the page that is leaving, at that page's Progress.
//
// Call it before Layout. It lasts until Release, or until the key changes.
func (s *Switch[K]) Hold(to K, progress float32) {
	s.stack.toward = to
	s.stack.finger.hold(progress)
	s.keepFinger()
}

// Release lets go of a held transition with a velocity, in progress per second,
// and reports whether that carries it past halfway. The next Layout finishes the
// transition if it is given the other key, and turns back if it is given the same:
//
//	if pages.Release(velocity) {
//		key = previous
//	}
//
// Both pages move by the entrance's motion. A tween cannot carry a velocity, so a
// spring of its duration takes its place. If nothing is held, Release reports false.
func (s *Switch[K]) Release(velocity float32) (finish bool) {
	if !s.stack.finger.down {
		return false
	}
	finish = s.stack.finger.release(velocity)
	s.keepFinger()
	return finish
}

// keepFinger saves a Hold or Release from being undone with a measurement that came before it.
func (s *Switch[K]) keepFinger() {
	if s.rehearsal.Open() {
		s.saved.finger, s.saved.toward = s.stack.finger, s.stack.toward
	}
}

// Progress returns how far the content for key is shown as of the latest Layout,
// from 0 to 1. The content may read it while it is laid out, as with [Presence.Progress].
func (s *Switch[K]) Progress(key K) float32 {
	if p := s.stack.find(key); p != nil {
		return float32(p.look.progress())
	}
	return 0
}

// Moving reports whether any content is entering, leaving or held.
func (s *Switch[K]) Moving() bool {
	return slices.ContainsFunc(s.stack.pages, func(p *page[K]) bool { return p.look.Moving() || p.echo.Moving() })
}
