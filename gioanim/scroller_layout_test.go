package gioanim_test

import (
	"fmt"
	"image"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/widget"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// feed is a list that a Scroller lays out.
type feed struct {
	gioanim.Scroller
	stage     *stage
	list      layout.List
	rows      int
	height    func(int) int
	laidOut   int
	refreshes int
}

func newFeed(s *stage, rows int, height func(int) int) *feed {
	f := &feed{stage: s, list: layout.List{Axis: layout.Vertical}, rows: rows, height: height}
	s.show(func(gtx layout.Context) {
		f.laidOut = 0
		f.Layout(gtx, &f.list, f.rows, func(gtx layout.Context, i int) layout.Dimensions {
			f.laidOut++
			return labelled(gtx, strconv.Itoa(i), 400, f.height(i))
		})
		if f.RefreshStarted(gtx) {
			f.refreshes++
		}
	})
	return f
}

func (f *feed) scrolled() (pixels int) {
	for i := range f.list.Position.First {
		pixels += f.height(i)
	}
	return pixels + f.list.Position.Offset
}

func TestAScrollerLaysOutAsGioDoes(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		own := layout.List{
			Axis: layout.Axis(rapid.IntRange(0, 1).Draw(rt, "axis")), Gap: rapid.IntRange(0, 9).Draw(rt, "gap"),
			ScrollToEnd: rapid.Bool().Draw(rt, "to end"), ScrollAnyAxis: rapid.Bool().Draw(rt, "any axis"),
			Alignment: rapid.SampledFrom([]layout.Alignment{layout.Start, layout.Middle, layout.End}).Draw(rt, "alignment"),
		}
		plain, n := own, rapid.IntRange(1, 60).Draw(rt, "rows")
		row := func(gtx layout.Context, i int) layout.Dimensions {
			size := own.Axis.Convert(image.Pt(uneven(i), 50+i%3*20))
			return labelled(gtx, strconv.Itoa(i), size.X, size.Y)
		}
		var (
			scroller gioanim.Scroller
			sizes    [2]image.Point
		)
		stages := [2]*stage{newStage(nil), newStage(nil)}
		stages[0].show(func(gtx layout.Context) { sizes[0] = scroller.Layout(gtx, &own, n, row).Size })
		stages[1].show(func(gtx layout.Context) { sizes[1] = plain.Layout(gtx, n, row).Size })
		stages[1].Frame() // Gio learns its room for the wheel a frame late.
		for range 12 {
			action, amount := rapid.IntRange(0, 3).Draw(rt, "action"), rapid.IntRange(-60, 60).Draw(rt, "amount")
			if action == 3 {
				n = max(1, n+amount/4)
			}
			for i, list := range []*layout.List{&own, &plain} {
				switch action {
				case 0:
					stages[i].Scroll(f32.Pt(5, 5), own.Axis.FConvert(f32.Pt(float32(amount*15), 0)))
				case 1:
					list.ScrollTo(amount)
				case 2:
					list.ScrollBy(float32(amount / 6))
				}
				stages[i].Frame()
				stages[i].Frame()
			}
			got, want := own.Position, plain.Position
			got.Length, want.Length = 0, 0 // It is an estimate, from the rows that happened to be laid out.
			tu.Equal(rt, "position", got, want)
			tu.Equal(rt, "size", sizes[0], sizes[1])
			for i := got.First; i < got.First+got.Count; i++ {
				a, _ := stages[0].Bounds(strconv.Itoa(i))
				b, _ := stages[1].Bounds(strconv.Itoa(i))
				tu.Equal(rt, "a row", a, b)
			}
		}
	})
}

func TestAScrollbarsArithmeticWorks(t *testing.T) {
	f := newFeed(phone(60, 1), 100, even)
	tu.Equal(t, "length", f.list.Position.Length, 5000)
	f.rows = 200
	f.stage.Frame()
	f.list.ScrollBy(10.5)
	f.stage.Frame()
	tu.Equal(t, "scrolled", f.scrolled(), 525)
}

