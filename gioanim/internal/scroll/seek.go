package scroll

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/spring"
)

// goal is a program's request to scroll to an item. It is a command, and so is never taken back with a layout.
type goal struct {
	index  int
	align  layout.Alignment
	motion engine.Motion
	// number counts the requests.
	number uint32
	// inset is how much of the view's start will be covered.
	inset int
}

// Nearest is the alignment that scrolls only as far as it takes to show the item.
const Nearest layout.Alignment = 255

// seek is the way to a goal. It lays out no row ahead of the view, so the distance is an
// estimate until the item is near, and the rest of the motion is scaled as that changes.
type seek struct {
	// drive runs the pixels left to scroll down to zero.
	drive engine.Driver[[1]float64]
	// served is the number of the latest request that has been taken up.
	served uint32
	// index is its item's in the last layout.
	index int
	// remaining is the distance after the last layout. It is zero once the seek is over.
	remaining float64
	// planned is the first estimate of the whole way, and travelled the way so far.
	planned, travelled float64
	// scale is how much the motion has been scaled since it was planned.
	scale float64
	// toEnd is set while heading for the end of a list that scrolls to its end, wherever that moves.
	toEnd bool
}

// step returns how far the motion wants to scroll in this frame, toward the list's end.
func (s *seek) step() float64 {
	left := math.Round(s.drive.Value()[0])
	if left*s.remaining <= 0 { // It never overshoots.
		return s.remaining
	}
	return s.remaining - left
}

// distance returns how far it is to a goal, toward the list's end, and whether the end stops it short.
func (w *window) distance(g *goal, toEnd bool) (pixels float64, atEnd bool) {
	index := max(0, min(g.index, w.count-1))
	size := w.placeOf(index+1) - w.placeOf(index) - float64(w.gap)
	toStart, free := w.placeOf(index)-float64(g.inset), w.length-g.inset-toInt(size)
	pixels = math.Round(toStart - float64(AlignedAt(g.align, free)))
	if g.align == Nearest {
		pixels = math.Round(min(toStart, max(0, toStart-float64(free))))
	}
	end := math.Round(max(0, w.placeOf(w.count)-float64(w.gap+w.length)))
	if toEnd || pixels >= end {
		return end, true
	}
	return max(pixels, math.Round(min(0, w.placeOf(0)))), false
}

// near returns a position that is on a goal, but for the size of its row.
func (w *window) near(g *goal, toEnd bool) layout.Position {
	if toEnd {
		return layout.Position{First: w.count + 1}
	}
	index := max(0, min(g.index, w.count-1))
	size := toInt(w.pitch) - w.gap
	if r := find(w.rows, index); r != nil {
		size = r.Size
	}
	align := g.align
	if align == Nearest && len(w.rows) > 0 && w.placeOf(index) > 0 {
		align = layout.End
	}
	return layout.Position{BeforeEnd: true, First: index, Offset: -g.inset - AlignedAt(align, w.length-g.inset-size)}
}

// after returns the position that is some pixels on from p, so that the rows on the way are not
// laid out. If that leaves every row of the last layout behind, it goes by the mean row, and is not exact.
func (w *window) after(p layout.Position, pixels float64) (moved layout.Position, exact bool) {
	p.BeforeEnd = true
	top := float64(p.Offset) + pixels
	if r := find(w.rows, p.First); r != nil {
		top += float64(r.Place)
		for i := range w.rows {
			if r := &w.rows[i]; float64(r.End()+w.gap) > top && float64(w.rows[0].Place) < top+float64(w.length) {
				p.First, p.Offset = r.Index, toInt(top)-r.Place
				return p, true
			}
		}
		p.First = w.rows[0].Index
		if top > 0 {
			p.First = w.rows[len(w.rows)-1].Index + 1
		}
		top -= w.placeOf(p.First)
	}
	rows := 0.0
	if math.Abs(top) > float64(w.length) || len(w.rows) > 0 {
		// What is left over goes the same way, or it could lead back over rows that are shorter than the mean.
		rows = num.Clamp(math.Trunc(top/max(1, w.pitch)), float64(-p.First), float64(w.count-p.First))
	}
	p.First, p.Offset = p.First+int(rows), toInt(math.Round(top-rows*w.pitch))
	return p, rows == 0
}

