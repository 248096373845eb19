package scroll

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Gio's editors grab a swipe in any direction, so a finger could not scroll a form. The list
// therefore finds out whether a press is on text, by the cursor that a mouse would have there.

// examinePress looks at the row under a new press, as this layout has drawn it.
func (v *Viewport) examinePress(gtx *layout.Context, list *layout.List) {
	if at, _, ok := v.node.Unexamined(); ok {
		row := v.rowAt(at)
		v.node.Examined(gtx, row != nil && v.onText(list, at, row, row.Content))
	}
}

// examineSwipe is for a press that has become a swipe before any row was laid out: an editor would
// grab it in its layout. So the row is laid out without input, as a late measurement of the last
// frame. That is over, so no widget takes it for its one chance to read this frame's events.
func (v *Viewport) examineSwipe(gtx *layout.Context, list *layout.List, count int, lastFrame time.Time, w layout.ListElement) {
	at, urgent, ok := v.node.Unexamined()
	if !ok || !urgent {
		return
	}
	row := v.rowAt(at)
	if row == nil || row.Index >= count {
		v.node.Examined(gtx, false)
		return
	}
	past := gtx.Disabled()
	past.Now, past.Constraints = lastFrame, RowConstraints(v.main, gtx.Constraints)
	content, _ := draw.Record(past, func(gtx layout.Context) layout.Dimensions { return w(gtx, row.Index) })
	v.node.Examined(gtx, v.onText(list, at, row, content))
}

func (v *Viewport) onText(list *layout.List, at f32.Point, row *Row, content op.CallOp) bool {
	corner := image.Pt(row.Place+v.shift, AlignedAt(list.Alignment, v.Breadth()-row.Breadth))
	return probe.CursorAt(content, at.Sub(layout.FPt(v.main.Convert(corner)))) == pointer.CursorText
}

// rowAt returns the row at a point of the view, or nil.
func (v *Viewport) rowAt(at f32.Point) *Row {
	place := v.main.Convert(at.Round()).X - v.shift
	for i := range v.window.rows {
		if row := &v.window.rows[i]; row.Place <= place && place < row.End() {
			return row
		}
	}
	return nil
}

// pressable returns the part of the view in which a button may be under an
// undecided press: its row. The other rows stay free for a second finger.
func (v *Viewport) pressable(size image.Point) image.Rectangle {
	view := image.Rectangle{Max: size}
	at, _, resting := v.node.Resting()
	if !resting {
		return view
	}
	row := v.rowAt(at)
	if row == nil {
		return view
	}
	from, to := image.Pt(row.Place+v.shift, 0), image.Pt(row.End()+v.shift, v.main.Convert(size).Y)
	return view.Intersect(image.Rectangle{Min: v.main.Convert(from), Max: v.main.Convert(to)})
}
