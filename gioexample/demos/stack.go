package demos

import (
	"github.com/brio-anim/brio/gioanim/nav"
)

type stackDemo struct {
	stack  nav.Stack[int]
	keys   []int
	deeper button
}

// The stack follows your slice. It says when the user goes back.
func (d *stackDemo) Layout(gtx C) D {
	if d.deeper.Clicked(gtx) || len(d.keys) == 0 {
		d.keys = append(d.keys, len(d.keys))
	}
	if d.stack.Popped(gtx) {
		d.keys = d.keys[:len(d.keys)-1]
	}
	return d.stack.Layout(gtx, d.keys, func(gtx C, n int) D {
		planet := tile(hue(n), 150, planets[n%len(planets)])
		return stage(gtx, planet, d.deeper.text("Go deeper"))
	})
}
