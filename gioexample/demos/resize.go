package demos

import (
	"github.com/brio-anim/brio/gioanim"
)

type resizeDemo struct {
	resize gioanim.Resize
	more   toggle
}

func (d *resizeDemo) Layout(gtx C) D {
	open := d.more.on(gtx)
	content := sized(160, 46, entry(0))
	if open {
		content = sized(250, 154, column(entry(0), entry(1), entry(2)))
	}
	// The panel follows whatever size its content has.
	return stage(gtx, panel(indigo, 20, pad(6, func(gtx C) D {
		return d.resize.Layout(gtx, gioanim.Spring(450*ms, 0.2), content)
	})), d.more.text(pick(open, "Fewer", "More rows")))
}
