package demos

import (
	"github.com/brio-anim/brio/gioanim"
)

type carouselDemo struct {
	pager      gioanim.Pager
	back, next button
}

func (d *carouselDemo) Layout(gtx C) D {
	// Short pages let their neighbours in. The first follows the last.
	d.pager.PageLength, d.pager.Loop = 150, true
	d.pager.Motion = gioanim.Spring(600*ms, 0)
	if d.back.Clicked(gtx) {
		d.pager.To(gtx, d.pager.Page()-1, d.pager.Motion)
	}
	if d.next.Clicked(gtx) {
		d.pager.To(gtx, d.pager.Page()+1, d.pager.Motion)
	}
	return stage(gtx, func(gtx C) D {
		return d.pager.Layout(gtx, 4, d.card)
	}, d.back.text("Left"), d.next.text("Right"))
}

// A card knows how far it is from the middle.
func (d *carouselDemo) card(gtx C, i int) D {
	away := d.pager.FromCenter()
	scale := 1 - 0.22*max(away, -away)
	pose := gioanim.Transform{}.Scale(scale, scale).Rotate(0.1 * away)
	face := panel(hue(i), 22, center(label(20, white, planets[i])))
	gtx.Constraints.Min = gtx.Constraints.Max
	return pose.Layout(gtx, center(sized(146, 190, face)))
}
