package demos

import (
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

type headerDemo struct {
	header gioanim.Drag
	scroll gioanim.Scroller
	list   layout.List
	keys   keypad
}

func (d *headerDemo) Layout(gtx C) D {
	// The header is a Drag around the list. They share each
	// swipe and each turn of the wheel, with no wiring.
	d.header.Axis, d.list.Axis = gesture.Vertical, layout.Vertical
	d.header.Min.Y = -px(gtx, 84)
	d.header.HardStop, d.header.Wheel = true, true
	d.scroll.MouseDrag = true
	d.readKeys(gtx)
	defer d.keys.ring(gtx)
	open := 1 - d.header.Update(gtx).Y/d.header.Min.Y

	title := label(unit.Sp(18+16*open), white, "Planets")
	height := unit.Dp(48 + 84*open)
	bar := sized(0, height, panel(indigo, 0, center(title)))
	return d.header.Handle(gtx, func(gtx C) D {
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx,
			layout.Rigid(bar), layout.Flexed(1, d.rows))
	})
}

func (d *headerDemo) rows(gtx C) D {
	return d.scroll.Layout(gtx, &d.list, 12, entryAt)
}

func (d *headerDemo) readKeys(gtx C) {
	if way := d.keys.arrows(gtx).Y; way != 0 {
		row := max(0, d.list.Position.First+3*way)
		d.scroll.To(gtx, row, layout.Start, gioanim.Motion{})
		offset := pick(row > 0, d.header.Min, d.header.Max)
		d.header.To(gtx, offset, gioanim.Motion{})
	}
}
