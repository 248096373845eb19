package gioanim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// windowsTick is how often the times of Windows' events change.
const windowsTick = 15625 * time.Microsecond

// eachSystem runs a test with the input of each kind of system, at a low and a high rate.
func eachSystem(t *testing.T, test func(t *testing.T, s *stage)) {
	for _, rate := range []float64{24, 60, 240} {
		for _, name := range []string{"exact", "Windows", "Wayland"} {
			t.Run(fmt.Sprint(name, " at ", rate), func(t *testing.T) {
				s := phone(rate, 1)
				if s.Wayland = name == "Wayland"; name == "Windows" {
					s.TimeTick = windowsTick
				}
				test(t, s)
			})
		}
	}
}

// feeds is a pager of lists.
type feeds struct {
	gioanim.Pager
	scrollers [9]gioanim.Scroller
	lists     [9]layout.List
}

func newFeeds(s *stage, plain bool) *feeds {
	f := new(feeds)
	s.showWidget(func(gtx layout.Context) layout.Dimensions {
		return f.Layout(gtx, len(f.lists), func(gtx layout.Context, i int) layout.Dimensions {
			if f.lists[i].Axis = layout.Vertical; plain {
				return f.lists[i].Layout(gtx, 999, numberedRow)
			}
			return f.scrollers[i].Layout(gtx, &f.lists[i], 999, numberedRow)
		})
	})
	return f
}

func TestATouchpadsDriftTurnsNoPage(t *testing.T) {
	for _, c := range []struct {
		drift float32
		plain bool
	}{{1, true}, {1, false}, {12, false}} {
		eachSystem(t, func(t *testing.T, s *stage) {
			f := newFeeds(s, c.plain)
			s.Touchpad(f32.Pt(200, 300), animtest.Swipe{By: f32.Pt(0, 400), Duration: 200 * ms, Drift: c.drift, Momentum: true})
			s.RunUntilIdle(t)
			tu.Equal(t, "the page", f.Page(), 0)
			tu.Near(t, "the first row", float64(f.lists[0].Position.First), 23, 1)
		})
	}
}

func TestEachSwipeOfATouchpadTurnsOnePage(t *testing.T) {
	for _, apart := range []time.Duration{350 * ms, 700 * ms, 2 * sec} {
		eachSystem(t, func(t *testing.T, s *stage) {
			f := newFeeds(s, false)
			for range 3 {
				s.Touchpad(f32.Pt(200, 300), animtest.Swipe{By: f32.Pt(315, 0), Duration: 101 * ms, Drift: 2, Momentum: true})
				s.Run(apart)
			}
			s.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint("the page, with swipes ", apart, " apart"), f.Page(), 3)
			tu.Near(t, "its list's offset", float64(f.lists[3].Position.Offset), 0, 10)
		})
	}
}

func TestTwoEventsThatComeAsOneTurnNoSecondPage(t *testing.T) {
	b := newBook(phone(60, 1), 9, 0)
	for i := range 30 {
		b.stage.Scroll(f32.Pt(200, 300), f32.Pt(float32(90*math.Pow(0.9, float64(i))*map[bool]float64{false: 1, true: 3}[i == 15]), 0))
		b.stage.Run(16 * ms)
	}
	b.restsOn(t, 1)
}

func TestOneNotchTurnsAPageOnADenseScreen(t *testing.T) {
	s := phone(60, 3)
	f := newFeeds(s, true)
	s.Scroll(f32.Pt(200, 300), f32.Pt(10, 0))
	tu.Equal(t, "the page", f.Page(), 1)
}

func TestAReleaseInAnotherFingersPlaceIsNoFling(t *testing.T) {
	eachSystem(t, func(t *testing.T, s *stage) {
		f := newFeeds(s, false)
		first := s.Touch(f32.Pt(200, 500))
		first.MoveBy(f32.Pt(0, -40), sec).Wait()
		s.Touch(f32.Pt(200, 100))
		first.Hold(8 * ms).Lift().Wait()
		s.RunUntilIdle(t)
		scrolled, _ := f.scrollers[0].Offset()
		tu.Near(t, "scrolled", float64(scrolled), 45, 10)
	})
}

func TestCoarseTimesGiveAFairVelocity(t *testing.T) {
	for _, reports := range []float64{60, 125, 240} {
		for start := range 32 {
			s := phone(60, 1)
			s.TimeTick, s.TouchRate = windowsTick, reports
			c := newCard(s, gioanim.Drag{})
			s.Run(time.Duration(start) * 8 * ms)
			s.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(200, 0), 200*ms).Lift().Wait()
			tu.Near(t, fmt.Sprint("at ", reports, " from ", start), c.Throw().Velocity.X, 1000, 220)
		}
	}
}

