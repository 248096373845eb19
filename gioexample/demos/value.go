package demos

import (
	"fmt"

	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

type valueDemo struct {
	size, radius gioanim.Dp
	color        gioanim.Color
	count        gioanim.Float
	step         int
	next         button
}

func (d *valueDemo) Layout(gtx C) D {
	if d.next.Clicked(gtx) {
		d.step = (d.step + 1) % 4
	}
	// One field and one line for each property.
	m := gioanim.Spring(600*ms, 0.3)
	size := d.size.To(gtx, []unit.Dp{110, 170, 90, 150}[d.step], m)
	radius := d.radius.To(gtx, []unit.Dp{24, 85, 12, 44}[d.step], m)
	fill := d.color.To(gtx, hue(d.step), m)
	n := d.count.To(gtx, float32(25*(d.step+1)), m.NoOvershoot())

	face := center(label(26, white, fmt.Sprintf("%.0f", n)))
	box := sized(size, size, panel(fill, max(0, radius), face))
	return stage(gtx, box, d.next.text("Change"))
}
