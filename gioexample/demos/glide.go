package demos

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type glideDemo struct {
	glides gioanim.Glides[int]
	region gioanim.Region
	stack  toggle
}

func (d *glideDemo) Layout(gtx C) D {
	stacked := d.stack.on(gtx)
	// Lay widgets out as you always do, in any container.
	// A Glide takes each to its new place and size.
	var tiles []layout.Widget
	for i := range 3 {
		w := panel(hue(i), 18, center(label(15, white, planets[i])))
		w = pick(stacked, flexible(220, 56, w), flexible(80, 120, w))
		tiles = append(tiles, func(gtx C) D {
			return d.glides.Layout(gtx, i, gioanim.Spring(600*ms, 0.2), w)
		})
	}
	group := pick(stacked, column(tiles...), row(tiles...))
	// A Region is optional. It keeps the work to this part.
	return d.region.Layout(gtx, func(gtx C) D {
		return stage(gtx, group, d.stack.text("Rearrange"))
	})
}
