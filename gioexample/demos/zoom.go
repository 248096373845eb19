package demos

import (
	"image"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type zoomDemo struct {
	zoom   gioanim.Zoom
	next   button
	visits int
}

// A pinch, a double tap, and Ctrl with the wheel all work.
func (d *zoomDemo) Layout(gtx C) D {
	size := gtx.Constraints.Max.Sub(image.Pt(0, gtx.Dp(56)))
	if d.next.Clicked(gtx) {
		// To zooms in on an area. An empty one zooms out.
		n, side := d.visits%5, gtx.Dp(92)
		from := size.Div(2).Add(image.Pt(n%2-1, n/2-1).Mul(side))
		area := image.Rect(0, 0, side, side).Add(from)
		d.zoom.To(gtx, pick(n < 4, area, image.Rectangle{}),
			gioanim.Spring(500*ms, 0))
		d.visits++
	}
	planet := func(n int) layout.Widget {
		return tile(hue(n), 84, planets[n])
	}
	picture := center(column(
		row(planet(0), planet(1)), row(planet(2), planet(3))))
	return stage(gtx, func(gtx C) D {
		gtx.Constraints = layout.Exact(size)
		return d.zoom.Layout(gtx, picture)
	}, d.next.text("Next planet"))
}
