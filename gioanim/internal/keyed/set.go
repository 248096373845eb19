package keyed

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
type Row[K comparable, T any] struct {
	Key K
	Cell
	content[T]
	// Taken is the length that the row takes up, which is less than Size while it folds.
	Taken int
	// Leaving keeps a row that is Gone, and Held one that the user is moving.
	Leaving, Held bool
	// Raised draws the row above the others, while it is held and until it has settled.
	Raised bool
	// Placed says that the layout has the row, and Entering that it is new to the list in this frame.
	Placed, Entering bool

	course engine.Course[[3]float64]
	// serial tells the row from all others that the list has had. It is zero in a spare one.
	serial int
	// was is the Index before an edit, and fresh is set in the row's first frame.
	was              int
	wasPlaced, fresh bool
}

// At returns where the row is drawn, in the order of Box's fields.
func (r *Row[K, T]) At() [3]float64 { return r.course.Value() }

// Gliding reports whether the row is on its way to its Box.
func (r *Row[K, T]) Gliding() bool { return r.course.Moving() }

// Pin holds the row at a place, such as under a finger.
func (r *Row[K, T]) Pin(place, cross float64) {
	r.course.Jump([3]float64{place, cross, float64(r.Breadth)})
}

// Glide sends the row to a box from where it is drawn.
func (r *Row[K, T]) Glide(box Box, m *engine.Motion) {
	r.Box = box
	r.course.Retarget(box.vector(), m)
}

// move puts the row in a box at once, along with any glide.
func (r *Row[K, T]) move(box Box) {
	if box != r.Box {
		r.course.Shift(Box{box.Place - r.Place, box.Cross - r.Cross, box.Breadth - r.Breadth}.vector())
		r.Box = box
	}
}

func (r *Row[K, T]) glideFrom(at [3]float64, m *engine.Motion) {
	r.course.Jump(at)
	r.course.Retarget(r.vector(), m)
}

func (r *Row[K, T]) placedAt(place int) Box { return Box{place, r.Cross, r.Breadth} }

// Set is the rows on screen of a keyed list. In each frame: Begin; if it is
// Edited, Match and Hold; lay the list out; and Arrange.
type Set[K comparable, T any] struct {
	// Rows are first the leavers, and then the rest by index.
	Rows []*Row[K, T]

	spare []*Row[K, T]
	// placed are the rows of this frame's cells, and window is the last frame's.
	placed []*Row[K, T]
	window span
	keys   keys[K]
	// added counts the rows that there have been.
	added int
}

// span is a run of items, and the stretch of the view that it covers.
type span struct{ first, end, top, bottom int }

// Begin starts a layout.
func (s *Set[K, T]) Begin() {
	for _, r := range s.Rows {
		r.was, r.wasPlaced, r.Placed, r.fresh, r.Entering = r.Index, r.Placed, false, false, false
	}
}

// Step advances the glides by dt, and engine.Never finishes them.
func (s *Set[K, T]) Step(dt time.Duration, clock *engine.Clock) {
	for _, r := range s.Rows {
		if r.Gliding() {
			r.course.Step(dt, clock)
		}
	}
}

// Wait returns how long it is until a glide needs a frame.
func (s *Set[K, T]) Wait() time.Duration {
	wait := engine.Never
	for _, r := range s.Rows {
		if r.Gliding() {
			wait = min(wait, r.course.Wait())
		}
	}
	return wait
}

// Scroll moves every row at once, for scrolling in the frame of an edit, which is no part of the edit.
func (s *Set[K, T]) Scroll(distance int) {
	for _, r := range s.Rows {
		r.move(r.placedAt(r.Place + distance))
	}
	s.window.top, s.window.bottom = s.window.top+distance, s.window.bottom+distance
}

func (s *Set[K, T]) sortByIndex() {
	slices.SortStableFunc(s.Rows, func(a, b *Row[K, T]) int { return cmp.Compare(a.Index, b.Index) })
}

func (s *Set[K, T]) add(c Cell) *Row[K, T] {
	var r *Row[K, T]
	if n := len(s.spare); n > 0 {
		r, s.spare = s.spare[n-1], s.spare[:n-1]
	} else {
		r = new(Row[K, T])
	}
	r.Key, r.Cell, r.Taken, r.was = s.keys.current[c.Index], c, c.Size, Gone
	s.added++
	r.Placed, r.fresh, r.serial = true, true, s.added
	r.course.Jump(c.vector())
	s.Rows = append(s.Rows, r)
	return r
}

func (r *Row[K, T]) inView(length int) bool {
	place := r.At()[0]
	return place < float64(length) && place > -float64(r.Size)
}

// Retire frees the rows that have left the list or a view of that length.
func (s *Set[K, T]) Retire(length int) {
	s.Rows = slices.DeleteFunc(s.Rows, func(r *Row[K, T]) bool {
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
		s.free(r)
		return true
	})
}

func (s *Set[K, T]) free(r *Row[K, T]) {
	*r = Row[K, T]{}
	s.spare = append(s.spare, r)
}