func TestAFirstRowOfNoHeightIsKept(t *testing.T) {
	first := 0
	f := newFeed(phone(60, 1), 100, func(i int) int { return map[bool]int{true: first, false: 50}[i == 0] })
	first = 30
	f.stage.Frame()
	tu.Equal(t, "the row", f.stage.where(t, "0").Y, 15)
}

func TestFlingsEndInTheSamePlace(t *testing.T) {
	for _, rate := range []float64{24, 60, 144, 240} {
		f := newFeed(phone(rate, 1), 1_000_000, uneven)
		f.stage.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, -420), 100*ms).Lift().Wait()
		f.stage.RunUntilIdle(t)
		offset, exact := f.Offset()
		tu.Equal(t, fmt.Sprint("at ", rate), fmt.Sprint(f.scrolled(), offset, exact), "1420 1420 true")
		tu.Equal(t, "each row once, and one hidden at each end", f.laidOut, f.list.Position.Count+2)
	}
}

func TestOffsetIsExactUntilAJump(t *testing.T) {
	f := newFeed(phone(60, 1), 1000, uneven)
	check := func(what string, wantExact bool) {
		t.Helper()
		offset, exact := f.Offset()
		tu.Equal(t, what+": exact", exact, wantExact)
		tu.Near(t, what, float64(offset), float64(f.scrolled()), map[bool]float64{false: float64(f.scrolled()) / 3}[exact])
	}
	f.stage.Scroll(middle, f32.Pt(0, 5000))
	check("by wheel", true)
	f.list.ScrollBy(-2.5)
	f.stage.Frame()
	check("by ScrollBy", true)
	f.stage.do(func(gtx layout.Context) { f.To(gtx, 60, layout.Start, linear) })
	f.stage.RunUntilIdle(t)
	check("by To", true)
	f.list.ScrollTo(500)
	f.stage.Frame()
	check("after a jump", false)
	f.list.ScrollTo(1)
	f.stage.Frame()
	check("near the start", true)
}

func TestWhatIsDrawnFromOffsetCatchesUp(t *testing.T) {
	for _, updateFirst := range []bool{false, true} {
		var scroller gioanim.Scroller
		list, s, shown := layout.List{Axis: layout.Vertical}, phone(60, 1), 0
		s.show(func(gtx layout.Context) {
			if updateFirst {
				scroller.Update(gtx, &list, 100, numberedRow)
			}
			shown, _ = scroller.Offset()
			scroller.Layout(gtx, &list, 100, numberedRow)
		})
		s.Scroll(middle, f32.Pt(0, 70))
		tu.Equal(t, "another frame", s.Idle(), updateFirst)
		s.RunUntilIdle(t)
		tu.Equal(t, "shown", shown, 70)
	}
}

func TestSmoothWheel(t *testing.T) {
	f := newFeed(phone(60, 1), 1000, even)
	f.SmoothWheel = true
	for range 3 {
		before := f.scrolled()
		f.stage.Scroll(middle, f32.Pt(0, 100))
		tu.Equal(t, "at the notch", f.scrolled() < before+30, true)
		f.stage.Run(60 * ms)
	}
	f.stage.RunUntilIdle(t)
	tu.Equal(t, "after three notches", f.scrolled(), 300)
	for i := range 20 {
		f.stage.Scroll(middle, f32.Pt(0, 7))
		tu.Equal(t, "a touchpad is followed at once", i == 0 || f.scrolled() == 307+7*i, true)
		f.stage.Run(8 * ms)
	}
}

// On X11 a notch is a button's press and release, and Gio scrolls for both.
func TestSmoothWheelWithANotchInTwoEvents(t *testing.T) {
	for _, rate := range []float64{30, 60, 240} {
		for _, apart := range []time.Duration{0, ms} {
			f := newFeed(phone(rate, 1), 1000, even)
			f.SmoothWheel = true
			for notch := range 3 {
				f.stage.Scroll(middle, f32.Pt(0, 50))
				f.stage.Run(apart)
				f.stage.Scroll(middle, f32.Pt(0, 50))
				f.stage.Frame()
				tu.Equal(t, "still on its way", f.scrolled() < 100*notch+90, true)
				f.stage.RunUntilIdle(t)
				tu.Equal(t, "after the notch", f.scrolled(), 100*notch+100)
			}
		}
	}
}

