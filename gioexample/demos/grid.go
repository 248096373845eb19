package demos

import (
	"math/rand/v2"
	"strconv"

	"github.com/brio-anim/brio/gioanim"
)

type gridDemo struct {
	grid    gioanim.Grid[int, int]
	items   []int
	shuffle button
	dense   toggle
}

func (d *gridDemo) Layout(gtx C) D {
	for len(d.items) < 12 {
		d.items = append(d.items, len(d.items))
	}
	if d.shuffle.Clicked(gtx) {
		rand.Shuffle(len(d.items), func(i, j int) {
			d.items[i], d.items[j] = d.items[j], d.items[i]
		})
	}
	// Cells glide to their new places and widths.
	d.grid.Columns = pick(d.dense.on(gtx), 6, 4)
	d.grid.Gap = gtx.Dp(8)
	return stage(gtx, pad(16, func(gtx C) D {
		gtx.Constraints.Min = gtx.Constraints.Max
		return d.grid.Layout(gtx, d.items, same, cell)
	}), d.shuffle.text("Shuffle"), d.dense.text("Columns"))
}

func cell(gtx C, n int) D {
	number := center(label(16, white, strconv.Itoa(n+1)))
	return sized(0, 64, panel(hue(n), 14, number))(gtx)
}
