package demos

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type transformDemo struct {
	spread gioanim.Float
	fan    toggle
}

func (d *transformDemo) Layout(gtx C) D {
	to := pick[float32](d.fan.on(gtx), 1, 0.15)
	spread := d.spread.To(gtx, to, gioanim.Spring(550*ms, 0.35))

	// A Transform changes what is drawn and touched, not the layout.
	var cards []layout.StackChild
	for i := range 5 {
		pose := gioanim.Transform{}.Pivot(0.5, 1.2).
			Rotate(float32(i-2)*0.33*spread).
			Scale(1.1-0.15*spread, 1.1-0.15*spread)
		card := sized(88, 124, panel(hue(i), 14, empty))
		cards = append(cards, layout.Stacked(func(gtx C) D {
			return pose.Layout(gtx, card)
		}))
	}
	return stage(gtx, func(gtx C) D {
		return layout.Stack{}.Layout(gtx, cards...)
	}, d.fan.text("Fan"))
}
