package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/page"
)

// Switch changes between keyed contents, such as tabs or pages. The old content
// leaves while the new enters above it, each as in a [Presence]. When keys
// change quickly, pages that fade give way so that no more than two can be read.
type Switch[K comparable] struct {
	stack page.Stack[K]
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
	return s.stack.Layout(gtx, key, &t.halves, func(gtx layout.Context, key K, p *page.Page) layout.Dimensions {
		return glide.InPage(gtx, p, func(gtx layout.Context) layout.Dimensions { return w(gtx, key) })
	})
}

// Hold keeps the transition from the current key to another at a progress, from
// 0 to 1, as under a finger. The current page keeps its input, and the other
// gets none. To catch a transition, hold it toward the page that is leaving, at that page's Progress.
//
// Call it before Layout. It lasts until Release, or until the key changes.
func (s *Switch[K]) Hold(to K, progress float32) { s.stack.Hold(to, progress) }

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
func (s *Switch[K]) Release(velocity float32) (finish bool) { return s.stack.Release(velocity) }

// Progress returns how far the content for key is shown as of the latest Layout,
// from 0 to 1. The content may read it while it is laid out, as with [Presence.Progress].
func (s *Switch[K]) Progress(key K) float32 { return float32(s.stack.Progress(key)) }

// Moving reports whether any content is entering, leaving or held.
func (s *Switch[K]) Moving() bool { return s.stack.Moving() }
