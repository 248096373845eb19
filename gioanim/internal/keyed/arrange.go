package keyed

import (
	"cmp"
	"slices"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Frame is what Arrange needs to know of one layout.
type Frame struct {
	// Cells are the placed items, by consecutive index.
	Cells []Cell
	// Length is the view's, and Gap lies between lines of PerLine items.
	Length, Gap, PerLine int
	// Animate is set if rows that have a new box glide there. Otherwise the change is scrolling.
	Animate bool
	Motion  engine.Motion
	// EntryPart is how much of its length a new row takes up at first.
	EntryPart float64
	// Folding says that leavers fold away, and so close up with the rows around them.
	Folding bool
	// resized is set if an edit has changed the length of a list.
	resized bool
}

// Arrange gives every row its box for this frame. After an edit, a row whose box
// has changed stays where it is drawn, and glides from there.
func (s *Set[K, T]) Arrange(f *Frame, keyAt func(int) K) {
	if !f.Animate && s.Keep(f) {
		return
	}
	now := f.span()
	for i := range f.Cells {
		s.keys.correct(f.Cells[i].Index, keyAt(f.Cells[i].Index))
	}
	s.placed = slices.Grow(s.placed[:0], len(f.Cells))[:len(f.Cells)]
	clear(s.placed)
	for _, r := range s.Rows {
		r.Placed = r.Index >= now.first && r.Index < now.end
		if r.Placed {
			s.placed[r.Index-now.first] = r
		}
	}
	if f.Animate {
		f.resized = f.PerLine == 1 && len(s.keys.current) != len(s.keys.previous)
		s.placeLeavers(f, now)
		s.placeStrays(f, now)
	} else {
		s.followScroll(f)
	}

	known := len(s.Rows)
	for i, c := range f.Cells {
		r := s.placed[i]
		switch {
		case r == nil:
			r = s.add(c)
		case f.Animate || !r.wasPlaced:
			r.Glide(c.Box, &f.Motion)
		case r.Box != c.Box:
			r.move(c.Box)
		}
		s.placed[i], r.Size = r, c.Size
	}
	if f.Animate {
		s.traceArrivals(s.Rows[known:])
		s.bringIn(f)
		s.exchange(f, now)
		s.keys.endEdit()
	}
	s.window = now
	if f.Animate || len(s.Rows) > known {
		s.sortByIndex()
	}
}

func (f *Frame) span() span {
	if len(f.Cells) == 0 {
		return span{}
	}
	first, last := &f.Cells[0], &f.Cells[len(f.Cells)-1]
	return span{first.Index, last.Index + 1, first.Place, last.Place + last.Size + f.Gap}
}

// Keep is Arrange for rows that are in the frame's cells already, as in most frames. It reports whether they are.
func (s *Set[K, T]) Keep(f *Frame) bool {
	if len(s.Rows) != len(f.Cells) {
		return false
	}
	for i, r := range s.Rows {
		if c := &f.Cells[i]; !r.wasPlaced || r.Index != c.Index || r.Size != c.Size || r.Box != c.Box {
			return false
		}
	}
	for _, r := range s.Rows {
		r.Placed = true
	}
	s.window = f.span()
	return true
}

// followScroll moves the rows that the layout does not place along with the
// nearest that it does. If the view has jumped away, they are finished.
func (s *Set[K, T]) followScroll(f *Frame) {
	for _, r := range s.Rows {
		if r.Placed && r.wasPlaced {
			continue
		}
		guide := -1
		for i, other := range s.placed {
			if other != nil && other.wasPlaced && (guide < 0 || other.Place < r.Place) {
				guide = i
			}
		}
		if guide >= 0 {
			r.move(r.placedAt(r.Place + f.Cells[guide].Place - s.placed[guide].Place))
		} else if len(f.Cells) > 0 {
			r.course.Finish()
			r.Leaving = false
		}
	}
}

// placeLeavers sends each leaver that folds to the end of the row before it, where the gap closes.
func (s *Set[K, T]) placeLeavers(f *Frame, now span) {
	if !f.Folding {
		return
	}
	slices.SortStableFunc(s.Rows, func(a, b *Row[K, T]) int { return cmp.Compare(a.Place, b.Place) })
	edge, found := 0, false
	for _, r := range s.Rows {
		switch {
		case r.Placed:
			c := f.Cells[r.Index-now.first]
			edge, found = c.Place+c.Size+f.Gap, true
		case r.Index == Gone:
			if !found {
				edge, found = r.Place, true
			}
			r.Glide(r.placedAt(edge), &f.Motion)
		}
	}
}

// placeStrays sends the rows that an edit has put out of view toward where they now are.
func (s *Set[K, T]) placeStrays(f *Frame, now span) {
	s.sortByIndex()
	for _, r := range s.Rows {
		if r.Index >= now.end {
			r.Glide(f.beyond(now, r.Index, r.Cell), &f.Motion)
			if f.PerLine == 1 {
				now.end, now.bottom = r.Index+1, r.Place+r.Size+f.Gap
			}
		}
	}
	for _, r := range slices.Backward(s.Rows) {
		if r.Index != Gone && r.Index < now.first {
			r.Glide(f.beyond(now, r.Index, r.Cell), &f.Motion)
			if f.PerLine == 1 {
				now.first, now.top = r.Index, r.Place
			}
		}
	}
}

// beyond estimates the box of an index outside a span, taking the rows between
// to be like c. Far rows are brought near, so that they cross the view at a speed
// that the eye can follow.
func (f *Frame) beyond(w span, index int, c Cell) Box {
	pitch := max(1, c.Size+f.Gap)
	skipped := func(items, alreadyOut int) int {
		margin := f.Length / 2
		if f.resized { // Rows that went further would leave a hole before those that enter or leave.
			margin = pitch
		}
		return min(items/f.PerLine, max(0, margin-alreadyOut)/pitch) * pitch
	}
	box := c.Box
	if index >= w.end {
		box.Place = w.bottom + skipped(index-w.end, w.bottom-f.Length)
	} else {
		box.Place = w.top - pitch - skipped(w.first-1-index, -w.top)
	}
	return box
}

// bringIn starts the rows that an edit has brought into view: those that were
// out of view glide in, and new ones enter from the end of the row before.
func (s *Set[K, T]) bringIn(f *Frame) {
	for i, r := range slices.Backward(s.placed) {
		if r.fresh && r.was >= 0 && r.was < s.window.first {
			s.glideIn(f, r, i+1)
		}
	}
	for i, r := range s.placed {
		switch {
		case !r.fresh:
		case r.was >= s.window.end:
			s.glideIn(f, r, i-1)
		case r.was == Gone && r.inView(f.Length):
			r.Entering, r.Taken = true, int(float64(r.Size)*f.EntryPart)
			if i > 0 && f.PerLine == 1 {
				at, before := r.At(), s.placed[i-1]
				at[0] = before.At()[0] + float64(before.Taken+f.Gap)
				r.glideFrom(at, &f.Motion)
			}
		}
	}
}

// exchange moves the rows as one strip if an edit, such as a reversal, has replaced most of
// those in view with others. On their true ways they would cross, and leave the view blank.
func (s *Set[K, T]) exchange(f *Frame, now span) {
	strays := func(r *Row[K, T]) bool {
		return r.wasPlaced && !r.Placed && r.Index != Gone && !r.Held && r.inView(f.Length)
	}
	arrives := func(r *Row[K, T]) bool { return r.fresh && r.was != Gone }
	var seen, out, in, onward int
	for _, r := range s.Rows {
		if r.wasPlaced && r.inView(f.Length) {
			seen++
		}
		switch {
		case arrives(r):
			in++
		case strays(r) && r.Index >= now.end:
			out, onward = out+1, onward+1
		case strays(r):
			out++
		}
	}
	const few = 3
	if min(out, in) < few || 2*out <= seen || 2*in <= len(f.Cells) {
		return
	}
	way := now.bottom - s.window.top
	if 2*onward < out {
		way = now.top - s.window.bottom
	}
	for _, r := range s.Rows {
		switch {
		case arrives(r):
			r.glideFrom(r.placedAt(r.Place-way).vector(), &f.Motion)
		case strays(r):
			r.Glide(r.placedAt(nearestPixel(r.At()[0])+way), &f.Motion)
		}
	}
}

// glideIn brings a row from where it was. Rows that were neighbours there come together.
func (s *Set[K, T]) glideIn(f *Frame, r *Row[K, T], neighbour int) {
	from := f.beyond(s.window, r.was, r.Cell).vector()
	if neighbour >= 0 && neighbour < len(s.placed) && f.PerLine == 1 {
		if n := s.placed[neighbour]; n.fresh && n.was >= 0 && n.was-r.was == n.Index-r.Index {
			from[0] = n.At()[0] + float64(r.Place-n.Place)
		}
	}
	r.glideFrom(from, &f.Motion)
}
