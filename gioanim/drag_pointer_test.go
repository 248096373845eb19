package gioanim_test

import (
	"math"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestATrembleIsAClickAndASwipeIsNot(t *testing.T) {
	for _, density := range []float32{1, 3} {
		for dp, swiped := range map[float32]bool{3: false, 6: true} {
			s := newStage(new(gioanim.Scene))
			s.Metric = unit.Metric{PxPerDp: density}
			c := newCard(s, gioanim.Drag{})
			s.Touch(middle).MoveBy(f32.Pt(dp*density, 0), 100*ms).Hold(200 * ms).Lift().Wait()
			tu.Equal(t, "moved", c.Value().X != 0, swiped)
			tu.Equal(t, "clicked", c.clicks == 1, !swiped)
			tu.Equal(t, "arrived", c.arrivals == 1, swiped)
		}
	}
}

func TestASwipeAcrossTheAxisIsLeftToOthers(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	s.Touch(f32.Pt(10, 10)).MoveBy(f32.Pt(15, 80), 200*ms).Wait()
	tu.Equal(t, "dragging", c.Dragging(), false)
}

func TestADragTakesOnlyPressesOnItself(t *testing.T) {
	var (
		drag   gioanim.Drag
		behind widget.Clickable
		clicks int
	)
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		for behind.Clicked(gtx) {
			clicks++
		}
		behind.Layout(gtx, layout.Spacer{Width: 800, Height: 600}.Layout)
		drag.From(f32.Pt(200, 0)).Layout(gtx, blank)
	})
	s.Click(f32.Pt(250, 50))
	tu.Equal(t, "clicks through it", clicks, 0)
	s.Drag(middle, f32.Pt(150, 50), 100*ms)
	tu.Equal(t, "offset after a drag beside it", drag.Value(), f32.Pt(200, 0))
	tu.Equal(t, "clicks beside it", clicks, 1)
}

func TestASecondFingerDoesNotDisturbTheFirst(t *testing.T) {
	for _, rate := range []float64{24, 240} {
		s := sceneAt(rate)
		c := newCard(s, gioanim.Drag{})
		first := s.Touch(middle).MoveBy(f32.Pt(200, 0), 2*sec)
		s.Run(200 * ms)
		s.Touch(middle).MoveBy(f32.Pt(-40, 0), 200*ms).Lift().Wait()
		tu.Near(t, "after the second has lifted", c.Value().X, 40, 0.01)
		first.Wait()
		tu.Near(t, "at the end", c.Value().X, 200, 0.01)
		tu.Equal(t, "dragging", c.Dragging(), true)
	}
}

func TestOnlyThePrimaryButtonDrags(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	e := pointer.Event{Kind: pointer.Press, Source: pointer.Mouse, Buttons: pointer.ButtonSecondary, Position: middle}
	s.Queue(e)
	e.Kind, e.Position = pointer.Move, f32.Pt(150, 50)
	s.Queue(e)
	tu.Equal(t, "offset", c.Value(), f32.Point{})
}

// reportTouch sends one report of a finger, for what a well-behaved screen would not send.
func reportTouch(s *stage, kind pointer.Kind, x float32) {
	s.Run(20 * ms)
	s.Queue(pointer.Event{Kind: kind, Source: pointer.Touch, Position: f32.Pt(x, 50), Time: s.Elapsed()})
}

func TestADragCopesWithOddReports(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	reportTouch(s, pointer.Press, 50)
	reportTouch(s, pointer.Move, 90)
	reportTouch(s, pointer.Move, float32(math.NaN()))
	tu.Equal(t, "after a place that is NaN", c.Value().X, 40)
	s.Run(sec)
	reportTouch(s, pointer.Press, 60)
	reportTouch(s, pointer.Move, 80)
	tu.Equal(t, "after a release was lost", c.Value().X, 60)
	reportTouch(s, pointer.Release, 100)
	tu.Equal(t, "after a release in another finger's place", c.Value().X, 60)
}

func TestAFlickOfTwoReportsIsAFling(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	s.TouchRate = 50
	s.Touch(middle).MoveBy(f32.Pt(21, 0), 20*ms).Lift().Wait()
	tu.Near(t, "target", c.Target().X, 21+1050/4.2, 1)
}

func TestASecondFlingOwesNothingToTheFirst(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{})
	flickCard(s, c, 2100, 40*ms)
	s.Run(10 * ms)
	released := flickCard(s, c, -840, 24*ms)
	tu.Near(t, "coast", c.Target().X-released, -200, 1)
}

func TestAPressCatchesWhatIsFastOrFarFromItsTarget(t *testing.T) {
	for name, c := range map[string]struct {
		density, distance float32
		elapsed           time.Duration
		caught            bool
	}{
		"slow and far":                  {1, 100, 900 * ms, true},
		"fast and near":                 {1, 300, 990 * ms, true},
		"slow and near":                 {1, 100, 980 * ms, false},
		"slow and near, measured in dp": {3, 500, 980 * ms, false},
	} {
		s := newStage(nil)
		s.Metric = unit.Metric{PxPerDp: c.density}
		flying := newCard(s, gioanim.Drag{})
		s.do(func(gtx layout.Context) { flying.To(gtx, f32.Pt(c.distance, 0), linear) })
		s.Run(c.elapsed)
		pressed := flying.Value()
		s.Touch(pressed.Add(middle)).Wait()
		s.Run(100 * ms)
		tu.Equal(t, name+": dragging", flying.Dragging(), c.caught)
		tu.Equal(t, name+": stopped", flying.Value() == pressed, c.caught)
	}
}

func TestALongPressInFlightIsNoTap(t *testing.T) {
	for hold, want := range map[time.Duration]float32{50 * ms: 500, 500 * ms: 0} {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{Snaps: []f32.Point{{}, {X: 500}}})
		s.do(func(gtx layout.Context) { c.To(gtx, c.Snaps[1], linear) })
		s.Run(200 * ms)
		s.Touch(s.where(t, "card")).Hold(hold).Lift().Wait()
		tu.Equal(t, "target after "+hold.String(), c.Target().X, want)
	}
}

func TestADisabledPassDoesNotEndAGesture(t *testing.T) {
	var drag gioanim.Drag
	s := newStage(new(gioanim.Scene))
	s.show(func(gtx layout.Context) {
		drag.Layout(gtx, blank)
		drag.Update(gtx.Disabled())
	})
	s.Touch(middle).MoveBy(f32.Pt(200, 0), 200*ms).Wait()
	tu.Equal(t, "offset", drag.Value(), f32.Pt(200, 0))
}
