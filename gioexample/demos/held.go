package demos

import (
	"gioui.org/f32"

	"github.com/brio-anim/brio/gioanim"
)

type heldDemo struct {
	cards gioanim.Switch[int]
	swipe gioanim.Drag
	card  int
	next  button
}

func (d *heldDemo) Layout(gtx C) D {
	width := float32(gtx.Constraints.Max.X)
	offset := d.swipe.Update(gtx).X

	// A finger holds the transition, and its speed decides the end.
	if d.swipe.Dragging() {
		d.cards.Hold(d.card+1, offset/width)
	} else if d.cards.Release(d.swipe.Velocity().X / width) {
		d.card++
	}
	if d.swipe.Released(gtx) {
		d.swipe.Jump(f32.Point{})
	}
	if d.next.Clicked(gtx) {
		d.card++
	}
	deal := gioanim.Stay().Exit(gioanim.Slide(1, 0))
	return d.swipe.Handle(gtx, func(gtx C) D {
		return stage(gtx, func(gtx C) D {
			gtx.Constraints.Min = gtx.Constraints.Max
			return d.cards.Layout(gtx, d.card, deal, d.face)
		}, d.next.text("Deal"))
	})
}

// Content may read its own progress, to add to the transition.
func (d *heldDemo) face(gtx C, n int) D {
	scale := 0.6 + 0.4*d.cards.Progress(n)
	card := center(tile(hue(n), 190, planets[n%len(planets)]))
	return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, card)
}
