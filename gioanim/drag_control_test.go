package gioanim_test

import (
	"math"
	"testing"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestDragFromCountsOnlyBeforeTheFirstLayout(t *testing.T) {
	var early, late gioanim.Drag
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		early.From(f32.Pt(200, 30)).Layout(gtx, blank)
		late.Layout(gtx, blank)
		late.From(f32.Pt(200, 30))
	})
	tu.Equal(t, "before", early.Value(), f32.Pt(200, 30))
	tu.Equal(t, "after", late.Value(), f32.Point{})
}

func TestAHeldDragKeepsItsTarget(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Max: f32.Pt(400, 0)})
	finger := s.Touch(middle).MoveBy(f32.Pt(200, 0), 200*ms)
	finger.Wait()
	c.Min.X = 100
	s.do(func(gtx layout.Context) { c.To(gtx, f32.Pt(300, 0), linear) })
	s.Run(300 * ms)
	tu.Equal(t, "offset and target", [2]float32{c.Value().X, c.Target().X}, [2]float32{200, 0})
	finger.Lift().Wait()
	tu.Equal(t, "target after a release from rest", c.Target().X, 200)
	tu.Equal(t, "arrivals", c.arrivals, 1)
}

func TestDragJumpEndsAGestureAndIsNoArrival(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 400}}})
	finger := s.Touch(middle).MoveBy(f32.Pt(200, 0), 400*ms).Lift()
	s.Run(100 * ms)
	c.Jump(c.Snaps[1])
	c.Snaps[1].X = 500
	finger.Wait()
	tu.Equal(t, "offset", c.Value().X, 500)
	tu.Equal(t, "arrivals", c.arrivals, 0)
}

func TestDragToAfterLayoutAsksForAFrame(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		for _, target := range []f32.Point{{X: 100}, {Y: 100}} {
			drag := gioanim.Drag{Axis: gesture.Both}
			s.show(func(gtx layout.Context) {
				drag.Layout(gtx, blank)
				drag.To(gtx, target, linear)
			})
			tu.Equal(t, "moving", drag.Moving(), true)
			tu.Equal(t, "time to rest", s.RunUntilIdle(t), sec)
			tu.Equal(t, "rest", drag.Value(), target)
		}
	})
}

func TestDragToAndArrivedSeeThisFrame(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Max: f32.Pt(400, 0)})
	s.do(func(gtx layout.Context) {
		c.To(gtx, f32.Pt(900, 0), linear)
		tu.Equal(t, "target", c.Target().X, 400)
	})
	s.Run(505 * ms)
	s.do(func(gtx layout.Context) { c.To(gtx, f32.Point{}, linear) })
	tu.Near(t, "where it turned", c.Value().X, 202, 0.01)
	s.Run(990 * ms)
	arrived := false
	s.next = func(gtx layout.Context) { arrived = c.Arrived(gtx) }
	s.Run(10 * ms)
	tu.Equal(t, "arrived before Layout", arrived, true)
}

func TestASpringTakesOverACoastsSpeed(t *testing.T) {
	s := newStage(nil)
	s.Rate = 1000
	c := newCard(s, gioanim.Drag{})
	released := flickCard(s, c, 1000, 200*ms)
	s.do(func(gtx layout.Context) { c.To(gtx, f32.Point{}, gioanim.Spring(4*sec, 0)) })
	s.Run(10 * ms)
	tu.Near(t, "travel in 10 ms", c.Value().X-released, 10, 0.5)
}

func TestACoastEndsWhenItCanNoLongerBeSeen(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	flickCard(s, c, 1000, 200*ms)
	// Of 238 pixels, a tenth of one is left after 1.85 s.
	tu.Near(t, "seconds to rest", s.RunUntilIdle(t).Seconds(), 1.6, 0.5)
}

func TestADragInFlightTurnsToASnapPointThatMoves(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 400}}})
	s.do(func(gtx layout.Context) { c.To(gtx, c.Snaps[1], linear) })
	s.Run(250 * ms)
	c.Snaps[1].X = 600
	s.Frame()
	tu.Equal(t, "offset and target", [2]float32{c.Value().X, c.Target().X}, [2]float32{100, 600})
}

func TestBoundsThatDoNotApplyAreOpen(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Min: f32.Pt(float32(math.NaN()), 0), Max: f32.Pt(100, 0)})
	c.Jump(f32.Pt(-300, 70))
	s.Frame()
	tu.Equal(t, "beyond a NaN, and across the axis", c.Value(), f32.Pt(-300, 70))
	c.Jump(f32.Pt(300, 70))
	s.Frame()
	tu.Equal(t, "beyond the other bound", c.Value(), f32.Pt(100, 70))
}

func TestWithReducedMotionADragArrivesAtOnce(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	c := newCard(s, gioanim.Drag{})
	atRest := func(what string, want float32, arrivals int) {
		t.Helper()
		tu.Near(t, what, c.Value().X, want, 1)
		tu.Equal(t, what+": moving", c.Moving(), false)
		tu.Equal(t, what+": arrivals", c.arrivals, arrivals)
	}
	flickCard(s, c, 840, 200*ms)
	s.scene.ReducedMotion = true
	s.Run(10 * ms)
	atRest("a coast under way", 368, 1)
	s.do(func(gtx layout.Context) {
		c.To(gtx, f32.Point{}, linear)
		tu.Equal(t, "straight after To", c.Value().X, 0)
	})
	atRest("To", 0, 2)

	var drag gioanim.Drag
	s.show(func(gtx layout.Context) { drag.Layout(gtx, blank) })
	s.Touch(middle).MoveBy(f32.Pt(168, 0), 200*ms).Lift().Wait()
	tu.Near(t, "the frame of a fling", drag.Value().X, 368, 1)
}
