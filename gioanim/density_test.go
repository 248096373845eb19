package gioanim_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// eachDensity runs a test on screens of 800 by 600 dp. Each call of screen makes a new one.
func eachDensity(t *testing.T, test func(t *testing.T, dp float32, screen func() *stage)) {
	for _, dp := range []float32{1, 3} {
		t.Run(fmt.Sprint("density ", dp), func(t *testing.T) {
			test(t, dp, func() *stage {
				s := sceneStage()
				s.Metric, s.Size = unit.Metric{PxPerDp: dp, PxPerSp: dp}, image.Pt(800, 600).Mul(int(dp))
				return s
			})
		})
	}
}

// showDragged shows a drag that fills the window with a button.
func showDragged(s *stage, d *gioanim.Drag) {
	var button widget.Clickable
	s.show(func(gtx layout.Context) {
		d.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return button.Layout(gtx, sized(s.Size.X, s.Size.Y)) })
	})
}

func showScrolled(s *stage, scroller *gioanim.Scroller) {
	list := layout.List{Axis: layout.Vertical}
	s.show(func(gtx layout.Context) { scroller.Layout(gtx, &list, 1000, wideRow) })
}

func TestSlopIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		// A slanted swipe is taken sooner, before one of Gio's lists could.
		for by, drags := range map[f32.Point]bool{{X: 3.5}: false, {X: 4.5}: true, {X: 3, Y: 2}: false, {X: 3.5, Y: 3}: true} {
			s, d := screen(), gioanim.Drag{Axis: gesture.Horizontal}
			showDragged(s, &d)
			s.Touch(f32.Pt(100, 100)).MoveBy(by.Mul(dp), 100*ms).Hold(50 * ms).Wait()
			tu.Equal(t, fmt.Sprint("dragging after ", by), d.Dragging(), drags)
		}
	})
}

func TestALongPressMayWanderByTheSlopInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		for by, lifts := range map[float32]bool{3.5: true, 4.5: false} {
			q := newQueue(screen(), numbered(100))
			q.LongPress = true
			q.Touch(f32.Pt(200, 100)).MoveBy(f32.Pt(by*dp, 0), 100*ms).Hold(sec).Wait()
			tu.Equal(t, fmt.Sprint("lifted after ", by), q.lifted == 2, lifts)
		}
	})
}

func TestFlingSpeedsAreInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		for speed, want := range map[float32]float32{35: 0, 70: 70, 6000: 6000, 12000: 8000} {
			s, d := screen(), gioanim.Drag{Axis: gesture.Horizontal}
			showDragged(s, &d)
			s.Touch(f32.Pt(100, 100)).MoveBy(f32.Pt(speed*dp*0.4, 0), 400*ms).Lift().Wait()
			tu.Near(t, fmt.Sprint("thrown at ", speed), d.Throw().Velocity.X/dp, want, float64(want)/10)
		}
	})
}

func TestAPagersFlickSpeedIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		for speed, want := range map[float32]int{160: 0, 250: 1} {
			s, p := screen(), new(gioanim.Pager)
			s.show(func(gtx layout.Context) { p.Layout(gtx, 3, wideRow) })
			s.Touch(f32.Pt(700, 20)).MoveBy(f32.Pt(-speed*dp*0.4, 0), 400*ms).Lift().Wait()
			tu.Equal(t, fmt.Sprint("page after a flick at ", speed), p.Page(), want)
		}
	})
}

func TestWhatAPressCatchesIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		// The press comes 10 ms before the end of a steady motion, or else a second before.
		for _, c := range []struct {
			speed  float32
			left   time.Duration
			caught bool
		}{{200, 10 * ms, false}, {300, 10 * ms, true}, {3, sec, false}, {5, sec, true}} {
			s, d := screen(), gioanim.Drag{Axis: gesture.Horizontal}
			showDragged(s, &d)
			s.do(func(gtx layout.Context) { d.To(gtx, f32.Pt(2*c.speed*dp, 0), gioanim.Tween(2*sec, nil)) })
			s.Run(2*sec - c.left)
			s.Press(f32.Pt(700*dp, 100))
			tu.Equal(t, fmt.Sprintf("%+v", c), d.Dragging(), c.caught)
		}
	})
}

