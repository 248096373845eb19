package scroll

import (
	"math"
	"slices"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/glide"
)

// Row is a row that has been laid out.
type Row struct {
	Index, Place, Size int
	// Breadth is its size across the list.
	Breadth int
	Content op.CallOp
	Glides  glide.Row
	// Push is how far the Glides in other rows have moved it in this frame, by changing size.
	Push int
}

// End returns where the row ends.
func (r *Row) End() int { return r.Place + r.Size }

// rowFunc lays out a row, and fills in its sizes and its content.
type rowFunc func(index int, row *Row)

// shape is that of a list.
type shape struct {
	// count is the number of rows, and length the view's.
	count, length, gap int
	// toEnd is layout.List's ScrollToEnd.
	toEnd bool
}

// window chooses and places rows as layout.List does. Unlike that, it tells how far it really
// scrolled, and keeps a first row of no height. In each layout: start, fill, describe and trim.
type window struct {
	shape
	rows []Row
	// back and ahead are the room to scroll. They are infinite until that end is among the rows.
	back, ahead float64
	// offset is the distance from the list's start. Unless it is exact, it rests on the mean row.
	offset int
	exact  bool
	// pitch is the mean row, with its gap.
	pitch float64
	// inset is how much of the view's start a header covers.
	inset int

	// previous are the rows of the last layout, and scratch is for those that go before the first.
	previous, scratch []Row
	// first and next bound the indexes laid out so far, and top and bottom are their places.
	first, next, top, bottom int
}

// forget says that the indexes of the last layout mean other rows now.
func (w *window) forget() { w.rows = w.rows[:0] }

// find returns the row with an index among consecutive rows, or nil.
func find(rows []Row, index int) *Row {
	if len(rows) == 0 || index < rows[0].Index || index-rows[0].Index >= len(rows) {
		return nil
	}
	return &rows[index-rows[0].Index]
}

// placeOf returns where a row begins, by the mean row beyond those that are laid out. There must be some.
func (w *window) placeOf(index int) float64 {
	first, last := &w.rows[0], &w.rows[len(w.rows)-1]
	switch {
	case index < first.Index:
		return float64(first.Place) - float64(first.Index-index)*w.pitch
	case index > last.Index:
		return float64(last.End()+w.gap) + float64(index-last.Index-1)*w.pitch
	}
	return float64(find(w.rows, index).Place)
}

// start starts a layout at a position, with the content moved by a distance toward its start.
func (w *window) start(p layout.Position, s shape, distance int) {
	w.shape, w.previous, w.rows = s, w.rows, w.previous
	w.restart(p, distance)
}

// restart drops the rows that this layout has so far.
func (w *window) restart(p layout.Position, distance int) {
	w.rows, w.first, w.top = w.rows[:0], p.First, distance-p.Offset
	switch {
	case w.toEnd && !p.BeforeEnd || p.First > w.count:
		w.first, w.top = w.count, w.length+w.gap+distance
	case p.First < 0:
		w.first, w.top = 0, 0
	}
	w.next, w.bottom = w.first, w.top
}

// fill lays out the rows that the view lacks. It returns how far it moved the content to keep the list's ends in place.
func (w *window) fill(row rowFunc) (corrected int) {
	w.forward(row)
	if w.next == w.count {
		corrected += w.shift(max(0, w.length-(w.bottom-w.gap)))
	}
	w.backward(row)
	if w.first == 0 && w.top > 0 {
		corrected += w.shift(-w.top)
		w.forward(row)
	}
	if len(w.rows) > 0 {
		w.pitch = max(1, float64(w.bottom-w.top)/float64(len(w.rows)))
	}
	return corrected
}

func (w *window) forward(row rowFunc) {
	for w.next < w.count && (len(w.rows) < 2 || w.rows[len(w.rows)-1].Place-w.gap < w.length) {
		w.append(row)
	}
}

func (w *window) append(row rowFunc) {
	w.rows = slices.Grow(w.rows, 1)[:len(w.rows)+1]
	r := &w.rows[len(w.rows)-1]
	r.Index, r.Place, r.Push = w.next, w.bottom, 0
	row(w.next, r)
	w.next, w.bottom = w.next+1, w.bottom+r.Size+w.gap
}

