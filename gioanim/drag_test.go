package gioanim_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// card is a draggable button, 100 pixels square.
type card struct {
	gioanim.Drag
	button           widget.Clickable
	disabled         bool
	clicks, arrivals int
}

func newCard(s *stage, drag gioanim.Drag) *card {
	c := &card{Drag: drag}
	s.Size = image.Pt(960, 960)
	s.show(func(gtx layout.Context) {
		if c.disabled {
			gtx = gtx.Disabled()
		}
		c.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			for c.button.Clicked(gtx) {
				c.clicks++
			}
			return c.button.Layout(gtx, box("card"))
		})
		if c.Arrived(gtx) {
			c.arrivals++
		}
	})
	return c
}

var middle = f32.Pt(50, 50)

func TestDragFollowsAndCoasts(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		c := newCard(s, gioanim.Drag{Axis: gesture.Both})
		s.Press(middle)
		s.Move(f32.Pt(134, 92), 100*ms)
		tu.Equal(t, "under the pointer", s.where(t, "card"), f32.Pt(134, 92))
		s.Release()
		target := c.Target()
		tu.Near(t, "target x", target.X, 84+840/4.2, 0.1)
		tu.Near(t, "target y", target.Y, 42+420/4.2, 0.1)
		s.RunUntilIdle(t)
		tu.Equal(t, "rest", c.Value(), target)
		tu.Equal(t, "clicks and arrivals", [2]int{c.clicks, c.arrivals}, [2]int{0, 1})
		s.Click(target.Add(middle))
		tu.Equal(t, "clicks", c.clicks, 1)
	})
}

func TestHoldingBeforeReleaseGivesNoFling(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	s.Press(middle)
	s.Move(f32.Pt(250, 90), 200*ms)
	s.Run(20 * ms)
	tu.Equal(t, "frames while held still", s.Run(180*ms), 0)
	s.Release()
	tu.Equal(t, "moving", c.Moving(), false)
	tu.Equal(t, "offset", c.Value(), f32.Pt(200, 0))
}

func TestDragResistsAndIsCaughtWithoutAJump(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Max: f32.Pt(200, 0)})
	s.Press(middle)
	s.Move(f32.Pt(350, 50), 100*ms)
	tu.Near(t, "past the bound", c.Value().X, 252.02, 0.01)
	s.Run(sec)
	s.Release()
	s.Run(50 * ms)
	flying := c.Value()
	s.Press(flying.Add(middle))
	s.Move(flying.Add(middle), sec)
	tu.Near(t, "caught", c.Value().X, flying.X, 1e-3)
	tu.Equal(t, "held, and past the bound", c.Dragging() && flying.X > 220, true)
	s.Release()
	s.RunUntilIdle(t)
	tu.Equal(t, "rest", c.Value(), f32.Pt(200, 0))
	tu.Equal(t, "clicks", c.clicks, 0)
}

func TestReleaseSnapsNearWhereItWouldHaveStopped(t *testing.T) {
	for duration, want := range map[time.Duration]float32{sec: 0, 100 * ms: 300, 40 * ms: 600} {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 300}, {X: 600}}})
		s.Drag(middle, f32.Pt(130, 50), duration)
		s.RunUntilIdle(t)
		tu.Equal(t, "rest after "+duration.String(), c.Value().X, want)
	}
}

func TestFlingsAreTheSameAtAnyRate(t *testing.T) {
	for name, snaps := range map[string][]f32.Point{"into a bound": nil, "to a snap point": {{}, {X: 250}}} {
		t.Run(name, func(t *testing.T) {
			checkSmooth(t, 0.01, 2000, func(s *stage) {
				c := newCard(s, gioanim.Drag{Max: f32.Pt(250, 0), Snaps: snaps})
				s.Watch("x", func() float32 { return c.Value().X })
				s.Drag(middle, f32.Pt(150, 50), 100*ms)
				s.RunUntilIdle(t)
				tu.Equal(t, "rest", c.Value().X, 250)
			})
		})
	}
}