func TestASheetAndItsListOnEachSystem(t *testing.T) {
	eachSystem(t, func(t *testing.T, s *stage) {
		l := newListSheet(s, 400, 0, 536, 0, 536)
		l.Touch(f32.Pt(200, 580)).MoveBy(f32.Pt(0, -400), 200*ms).Lift()
		l.RunUntilIdle(t)
		tu.Equal(t, "flung open", l.sheet.Value().Y, 0)
		tu.Near(t, "and on into the list", l.scrolled(), 340, 100)
		l.Touch(f32.Pt(200, 100)).MoveBy(f32.Pt(0, 150), 50*ms).Lift()
		l.RunUntilIdle(t)
		tu.Equal(t, "flung to the top, it stays open", [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{})
		l.Touch(f32.Pt(200, 100)).MoveBy(f32.Pt(0, 450), 300*ms).Cancel()
		l.RunUntilIdle(t)
		tu.Equal(t, "cancelled past halfway", l.sheet.Value().Y == 0 && l.sheet.Throw().Cancelled, true)
		l.SecondaryClick(f32.Pt(200, 100))
		tu.Equal(t, "frames after a secondary click", l.Run(sec), 0)
	})
}

func TestAWholeSwipeInOneFrameDragsOrClicks(t *testing.T) {
	for _, axis := range []gesture.Axis{gesture.Vertical, gesture.Both} {
		for _, takes := range []time.Duration{24 * ms, 100 * ms} {
			s := sceneStage()
			c := newCard(s, gioanim.Drag{Axis: axis, NoCoast: true})
			s.Touch(f32.Pt(50, 10)).MoveBy(f32.Pt(0, 60), takes).Lift()
			s.Stall(200 * ms)
			s.RunUntilIdle(t)
			want := map[bool][2]float32{true: {60, 0}, false: {0, 1}}[takes > 42*ms]
			tu.Equal(t, fmt.Sprint("the offset and the clicks, in ", takes), [2]float32{c.Value().Y, float32(c.clicks)}, want)
		}
	}
}

func TestAScaledDragStaysUnderTheFinger(t *testing.T) {
	for _, scale := range []float32{0.5, 2} {
		for _, handle := range []bool{false, true} {
			eachSystem(t, func(t *testing.T, s *stage) {
				var pager gioanim.Pager
				drag := gioanim.Drag{Max: f32.Pt(100/scale, 0)}
				content := func(gtx layout.Context, _ int) layout.Dimensions {
					defer op.Affine(f32.NewAffine2D(scale, 0, 0, 0, scale, 0)).Push(gtx.Ops).Pop()
					if handle {
						return drag.Handle(gtx, box("card"))
					}
					return drag.Layout(gtx, box("card"))
				}
				pager.Jump(1)
				s.showWidget(func(gtx layout.Context) layout.Dimensions { return pager.Layout(gtx, 3, content) })
				finger := s.Touch(f32.Pt(20, 20))
				finger.MoveBy(f32.Pt(90, 0), 300*ms).Wait()
				tu.Near(t, "on screen", drag.Value().X*scale, 90, 0.1)
				tu.Near(t, "its velocity on screen", drag.Velocity().X*scale, 300, 60)
				finger.MoveBy(f32.Pt(50, 0), 100*ms).Wait()
				tu.Near(t, "the pager takes the rest", pager.Value(), 0.9, 0.001)
			})
		}
	}
}

func TestBoundsThatShrinkToNothingPinADrag(t *testing.T) {
	s := sceneStage()
	c := newCard(s, gioanim.Drag{Min: f32.Pt(-200, 0)})
	c.Min = f32.Point{}
	s.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(300, 0), 100*ms).Lift()
	s.RunUntilIdle(t)
	tu.Equal(t, "the offset", c.Value(), f32.Point{})
}

func ruler() (snaps []f32.Point) {
	for i := range 99 {
		snaps = append(snaps, f32.Pt(32*float32(i-49), 0))
	}
	return snaps
}

func TestTheWheelLeavesADragOnASnapPoint(t *testing.T) {
	for scroll, want := range map[float32]float32{50: -64, 40: -32, 10: -32, -10: 32, 3: 0} {
		s := sceneStage()
		c := newCard(s, gioanim.Drag{Wheel: true, Snaps: ruler()})
		s.Scroll(f32.Pt(50, 50), f32.Pt(scroll, 0))
		s.Run(100 * ms)
		tu.Equal(t, "while it may go on", c.Value().X, -scroll)
		s.RunUntilIdle(t)
		tu.Equal(t, fmt.Sprint("after ", scroll), c.Value().X, want)
	}
}

