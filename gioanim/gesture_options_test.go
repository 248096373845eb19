package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestToOverrulesTheWheelsSnap(t *testing.T) {
	s := sceneStage()
	c := newCard(s, gioanim.Drag{Wheel: true, Snaps: ruler()})
	s.Scroll(middle, f32.Pt(50, 0))
	s.do(func(gtx layout.Context) { c.To(gtx, f32.Pt(640, 0), linear) })
	s.RunUntilIdle(t)
	tu.Equal(t, "the offset", c.Value().X, 640)
}

func TestAimChoosesWhereTheWheelEnds(t *testing.T) {
	s := sceneStage()
	c := newCard(s, gioanim.Drag{Wheel: true})
	c.Aim = func(gioanim.Throw) f32.Point { return c.Value().Mul(3) }
	s.Scroll(middle, f32.Pt(20, 0))
	s.RunUntilIdle(t)
	tu.Equal(t, "the offset", c.Value().X, -60)
}

func TestADragIgnoresTheWheelOutsideIt(t *testing.T) {
	drag := gioanim.Drag{Wheel: true}
	s := sceneStage()
	s.showWidget(func(gtx layout.Context) layout.Dimensions { return drag.Layout(gtx, box("card")) })
	s.Scroll(f32.Pt(500, 500), f32.Pt(20, 0))
	s.RunUntilIdle(t)
	tu.Equal(t, "after a turn outside", drag.Value().X, 0)
	s.Scroll(middle, f32.Pt(20, 0))
	tu.Equal(t, "after a turn inside", drag.Value().X, -20)
}

func TestAListsFlingDoesNotShutASheetWithAim(t *testing.T) {
	l := newListSheet(phone(60, 1), 400, 8, 0)
	l.sheet.Aim = func(throw gioanim.Throw) f32.Point { return throw.Rest }
	l.Frame()
	l.Touch(f32.Pt(200, 100)).MoveBy(f32.Pt(0, 150), 50*ms).Lift()
	l.RunUntilIdle(t)
	tu.Equal(t, "the sheet and the list", [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{})
}

func TestASwipeTurnsAPageByItsLengthInDp(t *testing.T) {
	for events, want := range map[int]int{20: 0, 80: 1} {
		s := phone(60, 3)
		f := newFeeds(s, true)
		for range events {
			s.Scroll(f32.Pt(200, 300), f32.Pt(3, 0))
			s.Run(4 * ms)
		}
		s.RunUntilIdle(t)
		tu.Equal(t, fmt.Sprint("the page after ", 3*events, " pixels"), f.Page(), want)
	}
}

func TestAScaledDragIsThrownInItsOwnPixels(t *testing.T) {
	var (
		pager gioanim.Pager
		drag  gioanim.Drag
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		pager.Layout(gtx, 1, func(gtx layout.Context, _ int) layout.Dimensions {
			defer op.Affine(f32.NewAffine2D(2, 0, 0, 0, 2, 0)).Push(gtx.Ops).Pop()
			return drag.Layout(gtx, box("card"))
		})
	})
	s.Touch(f32.Pt(20, 20)).MoveBy(f32.Pt(200, 0), 200*ms).Lift().Wait()
	tu.Near(t, "the velocity", drag.Throw().Velocity.X, 500, 10)
}

func TestACancelledCatchGoesOnToTheFarPage(t *testing.T) {
	b := newBook(phone(60, 1), 30, 0)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 20, linear) })
	b.stage.Run(300 * ms)
	b.stage.Touch(f32.Pt(200, 300)).MoveBy(f32.Pt(30, 0), 100*ms).Cancel()
	b.restsOn(t, 20)
}

func TestAnEmptyListCanBePulledToRefresh(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}, Scroller: gioanim.Scroller{RefreshAt: 64}}
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		gtx.Constraints = layout.Exact(image.Pt(400, 600))
		list.Layout(gtx, nil, itemID, nil)
	})
	s.swipe(middle, f32.Pt(0, 300), 500)
	tu.Equal(t, "it is refreshing", list.Scroller.Refreshing(), true)
}