func TestSmoothWheelFollowsAStreamOfEveryMillisecond(t *testing.T) {
	f := newFeed(phone(60, 1), 1000, even)
	f.SmoothWheel = true
	for i := range 20 {
		f.stage.Queue(pointer.Event{Kind: pointer.Scroll, Source: pointer.Mouse, Position: middle, Scroll: f32.Pt(0, 5), Time: time.Duration(i) * ms})
	}
	tu.Equal(t, "followed at once", f.scrolled(), 100)
}

func TestScrollingByKeys(t *testing.T) {
	f := newFeed(phone(60, 1), 100, even)
	f.stage.Key(key.NameDownArrow, 0)
	tu.Equal(t, "without the option", f.stage.Idle(), true)
	f.Keys = true
	f.stage.Frame()
	for _, step := range []struct {
		name key.Name
		want int
	}{
		{key.NameDownArrow, 40}, {key.NamePageDown, 600}, {key.NameTab, 600}, {key.NameSpace, 1160}, {key.NameUpArrow, 1120},
		{key.NamePageUp, 560}, {key.NameEnd, 4400}, {key.NameHome, 0},
	} {
		f.stage.Key(step.name, 0)
		f.stage.RunUntilIdle(t)
		tu.Equal(t, string(step.name), f.scrolled(), step.want)
	}
	f.stage.do(func(gtx layout.Context) { tu.Equal(t, "focused", f.Focused(gtx), true) })
}

func TestTheFocusIsRevealedAndKeepsItsKeys(t *testing.T) {
	scroller, list, s := gioanim.Scroller{Keys: true, SmoothWheel: true}, layout.List{Axis: layout.Vertical}, phone(60, 1)
	buttons, clicked := make([]widget.Clickable, 30), -1
	s.show(func(gtx layout.Context) {
		scroller.Layout(gtx, &list, len(buttons), func(gtx layout.Context, i int) layout.Dimensions {
			if buttons[i].Clicked(gtx) {
				clicked = i
			}
			return buttons[i].Layout(gtx, blank)
		})
	})
	for range 11 {
		s.Key(key.NameTab, 0)
	}
	s.Key(key.NameSpace, 0)
	s.RunUntilIdle(t)
	offset, _ := scroller.Offset()
	tu.Equal(t, "the button and the offset", [2]int{clicked, offset}, [2]int{9, 400})
}

func TestBounce(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		for _, bounce := range []bool{false, true} {
			f := newFeed(phone(rate, 1), 16, even)
			f.Bounce = bounce
			finger, by := f.stage.Touch(f32.Pt(200, 550)), f32.Pt(0, -400)
			finger.MoveBy(by, travelTime(by, speed)).Hold(100 * ms).Wait()
			want := map[bool]int{true: -93}[bounce]
			tu.Equal(t, "stretch", f.Stretch(), want)
			tu.Equal(t, "the last row", f.stage.where(t, "15").Y, float32(575+want))
			finger.Lift().Wait()
			f.stage.RunUntilIdle(t)
			tu.Equal(t, "at rest", [2]int{f.Stretch(), f.scrolled()}, [2]int{0, 200})
		}
	})
}

func TestAFlingBouncesAlikeAtAnyRate(t *testing.T) {
	var stretches []int
	for _, rate := range []float64{24, 60, 240} {
		f := newFeed(phone(rate, 1), 24, even)
		f.Bounce = true
		f.stage.Touch(f32.Pt(200, 550)).MoveBy(f32.Pt(0, -300), 100*ms).Lift().Wait()
		f.stage.Run(190 * ms)
		f.stage.Frame()
		stretches = append(stretches, f.Stretch())
		f.stage.RunUntilIdle(t)
		tu.Equal(t, "at rest", [2]int{f.Stretch(), f.scrolled()}, [2]int{0, 600})
	}
	tu.Equal(t, fmt.Sprint(stretches), stretches[0] < -15 && stretches[0] == stretches[1] && stretches[1] == stretches[2], true)
}

