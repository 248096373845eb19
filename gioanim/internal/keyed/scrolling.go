package keyed

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// ScrollBy is layout.List's, and is carried across an edit in the same frame.
func (v *View[K, T]) ScrollBy(list *layout.List, lines float32) {
	before := list.Position.First
	list.ScrollBy(lines)
	v.byLines += list.Position.First - before
}

// ScrollTo is layout.List's. In the frame of an edit, the index is in the edited slice.
func (v *View[K, T]) ScrollTo(list *layout.List, index int) {
	list.ScrollTo(index)
	v.jumped = true
}

// ScrollToKey scrolls smoothly to the first item with a key.
func (v *View[K, T]) ScrollToKey(gtx *layout.Context, port *scroll.Viewport, key K, align layout.Alignment, m engine.Motion) {
	v.sought = soughtKey[K]{key: key, index: Gone, request: port.To(gtx, Gone, align, m)}
}

// soughtKey is the item that the viewport is to scroll to.
type soughtKey[K comparable] struct {
	key K
	// index is where it was last found.
	index int
	// request is the viewport's number for it, or zero.
	request uint32
}

// follow keeps the viewport aimed at the line of the key.
func (s *soughtKey[K]) follow(port *scroll.Viewport, n, perLine int, keyAt func(int) K, edited bool) {
	if s.request == 0 {
		return
	}
	if port.Seeking() != s.request { // It has ended, or another has replaced it.
		*s = soughtKey[K]{}
		return
	}
	if edited || s.index == Gone || s.index >= n || !engine.SameKey(keyAt(s.index), s.key) {
		s.index = indexOf(s.key, n, keyAt)
	}
	if s.index == Gone {
		port.StopSeeking()
		*s = soughtKey[K]{}
		return
	}
	port.Redirect(s.index / perLine)
}

// indexOf returns the first index with a key, or Gone.
func indexOf[K comparable](key K, n int, keyAt func(int) K) int {
	for i := range n {
		if engine.SameKey(keyAt(i), key) {
			return i
		}
	}
	return Gone
}

// applyEdit matches the rows with the items, if those or the columns have changed, and keeps what
// the user was looking at in place. last is the position after the last layout, and byIndex says to
// leave it as it is. It returns how far the program has scrolled meanwhile.
func (v *View[K, T]) applyEdit(o *Options, last layout.Position, n int, keyAt func(int) K, byIndex bool) (edited bool, scrolled int) {
	now, was, perLine := &o.Lines.Position, v.perLine, o.perLine()
	byLines, relative := v.byLines, !v.jumped && now.First == last.First+v.byLines
	v.perLine, v.byLines, v.jumped = perLine, 0, false
	rekeyed := v.set.Edited(n, keyAt)
	if !rekeyed && v.set.keys.stale {
		v.set.read(n, keyAt)
	}
	if now.First != v.top/was {
		v.top = now.First * was
	}
	if !rekeyed && perLine == was {
		return false, 0
	}

	pixels, untouched := now.Offset-last.Offset, *now == last
	if relative && (now.BeforeEnd || !o.Lines.ScrollToEnd) {
		scrolled = -pixels - o.Viewport.Span(last.First, byLines)
	}
	if v.set.Match(n, keyAt) <= last.First*was || perLine != was {
		o.Viewport.Forget()
	}
	if atStart := last.First == 0 && last.Offset <= 0; relative && !byIndex && (!atStart || o.KeepPlace) {
		into := v.top % was // It follows the same item of the top line each time, or small edits would add up to a drift.
		first, offset := v.set.Hold(last.First*was+into, last.Count*was-into, last.Offset)
		if now.First, now.Offset = first/perLine+byLines, offset+pixels; rekeyed {
			v.top = first + byLines*perLine
		}
	}
	if !rekeyed && untouched {
		now.First = v.top / perLine
	}
	return true, scrolled
}
