package gioanim_test

import (
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestShiftingAwayThePresentPageShowsTheFirst(t *testing.T) {
	for _, loop := range []bool{false, true} {
		b := newCarousel(9, 2, func(p *gioanim.Pager) { p.Loop = loop })
		b.pages -= 4
		b.Shift(-4)
		tu.Equal(t, "the page before a layout", b.Page(), 0)
		b.stage.Frame()
		b.restsOn(t, 0)
	}
}

func TestALockedPagerLeavesTheWheelToTheListAroundIt(t *testing.T) {
	var (
		scroller gioanim.Scroller
		list     = layout.List{Axis: layout.Vertical}
		pager    = gioanim.Pager{Axis: layout.Vertical, Locked: true}
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		scroller.Layout(gtx, &list, 2, func(gtx layout.Context, i int) layout.Dimensions {
			if gtx.Constraints.Max.Y = 500; i == 1 {
				return filling(gtx)
			}
			return pager.Layout(gtx, 3, func(gtx layout.Context, _ int) layout.Dimensions { return filling(gtx) })
		})
	})
	s.Scroll(f32.Pt(200, 100), f32.Pt(0, 70))
	s.RunUntilIdle(t)
	tu.Equal(t, "the list's offset, and the page", [2]int{list.Position.Offset, pager.Page()}, [2]int{70, 0})
}
