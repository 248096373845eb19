package docs

import (
	"testing"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
)

func TestPicture(t *testing.T) {
	var (
		icon            shape.Value
		progress, turns gioanim.Float
		on              bool
	)
	slow := gioanim.Spring(600*ms, 0)
	picture(t, 100, func(gtx C) D {
		target := float32(0)
		if gtx.Metric = (unit.Metric{PxPerDp: 3}); on {
			target = 1
		}
		return layout.Center.Layout(gtx, func(gtx C) D {
			gtx.Constraints.Min.X = gtx.Constraints.Max.X
			return layout.Flex{Spacing: layout.SpaceEvenly}.Layout(gtx,
				layout.Rigid(func(gtx C) D { return playButton(gtx, &icon, on) }),
				layout.Rigid(func(gtx C) D { return pulled(gtx, progress.To(gtx, target, slow)) }),
				layout.Rigid(func(gtx C) D { return spinner(gtx, turns.To(gtx, target, slow)) }))
		})
	}, func(s *stage) {
		for _, on = range []bool{true, false} {
			s.after(1100 * ms)
		}
	})
}