func (w *window) backward(row rowFunc) {
	end := 1
	if len(w.rows) > 0 {
		end = w.rows[0].End() + w.gap
	}
	for w.first > 0 && end > 0 {
		end = w.top
		w.prepend(row)
	}
	w.join()
}

// prepend lays out the row before the first, for join to add.
func (w *window) prepend(row rowFunc) {
	w.first--
	w.scratch = append(w.scratch, Row{Index: w.first})
	r := &w.scratch[len(w.scratch)-1]
	row(w.first, r)
	w.top -= r.Size + w.gap
	r.Place = w.top
}

func (w *window) join() {
	slices.Reverse(w.scratch)
	w.rows = slices.Insert(w.rows, 0, w.scratch...)
	w.scratch = w.scratch[:0]
}

func (w *window) shift(by int) int {
	for i := range w.rows {
		w.rows[i].Place += by
	}
	w.top, w.bottom = w.top+by, w.bottom+by
	return by
}

// describe returns the position.
func (w *window) describe() layout.Position {
	p := layout.Position{OffsetLast: w.length}
	w.back, w.ahead = 0, 0
	if len(w.rows) == 0 {
		w.offset, w.exact = 0, true
		return p
	}
	laidOut := float64(w.bottom - w.top - w.gap*len(w.rows))
	p.Length = toInt(laidOut*float64(w.count)/float64(len(w.rows))) + w.gap*(w.count-1)
	w.track(float64(p.Length+w.gap) / float64(w.count))

	from := 0
	for w.top < 0 && from < len(w.rows)-1 && w.rows[from].End() <= 0 {
		from++
	}
	to := from
	for to < len(w.rows)-1 && w.rows[to].End() < w.length {
		to++
	}
	p.First, p.Count, p.OffsetLast = w.rows[from].Index, to-from+1, w.length-w.rows[to].End()
	p.BeforeEnd = p.First+p.Count < w.count || p.OffsetLast < 0
	w.back, w.ahead = math.Inf(1), math.Inf(1)
	if w.first == 0 {
		w.back = float64(-w.top)
	}
	if w.next == w.count {
		w.ahead = float64(max(0, w.bottom-w.gap-w.length))
	}
	if w.toEnd && p.OffsetLast > 0 {
		w.shift(p.OffsetLast)
	}
	p.Offset = -w.rows[from].Place
	return p
}

// track keeps offset, by how far a row that was also in the last layout has moved.
func (w *window) track(pitch float64) {
	if w.first == 0 {
		w.offset, w.exact = -w.top, true
		return
	}
	if len(w.previous) > 0 {
		common := max(w.first, w.previous[0].Index)
		if old, now := find(w.previous, common), find(w.rows, common); old != nil && now != nil {
			w.offset = max(0, w.offset+old.Place-now.Place)
			return
		}
	}
	w.offset, w.exact = max(0, toInt(pitch*float64(w.first))-w.top), false
}

// extend lays out the rows from first up to next that there are, and returns that range.
func (w *window) extend(first, next int, row rowFunc) (newFirst, newNext int) {
	for w.next < min(next, w.count) {
		w.append(row)
	}
	for w.first > max(first, 0) {
		w.prepend(row)
	}
	w.join()
	return first, next
}

// trim drops the rows that were only passed, and keeps those from first up to next.
func (w *window) trim(first, next int) {
	w.rows = w.rows[:max(0, min(next-w.first, len(w.rows)))]
	w.rows = slices.Delete(w.rows, 0, max(0, min(first-w.first, len(w.rows))))
}

// set makes w a copy of other, as that is between layouts.
func (w *window) set(other *window) {
	rows, previous, scratch := append(w.rows[:0], other.rows...), w.previous, w.scratch
	*w = *other
	w.rows, w.previous, w.scratch = rows, previous, scratch
}

// toInt leaves room for sums, also in a 32-bit int.
func toInt(x float64) int { return int(max(math.MinInt/4, min(x, math.MaxInt/4))) }
