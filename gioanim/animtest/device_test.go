package animtest_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// listener fills a window, and keeps the pointer events of some kinds.
type listener struct {
	animtest.Window
	events []pointer.Event
}

func listenFor(kinds pointer.Kind) *listener {
	l, all := new(listener), pointer.ScrollRange{Min: math.MinInt32, Max: math.MaxInt32}
	l.Show(func(gtx layout.Context) layout.Dimensions {
		for {
			ev, _ := gtx.Event(pointer.Filter{Target: l, Kinds: kinds, ScrollX: all, ScrollY: all})
			e, ok := ev.(pointer.Event)
			if !ok {
				break
			}
			if e.Kind&kinds != 0 {
				l.events = append(l.events, e)
			}
		}
		defer clip.Rect(image.Rectangle{Max: gtx.Constraints.Max}).Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, l)
		return layout.Dimensions{Size: gtx.Constraints.Max}
	})
	l.events = nil // Gio starts each handler with a cancel.
	return l
}

func heard[T any](l *listener, part func(pointer.Event) T) (parts []T) {
	for _, e := range l.events {
		parts = append(parts, part(e))
	}
	return parts
}

func (l *listener) scrolls() []f32.Point {
	return heard(l, func(e pointer.Event) f32.Point { return e.Scroll })
}

func (l *listener) times() []time.Duration {
	return heard(l, func(e pointer.Event) time.Duration { return e.Time })
}

// A touchpad scrolls a list by the swipe's length, and with momentum it goes on.
func ExampleWindow_Touchpad() {
	for _, momentum := range []bool{false, true} {
		list := layout.List{Axis: layout.Vertical}
		var w animtest.Window
		w.Show(func(gtx layout.Context) layout.Dimensions {
			return list.Layout(gtx, 100, func(gtx layout.Context, _ int) layout.Dimensions {
				return layout.Dimensions{Size: image.Pt(gtx.Constraints.Max.X, 100)}
			})
		})
		w.Touchpad(f32.Pt(200, 300), animtest.Swipe{By: f32.Pt(0, 210), Duration: 100 * time.Millisecond, Momentum: momentum})
		w.Run(2 * time.Second)
		fmt.Printf("momentum %t: row %d\n", momentum, list.Position.First)
	}
	// Output:
	// momentum false: row 2
	// momentum true: row 7
}

func TestASwipeSpeedsUpAndDriftsAcross(t *testing.T) {
	for by, want := range map[f32.Point]string{
		{Y: 210}:  "[(0,10) (2,20) (0,30) (0,40) (2,50) (0,60)]",
		{X: -210}: "[(-10,0) (-20,2) (-30,0) (-40,0) (-50,2) (-60,0)]",
	} {
		l, at := listenFor(pointer.Scroll), f32.Pt(30, 40)
		l.Touchpad(at, animtest.Swipe{By: by, Duration: 100 * time.Millisecond, Drift: 2})
		tu.Equal(t, "it only plans", len(l.events) == 0 && l.Elapsed() == 0 && !l.Idle(), true)
		l.RunUntilIdle(t)
		tu.Equal(t, "the scrolls", fmt.Sprint(l.scrolls()), want)
		tu.Equal(t, "their times", fmt.Sprint(l.times()), "[16ms 33ms 49ms 66ms 83ms 99ms]")
		tu.Equal(t, "the place", l.events[0].Position, at)
		tu.Equal(t, "the source", l.events[0].Source, pointer.Mouse)
	}
}

func TestASwipeOfNoDurationIsOneEvent(t *testing.T) {
	for _, duration := range []time.Duration{0, -time.Second} {
		l := listenFor(pointer.Scroll)
		l.Touchpad(f32.Pt(30, 40), animtest.Swipe{By: f32.Pt(0, 50), Duration: duration})
		l.RunUntilIdle(t)
		tu.Equal(t, "the scrolls", fmt.Sprint(l.scrolls()), "[(0,50)]")
	}
}

