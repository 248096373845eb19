package gioanim

import (
	"cmp"
	"slices"
)

// arrange gives every row its place for this frame. After an edit, a row whose
// place changed keeps its position on screen and glides from there.
func (l *List[K, T]) arrange(f *listFrame, edited bool) {
	var now window
	if n := len(l.slots); n > 0 {
		first, last := &l.slots[0], &l.slots[n-1]
		now = window{first.index, last.index + 1, first.place, last.place + l.main(last.size) + l.Gap}
	}
	for _, r := range l.rows {
		if r.placed = r.index >= now.first && r.index < now.end; r.placed {
			l.slots[r.index-now.first].row = r
		}
	}
	if edited {
		l.placeLeavers(f)
		l.placeStrays(f, now)
	} else {
		l.followScroll()
	}

	known := len(l.rows)
	for i := range l.slots {
		s := &l.slots[i]
		switch {
		case s.row == nil:
			s.row = l.newRow(s.index)
		case edited || !s.row.wasPlaced:
			s.row.glide(f, s.place)
		}
		s.row.place, s.row.size, s.row.content = s.place, s.size, s.content
	}
	if edited {
		l.traceArrivals(l.rows[known:])
		l.bringIn(f)
	}
	l.window = now
	l.rows = slices.DeleteFunc(l.rows, func(r *row[K, T]) bool { return l.retire(f, r) })
	l.sortByIndex()
}

func (l *List[K, T]) sortByIndex() {
	slices.SortStableFunc(l.rows, func(a, b *row[K, T]) int { return cmp.Compare(a.index, b.index) })
}

func (l *List[K, T]) newRow(index int) *row[K, T] {
	var r *row[K, T]
	if n := len(l.spare); n > 0 {
		r, l.spare = l.spare[n-1], l.spare[:n-1]
	} else {
		r = new(row[K, T])
	}
	r.keyed = keyed[K]{key: l.keys.current[index], index: index, was: gone}
	r.placed, r.fresh, r.look.visible = true, true, true
	l.rows = append(l.rows, r)
	return r
}

// retire frees a row that has left the list or the view.
func (l *List[K, T]) retire(f *listFrame, r *row[K, T]) bool {
	// A hidden row that would glide unseen need not keep the window awake.
	from, to := r.position(), float64(r.place)
	if r.placed && (min(from, to) >= float64(f.viewport) || max(from, to) <= -float64(l.main(r.size))) {
		r.shift.Finish()
	}
	busy := r.shift.Moving()
	if r.index == gone {
		busy = r.look.Moving()
	}
	if r.placed || busy && l.inView(f, r) {
		return false
	}
	*r = row[K, T]{}
	l.spare = append(l.spare, r)
	return true
}

func (l *List[K, T]) inView(f *listFrame, r *row[K, T]) bool {
	return r.position() < float64(f.viewport) && r.position() > -float64(l.main(r.size))
}

// glide changes the row's place without changing its position.
func (r *row[K, T]) glide(f *listFrame, place int) {
	if place != r.place {
		position := r.position()
		r.place = place
		r.glideFrom(f, position)
	}
}

// followScroll moves the rows that layout.List does not place along with the
// nearest that it does. If the view has jumped away, they are finished.
func (l *List[K, T]) followScroll() {
	for _, r := range l.rows {
		if r.placed && r.wasPlaced {
			continue
		}
		var guide *slot[K, T]
		for i := range l.slots {
			if s := &l.slots[i]; s.row != nil && s.row.wasPlaced && (guide == nil || s.row.place < r.place) {
				guide = s
			}
		}
		if guide != nil {
			r.place += guide.place - guide.row.place
		} else if len(l.slots) > 0 {
			r.shift.Finish()
			r.look.Finish()
		}
	}
}

// placeLeavers starts and reverses exits, and sends each leaver to the end of
// the row before it, where the gap closes.
func (l *List[K, T]) placeLeavers(f *listFrame) {
	slices.SortStableFunc(l.rows, func(a, b *row[K, T]) int { return cmp.Compare(a.place, b.place) })
	edge, found := 0, false
	for _, r := range l.rows {
		r.look.show(&f.gtx, r.index != gone, &f.transition)
		switch {
		case r.placed:
			s := &l.slots[r.index-l.slots[0].index]
			edge, found = s.place+l.main(s.size)+l.Gap, true
		case r.index == gone:
			if !found {
				edge, found = r.place, true
			}
			r.glide(f, edge)
		}
	}
}

// placeStrays sends the rows that an edit has put out of view toward where they now are.
func (l *List[K, T]) placeStrays(f *listFrame, now window) {
	l.sortByIndex()
	for _, r := range l.rows {
		if r.index >= now.end {
			r.glide(f, l.beyond(f, now, r.index, r))
			now.end, now.bottom = r.index+1, r.place+l.main(r.size)+l.Gap
		}
	}
	for _, r := range slices.Backward(l.rows) {
		if r.index != gone && r.index < now.first {
			r.glide(f, l.beyond(f, now, r.index, r))
			now.first, now.top = r.index, r.place
		}
	}
}

// beyond estimates the place of an index outside a window, taking the rows
// between to be the size of r. Far rows are brought near, so that they cross the
// view at a speed that the eye can follow.
func (l *List[K, T]) beyond(f *listFrame, w window, index int, r *row[K, T]) int {
	pitch := max(1, l.main(r.size)+l.Gap)
	skipped := func(rows, alreadyOut int) int { return min(rows, max(0, f.viewport/2-alreadyOut)/pitch) * pitch }
	if index >= w.end {
		return w.bottom + skipped(index-w.end, w.bottom-f.viewport)
	}
	return w.top - pitch - skipped(w.first-1-index, -w.top)
}

// bringIn starts the rows that an edit has brought into view: those that were
// out of view glide in, and new ones enter from the end of the row before.
func (l *List[K, T]) bringIn(f *listFrame) {
	glideIn := func(r *row[K, T], neighbour int) {
		if neighbour >= 0 && neighbour < len(l.slots) {
			if n := l.slots[neighbour].row; n.fresh && n.was >= 0 && n.was-r.was == n.index-r.index {
				r.shift = n.shift
				return
			}
		}
		r.glideFrom(f, float64(l.beyond(f, l.window, r.was, r)))
	}
	for i, s := range slices.Backward(l.slots) {
		if r := s.row; r.fresh && r.was >= 0 && r.was < l.window.first {
			glideIn(r, i+1)
		}
	}
	for i, s := range l.slots {
		switch r := s.row; {
		case !r.fresh:
		case r.was >= l.window.end:
			glideIn(r, i-1)
		case r.was == gone && l.inView(f, r):
			r.look.visible = false
			r.look.show(&f.gtx, true, &f.transition)
			if i > 0 {
				before := l.slots[i-1].row
				r.glideFrom(f, before.position()+float64(l.main(before.look.fold(before.size))+l.Gap))
			}
		}
	}
}

func (r *row[K, T]) glideFrom(f *listFrame, position float64) {
	r.shift.Launch(&f.gtx, [1]float64{position - float64(r.place)}, r.shift.Velocity(), [1]float64{}, f.transition.enter.motion.plan)
}