// land moves the rows onto a goal, and returns how far that was.
func (w *window) land(g *goal, toEnd bool, row rowFunc) (pixels float64) {
	for range 4 { // Each round lays out more of the way. Rows of no height could go on for ever.
		distance, _ := w.distance(g, toEnd)
		switch {
		case distance == 0:
			return pixels
		case math.Abs(distance) > float64(2*w.length+w.bottom-w.top):
			w.restart(w.near(g, toEnd), 0)
		default:
			w.shift(-toInt(distance))
		}
		pixels += distance - float64(w.fill(row))
	}
	return pixels
}

// fillSeeking is start and fill for a window that is on its way to the goal. It returns how
// far that has moved the rows toward the end. edited says that the rows have changed.
func (v *Viewport) fillSeeking(gtx *layout.Context, p layout.Position, sh shape, edited bool, row rowFunc) (pixels float64) {
	s, w, g := &v.seek, &v.window, &v.goal
	fresh := s.served != g.number
	itemMoved := edited || s.index != g.index
	s.served, s.index, s.toEnd, w.shape = g.number, g.index, s.toEnd && !fresh, sh
	step, exact := s.step(), true
	left := s.remaining - step
	instant := engine.Of(gtx).Skips(engine.Movement) || g.motion.Delay() == 0 && !g.motion.Runs()
	arrives := instant || left == 0 && !fresh
	switch {
	case arrives && g.align == Nearest: // That depends on where the rows are now.
	case arrives:
		p = w.near(g, s.toEnd)
	case step != 0:
		p, exact = w.after(p, step)
	}
	w.start(p, sh, 0)
	pixels = step - float64(w.fill(row))
	if len(w.rows) == 0 {
		s.remaining = 0
		return pixels
	}

	distance, atEnd := w.distance(g, s.toEnd)
	switch passed := distance*left < 0; {
	case arrives, s.toEnd && distance >= 2*left && left <= float64(w.length)/4: // New rows could keep the end just out of reach.
		s.remaining = 0
		return pixels + w.land(g, s.toEnd, row)
	case fresh || passed && itemMoved:
		s.toEnd = sh.toEnd && atEnd && (g.index >= w.count-1 || w.next == w.count) // An estimate does not tell.
		s.launch(gtx, distance, &g.motion)
		return pixels
	case passed: // The rows were smaller than the estimate. It goes as large a part of the true way as it meant to.
		short := 0.0
		if whole := pixels + distance; exact && whole*step > 0 {
			short = math.Round(whole * left / s.remaining)
		}
		w.shift(toInt(short - distance))
		pixels += distance - short - float64(w.fill(row))
		distance, _ = w.distance(g, s.toEnd)
	}
	s.travelled += math.Abs(pixels)
	s.correct(gtx, left, distance, w.length, &g.motion)
	return pixels
}

// launch aims the drive at a new distance. A spring keeps its velocity.
func (s *seek) launch(gtx *layout.Context, distance float64, m *engine.Motion) {
	if s.remaining == 0 {
		s.drive.Jump([1]float64{})
	}
	s.drive.Shift([1]float64{distance - s.drive.Value()[0]})
	s.drive.Retarget(gtx, [1]float64{}, m)
	s.plan(distance)
}

func (s *seek) plan(distance float64) {
	s.remaining, s.planned, s.travelled, s.scale = distance, math.Abs(distance), 0, 1
}

// correct scales the rest of the motion, which thought that it had left to go, to the distance as it now seems.
func (s *seek) correct(gtx *layout.Context, left, distance float64, view int, m *engine.Motion) {
	s.remaining = distance
	if distance == left || distance == 0 {
		return
	}
	s.scale *= distance / left
	// Near the goal, much larger rows than expected would have to be rushed through to arrive on time.
	const hurry, nearViews = 2, 4
	if s.scale > hurry*(s.travelled+math.Abs(distance))/s.planned && math.Abs(distance) < float64(nearViews*view) {
		late := m.Undelayed()
		if late.IsTween() { // Only a spring can carry a velocity.
			late = engine.Spring(spring.New(late.Duration(), 0))
		}
		s.drive.Launch(gtx, [1]float64{distance}, s.drive.Velocity(), [1]float64{}, late)
		s.plan(distance)
		return
	}
	s.drive.Stretch(distance / left)
}
