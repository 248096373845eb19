package demos

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type reducedDemo struct {
	scenes [3]gioanim.Scene
	cards  [3]gioanim.Presence
	hide   toggle
}

func (d *reducedDemo) Layout(gtx C) D {
	// The first follows the system, as any Scene does.
	d.scenes[1].ReducedMotion, d.scenes[1].KeepFades = true, true
	d.scenes[2].ReducedMotion = true

	// The same code runs in all three.
	visible := !d.hide.on(gtx)
	rise := gioanim.Slide(0, 1).And(gioanim.Scale(0)).
		With(gioanim.Spring(700*ms, 0.3))
	var samples []layout.Widget
	for i, name := range []string{"Full", "KeepFades", "Reduced"} {
		card := func(gtx C) D {
			d.cards[i].Layout(gtx, visible, rise, tile(hue(i), 76, ""))
			return empty(gtx)
		}
		scene := func(gtx C) D { return d.scenes[i].Layout(gtx, card) }
		samples = append(samples,
			column(label(12, muted, name), sized(76, 76, scene)))
	}
	return stage(gtx, row(samples...), d.hide.text("Toggle"))
}
