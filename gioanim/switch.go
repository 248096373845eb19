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
// leaves while the new enters above it, each as in a [Presence].
type Switch[K comparable] struct {
	// pages ends with the current one.
	pages []*page[K]
}

// maxPages bounds the work when keys change faster than pages can leave.
const maxPages = 6

type page[K comparable] struct {
	key      K
	presence Presence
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
// The zero Transition is a cross-fade. For pages that push each other aside,
// with d as 1 or -1 by the direction of travel:
//
//	gioanim.Slide(d, 0).Exit(gioanim.Slide(-d, 0))
func (s *Switch[K]) Layout(gtx layout.Context, key K, t Transition, w func(gtx layout.Context, key K) layout.Dimensions) layout.Dimensions {
	if engine.IsMeasuring(&gtx) {
		return w(gtx, key)
	}
	current := s.raise(key)
	var (
		dims   layout.Dimensions
		bounds image.Point
	)
	macro := op.Record(gtx.Ops)
	for _, p := range s.pages {
		dims = p.presence.Layout(gtx, p == current, t, func(gtx layout.Context) layout.Dimensions { return w(gtx, p.key) })
		bounds = image.Pt(max(bounds.X, dims.Size.X), max(bounds.Y, dims.Size.Y))
	}
	call := macro.Stop()
	s.pages = slices.DeleteFunc(s.pages, func(p *page[K]) bool { return p != current && !p.presence.Moving() })
	if s.Moving() {
		defer clip.Rect{Max: bounds}.Push(gtx.Ops).Pop()
	}
	call.Add(gtx.Ops)
	return dims
}

// raise makes the page for key the last, reviving it if it was leaving.
func (s *Switch[K]) raise(key K) *page[K] {
	var current *page[K]
	if i := slices.IndexFunc(s.pages, func(p *page[K]) bool { return sameKey(p.key, key) }); i >= 0 {
		current = s.pages[i]
		s.pages = slices.Delete(s.pages, i, i+1)
	} else {
		current = &page[K]{key: key, presence: Presence{Appear: len(s.pages) > 0}}
	}
	s.pages = append(s.pages, current)
	s.pages = slices.Delete(s.pages, 0, max(0, len(s.pages)-maxPages))
	return current
}

// Moving reports whether any content is entering or leaving.
func (s *Switch[K]) Moving() bool {
	return slices.ContainsFunc(s.pages, func(p *page[K]) bool { return p.presence.Moving() })
}
