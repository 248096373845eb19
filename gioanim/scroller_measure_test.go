package gioanim_test

import (
	"image"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestScrollingLeavesTheListsSettingsAlone(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 100, even)
	r.list.Alignment, r.list.ScrollToEnd, r.list.ScrollAnyAxis = layout.Middle, true, true
	r.to(20, linear)
	s.RunUntilIdle(t)
	tu.Equal(t, "Alignment", r.list.Alignment, layout.Middle)
	tu.Equal(t, "ScrollToEnd and ScrollAnyAxis", [2]bool{r.list.ScrollToEnd, r.list.ScrollAnyAxis}, [2]bool{true, true})
}

func TestUpdateLaysOutRowsAsTheListWould(t *testing.T) {
	var (
		scroller       gioanim.Scroller
		measured, laid layout.Constraints
	)
	s, list := newStage(nil), layout.List{Axis: layout.Vertical}
	s.show(func(gtx layout.Context) {
		gtx.Constraints = layout.Exact(image.Pt(300, 400))
		scroller.Update(gtx, &list, 100, func(gtx layout.Context, _ int) layout.Dimensions {
			tu.Equal(t, "enabled", gtx.Enabled(), true)
			measured = gtx.Constraints
			return blank(gtx)
		})
		list.Layout(gtx, 100, func(gtx layout.Context, _ int) layout.Dimensions {
			laid = gtx.Constraints
			return blank(gtx)
		})
	})
	s.do(func(gtx layout.Context) { scroller.To(gtx, 20, layout.Start, linear) })
	tu.Equal(t, "constraints", measured, laid)
}

func TestAScrollThatTheListsEndCutsShortIsStillEven(t *testing.T) {
	for name, c := range map[string]struct {
		from, index int
		align       layout.Alignment
		halfway     float32
	}{
		"the start": {4, 0, layout.End, 100},
		// The list can scroll by 425 pixels, which is a part of the way into row 8.
		"the end":                     {0, 19, layout.Start, 212.5},
		"the end, by less than a row": {0, 14, layout.Middle, 212.5},
	} {
		s := newStage(nil)
		s.Size = image.Pt(100, 575)
		r := newReel(s, 20, even)
		r.list.Position.First = c.from
		s.do(func(gtx layout.Context) { r.To(gtx, c.index, c.align, linear) })
		s.Run(500 * ms)
		tu.Near(t, name, r.scrolled(), c.halfway, 1)
	}
}

func TestScrollerToAfterTheListAsksForAFrame(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var scroller gioanim.Scroller
		list, asked := layout.List{Axis: layout.Vertical}, false
		row := func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) }
		s.show(func(gtx layout.Context) {
			scroller.Update(gtx, &list, 100, row)
			list.Layout(gtx, 100, row)
			if !asked {
				scroller.To(gtx, 20, layout.Start, linear)
				asked = true
			}
		})
		s.RunUntilIdle(t)
		tu.Equal(t, "top row", list.Position.First, 20)
	})
}

func TestScrollingAnEmptyListMeasuresNothing(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 0, even)
	r.to(5, linear)
	tu.Equal(t, "rows laid out", r.laidOut, 0)
	tu.Equal(t, "moving", r.Moving(), false)
}

func TestAFingerOnTheListStopsAScroll(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 100, even)
	r.to(20, linear)
	s.Run(200 * ms)
	s.Touch(middle).Hold(2 * sec).Wait()
	tu.Near(t, "scrolled", r.scrolled(), 200, 20)
}

func TestWithReducedMotionAScrollEndsInItsFirstFrame(t *testing.T) {
	r := newReel(newStage(&gioanim.Scene{ReducedMotion: true}), 100, even)
	r.to(20, linear)
	tu.Equal(t, "scrolled", r.scrolled(), 1000)
}

func TestAScrollerAtRestMeasuresNoRow(t *testing.T) {
	r := newReel(sceneStage(), 1000, even)
	r.list.ScrollTo(100)
	r.stage.Frame()
	tu.Equal(t, "rows laid out, with the list's one extra at each end", r.laidOut, 12+2)
}
