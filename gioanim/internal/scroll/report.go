package scroll

import (
	"image"
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Reach returns how many rows this layout may scroll by, or false if that can't be told.
func (v *Viewport) Reach(f *Frame) (rows int, known bool) {
	// The rows on the way may be shorter than those in view.
	const shorter = 4
	distance := math.Abs(float64(v.unapplied()))
	return toInt(shorter * distance / max(1, v.window.pitch)), !f.Resized && !f.Jumped && v.Seeking() == 0
}

// Shift returns how far from their places the rows are drawn.
func (v *Viewport) Shift() int { return v.shift }

// SetInsets says how much of the view's start is covered: when the sought item is there, and at present.
func (v *Viewport) SetInsets(sought, present int) { v.goal.inset, v.window.inset = sought, present }

// Sought returns the index of the latest request's item.
func (v *Viewport) Sought() int { return v.goal.index }

// Rows returns the rows of the latest layout, by index.
func (v *Viewport) Rows() []Row { return v.window.rows }

// Forget says that the indexes of the last layout mean other rows now.
func (v *Viewport) Forget() { v.window.forget() }

// Span returns the distance from a row to the one that many after it, by the mean row beyond those laid out.
func (v *Viewport) Span(from, rows int) int {
	if len(v.window.rows) == 0 {
		return 0
	}
	return toInt(v.window.placeOf(from+rows) - v.window.placeOf(from))
}

// Node returns the list's place among the widgets that share gestures.
func (v *Viewport) Node() *grip.Node { return &v.node }

// Size returns the list's, as layout.List reckons it.
func (v *Viewport) Size(gtx *layout.Context, list *layout.List) image.Point {
	length := 0
	if n := len(v.window.rows); n > 0 {
		length = v.window.rows[n-1].End()
	}
	if list.ScrollToEnd {
		length = v.window.length
	}
	return gtx.Constraints.Constrain(list.Axis.Convert(image.Pt(length, v.Breadth())))
}

// Breadth returns that of the broadest row in view.
func (v *Viewport) Breadth() (breadth int) {
	for i := range v.window.rows {
		if row := &v.window.rows[i]; row.Index >= v.position.First && row.Index < v.position.First+v.position.Count {
			breadth = max(breadth, row.Breadth)
		}
	}
	return breadth
}

// AlignedAt returns how much of some free room goes before what is aligned in it.
func AlignedAt(a layout.Alignment, free int) int {
	switch a {
	case layout.End:
		return free
	case layout.Middle:
		return free / 2
	default:
		return 0
	}
}

func (v *Viewport) index() int { return grip.Index(v.main) }

// unapplied returns the pixels that the rows have yet to be moved by.
func (v *Viewport) unapplied() int {
	return engine.WholePixels(math.Round(v.limits.Limit(v.axis.Position())) - v.applied)
}

// Offset returns how far the list is scrolled from its start, and whether that is exact.
func (v *Viewport) Offset() (pixels int, exact bool) {
	if !v.ready {
		return 0, true
	}
	v.reported, v.asked = v.offset(), true
	return v.reported, v.window.exact
}

// offset counts what the rows have yet to be moved by.
func (v *Viewport) offset() int {
	pixels := v.window.offset
	if !v.found.pending {
		pixels -= v.unapplied()
	}
	if v.underWay() {
		pixels += engine.WholePixels(v.seek.step())
	}
	return max(0, pixels)
}

// Stretch returns how many pixels the list is pulled past its start, or, below zero, past its end.
func (v *Viewport) Stretch() int {
	return engine.WholePixels(v.axis.Position() - v.limits.Limit(v.axis.Position()))
}
