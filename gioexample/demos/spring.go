package demos

import (
	"gioui.org/io/pointer"

	"github.com/brio-anim/brio/gioanim"
)

type springDemo struct {
	position gioanim.Point
	tap      cursor
}

func (d *springDemo) Layout(gtx C) D {
	target := d.tap.read(gtx, pointer.Press)
	defer d.tap.ring(gtx)

	// Say where it should be, on every frame. A new target
	// bends the flight, since a spring keeps its velocity.
	at := d.position.To(gtx, target, gioanim.Spring(700*ms, 0.4))

	ball(gtx, target, 72, lilac)
	ball(gtx, at, 56, indigo)
	return empty(gtx)
}
