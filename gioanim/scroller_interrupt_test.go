package gioanim_test

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestToStopsAFlingWithUpdateFirst(t *testing.T) {
	s := phone(60, 1)
	var sc gioanim.Scroller
	list := layout.List{Axis: layout.Vertical}
	s.show(func(gtx layout.Context) {
		sc.Update(gtx, &list, 1000, numberedRow)
		sc.Layout(gtx, &list, 1000, numberedRow)
	})
	s.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, -400), 80*ms).Lift().Wait()
	s.Run(50 * ms)
	s.do(func(gtx layout.Context) { sc.To(gtx, 0, layout.Start, gioanim.Tween(200*ms, nil)) })
	s.RunUntilIdle(t)
	tu.Equal(t, "the first row", list.Position.First, 0)
}

func TestToDoesNotSnapARefreshShut(t *testing.T) {
	f := newFeed(phone(60, 1), 100, even)
	f.RefreshAt = 64
	f.stage.Frame()
	f.stage.swipe(f32.Pt(200, 100), f32.Pt(0, 300), 1000)
	f.stage.RunUntilIdle(t)
	before := f.stage.where(t, "3").Y
	f.stage.do(func(gtx layout.Context) { f.EndRefresh(gtx); f.To(gtx, 0, layout.Start, gioanim.Motion{}) })
	tu.Near(t, "row 3, with no time passed", f.stage.where(t, "3").Y, before, 1)
}

func TestScrollToDuringARefresh(t *testing.T) {
	f := newFeed(phone(60, 1), 100, even)
	f.RefreshAt = 64
	f.stage.Frame()
	f.stage.swipe(f32.Pt(200, 100), f32.Pt(0, 300), 1000)
	f.stage.RunUntilIdle(t)
	f.list.ScrollTo(50)
	f.stage.Frame()
	f.stage.RunUntilIdle(t)
	tu.Equal(t, "scrolled", f.scrolled(), 2500)
}

func TestAShortListShowsItsRowsWhileRefreshing(t *testing.T) {
	s := phone(60, 1)
	sc, list, size := gioanim.Scroller{RefreshAt: 64}, layout.List{Axis: layout.Vertical}, image.Point{}
	s.show(func(gtx layout.Context) { size = sc.Layout(gtx, &list, 2, numberedRow).Size })
	s.swipe(f32.Pt(200, 20), f32.Pt(0, 300), 1000)
	s.RunUntilIdle(t)
	if row, _ := s.Bounds("1"); row.Max.Y > size.Y {
		t.Fatalf("the last row is at %v, and clipped to a height of %d", row, size.Y)
	}
}

func TestOffsetAfterAResizeIsNotCalledExact(t *testing.T) {
	a := newAlbum(phone(60, 1), 1000)
	for range 10 {
		a.Scroll(f32.Pt(50, 50), f32.Pt(0, 200))
		a.Run(200 * ms)
	}
	a.Size.X = 480
	a.Frame()
	got, exact := a.Scroller.Offset()
	if want := a.Position.First*120 + a.Position.Offset; exact && got != want {
		t.Fatalf("Offset is exactly %d, but the view is %d from the start", got, want)
	}
}

func TestAReducedFlingCrossesToTheList(t *testing.T) {
	var ends [2]float32
	for i, reduced := range []bool{false, true} {
		s := phone(60, 1)
		s.scene.ReducedMotion = reduced
		l := newListSheet(s, 400, 0, 200, 0, 536)
		s.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, -150), 50*ms).Lift().Wait()
		s.RunUntilIdle(t)
		ends[i] = l.scrolled()
	}
	tu.Near(t, "the list, with reduced motion", ends[1], ends[0], 5)
}

func TestDisabledListAnimatesWhileItsRoomChanges(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		l    gioanim.List[int, item]
		room gioanim.Float
	)
	l.Axis, l.Transition = layout.Vertical, gioanim.Transition{}.With(linear)
	items := numbered(100)
	s.show(func(gtx layout.Context) {
		gtx.Constraints.Max.Y = int(room.From(600).To(gtx, 300, linear))
		l.Layout(gtx.Disabled(), items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			return labelled(gtx, strconv.Itoa(it.id), 100, 40)
		})
	})
	s.Run(100 * ms)
	items = slices.Delete(items, 1, 2)
	s.Frame()
	s.Run(250 * ms)
	tu.Near(t, "row 3, a quarter of the way", s.where(t, "3").Y, 130, 1)
}

func TestDisabledListFinishesAfterAResize(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var l gioanim.List[int, item]
	l.Axis, l.Transition = layout.Vertical, gioanim.Transition{}.With(linear)
	items := numbered(100)
	s.show(func(gtx layout.Context) {
		l.Layout(gtx.Disabled(), items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return sized(100, 40)(gtx) })
	})
	s.Run(100 * ms)
	items = slices.Delete(items, 1, 2)
	s.Frame()
	s.Run(250 * ms)
	s.Size.Y -= 50
	s.Run(10 * ms)
	s.Run(5 * sec)
	tu.Equal(t, "moving after 5 s", l.Moving(), false)
}

func TestOwnScrollerOnAFlungList(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		l  gioanim.List[int, item]
		sc gioanim.Scroller
	)
	l.Axis = layout.Vertical
	items := numbered(1000)
	s.show(func(gtx layout.Context) {
		sc.Update(gtx, &l.List, len(items), func(gtx layout.Context, _ int) layout.Dimensions { return sized(400, 40)(gtx) })
		l.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return sized(400, 40)(gtx) })
	})
	s.Touch(f32.Pt(50, 500)).MoveBy(f32.Pt(0, -300), 100*ms).Lift().Wait()
	s.Run(100 * ms)
	s.do(func(gtx layout.Context) { sc.To(gtx, 200, layout.Start, gioanim.Motion{}) })
	s.Run(10 * sec)
	tu.Equal(t, "the first row", l.Position.First, 200)
}
