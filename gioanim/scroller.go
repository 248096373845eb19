package gioanim

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Scroller scrolls a layout.List smoothly to an item. Any other scrolling, by
// the user or the program, interrupts it. A [List] has its own, which follows
// the item through edits: see [List.ScrollToKey].
type Scroller struct {
	// drive runs the pixels left to scroll down to zero.
	drive        engine.Driver[[1]float64]
	motion       Motion
	item, wanted scrollItem
	pending      bool
	// left is where the list was left, and remaining how far that seemed from goal.
	left, goal, end spot
	remaining       float64
	forwards        bool
	// length is that of the list when goal was measured.
	length int
}

type scrollItem struct {
	index int
	align layout.Alignment
}

// To starts scrolling at the next Update, until the item is at the Start, Middle
// or End of the view, or the list can go no further. Call it once, not on every
// frame. A spring keeps the velocity of a scroll under way, and never overshoots.
func (s *Scroller) To(gtx layout.Context, index int, align layout.Alignment, m Motion) {
	s.wanted, s.motion, s.pending = scrollItem{index, align}, m, true
	engine.Of(&gtx).Wake(&gtx, 0)
}

// Update moves the list. Call it just before laying the list out, with the same
// constraints, length and rows; for a material.List whose scrollbar takes up
// room, take that off the constraints. While it scrolls it measures a few
// screens of rows, with a disabled context. At rest it does nothing.
func (s *Scroller) Update(gtx layout.Context, list *layout.List, length int, w layout.ListElement) {
	s.yield(list)
	s.move(gtx, list, length, w)
}

func spotOf(list *layout.List) spot { return spot{list.Position.First, list.Position.Offset} }

// yield stops if anything else has scrolled the list.
func (s *Scroller) yield(list *layout.List) {
	if s.drive.Moving() && (spotOf(list) != s.left || list.Dragging()) {
		s.drive.Finish()
	}
}

// move scrolls the list for this frame, and returns by how many pixels.
func (s *Scroller) move(gtx layout.Context, list *layout.List, length int, w layout.ListElement) (pixels float64) {
	if length <= 0 {
		*s = Scroller{}
	}
	if !s.Moving() {
		return 0
	}
	r, here := newRuler(gtx, list, length), spotOf(list)
	if s.drive.Moving() {
		if length != s.length {
			s.aim(&r, w)
		}
		remaining := r.distance(here, s.goal, w)
		if remaining > 0 != s.forwards { // The item is now on the other side.
			s.pending = true
		} else {
			s.correct(remaining)
			s.drive.Advance(&gtx)
			here = s.step(&r, here, w)
			pixels = remaining - s.remaining
		}
	}
	if s.pending {
		stopFling(list)
		s.item, s.pending = s.wanted, false
		s.aim(&r, w)
		remaining := r.distance(here, s.goal, w)
		s.remaining, s.forwards = remaining, remaining > 0
		s.drive.Launch(&gtx, [1]float64{remaining}, s.drive.Velocity(), [1]float64{}, s.motion.plan)
		here = s.step(&r, here, w)
		pixels += remaining - s.remaining
	}
	if s.left = here; here != spotOf(list) {
		list.Position.First, list.Position.Offset, list.Position.BeforeEnd = here.first, here.offset, true
	}
	s.drive.Request(&gtx, nil)
	return pixels
}

// stopFling keeps an older fling from interrupting a new scroll. Gio offers no
// way but to make the list again.
func stopFling(l *layout.List) {
	if !l.Dragging() {
		*l = layout.List{Axis: l.Axis, ScrollToEnd: l.ScrollToEnd, Alignment: l.Alignment, ScrollAnyAxis: l.ScrollAnyAxis, Gap: l.Gap, Position: l.Position}
	}
}

// Moving reports whether a scroll is under way.
func (s *Scroller) Moving() bool { return s.drive.Moving() || s.pending }

func (s *Scroller) aim(r *ruler, w layout.ListElement) {
	s.length, s.end = r.length, r.walk(spot{first: r.length}, -r.viewport-r.gap, w)
	index, above := max(0, min(s.item.index, r.length-1)), 0
	switch free := r.viewport - r.size(index, w); s.item.align {
	case layout.Middle:
		above = free / 2
	case layout.End:
		above = free
	default:
	}
	if s.goal = r.walk(spot{first: index}, -above, w); s.end.before(s.goal) {
		s.goal = s.end
	}
}

// correct stretches the rest of the motion when the estimated distance has changed.
func (s *Scroller) correct(remaining float64) {
	if stretch := remaining / s.remaining; stretch > 0 && s.remaining != 0 {
		s.drive.Stretch(stretch)
	}
	s.remaining = remaining
}

// step returns the spot that is as far from the goal as the motion says.
func (s *Scroller) step(r *ruler, here spot, w layout.ListElement) spot {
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
	if s.remaining = want; s.end.before(here) {
		return s.end
	}
	return here
}