func TestInterruptedGestureStartsNoFling(t *testing.T) {
	for name, interrupt := range map[string]func(*stage, *card){
		"cancelled": func(s *stage, _ *card) { s.Queue(pointer.Event{Kind: pointer.Cancel}) },
		"disabled":  func(s *stage, c *card) { c.disabled = true; s.Frame() },
	} {
		for want, snaps := range map[float32][]f32.Point{200: nil, 0: {{}, {X: 300}}} {
			s := newStage(new(gioanim.Scene))
			c := newCard(s, gioanim.Drag{Snaps: snaps})
			s.Press(middle)
			s.Move(f32.Pt(250, 50), 100*ms)
			interrupt(s, c)
			s.Release()
			s.RunUntilIdle(t)
			tu.Equal(t, name, c.Value().X, want)
			tu.Equal(t, name+": dragging", c.Dragging(), false)
		}
	}
}

func TestDragToAndMovingSnapPoints(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	c := newCard(s, gioanim.Drag{Axis: gesture.Vertical, Max: f32.Pt(0, 400), Snaps: []f32.Point{{}, {Y: 400}}})
	s.do(func(gtx layout.Context) { c.To(gtx, f32.Pt(0, 999), linear) })
	tu.Equal(t, "not moved yet", c.Value(), f32.Point{})
	s.RunUntilIdle(t)
	tu.Equal(t, "within the bounds", c.Value().Y, 400)
	c.Max.Y, c.Snaps[1].Y = 500, 500
	s.Frame()
	tu.Equal(t, "moved with its snap point, and idle", c.Value().Y == 500 && s.Idle(), true)

	s.scene.ReducedMotion = true
	s.Drag(f32.Pt(50, 550), f32.Pt(50, 400), 50*ms)
	tu.Equal(t, "reduced", c.Value().Y, 0)
	tu.Equal(t, "arrivals", c.arrivals, 2)
}

func TestDragStartsFromAnOffsetOnce(t *testing.T) {
	var drag gioanim.Drag
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		drag.Arrived(gtx)
		drag.From(f32.Pt(200, 0)).Layout(gtx, box("card"))
	})
	s.Drag(s.where(t, "card"), f32.Pt(240, 50), sec)
	tu.Equal(t, "offset", drag.Value(), f32.Pt(190, 0))
}

func TestTapsOnAWidgetInFlight(t *testing.T) {
	for wait, clicks := range map[time.Duration]int{30 * ms: 0, 340 * ms: 1} {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 500}}})
		s.do(func(gtx layout.Context) { c.To(gtx, c.Snaps[1], gioanim.Motion{}) })
		s.Run(wait)
		s.Click(s.where(t, "card"))
		s.RunUntilIdle(t)
		tu.Equal(t, "it carries on", c.Value().X, 500)
		tu.Equal(t, "clicks after "+wait.String(), c.clicks, clicks)
	}
}

func TestSnapPointsThatChange(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 400}}})
	c.Jump(c.Snaps[1])
	c.Snaps = []f32.Point{{}, {X: 200}, {X: 400}}
	s.Frame()
	tu.Equal(t, "with one more", c.Value().X, 400)
	s.Press(s.where(t, "card"))
	s.Move(middle, 100*ms)
	c.Snaps[2].X = 500
	s.Queue(pointer.Event{Kind: pointer.Cancel})
	s.RunUntilIdle(t)
	tu.Equal(t, "cancelled after it moved", c.Value().X, 500)
}

func TestSwipeAndScrollShareATouch(t *testing.T) {
	for name, step := range map[string]f32.Point{"swipe": {X: -10, Y: -1}, "scroll": {X: -1, Y: -10}} {
		var drag gioanim.Drag
		list, s := layout.List{Axis: layout.Vertical}, newStage(nil)
		s.show(func(gtx layout.Context) {
			list.Layout(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				if i == 1 {
					return drag.Layout(gtx, blank)
				}
				return blank(gtx)
			})
		})
		touch := pointer.Event{Kind: pointer.Press, Source: pointer.Touch, Position: f32.Pt(90, 190)}
		for range 8 {
			s.Queue(touch)
			s.Run(10 * ms)
			touch.Kind, touch.Position, touch.Time = pointer.Move, touch.Position.Add(step), s.Elapsed()
		}
		tu.Equal(t, name+": swiped", drag.Value().X != 0, name == "swipe")
		tu.Equal(t, name+": scrolled", list.Position.Offset != 0, name == "scroll")
	}
}
