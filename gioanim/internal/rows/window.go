// Package rows is the bookkeeping of a scrolled list: which rows are in view and
// where ([Window]), and how keyed rows move when the list is edited ([Set]).
// Lengths are pixels along the list, and places count from the view's start.
package rows

import (
	"math"
	"slices"
)

// Position has the fields of layout.Position, and means the same.
type Position struct {
	BeforeEnd                                bool
	First, Offset, OffsetLast, Count, Length int
}

// View is the shape of a list.
type View struct {
	Rows, Length, Gap int
	// ToEnd is layout.List's ScrollToEnd.
	ToEnd bool
}

// Slot is a row that has been laid out.
type Slot[C any] struct {
	Index, Place, Size int
	Content            C
}

// End returns where the row ends.
func (s *Slot[C]) End() int { return s.Place + s.Size }

// Window chooses and places rows as layout.List does. Unlike that, it tells how
// far it really scrolled, and keeps a first row of no height.
type Window[C any] struct {
	// Slots are the rows in view, and a hidden one at each end for the focus to move to.
	Slots []Slot[C]
	// Back and Ahead are the room to scroll. They are infinite until that end is among the Slots.
	Back, Ahead float64
	// Offset is the distance from the list's start. Unless it is Exact, it rests on the mean row.
	Offset int
	Exact  bool
	// PulledBack is how far the last Fill moved the rows unasked, to close a gap after the last.
	PulledBack int

	previous, behind []Slot[C]
	// first and next bound the indexes laid out so far, and top and bottom are their places.
	first, next, top, bottom int
}

// Forget says that the indexes of the last Fill mean other rows now.
func (w *Window[C]) Forget() {
	clear(w.Slots)
	w.Slots = w.Slots[:0]
}

// Span returns the distance from a row to the one that many after it, by the mean row beyond the Slots.
func (w *Window[C]) Span(from, rows, gap int) int {
	if len(w.Slots) == 0 {
		return 0
	}
	first, last := &w.Slots[0], &w.Slots[len(w.Slots)-1]
	pitch := float64(last.End()+gap-first.Place) / float64(len(w.Slots))
	place := func(index int) int {
		nearest := max(first.Index, min(index, last.Index))
		return w.Slots[nearest-first.Index].Place + toInt(float64(index-nearest)*pitch)
	}
	return place(from+rows) - place(from)
}

// Fill moves the content by a distance, positive toward its start, lays out
// the rows that it needs, and updates the position. It returns how much of the
// distance lay beyond the list's ends.
func (w *Window[C]) Fill(p *Position, v View, distance int, row func(index int) (size int, content C)) (unused int) {
	clear(w.previous)
	w.previous, w.Slots = w.Slots, w.previous[:0]
	w.first, w.top = p.First, distance-p.Offset
	switch {
	case v.ToEnd && !p.BeforeEnd || p.First > v.Rows:
		w.first, w.top = v.Rows, v.Length+v.Gap+distance
	case p.First < 0:
		w.first, w.top = 0, 0
	}
	w.next, w.bottom = w.first, w.top

	w.forward(v, row)
	corrected := 0
	if w.next == v.Rows {
		corrected += w.shift(max(0, v.Length-(w.bottom-v.Gap)))
	}
	w.backward(v, row)
	if w.first == 0 && w.top > 0 {
		corrected += w.shift(-w.top)
		w.forward(v, row)
	}
	w.describe(p, v)
	unused = max(min(-corrected, max(0, distance)), min(0, distance))
	w.PulledBack = max(0, corrected+unused)
	return unused
}

func (w *Window[C]) forward(v View, row func(int) (int, C)) {
	for w.next < v.Rows && (len(w.Slots) < 2 || w.Slots[len(w.Slots)-1].Place-v.Gap < v.Length) {
		size, content := row(w.next)
		w.Slots = append(w.Slots, Slot[C]{w.next, w.bottom, size, content})
		w.next, w.bottom = w.next+1, w.bottom+size+v.Gap
	}
}

func (w *Window[C]) backward(v View, row func(int) (int, C)) {
	end := 1
	if len(w.Slots) > 0 {
		end = w.Slots[0].End() + v.Gap
	}
	for w.first > 0 && end > 0 {
		size, content := row(w.first - 1)
		end = w.top
		w.first, w.top = w.first-1, w.top-size-v.Gap
		w.behind = append(w.behind, Slot[C]{w.first, w.top, size, content})
	}
	slices.Reverse(w.behind)
	w.Slots = slices.Insert(w.Slots, 0, w.behind...)
	clear(w.behind)
	w.behind = w.behind[:0]
}

func (w *Window[C]) shift(by int) int {
	for i := range w.Slots {
		w.Slots[i].Place += by
	}
	w.top, w.bottom = w.top+by, w.bottom+by
	return by
}

// describe fills in the position, and drops the rows that were only passed.
func (w *Window[C]) describe(p *Position, v View) {
	*p = Position{OffsetLast: v.Length}
	w.Back, w.Ahead = 0, 0
	if len(w.Slots) == 0 {
		w.Offset, w.Exact = 0, true
		return
	}
	laidOut := float64(w.bottom - w.top - v.Gap*len(w.Slots))
	p.Length = toInt(laidOut*float64(v.Rows)/float64(len(w.Slots))) + v.Gap*(v.Rows-1)
	w.count(float64(p.Length+v.Gap) / float64(v.Rows))

	from := 0
	for w.top < 0 && from < len(w.Slots)-1 && w.Slots[from].End() <= 0 {
		from++
	}
	to := from
	for to < len(w.Slots)-1 && w.Slots[to].End() < v.Length {
		to++
	}
	p.First, p.Count, p.OffsetLast = w.Slots[from].Index, to-from+1, v.Length-w.Slots[to].End()
	p.BeforeEnd = p.First+p.Count < v.Rows || p.OffsetLast < 0
	w.Back, w.Ahead = math.Inf(1), math.Inf(1)
	if w.first == 0 {
		w.Back = float64(-w.top)
	}
	if w.next == v.Rows {
		w.Ahead = float64(max(0, w.bottom-v.Gap-v.Length))
	}
	if v.ToEnd && p.OffsetLast > 0 {
		w.shift(p.OffsetLast)
	}
	p.Offset = -w.Slots[from].Place
	w.Slots = slices.Delete(w.Slots, min(to+2, len(w.Slots)), len(w.Slots))
	w.Slots = slices.Delete(w.Slots, 0, max(0, from-1))
}

// count keeps Offset, by how far a row that was also in the last Fill has moved.
func (w *Window[C]) count(pitch float64) {
	if w.first == 0 {
		w.Offset, w.Exact = -w.top, true
		return
	}
	if len(w.previous) > 0 {
		common := max(w.first, w.previous[0].Index)
		if old := common - w.previous[0].Index; common < w.next && old < len(w.previous) {
			w.Offset = max(0, w.Offset+w.previous[old].Place-w.Slots[common-w.first].Place)
			return
		}
	}
	w.Offset, w.Exact = max(0, toInt(pitch*float64(w.first))-w.top), false
}

// toInt leaves room for sums, also in a 32-bit int.
func toInt(x float64) int { return int(max(math.MinInt/4, min(x, math.MaxInt/4))) }
