package demos

import (
	"time"

	"gioui.org/io/pointer"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

type streamDemo struct {
	trail   [7]gioanim.Point
	pointer cursor
}

func (d *streamDemo) Layout(gtx C) D {
	kinds := pointer.Move | pointer.Press | pointer.Drag
	target := d.pointer.read(gtx, kinds)
	defer d.pointer.ring(gtx)

	// A target that changes all the time is followed smoothly,
	// by tweens as by springs, and alike at any refresh rate.
	for i := range d.trail {
		lag := 900*ms - time.Duration(i)*130*ms
		m := gioanim.Tween(lag, ease.OutCubic)
		at := d.trail[i].To(gtx, target, m)
		shade := gioanim.LerpColor(lilac, indigo, float64(i)/6)
		ball(gtx, at, unit.Dp(120-15*i), shade)
	}
	return empty(gtx)
}
