package scroll

import (
	"image"
	"math"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Bar has the methods of a gioanim.Scrollbar, which documents them.
type Bar interface {
	Room() unit.Dp
	Layout(gtx layout.Context, axis layout.Axis, start, end float32) (moved float32)
}

// makeRoomForBar takes the bar's room off the constraints, and returns it.
func (v *Viewport) makeRoomForBar(gtx *layout.Context, axis layout.Axis) int {
	least, most := axis.Convert(gtx.Constraints.Min), axis.Convert(gtx.Constraints.Max)
	room := max(0, min(gtx.Dp(v.Bar.Room()), most.Y))
	least.Y, most.Y = max(0, least.Y-room), most.Y-room
	gtx.Constraints = layout.Constraints{Min: axis.Convert(least), Max: axis.Convert(most)}
	return room
}

// rowsAt returns a place in the view, in rows from the list's start.
func (w *window) rowsAt(place int) float64 {
	for i := range w.rows {
		if r := &w.rows[i]; place < r.End()+w.gap || i == len(w.rows)-1 {
			return float64(r.Index) + float64(place-r.Place)/float64(max(1, r.Size+w.gap))
		}
	}
	return 0
}

// layOutBar lays out the bar over a list of that size, and scrolls by it.
func (v *Viewport) layOutBar(gtx layout.Context, list *layout.List, size image.Point) {
	w, total := &v.window, float64(v.position.Length)
	if w.back <= 0 && w.ahead <= 0 {
		return
	}
	// The thumb's length goes by pixels, and its place by rows, which are known exactly at both ends.
	first := w.rowsAt(0)
	hiddenRows := math.Max(float64(w.count)-(w.rowsAt(w.length+w.gap)-first), 1e-9)
	const longest = 0.99
	thumb := min(float64(w.length)/max(1, total), longest)
	start := min(first/hiddenRows, 1) * (1 - thumb)
	gtx.Constraints = layout.Exact(size)
	moved := float64(v.Bar.Layout(gtx, v.main, float32(start), float32(start+thumb)))
	if moved == 0 || !engine.Finite([1]float64{moved}) || !v.halt(idle) {
		return
	}
	const rounding = 1e-6
	p := &list.Position
	switch rows := first + moved/(1-thumb)*hiddenRows; {
	case start+moved < rounding:
		p.First, p.Offset = 0, 0
	case start+moved+thumb > 1-rounding:
		p.First, p.Offset = w.count, 0
	case math.Abs(moved)*total < float64(w.length):
		p.Offset += engine.WholePixels(moved * total)
	default:
		p.First, p.Offset = int(rows), toInt((rows-math.Floor(rows))*w.pitch)
	}
	p.BeforeEnd = true
	engine.Of(&gtx).Wake(&gtx, 0)
}