func TestMomentumDiesAwayAndOnWaylandHasOneTime(t *testing.T) {
	for wayland, times := range map[bool]int{false: 44, true: 6} {
		l := listenFor(pointer.Scroll)
		l.Wayland = wayland
		l.Touchpad(f32.Pt(30, 40), animtest.Swipe{By: f32.Pt(0, 210), Duration: 100 * time.Millisecond, Momentum: true})
		l.RunUntilIdle(t)
		tu.Equal(t, "events, down to a pixel", len(l.events), 44)
		for i, by := range l.scrolls()[5:] {
			tu.Near(t, "the momentum", float64(by.Y), 60*math.Pow(0.9, float64(i)), 0.001)
		}
		tu.Equal(t, "different times", len(slices.Compact(l.times())), times)
	}
}

func TestASwipeEndsTheLastOnesMomentum(t *testing.T) {
	l := listenFor(pointer.Scroll)
	l.Touchpad(f32.Pt(30, 40), animtest.Swipe{By: f32.Pt(0, 210), Duration: 100 * time.Millisecond, Momentum: true})
	l.Run(200 * time.Millisecond)
	l.events = nil
	l.Touchpad(f32.Pt(30, 40), animtest.Swipe{By: f32.Pt(5, 0)})
	l.RunUntilIdle(t)
	tu.Equal(t, "the scrolls", fmt.Sprint(l.scrolls()), "[(5,0)]")
}

func TestAPlannedCancelTakesEveryFingerOff(t *testing.T) {
	l := listenFor(pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel)
	l.Touch(f32.Pt(10, 10)).MoveBy(f32.Pt(100, 0), time.Second).Lift()
	l.Touch(f32.Pt(90, 90)).Hold(100*time.Millisecond).Cancel().MoveBy(f32.Pt(100, 0), time.Second).Lift()
	tu.Near(t, "seconds until it is idle", l.RunUntilIdle(t).Seconds(), 0.1, 0.02)
	kinds := slices.Compact(heard(l, func(e pointer.Event) pointer.Kind { return e.Kind }))
	tu.Equal(t, "the kinds", fmt.Sprint(kinds), "[Press Drag Cancel]")
}

func TestSecondaryClickPressesTheSecondaryButton(t *testing.T) {
	l, at := listenFor(pointer.Press|pointer.Release), f32.Pt(30, 40)
	l.SecondaryClick(at)
	l.Click(at)
	buttons := heard(l, func(e pointer.Event) pointer.Buttons { return e.Buttons })
	tu.Equal(t, "the buttons", [4]pointer.Buttons(buttons), [4]pointer.Buttons{pointer.ButtonSecondary, 0, pointer.ButtonPrimary, 0})
	tu.Equal(t, "the place", l.events[0].Position, at)
	tu.Equal(t, "the time taken", l.Elapsed(), 0)
}

func TestTimeTickCoarsensEachDevicesTimes(t *testing.T) {
	const takes = 60 * time.Millisecond
	at, by := f32.Pt(30, 40), f32.Pt(100, 0)
	for name, act := range map[string]func(*listener){
		"finger":   func(l *listener) { l.Touch(at).MoveBy(by, takes) },
		"mouse":    func(l *listener) { l.Drag(at, at.Add(by), takes) },
		"touchpad": func(l *listener) { l.Touchpad(at, animtest.Swipe{By: by, Duration: takes}) },
	} {
		l := listenFor(pointer.Drag | pointer.Scroll)
		l.TimeTick = 15625 * time.Microsecond
		act(l)
		l.RunUntilIdle(t)
		times := slices.DeleteFunc(slices.Compact(l.times()), func(d time.Duration) bool { return d == 0 })
		tu.Equal(t, name, fmt.Sprint(times), "[15ms 31ms 46ms]")
	}
}

func TestOnWaylandAFingerLiftsWhereTheLastOneReported(t *testing.T) {
	first, second := f32.Pt(10, 10), f32.Pt(90, 90)
	for wayland, want := range map[bool]f32.Point{false: first, true: second} {
		l := listenFor(pointer.Press | pointer.Release)
		l.Wayland = wayland
		finger := l.Touch(first)
		l.Touch(second)
		finger.Hold(50 * time.Millisecond).Lift().Wait()
		last := l.events[len(l.events)-1]
		tu.Equal(t, "the kind", last.Kind, pointer.Release)
		tu.Equal(t, "the place", last.Position, want)
	}
}
