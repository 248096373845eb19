package gioanim

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// spot is a scroll position, in the form that layout.List leaves it in.
type spot struct{ first, offset int }

func (s spot) before(o spot) bool {
	return s.first < o.first || s.first == o.first && s.offset < o.offset
}

// ruler measures distances in a list: exactly within reach, and by the mean row
// beyond. The rows are an argument, since a closure kept in a field would escape.
type ruler struct {
	gtx                   layout.Context
	axis                  layout.Axis
	length, viewport, gap int
	// pitch is the mean row, with its gap, of the latest distance.
	pitch float64
}

func newRuler(gtx layout.Context, list *layout.List, length int) ruler {
	viewport := list.Axis.Convert(gtx.Constraints.Max).X
	gtx.Constraints = rowConstraints(list.Axis, gtx.Constraints)
	return ruler{gtx: engine.Measuring(gtx), axis: list.Axis, length: length, viewport: viewport, gap: list.Gap}
}

func (r *ruler) reach() float64 { return 2 * float64(max(1, r.viewport)) }

func (r *ruler) size(index int, w layout.ListElement) int {
	_, dims := record(r.gtx, func(gtx layout.Context) layout.Dimensions { return w(gtx, index) })
	return r.axis.Convert(dims.Size).X
}

// distance returns the pixels from one spot to another, negative if backwards.
func (r *ruler) distance(from, to spot, w layout.ListElement) float64 {
	lo, hi := max(0, min(from.first, to.first)), min(r.length, max(from.first, to.first))
	offsets := float64(to.offset - from.offset)
	var pixels float64
	rows := 0
	for ; lo+rows < hi && pixels <= r.reach()+math.Abs(offsets); rows++ {
		// Measure the rows that come next, which are the ones about to be seen.
		index := lo + rows
		if to.before(from) {
			index = hi - 1 - rows
		}
		pixels += float64(r.size(index, w) + r.gap)
	}
	if rows > 0 {
		r.pitch = pixels / float64(rows)
		pixels += r.pitch * float64(hi-lo-rows)
	}
	if to.before(from) {
		pixels = -pixels
	}
	return math.Round(pixels + offsets)
}

// travel returns the spot that many pixels on, skipping what is beyond reach.
func (r *ruler) travel(from spot, pixels float64, w layout.ListElement) spot {
	if math.Abs(pixels) > r.reach() && r.pitch > 0 {
		rows := math.Trunc(pixels / r.pitch)
		from.first = int(num.Clamp(float64(from.first)+rows, 0, float64(r.length-1)))
		pixels -= rows * r.pitch
	}
	return r.walk(from, int(num.Clamp(math.Round(pixels), -1e9, 1e9)), w)
}

// walk returns the spot that many pixels on, measuring every row on the way.
func (r *ruler) walk(s spot, pixels int, w layout.ListElement) spot {
	s.first, s.offset = max(0, min(s.first, r.length)), s.offset+pixels
	for s.offset < -r.gap && s.first > 0 {
		s.first--
		s.offset += r.size(s.first, w) + r.gap
	}
	if s.first == 0 {
		s.offset = max(0, s.offset)
	}
	for s.first < r.length-1 {
		size := r.size(s.first, w)
		if s.offset < size {
			break
		}
		s = spot{s.first + 1, s.offset - size - r.gap}
	}
	return s
}
