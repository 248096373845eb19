package demos

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type zoomDemo struct {
	zoom gioanim.Zoom
}

// A pinch, a double tap, Ctrl with the wheel, and + and - all work.
func (d *zoomDemo) Layout(gtx C) D {
	planet := func(n int) layout.Widget {
		return tile(hue(n), 84, planets[n])
	}
	return d.zoom.Layout(gtx, center(column(
		row(planet(0), planet(1)), row(planet(2), planet(3)))))
}
