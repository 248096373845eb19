package demos

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type listDemo struct {
	list              gioanim.List[int, int]
	items             []int
	made              int
	add, remove, flip button
}

func (d *listDemo) Layout(gtx C) D {
	// Edit your slice in any way. The rows follow it.
	for d.made < 4 || d.add.Clicked(gtx) {
		d.items = slices.Insert(d.items, 0, d.made)
		d.made++
	}
	if d.remove.Clicked(gtx) && len(d.items) > 0 {
		d.items = slices.Delete(d.items, 0, 1)
	}
	if d.flip.Clicked(gtx) {
		slices.Reverse(d.items)
	}
	d.list.Axis = layout.Vertical
	return stage(gtx, pad(12, func(gtx C) D {
		gtx.Constraints.Min = gtx.Constraints.Max
		return d.list.Layout(gtx, d.items, same, entryAt)
	}), d.add.text("Add"), d.remove.text("Remove"), d.flip.text("Flip"))
}
