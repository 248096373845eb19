package demos

import (
	"fmt"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/scrollbar"
)

type stickyDemo struct {
	list  gioanim.List[int, int]
	items []int
	keys  keypad
}

func (d *stickyDemo) Layout(gtx C) D {
	if d.items == nil {
		for n := range 30 {
			d.items = append(d.items, n)
		}
		// A header stays at the top until the next pushes it off.
		d.list.Sticky = isHeader
		d.list.Scroller.Bar = scrollbar.New(theme)
		d.list.Axis, d.list.Scroller.MouseDrag = layout.Vertical, true
	}
	if way := d.keys.arrows(gtx).Y; way != 0 {
		n := max(0, d.list.Position.First+3*way)
		d.list.Scroller.To(gtx, n, layout.Start, gioanim.Motion{})
	}
	defer d.keys.ring(gtx)
	return d.list.Layout(gtx, d.items, same, headerOrEntry)
}

func isHeader(n int) bool { return n%5 == 0 }

func headerOrEntry(gtx C, n int) D {
	if !isHeader(n) {
		return entry(n - n/5 - 1)(gtx)
	}
	name := label(14, white, fmt.Sprint("Voyage ", n/5+1))
	return sized(0, 36, panel(hue(n/5), 0, pad(10, name)))(gtx)
}
