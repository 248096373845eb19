package gioanim

import (
	"image"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/keyed"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// List is a layout.List whose rows enter, leave and glide to their new places.
// Edit your slice in any way between calls of Layout. A row may do so too, which shows in the next frame.
//
// Only rows on screen are laid out or animated. A frame costs the same however
// long the slice is, unless its length or the keys on screen have changed: then
// every key is read once. Edits above the view do not move it, but a list at its
// very start stays there. Position counts the items of your slice.
type List[K comparable, T any] struct {
	layout.List
	// Transition is how rows enter and leave, and its motion is how they glide.
	// Unless it is set, rows expand and fade.
	Transition Transition
	// Scroller scrolls the list. Set its options, and read its Offset.
	Scroller Scroller
	// KeepPlace holds the view still when rows are added before it even at the very
	// start, as a chat's history wants.
	KeepPlace bool
	// LongPress lets a finger that rests on a row lift it, to move it. See Reordered.
	// A finger that swipes at once then scrolls, even from a Handle that is over half of its row.
	LongPress bool
	// Sticky, if set, says which items are headers. A header stays at the view's start, above
	// the rows of its section, until the next pushes it off. It should paint its own background.
	// An item that becomes a header above the view, with no change of length or of the keys in view, is found when it comes into view.
	Sticky func(T) bool

	view keyed.View[K, T]
}

// Layout lays out items, calling w for each row on screen. A row that is
// leaving is drawn from a copy of its item as last drawn, and gets no input.
//
// key identifies an item across edits. Items with the same key are told apart
// by their order: the nth before an edit is the nth after it. The first Layout
// shows the items as they are.
func (l *List[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	options := keyed.Options{
		Viewport: l.Scroller.inner(), Lines: &l.List, Transition: l.Transition.halves, KeepPlace: l.KeepPlace, LongPress: l.LongPress,
	}
	return l.view.Layout(gtx, &options, keyed.Items[K, T]{Slice: items, Key: key, Layout: w, Sticky: l.Sticky})
}

// Moving reports whether any row is entering, leaving or gliding, or ScrollToKey is under way.
func (l *List[K, T]) Moving() bool { return l.view.Moving() || l.Scroller.viewport.Seeking() != 0 }

// Dragging reports whether a finger is on the list.
func (l *List[K, T]) Dragging() bool { return l.Scroller.Dragging() }

// ScrollBy is layout.List's. In the frame of an edit, it counts from the rows that were in view.
func (l *List[K, T]) ScrollBy(rows float32) { l.view.ScrollBy(&l.List, rows) }

// ScrollTo is layout.List's. In the frame of an edit, the index is in the edited slice.
func (l *List[K, T]) ScrollTo(index int) { l.view.ScrollTo(&l.List, index) }

// ScrollToKey scrolls smoothly to the first item with that key, as [Scroller.To]
// does, starting at the next Layout. It follows the item through edits, and
// stops if there is none.
func (l *List[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	l.view.ScrollToKey(&gtx, &l.Scroller.viewport, key, align, m.plan)
}

// RevealKey is ScrollToKey, but scrolls only as far as it takes to have the item in view.
func (l *List[K, T]) RevealKey(gtx layout.Context, key K, m Motion) {
	l.ScrollToKey(gtx, key, scroll.Nearest, m)
}

// Index returns the index in the slice of the row that is being laid out. It is -1 for a row that is leaving,
// or that a [Board] carries and is not in this list.
func (l *List[K, T]) Index() int { return l.view.Index() }

// KeyBounds returns where in the list the row with a key was last drawn, and whether any of it was in view.
func (l *List[K, T]) KeyBounds(key K) (image.Rectangle, bool) {
	return l.view.KeyBounds(&l.Scroller.viewport, l.Axis, key)
}

// Handle lays out w, inside a row, as the place by which to move that row. The
// others glide aside, the list scrolls near its edges, and Escape cancels. See Reordered.
//
// It is a Tab stop: Space or Enter lifts and drops the row, and the arrows move it.
// w is told whether it has the focus.
func (l *List[K, T]) Handle(gtx layout.Context, w func(gtx layout.Context, focused bool) layout.Dimensions) layout.Dimensions {
	return l.view.Handle(gtx, &l.Scroller.viewport, l.Axis, w)
}

// Reordered reports, once, that the user has moved the item at from so that its
// index is to be to. Move it in your slice before the next Layout, or it glides back.
func (l *List[K, T]) Reordered(layout.Context) (from, to int, ok bool) { return l.view.Reordered() }

// Lifted reports whether the user is moving the row that is being laid out, so that it can look raised.
func (l *List[K, T]) Lifted() bool { return l.view.Lifted() }
