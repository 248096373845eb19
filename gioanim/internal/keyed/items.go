package keyed

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Items is the program's slice, and how to read and draw an item.
type Items[K comparable, T any] struct {
	Slice  []T
	Key    func(T) K
	Layout func(layout.Context, T) layout.Dimensions
	// Sticky is nil for a list with no headers.
	Sticky func(T) bool
}

const (
	// nearMargin is how many lines a layout may need beyond the last one's, besides those scrolled to.
	nearMargin = 6
	// farMargin is how many it may need when nothing tells.
	farMargin = 256
)

// excerpt is a copy of the items that one layout shows. A row may edit the
// program's slice in place, which shifts the items and leaves zeros at the end.
type excerpt[T any] struct {
	items []T
	// first is the index of the first of them, once taken is set.
	first int
	taken bool
	// before and after are how many items to take around the first that is asked for.
	before, after int
}

// at returns an item of the slice, as it was before any row was laid out.
func (e *excerpt[T]) at(slice []T, index int) *T {
	if !e.taken {
		e.first, e.taken = max(0, index-e.before), true
		e.items = append(e.items, slice[e.first:min(len(slice), index+e.after)]...)
	}
	if i := index - e.first; i >= 0 && i < len(e.items) {
		return &e.items[i]
	}
	return &slice[index]
}

func (e *excerpt[T]) drop() {
	clear(e.items)
	e.items, e.taken = e.items[:0], false
}

// holds reports whether the slice still has a key at an index.
func (x *Items[K, T]) holds(index int, key K) (same bool) {
	defer func() { _ = recover() }() // A row's edit may have left a nil there.
	return engine.SameKey(x.Key(x.Slice[index]), key)
}
