package demos

import (
	"github.com/brio-anim/brio/gioanim"
)

type presenceDemo struct {
	presence gioanim.Presence
	hide     toggle
}

func (d *presenceDemo) Layout(gtx C) D {
	visible := !d.hide.on(gtx)
	enter := gioanim.Fade().And(gioanim.Scale(0.5))
	exit := gioanim.Fade().And(gioanim.Slide(0, 0.6))
	pop := enter.Exit(exit).With(gioanim.Spring(500*ms, 0.3))

	// The content stays until it has left. You keep one bool.
	return stage(gtx, func(gtx C) D {
		return d.presence.Layout(gtx, visible, pop,
			tile(indigo, 120, "Hello"))
	}, d.hide.text(pick(visible, "Hide", "Show")))
}