func TestPullToRefresh(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		f := newFeed(phone(rate, 1), 100, even)
		f.RefreshAt = 60
		s := f.stage
		s.swipe(middle, f32.Pt(0, 100), speed)
		s.RunUntilIdle(t)
		tu.Equal(t, "after a short pull", [2]int{f.refreshes, f.Stretch()}, [2]int{0, 0})
		for range 2 {
			s.swipe(middle, f32.Pt(0, 200), speed)
			s.RunUntilIdle(t)
			tu.Equal(t, "after a long one", [2]int{f.refreshes, f.Stretch()}, [2]int{1, 60})
		}
		tu.Equal(t, "held open", f.Refreshing() && s.where(t, "0").Y == 85, true)
		s.do(f.EndRefresh)
		tu.Equal(t, "it does not jump shut", f.Stretch(), 60)
		s.RunUntilIdle(t)
		tu.Equal(t, "ended", !f.Refreshing() && f.Stretch() == 0, true)

		s.swipe(f32.Pt(50, 550), f32.Pt(0, -200), speed)
		s.Touch(middle).MoveBy(f32.Pt(0, 150), 40*ms).Lift().Wait()
		s.RunUntilIdle(t)
		tu.Equal(t, "a fling to the top is no pull", [2]int{f.refreshes, f.scrolled()}, [2]int{1, 0})
	})
}

func TestToArrivesThroughChanges(t *testing.T) {
	for name, change := range map[string]func(*feed){
		"a smaller view": func(f *feed) { f.stage.Size.Y = 240 },
		"a larger view":  func(f *feed) { f.stage.Size.Y = 900 },
		"rows that grow": func(f *feed) { f.height = func(int) int { return 50 + int(min(f.stage.Elapsed(), 2*sec)/(20*ms)) } },
		"smaller rows":   func(f *feed) { f.height = func(int) int { return 20 } },
	} {
		f := newFeed(phone(60, 1), 100, even)
		f.stage.do(func(gtx layout.Context) { f.To(gtx, 99, layout.End, gioanim.Tween(3*sec, nil)) })
		f.stage.Run(sec)
		change(f)
		f.stage.RunUntilIdle(t)
		bounds, _ := f.stage.Bounds("99")
		tu.Equal(t, name, bounds.Max.Y, f.stage.Size.Y)
	}
}

func TestAFingerOrTheWheelStopsTo(t *testing.T) {
	for name, interrupt := range map[string]func(*feed){
		"finger":  func(f *feed) { f.stage.Touch(middle).Hold(50 * ms).Lift().Wait() },
		"wheel":   func(f *feed) { f.stage.Scroll(middle, f32.Pt(0, 1)) },
		"program": func(f *feed) { f.list.ScrollBy(1) },
	} {
		f := newFeed(phone(100, 1), 300, even)
		f.stage.do(func(gtx layout.Context) { f.To(gtx, 100, layout.Start, linear) })
		f.stage.Run(200 * ms)
		interrupt(f)
		f.stage.RunUntilIdle(t)
		tu.Near(t, name, float64(f.scrolled()), 1030, 30)
	}
}

func TestReducedMotionLeavesAFlingAlone(t *testing.T) {
	f := newFeed(phone(60, 1), 300, even)
	f.stage.scene.ReducedMotion = true
	f.stage.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, -420), 100*ms).Lift().Wait()
	f.stage.Run(20 * ms)
	tu.Equal(t, "coasting", f.Moving() && f.scrolled() < 600, true)
}

func TestReducedMotionEndsAStretchAtOnce(t *testing.T) {
	f := newFeed(phone(60, 1), 300, even)
	f.stage.scene.ReducedMotion, f.Bounce = true, true
	finger := f.stage.Touch(middle).MoveBy(f32.Pt(0, 200), 200*ms).Hold(200 * ms)
	finger.Wait()
	tu.Equal(t, "it follows the finger", f.Stretch() > 50, true)
	finger.Lift().Wait()
	f.stage.Run(40 * ms)
	tu.Equal(t, "let go", f.Stretch(), 0)
}
