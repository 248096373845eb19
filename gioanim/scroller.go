package gioanim

import (
	"math"

	"gioui.org/layout"
)

// Scroller scrolls a layout.List smoothly to an item. Any other scrolling, by
// the user or the program, interrupts it.
type Scroller struct {
	// drive runs the pixels left to scroll down to zero.
	drive     driver[[1]float64]
	motion    Motion
	index     int
	requested int
	pending   bool
	// left is where the list was left, and remaining how far that seemed from goal.
	left, goal, end spot
	remaining       float64
	forwards        bool
	length          int
}

// To starts scrolling at the next Update, until the item is at the start of the
// view or the list can go no further. Call it once, not on every frame. A spring
// keeps the velocity of a scroll under way, and never overshoots.
func (s *Scroller) To(gtx layout.Context, index int, m Motion) {
	s.requested, s.motion, s.pending = index, m, true
	sceneOf(&gtx).wake(&gtx, 0)
}

// Update moves the list. Call it just before laying the list out, with the same
// context, length and rows, whether the list is plain, a material.List or a
// [List]. While it scrolls it measures a few screens of rows, with a disabled
// context, so rows may differ in size; at rest it does nothing.
func (s *Scroller) Update(gtx layout.Context, list *layout.List, length int, w layout.ListElement) {
	if !s.Moving() {
		return
	}
	scene, r := sceneOf(&gtx), newRuler(gtx, list, length)
	here := spot{list.Position.First, list.Position.Offset}
	if here != s.left || list.Dragging() || length <= 0 {
		s.drive.stop()
	}
	if s.drive.moving {
		if length != s.length {
			s.aim(&r, w)
		}
		s.correct(r.distance(here, s.goal, w))
		s.drive.advance(&gtx, scene)
		here = s.step(&r, here, w)
	}
	if s.pending && length > 0 {
		s.index = s.requested
		s.aim(&r, w)
		s.remaining = r.distance(here, s.goal, w)
		s.drive.offset[0], s.forwards = s.remaining, s.remaining > 0
		s.drive.launch(&gtx, scene, &s.motion)
		here = s.step(&r, here, w)
	}
	if s.pending = false; here != (spot{list.Position.First, list.Position.Offset}) {
		list.Position.First, list.Position.Offset, list.Position.BeforeEnd = here.first, here.offset, true
	}
	s.left = here
	s.drive.request(&gtx, scene)
}

// Moving reports whether a scroll is under way.
func (s *Scroller) Moving() bool { return s.drive.moving || s.pending }

func (s *Scroller) aim(r *ruler, w layout.ListElement) {
	s.length, s.end = r.length, r.walk(spot{first: r.length}, -r.viewport-r.gap, w)
	if s.goal = (spot{first: max(0, s.index)}); s.end.before(s.goal) {
		s.goal = s.end
	}
}

// correct stretches the rest of the motion when the estimated distance has changed.
func (s *Scroller) correct(remaining float64) {
	if stretch := remaining / s.remaining; stretch > 0 && s.remaining != 0 {
		s.drive.offset[0] *= stretch
		s.drive.vel[0] *= stretch
		s.drive.from[0] *= stretch
	}
	s.remaining = remaining
}

// step returns the spot that is as far from the goal as the motion says.
func (s *Scroller) step(r *ruler, here spot, w layout.ListElement) spot {
	want := math.Round(s.drive.offset[0])
	if want == 0 || want > 0 != s.forwards {
		s.drive.stop()
		return s.goal
	}
	if math.Abs(want) > r.reach() {
		here = r.travel(here, s.remaining-want, w)
	}
	// Near the goal, and past it through a wrong estimate, count back from the goal.
	if math.Abs(want) <= r.reach() || here.before(s.goal) != s.forwards {
		here = r.travel(s.goal, -math.Copysign(min(math.Abs(want), r.reach()), want), w)
	}
	if s.remaining = want; s.end.before(here) {
		return s.end
	}
	return here
}
