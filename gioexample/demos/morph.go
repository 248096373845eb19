package demos

import (
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
)

type morphDemo struct {
	icon  shape.Value
	color gioanim.Color
	n     int
	next  button
}

func (d *morphDemo) Layout(gtx C) D {
	if d.next.Clicked(gtx) {
		d.n = (d.n + 1) % len(icons)
	}
	// Any shape becomes any other, from the one on screen.
	m := gioanim.Spring(500*ms, 0.25)
	icon := d.icon.To(gtx, icons[d.n], m)
	fill := d.color.To(gtx, hue(d.n), m)
	return stage(gtx, func(gtx C) D {
		return icon.Fill(gtx, 160, fill)
	}, d.next.text("Next shape"))
}

var icons = []shape.Shape{
	svg("M7 4l13 8-13 8z"),
	svg("M6 4h4v16H6z M14 4h4v16h-4z"),
	svg("M12 21C-6 9 7-2 12 7c5-9 18 2 0 14z"),
	svg("M12 2l3 7 7 .5-5.5 5L18 22l-6-4-6 4 1.5-7.5L2 9.5 9 9z"),
}

func svg(path string) shape.Shape {
	return shape.Must(shape.Parse(path, "0 0 24 24"))
}
