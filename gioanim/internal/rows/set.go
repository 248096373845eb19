package rows

import (
	"cmp"
	"slices"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Box is where a row belongs: along the list, across it, and how broad it is there.
type Box struct{ Place, Cross, Breadth int }

func (b Box) vector() [3]float64 {
	return [3]float64{float64(b.Place), float64(b.Cross), float64(b.Breadth)}
}

// Cell is an item that the layout has placed.
type Cell struct {
	Box
	Index, Size int
}

// Row is an item on screen. The layout only ever sees the list as it is, at full
// size; a row in motion is drawn away from its Box.
type Row[K comparable, D any] struct {
	Key K
	Cell
	Data D
	// Taken is the length that the row takes up, which is less than Size while it folds.
	Taken int
	// Leaving keeps a row that is Gone, and Held one that the user is moving.
	Leaving, Held bool
	// Raised draws the row above the others, while it is held and until it has settled.
	Raised bool
	// Placed says that the layout has the row, and Entering that it is new to the list in this frame.
	Placed, Entering bool

	course engine.Course[[3]float64]
	// was is the Index before an edit, and fresh is set in the row's first frame.
	was              int
	wasPlaced, fresh bool
}

// At returns where the row is drawn, in the order of Box's fields.
func (r *Row[K, D]) At() [3]float64 { return r.course.Value() }

// Gliding reports whether the row is on its way to its Box.
func (r *Row[K, D]) Gliding() bool { return r.course.Moving() }

// Pin holds the row at a place, such as under a finger.
func (r *Row[K, D]) Pin(place float64) {
	at := r.vector()
	at[0] = place
	r.course.Jump(at)
}

// Glide sends the row to a box from where it is drawn.
func (r *Row[K, D]) Glide(box Box, m *engine.Motion) {
	r.Box = box
	r.course.Retarget(box.vector(), m)
}

// move puts the row in a box at once, along with any glide.
func (r *Row[K, D]) move(box Box) {
	if box != r.Box {
		r.course.Shift(Box{box.Place - r.Place, box.Cross - r.Cross, box.Breadth - r.Breadth}.vector())
		r.Box = box
	}
}

func (r *Row[K, D]) glideFrom(at [3]float64, m *engine.Motion) {
	r.course.Jump(at)
	r.course.Retarget(r.vector(), m)
}

func (r *Row[K, D]) placedAt(place int) Box { return Box{place, r.Cross, r.Breadth} }

// Set is the rows on screen of a keyed list. In each frame: Begin; if it is
// Edited, Match and Hold; lay the list out; and Arrange.
type Set[K comparable, D any] struct {
	// Rows are first the leavers, and then the rest by index.
	Rows []*Row[K, D]

	spare []*Row[K, D]
	// placed are the rows of this frame's cells, and window is the last frame's.
	placed  []*Row[K, D]
	window  span
	keys    keys[K]
	started bool
}

// span is a run of items, and the stretch of the view that it covers.
type span struct{ first, end, top, bottom int }

// Begin starts a frame, and advances the glides by dt.
func (s *Set[K, D]) Begin(dt time.Duration, clock *engine.Clock) {
	for _, r := range s.Rows {
		r.was, r.wasPlaced, r.Placed, r.fresh, r.Entering = r.Index, r.Placed, false, false, false
	}
	s.Step(dt, clock)
}

// Step advances the glides by dt, and engine.Never finishes them.
func (s *Set[K, D]) Step(dt time.Duration, clock *engine.Clock) {
	for _, r := range s.Rows {
		if r.Gliding() {
			r.course.Step(dt, clock)
		}
	}
}

// Wait returns how long it is until a glide needs a frame.
func (s *Set[K, D]) Wait() time.Duration {
	wait := engine.Never
	for _, r := range s.Rows {
		if r.Gliding() {
			wait = min(wait, r.course.Wait())
		}
	}
	return wait
}

// Scroll moves every row at once, for scrolling in the frame of an edit, which is no part of the edit.
func (s *Set[K, D]) Scroll(distance int) {
	for _, r := range s.Rows {
		r.move(r.placedAt(r.Place + distance))
	}
	s.window.top, s.window.bottom = s.window.top+distance, s.window.bottom+distance
}

// Find returns the row at an index, or nil.
func (s *Set[K, D]) Find(index int) *Row[K, D] {
	if i := slices.IndexFunc(s.Rows, func(r *Row[K, D]) bool { return r.Index == index }); i >= 0 {
		return s.Rows[i]
	}
	return nil
}

func (s *Set[K, D]) sortByIndex() {
	slices.SortStableFunc(s.Rows, func(a, b *Row[K, D]) int { return cmp.Compare(a.Index, b.Index) })
}

func (s *Set[K, D]) add(c Cell) *Row[K, D] {
	var r *Row[K, D]
	if n := len(s.spare); n > 0 {
		r, s.spare = s.spare[n-1], s.spare[:n-1]
	} else {
		r = new(Row[K, D])
	}
	r.Key, r.Cell, r.Taken, r.was = s.keys.current[c.Index], c, c.Size, Gone
	r.Placed, r.fresh = true, true
	r.course.Jump(c.vector())
	s.Rows = append(s.Rows, r)
	return r
}

func (r *Row[K, D]) inView(length int) bool {
	place := r.At()[0]
	return place < float64(length) && place > -float64(r.Size)
}

// Retire frees the rows that have left the list or a view of that length.
func (s *Set[K, D]) Retire(length int) {
	s.Rows = slices.DeleteFunc(s.Rows, func(r *Row[K, D]) bool {
		if r.Placed && !r.Gliding() {
			return false
		}
		// A hidden row that would glide unseen need not keep the window awake.
		from, to := r.At()[0], float64(r.Place)
		if r.Placed && (min(from, to) >= float64(length) || max(from, to) <= -float64(r.Size)) {
			r.course.Finish()
		}
		busy := r.Gliding()
		if r.Index == Gone {
			busy = r.Leaving
		}
		if r.Placed || r.Held && r.Index != Gone || busy && r.inView(length) {
			return false
		}
		*r = Row[K, D]{}
		s.spare = append(s.spare, r)
		return true
	})
}
