package gioanim

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// seek scrolls a list to an item. The distance is an estimate until the item is
// near, and rows and the view may change size, so it is measured on every frame.
type seek struct {
	// drive runs the pixels left to scroll down to zero.
	drive        engine.Driver[[1]float64]
	motion       Motion
	item, wanted scrollItem
	pending      bool
	// left is where the list was left, and remaining how far that seemed from goal.
	left, goal, end spot
	remaining       float64
	forwards        bool
	// sticks is set while heading for the end of a list that scrolls to its end.
	sticks bool
}

type scrollItem struct {
	index int
	align layout.Alignment
}

func (s *seek) moving() bool { return s.drive.Moving() || s.pending }

func (s *seek) stop() {
	s.drive.Finish()
	s.pending = false
}

func spotOf(list *layout.List) spot { return spot{list.Position.First, list.Position.Offset} }

// yield stops if anything else has scrolled the list.
func (s *seek) yield(gtx *layout.Context, list *layout.List, length int, w layout.ListElement) {
	if !s.drive.Moving() || spotOf(list) == s.left && !list.Dragging() {
		return
	}
	// When a row changes size, layout.List may name the same place by another row.
	r := newRuler(*gtx, list, length)
	if list.Dragging() || r.distance(s.left, spotOf(list), w) != 0 {
		s.drive.Finish()
	}
}

// move scrolls the list for this frame, and returns by how many pixels.
func (s *seek) move(gtx *layout.Context, list *layout.List, length int, w layout.ListElement) (pixels float64) {
	if length <= 0 {
		s.stop()
	}
	if !s.moving() {
		return 0
	}
	r, here := newRuler(*gtx, list, length), spotOf(list)
	if s.drive.Moving() {
		s.aim(&r, w)
		remaining := r.distance(here, s.goal, w)
		switch {
		case remaining != 0 && remaining > 0 != s.forwards: // The item is now on the other side.
			s.pending = true
		case s.sticks && remaining >= 2*s.remaining && s.remaining <= r.reach()/8:
			// New rows would keep the end just out of reach.
			s.drive.Finish()
			here = s.goal
		default:
			s.correct(remaining)
			s.drive.Advance(gtx)
			here = s.step(&r, here, w)
			pixels = remaining - s.remaining
		}
	}
	if s.pending {
		s.item, s.pending, s.sticks = s.wanted, false, false
		s.aim(&r, w)
		remaining := r.distance(here, s.goal, w)
		s.remaining, s.forwards, s.sticks = remaining, remaining > 0, list.ScrollToEnd && s.goal == s.end
		s.launch(gtx, remaining)
		here = s.step(&r, here, w)
		pixels += remaining - s.remaining
	}
	s.left = here
	if here != spotOf(list) {
		list.Position.First, list.Position.Offset, list.Position.BeforeEnd = here.first, here.offset, true
	}
	s.drive.Request(gtx, nil)
	return pixels
}

// launch aims the drive at a new distance, and counts from there.
func (s *seek) launch(gtx *layout.Context, remaining float64) {
	if !s.drive.Moving() {
		s.drive.Jump([1]float64{})
	}
	s.drive.Shift([1]float64{remaining - s.drive.Value()[0]})
	s.drive.Retarget(gtx, [1]float64{}, &s.motion.plan)
}

func (s *seek) aim(r *ruler, w layout.ListElement) {
	s.end = r.walk(spot{first: r.length}, -r.viewport-r.gap, w)
	index, above := max(0, min(s.item.index, r.length-1)), 0
	switch free := r.viewport - r.size(index, w); s.item.align {
	case layout.Middle:
		above = free / 2
	case layout.End:
		above = free
	default:
	}
	s.goal = r.walk(spot{first: index}, -above, w)
	if s.sticks || s.end.before(s.goal) {
		s.goal = s.end
	}
}

// correct stretches the rest of the motion when the estimated distance has changed.
func (s *seek) correct(remaining float64) {
	if s.remaining != 0 {
		s.drive.Stretch(remaining / s.remaining)
	}
	s.remaining = remaining
}

// step returns the spot that is as far from the goal as the motion says.
func (s *seek) step(r *ruler, here spot, w layout.ListElement) spot {
	want := math.Round(s.drive.Value()[0])
	if want == 0 || want > 0 != s.forwards {
		s.drive.Finish()
		s.remaining = 0
		return s.goal
	}
	if math.Abs(want) > r.reach() {
		here = r.travel(here, s.remaining-want, w)
	}
	// Near the goal, and past it through a wrong estimate, count back from the goal.
	if math.Abs(want) <= r.reach() || here.before(s.goal) != s.forwards {
		here = r.travel(s.goal, -math.Copysign(min(math.Abs(want), r.reach()), want), w)
	}
	s.remaining = want
	if s.end.before(here) {
		return s.end
	}
	return here
}