func TestAFlingOverSnapPointsOnlySlows(t *testing.T) {
	s := sceneStage()
	c := newCard(s, gioanim.Drag{Snaps: ruler()})
	s.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(200, 0), 100*ms).Lift().Wait()
	speeds := []float32{-2001}
	s.OnFrame = func(*op.Ops) { speeds = append(speeds, -c.Velocity().X) }
	s.RunUntilIdle(t)
	tu.Equal(t, fmt.Sprint("it slows in ", speeds), slices.IsSorted(speeds), true)
	tu.Equal(t, "the offset", c.Value().X, 672)
}

func TestAFlingOnAHeaderGoesOnIntoItsList(t *testing.T) {
	eachSystem(t, func(t *testing.T, s *stage) {
		var (
			scroller gioanim.Scroller
			list     = layout.List{Axis: layout.Vertical}
			drag     = gioanim.Drag{Axis: gesture.Vertical, Min: f32.Pt(0, -144), HardStop: true}
		)
		s.showWidget(func(gtx layout.Context) layout.Dimensions {
			return drag.Handle(gtx, func(gtx layout.Context) layout.Dimensions {
				return layout.Flex{Axis: layout.Vertical}.Layout(gtx, layout.Rigid(sized(400, 200+drag.Value().Round().Y)),
					layout.Flexed(1, func(gtx layout.Context) layout.Dimensions { return scroller.Layout(gtx, &list, 99, numberedRow) }))
			})
		})
		s.Touch(f32.Pt(200, 190)).MoveBy(f32.Pt(0, -240), 80*ms).Lift()
		s.RunUntilIdle(t)
		scrolled, _ := scroller.Offset()
		tu.Equal(t, "the header", drag.Value().Y, -144)
		tu.Near(t, "the list", float64(scrolled), 810, 150)
	})
}

func TestASwipeAcrossMayFollowAtOnce(t *testing.T) {
	s := phone(60, 1)
	f, at := newFeeds(s, false), f32.Pt(200, 300)
	s.Touchpad(at, animtest.Swipe{By: f32.Pt(0, 400), Duration: 200 * ms, Momentum: true})
	s.Run(500 * ms)
	s.Touchpad(at, animtest.Swipe{By: f32.Pt(500, 0), Duration: 200 * ms, Momentum: true})
	s.Run(700 * ms)
	tu.Equal(t, "the page", f.Page(), 1)
	s.Touchpad(at, animtest.Swipe{By: f32.Pt(0, 150), Duration: 500 * ms})
	s.RunUntilIdle(t)
	scrolled, _ := f.scrollers[1].Offset()
	tu.Near(t, "its list", float64(scrolled), 150, 2)
}

func TestMomentumDoesNotShutASheet(t *testing.T) {
	l := newListSheet(phone(60, 1), 40, 10, 0, 0, 536)
	l.sheet.Wheel = true
	l.Frame()
	for _, want := range []float32{0, 536} {
		l.Touchpad(f32.Pt(200, 300), animtest.Swipe{By: f32.Pt(0, -300), Duration: 100 * ms, Momentum: true})
		l.Run(3 * sec)
		tu.Equal(t, "the sheet and the list", [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{want, 0})
	}
}

func TestATouchpadsDriftMovesNoListAcrossIt(t *testing.T) {
	for _, rate := range []float64{30, 60, 120} {
		s := sceneAt(rate)
		var outer, inner scrolled
		inner.list.Axis = layout.Vertical
		s.show(func(gtx layout.Context) {
			outer.Layout(gtx, &outer.list, 2, func(gtx layout.Context, i int) layout.Dimensions {
				if i > 0 {
					return sized(2000, 100)(gtx)
				}
				return inner.Layout(gtx, &inner.list, 500, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
			})
		})
		s.Touchpad(f32.Pt(50, 50), animtest.Swipe{By: f32.Pt(0, 400), Duration: 200 * ms, Drift: 1, Momentum: true})
		s.Run(2 * sec)
		tu.Near(t, "the drift", float64(outer.list.Position.Offset), 0, 3)
		s.Touchpad(f32.Pt(50, 50), animtest.Swipe{By: f32.Pt(40, 0), Duration: 200 * ms})
		s.Run(sec)
		tu.Near(t, "a swipe that is meant", float64(outer.list.Position.Offset), 40, 4)
	}
}
