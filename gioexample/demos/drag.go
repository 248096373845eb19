package demos

import (
	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type dragDemo struct {
	drag gioanim.Drag
	keys keypad
}

func (d *dragDemo) Layout(gtx C) D {
	margin := f32.Pt(px(gtx, 24), px(gtx, 24))
	size := f32.Pt(px(gtx, 80), px(gtx, 80))
	far := layout.FPt(gtx.Constraints.Max).Sub(size).Sub(margin)

	// It resists past its bounds, keeps the speed of a throw,
	// and lands on the snap point nearest to where it was heading.
	d.drag.Axis = gesture.Both
	d.drag.Min, d.drag.Max = margin, far
	d.drag.Motion = gioanim.Spring(450*ms, 0.25)
	d.drag.Snaps = append(d.drag.Snaps[:0], margin, far,
		f32.Pt(far.X, margin.Y), f32.Pt(margin.X, far.Y))

	// To keeps within the bounds, so a long way leads to a corner.
	way := layout.FPt(d.keys.arrows(gtx)).Mul(far.X + far.Y)
	defer d.keys.ring(gtx)
	if way != (f32.Point{}) {
		d.drag.To(gtx, d.drag.Target().Add(way), d.drag.Motion)
	}
	for _, corner := range d.drag.Snaps {
		place(gtx, corner, tile(lilac, 80, ""))
	}
	d.drag.From(margin).Layout(gtx, tile(indigo, 80, "Throw"))
	return empty(gtx)
}
