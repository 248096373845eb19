package demos

import (
	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type sheetDemo struct {
	sheet  gioanim.Drag
	scroll gioanim.Scroller
	list   layout.List
	keys   keypad
}

func (d *sheetDemo) Layout(gtx C) D {
	height := float32(gtx.Constraints.Max.Y)
	open, shut := f32.Pt(0, px(gtx, 24)), f32.Pt(0, height-px(gtx, 112))

	// One swipe opens the sheet, and then scrolls the list in it.
	d.sheet.Axis, d.list.Axis = gesture.Vertical, layout.Vertical
	d.scroll.MouseDrag = true
	d.sheet.Min, d.sheet.Max = open, shut
	d.sheet.Snaps = append(d.sheet.Snaps[:0], open, shut)
	d.readKeys(gtx, open, shut)
	defer d.keys.ring(gtx)

	grip := pad(6, sized(40, 4, panel(white, 2, empty)))
	view := gtx.Metric.PxToDp(int(height))
	content := top(pad(8, column(grip, sized(0, view-56, d.rows))))
	// The panel is taller than the view, for a pull past the top.
	sheet := sized(0, 2*view, panel(indigo, 22, content))
	d.sheet.From(shut).Layout(gtx, sheet)
	return empty(gtx)
}

func (d *sheetDemo) rows(gtx C) D {
	return d.scroll.Layout(gtx, &d.list, 12, entryAt)
}

// Down goes on through the list, and Up comes back.
func (d *sheetDemo) readKeys(gtx C, open, shut f32.Point) {
	switch way, first := d.keys.arrows(gtx).Y, d.list.Position.First; {
	case way == 0:
	case d.sheet.Target() == shut:
		d.sheet.To(gtx, open, gioanim.Motion{})
	case way < 0 && first == 0:
		d.sheet.To(gtx, shut, gioanim.Motion{})
	default:
		row := max(0, first+3*way)
		d.scroll.To(gtx, row, layout.Start, gioanim.Motion{})
	}
}
