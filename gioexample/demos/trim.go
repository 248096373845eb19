package demos

import (
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/tween/ease"
)

var (
	ring = shape.Must(shape.Parse(
		"M12 2a10 10 0 010 20 10 10 0 010-20z", "0 0 24 24"))
	check = shape.Must(shape.Parse("M7 12.5l3.5 3.5L17 9", "0 0 24 24"))
)

type trimDemo struct {
	drawn gioanim.Float
	erase toggle
}

func (d *trimDemo) Layout(gtx C) D {
	to := pick[float32](d.erase.on(gtx), 0, 2)
	m := gioanim.Tween(1200*ms, ease.InOutCubic)
	t := d.drawn.From(0).To(gtx, to, m)

	// Trim keeps a part of any SVG path's length.
	return stage(gtx, func(gtx C) D {
		ring.Stroke(gtx, 150, 10, lilac)
		ring.Trim(0, min(t, 1)).Stroke(gtx, 150, 10, teal)
		return check.Trim(0, t-1).Stroke(gtx, 150, 10, teal)
	}, d.erase.text(pick(to == 0, "Draw", "Erase")))
}
