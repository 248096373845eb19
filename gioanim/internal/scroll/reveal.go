package scroll

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Gio brings the focus into view with a scroll event, whose distance is to the part of the
// window that the clips around the focus leave. For a clipped row out of view that part is
// empty, and the distance is to the window's corner. So while any widget has the focus, every hidden
// row gets an empty clip, and a listener that takes the distance for what it is: where the focus is in the window.

// spareRows returns how many more rows to lay out beyond a hidden one while a widget has the focus,
// so that Tab passes over a divider and a heading. While a pointer is in use, it takes a short row for that.
func (v *Viewport) spareRows(gtx *layout.Context, hidden int) int {
	const heading = 64 // In dp.
	if row := find(v.window.rows, hidden); !v.pointing || row != nil && float64(row.Size+v.window.gap) < min(v.window.pitch, float64(gtx.Dp(heading))) {
		return 2
	}
	return 0
}

// revealer is the tag of that listener.
type revealer struct{ _ byte }

// HidesRows reports whether AddRow does more than draw a row.
func (v *Viewport) HidesRows() bool { return v.anyFocus }

// AddRow draws a row at a place and a size along the list. overflows says that it may show beyond those.
func (v *Viewport) AddRow(ops *op.Ops, at image.Point, size int, overflows bool, content op.CallOp) {
	before := at.X+size <= v.window.inset
	if !v.anyFocus || overflows || size == 0 || !before && at.X < v.window.length {
		draw.At(ops, v.main.Convert(at), content)
		return
	}
	if before { // Gio sends no event for a focus that lies on the window's corner.
		at.Y++
	}
	hidden := clip.Rect{}.Push(ops)
	event.Op(ops, &v.revealer)
	draw.At(ops, v.main.Convert(at), content)
	hidden.Pop()
}

// readReveal scrolls to a hidden row that has been given the focus.
func (v *Viewport) readReveal(gtx *layout.Context) {
	all := pointer.ScrollRange{Min: math.MinInt32, Max: math.MaxInt32}
	for {
		ev, _ := gtx.Event(pointer.Filter{Target: &v.revealer, Kinds: pointer.Scroll, ScrollX: all, ScrollY: all})
		e, ok := ev.(pointer.Event)
		if !ok {
			return
		}
		v.pointing = false
		v.scrollBy(gtx, float64(-v.window.toReveal(v.focusAt(float64(v.main.FConvert(e.Scroll).X), e.Position))))
	}
}

// focusAt returns the focus's place, from its distance to the window's corner.
// isEnd says that this is where it ends, as it is for a focus that lies before the corner, or on it.
func (v *Viewport) focusAt(distance float64, corner f32.Point) (place int, isEnd bool) {
	return engine.WholePixels(distance+float64(v.main.FConvert(corner).X)) - v.shift, distance <= 0
}

// toReveal returns how far to scroll for a focus that focusAt has found.
func (w *window) toReveal(focus int, isEnd bool) int {
	if len(w.rows) == 0 {
		return 0
	}
	start := focus - w.length/4
	if isEnd {
		focus, start = focus-1, focus-w.length*3/4
	}
	row := &w.rows[0]
	for i := 1; i < len(w.rows) && row.End() <= focus; i++ {
		row = &w.rows[i]
	}
	if row.Size <= w.length {
		return min(row.Place-w.inset, max(0, row.End()-w.length))
	}
	return max(row.Place, min(start, row.End()-w.length))
}

// mendReveal returns the distance to scroll for a reveal that the list's own listener has heard.
func (v *Viewport) mendReveal(turn grip.Turn) float64 {
	w := &v.window
	last := find(w.rows, v.position.First+v.position.Count-1)
	if last == nil {
		return turn.Distance
	}
	// The first Tab finds hidden rows without their listener.
	focus, isEnd := v.focusAt(-turn.Distance, turn.At)
	inHiddenRow := focus >= w.rows[0].Place && focus < 0 || focus >= last.End() && focus < w.rows[len(w.rows)-1].End()
	switch {
	case !v.anyFocus && inHiddenRow:
		return float64(-w.toReveal(focus, isEnd))
	case v.anyFocus && engine.WholePixels(-turn.Distance) >= w.length:
		// The focus is in a clip that is out of view, in a row that is not. It is at that row's end at most.
		return max(turn.Distance, float64(w.length-last.End()))
	}
	return turn.Distance
}
