package demos

import (
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

type tweenDemo struct {
	x    [3]gioanim.Float
	play toggle
}

func (d *tweenDemo) Layout(gtx C) D {
	to := pick[float32](d.play.on(gtx), 1, 0)

	// A tween takes a set time, along any curve.
	a := d.x[0].To(gtx, to, gioanim.Tween(900*ms, ease.InOutCubic))
	b := d.x[1].To(gtx, to, gioanim.Tween(900*ms, ease.OutBounce))
	c := d.x[2].To(gtx, to, gioanim.Tween(900*ms, ease.Emphasized))

	return stage(gtx, pad(24, column(
		lane("InOutCubic", indigo, a),
		lane("OutBounce", coral, b),
		lane("Emphasized", teal, c),
	)), d.play.text("Run"))
}
