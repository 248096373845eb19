package demos

import (
	"github.com/brio-anim/brio/gioanim/nav"
)

type stackDemo struct {
	stack        nav.Stack[int]
	keys         []int
	back, deeper button
}

// The stack follows your slice. It says when the user goes back.
func (d *stackDemo) Layout(gtx C) D {
	if d.deeper.Clicked(gtx) || len(d.keys) == 0 {
		d.keys = append(d.keys, len(d.keys))
	}
	if d.stack.Popped(gtx) || d.back.Clicked(gtx) {
		d.keys = d.keys[:max(1, len(d.keys)-1)]
	}
	return stage(gtx, func(gtx C) D {
		return d.stack.Layout(gtx, d.keys, planetPage)
	}, d.back.text("Go back"), d.deeper.text("Go deeper"))
}

func planetPage(gtx C, n int) D {
	name := label(28, white, planets[n%len(planets)])
	return panel(hue(n), 0, center(name))(gtx)
}
