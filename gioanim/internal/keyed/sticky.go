package keyed

import (
	"image"
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// headers are a list's sticky rows. The last that begins before the view is pinned to its start.
type headers[K comparable, T any] struct {
	// indexes are those of all of them, if known is set. They are found anew with each edit, which reads every item anyway.
	indexes []int
	known   bool
	// pinned is the row that is drawn above the others, or nil. It is own if the list has none for that item.
	pinned *Row[K, T]
	own    Row[K, T]
	// place is where it is drawn.
	place int
}

// findHeaders notes which items are sticky, before any row can edit the slice.
func (v *View[K, T]) findHeaders(items *Items[K, T], n int, edited bool) {
	h := &v.headers
	if h.known && !edited {
		return
	}
	h.indexes, h.known = h.indexes[:0], true
	for i := range n {
		if items.Sticky(*v.liveItem(items, i)) {
			h.indexes = append(h.indexes, i)
		}
	}
}

// pinHeader picks the header for the view's start, and lays it out if the list has not.
func (v *View[K, T]) pinHeader(gtx layout.Context, o *Options, items *Items[K, T]) {
	h, axis, shift := &v.headers, o.Lines.Axis, o.Viewport.Shift()
	isHeader := func(index int) bool { _, found := slices.BinarySearch(h.indexes, index); return found }
	// top is the last row that begins before the view, and next the first header after that.
	top, next := o.Lines.Position.First-1, (*Row[K, T])(nil)
	for _, r := range v.set.Rows {
		switch {
		case r.Index == Gone:
		case r.Placed && items.Sticky(r.item) != isHeader(r.Index):
			h.known = false
		case r.drawnAt(shift).X < 0 && r.Placed:
			top = r.Index
		case next == nil && r.Index > top && isHeader(r.Index):
			next = r
		}
	}
	after, _ := slices.BinarySearch(h.indexes, top+1)
	if after > 0 {
		index := h.indexes[after-1]
		if i := slices.IndexFunc(v.set.Rows, func(r *Row[K, T]) bool { return r.Index == index }); i >= 0 {
			if !v.set.Rows[i].Raised {
				h.pinned = v.set.Rows[i]
			}
		} else if item := *v.item(items, index); items.Sticky(item) {
			v.reorder.noteRow(index)
			gtx.Constraints = scroll.RowConstraints(axis, gtx.Constraints)
			h.own.Key, h.own.Index, h.own.drawing = items.Key(item), index, record(gtx, item, items.Layout)
			h.own.Size, h.pinned = axis.Convert(h.own.size).X, &h.own
		} else {
			h.known = false
		}
	}
	if h.place = 0; h.pinned != nil && next != nil {
		h.place = min(0, next.drawnAt(shift).X-h.pinned.Size)
	}
	if !h.known {
		engine.Of(&gtx).Wake(&gtx, 0)
	}
}

// size returns that of the pinned header, or zero.
func (h *headers[K, T]) size() int {
	if h.pinned == nil {
		return 0
	}
	return h.pinned.Size
}

// inset returns how much of the view's start a header would cover, with an item there.
func (h *headers[K, T]) inset(index int) int {
	after, isHeader := slices.BinarySearch(h.indexes, index)
	if after == 0 || isHeader {
		return 0
	}
	return h.size()
}

// drawHeader draws the pinned header, which keeps presses from the rows beneath it.
func (v *View[K, T]) drawHeader(gtx *layout.Context, axis layout.Axis) {
	h := &v.headers
	if h.pinned == &h.own && h.own.glides.Any() {
		glide.RegionOf(gtx).Name(h.own.glides, &v.anchors, -1-h.own.Index, image.Point{})
	}
	at := axis.Convert(image.Pt(h.place, h.pinned.Cross))
	draw.Cover(gtx.Ops, image.Rectangle{Max: h.pinned.size}.Add(at))
	draw.At(gtx.Ops, at, h.pinned.call)
}