func TestTheSpeedOfASeekThatAPressCatchesIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		for speed, clicks := range map[float32]int{200: 1, 320: 0} {
			q := newQueue(screen(), numbered(100))
			q.do(func(gtx layout.Context) { q.ScrollToKey(gtx, int(speed*dp/40), layout.Start, linear) })
			q.Run(500 * ms)
			q.Touch(f32.Pt(200, 110)).Hold(50 * ms).Lift().Wait()
			tu.Equal(t, fmt.Sprint("clicks on a row that passes at ", speed), q.clicks, clicks)
		}
	})
}

func TestRefreshAtIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		// The rubber band shows about half of a pull.
		for pull, open := range map[float32]int{100: 0, 140: 60} {
			s, scroller := screen(), gioanim.Scroller{RefreshAt: 60}
			showScrolled(s, &scroller)
			s.Touch(f32.Pt(100, 100)).MoveBy(f32.Pt(0, pull*dp), 200*ms).Hold(sec).Lift()
			s.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint("stretch after a pull of ", pull), scroller.Stretch(), open*int(dp))
		}
	})
}

func TestKeyStepsAreInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		for name, want := range map[key.Name]int{key.NameDownArrow: 40, key.NamePageDown: 560} {
			s, scroller := screen(), gioanim.Scroller{Keys: true}
			showScrolled(s, &scroller)
			s.Key(name, 0)
			s.RunUntilIdle(t)
			offset, _ := scroller.Offset()
			tu.Equal(t, "offset after "+string(name), offset, want*int(dp))
		}
	})
}

func TestTheEdgeZoneOfALiftedRowIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		// A row of 40 px is moved by some dp, and held some dp from the list's start or, if that is negative, its end.
		for _, c := range []struct{ by, fromEdge, speed float32 }{
			{100, -52, 0}, {100, -24, 450}, {100, -4, 825}, {-100, 52, 0}, {-100, 24, -450}, {3, -24, 0},
		} {
			q := newQueue(screen(), numbered(100))
			top := c.fromEdge * dp
			if top < 0 {
				top += 600*dp - 40
			}
			start := top - c.by*dp
			q.LongPress, q.Position = true, layout.Position{First: 20 + int(start)/40, Offset: -int(start)}
			q.Frame()
			q.Touch(f32.Pt(200, start+20)).Hold(sec).MoveBy(f32.Pt(0, c.by*dp), 50*ms).Hold(20 * ms).Wait()
			before := 40*q.Position.First + q.Position.Offset
			q.Run(100 * ms)
			scrolled := 40*q.Position.First + q.Position.Offset - before
			tu.Equal(t, "a row is lifted", q.lifted >= 0, true)
			tu.Near(t, fmt.Sprintf("%+v", c), float32(scrolled)*10/dp, c.speed, 20)
		}
	})
}

func TestWhatAGlideTakesForAnAnimationIsInDp(t *testing.T) {
	eachDensity(t, func(t *testing.T, dp float32, screen func() *stage) {
		// Layout moves the Glide by a step in each frame. Its motion is so slow that its lag is the sum of the jumps.
		for name, c := range map[string]struct {
			steps []int
			lag   int
		}{
			"two short steps":            {[]int{15, 15}, 0},
			"two long steps":             {[]int{17, 17}, 34},
			"a step within the slack":    {[]int{2, 2, 2, 12}, 0},
			"a step that goes beyond it": {[]int{2, 2, 2, 15}, 13},
		} {
			s, g, x, steps := screen(), new(gioanim.Glide), 0, c.steps
			s.show(func(gtx layout.Context) {
				moved := op.Offset(image.Pt(x, 0)).Push(gtx.Ops)
				g.Layout(gtx, gioanim.Tween(time.Hour, nil), box("box"))
				moved.Pop()
				if len(steps) > 0 {
					x, steps = x+steps[0]*int(dp), steps[1:]
					gtx.Execute(op.InvalidateCmd{})
				}
			})
			s.Run(100 * ms)
			tu.Near(t, name, (float32(x)+50-s.where(t, "box").X)/dp, float32(c.lag), 1)
		}
	})
}
