package demos

import (
	"strconv"

	"github.com/brio-anim/brio/gioanim"
)

type switchDemo struct {
	digits     gioanim.Switch[int]
	n          int
	way        float32
	less, more button
}

func (d *switchDemo) Layout(gtx C) D {
	if d.less.Clicked(gtx) {
		d.n, d.way = d.n-1, -1
	}
	if d.more.Clicked(gtx) {
		d.n, d.way = d.n+1, 1
	}
	roll := gioanim.Slide(0, d.way).Exit(gioanim.Slide(0, -d.way))

	// Each key is a content of its own: the old one leaves.
	return stage(gtx, panel(white, 28, func(gtx C) D {
		return d.digits.Layout(gtx, d.n, roll, numeral)
	}), d.less.text("Less"), d.more.text("More"))
}

func numeral(gtx C, n int) D {
	text := label(64, indigo, strconv.Itoa(n))
	return sized(140, 130, center(text))(gtx)
}
