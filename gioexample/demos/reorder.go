package demos

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
)

type reorderDemo struct {
	list  gioanim.List[int, int]
	items []int
}

func (d *reorderDemo) Layout(gtx C) D {
	if d.items == nil {
		d.items = []int{0, 1, 2, 3, 4, 5}
		d.list.Axis, d.list.LongPress = layout.Vertical, true
	}
	// The list reports a move, and you make it in your slice.
	from, to, moved := d.list.Reordered(gtx)
	if moved {
		item := d.items[from]
		d.items = slices.Delete(d.items, from, from+1)
		d.items = slices.Insert(d.items, to, item)
	}
	return center(pad(12, func(gtx C) D {
		return d.list.Layout(gtx, d.items, same, d.row)
	}))(gtx)
}

func (d *reorderDemo) row(gtx C, n int) D {
	handle := func(gtx C) D { return d.list.Handle(gtx, grip) }
	if d.list.Lifted() {
		return panel(indigo, 13, entry(n, handle))(gtx)
	}
	return entry(n, handle)(gtx)
}

var bars = shape.Must(shape.Parse("M5 9h14M5 15h14", "0 0 24 24"))

func grip(gtx C, focused bool) D {
	return outline(gtx, focused, pad(8, func(gtx C) D {
		return bars.Stroke(gtx, 24, 2, muted)
	})(gtx))
}
