package demos

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

type sharedDemo struct {
	pages  gioanim.Switch[int]
	glides gioanim.Glides[int]
	region gioanim.Region
	open   int // A planet, or 0 for all of them.
	thumbs [4]button
	back   button
}

// The same Glide in two pages of a Switch flies between them.
func (d *sharedDemo) planet(n int, size unit.Dp) layout.Widget {
	return func(gtx C) D {
		m := gioanim.Spring(550*ms, 0.2)
		return d.glides.Layout(gtx, n, m, disc(hue(n), size))
	}
}

func (d *sharedDemo) Layout(gtx C) D {
	for n := range d.thumbs {
		if d.thumbs[n].Clicked(gtx) {
			d.open = n
			d.back.focus(gtx, &d.thumbs[n])
		}
	}
	if d.back.Clicked(gtx) {
		d.thumbs[d.open].focus(gtx, &d.back)
		d.open = 0
	}
	return d.region.Layout(gtx, func(gtx C) D {
		return d.pages.Layout(gtx, d.open, gioanim.Fade(), d.page)
	})
}

func (d *sharedDemo) page(gtx C, open int) D {
	if open > 0 {
		name := label(22, ink, planets[open])
		detail := column(d.planet(open, 150), name)
		return stage(gtx, detail, d.back.text("All planets"))
	}
	var rows []layout.Widget
	for n := 1; n < len(d.thumbs); n++ {
		name := sized(140, 20, label(15, ink, planets[n]))
		face := panel(white, 15, pad(12, row(d.planet(n, 44), name)))
		rows = append(rows, d.thumbs[n].around(face))
	}
	return center(column(rows...))(gtx)
}
