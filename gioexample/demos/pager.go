package demos

import (
	"math"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

type pagerDemo struct {
	pager      gioanim.Pager
	back, next button
}

func (d *pagerDemo) Layout(gtx C) D {
	if d.back.Clicked(gtx) {
		d.pager.To(gtx, d.pager.Page()-1, gioanim.Motion{})
	}
	if d.next.Clicked(gtx) {
		d.pager.To(gtx, d.pager.Page()+1, gioanim.Motion{})
	}
	// The position is in pages, so the dots follow the finger.
	position := d.pager.Update(gtx)
	dots := make([]layout.Widget, 4)
	for i := range dots {
		near := max(0, 1-math.Abs(position-float64(i)))
		fill := gioanim.LerpColor(lilac, hue(i), near)
		dots[i] = sized(unit.Dp(8+14*near), 8, panel(fill, 4, empty))
	}
	return stage(gtx, func(gtx C) D {
		return d.pager.Layout(gtx, len(dots), page)
	}, d.back.text("Back"), row(dots...), d.next.text("Next"))
}

func page(gtx C, i int) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	name := center(label(28, white, planets[i]))
	return pad(16, panel(hue(i), 22, name))(gtx)
}
