package gioanim_test

import (
	"math"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// flickCard swipes a card to the right at a speed, in pixels per second, and
// returns where the finger let go of it.
func flickCard(s *stage, c *card, speed float32, duration time.Duration) float32 {
	distance := f32.Pt(speed*float32(duration.Seconds()), 0)
	s.Touch(c.Value().Add(middle)).MoveBy(distance, duration).Lift().Wait()
	return c.Value().X
}

// A coast covers its first speed divided by the friction.
func TestFrictionSetsHowFarADragCoasts(t *testing.T) {
	for friction, want := range map[float64]float32{0: 1000 / 4.2, 2: 500, 10: 100} {
		for _, rate := range []float64{24, 240} {
			s := sceneAt(rate)
			c := newCard(s, gioanim.Drag{Friction: friction})
			released := flickCard(s, c, 1000, 200*ms)
			s.RunUntilIdle(t)
			tu.Near(t, "coast", c.Value().X-released, want, 1)
		}
	}
}

func TestFrictionDecidesWhichSnapPointAFlingReaches(t *testing.T) {
	for friction, want := range map[float64]float32{1.25: 1000, 2.5: 600, 10: 300} {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{Friction: friction, Snaps: []f32.Point{{}, {X: 300}, {X: 600}, {X: 1000}}})
		flickCard(s, c, 1000, 200*ms)
		tu.Equal(t, "target", c.Target().X, want)
	}
}

// As in Gio's lists, a fling is from 50 to 8,000 dp a second.
func TestFlingSpeedIsLimitedInDp(t *testing.T) {
	for _, c := range []struct{ density, speed, kept float32 }{
		{1, 40, 0}, {1, 60, 60}, {1, 7000, 7000}, {1, 20000, 8000},
		{3, 120, 0}, {3, 20000, 20000}, {3, 40000, 24000},
	} {
		s := newStage(nil)
		s.Metric = unit.Metric{PxPerDp: c.density}
		thrown := newCard(s, gioanim.Drag{})
		released := flickCard(s, thrown, c.speed, 400*ms)
		tu.Near(t, "coast", thrown.Target().X-released, c.kept/4.2, 2)
	}
}

func TestALimitedFlingKeepsItsDirection(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Axis: gesture.Both})
	s.Drag(middle, middle.Add(f32.Pt(1200, 1600)), 100*ms)
	coast := c.Target().Sub(c.Value())
	tu.Near(t, "coast in x", coast.X, 0.6*8000/4.2, 2)
	tu.Near(t, "coast in y", coast.Y, 0.8*8000/4.2, 2)
}

func TestAReleaseChoosesASnapPointOnBothAxes(t *testing.T) {
	corners := []f32.Point{{}, {X: 300}, {Y: 300}, {X: 300, Y: 300}}
	for _, corner := range corners[1:] {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{Axis: gesture.Both, Snaps: corners})
		s.Touch(middle).MoveBy(corner.Mul(0.6), 200*ms).Hold(300 * ms).Lift().Wait()
		tu.Equal(t, "target", c.Target(), corner)
	}
}

func TestADragReturnsWithItsOwnMotion(t *testing.T) {
	for name, drag := range map[string]gioanim.Drag{
		"to a snap point": {Motion: linear, Snaps: []f32.Point{{}}},
		"into its bounds": {Motion: linear, Min: f32.Pt(-100, 0)},
	} {
		s := newStage(nil)
		c := newCard(s, drag)
		s.Touch(middle).MoveBy(f32.Pt(200, 0), 200*ms).Hold(300 * ms).Lift().Wait()
		released := c.Value().X
		s.Run(250 * ms)
		tu.Near(t, name, c.Value().X, 0.75*released, 0.01)
	}
}

func TestDragToUsesTheMotionItIsGiven(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		c := newCard(s, gioanim.Drag{})
		s.do(func(gtx layout.Context) { c.To(gtx, f32.Pt(400, 0), linear.After(sec)) })
		s.Run(10 * ms)
		tu.Equal(t, "frames in the delay", s.Run(980*ms), 0)
		s.Run(260 * ms)
		tu.Near(t, "a quarter of the way", c.Value().X, 100, 0.01)
		s.do(func(gtx layout.Context) { c.To(gtx, f32.Pt(400, 0), gioanim.Motion{}) })
		s.Run(250 * ms)
		tu.Near(t, "after the same target again", c.Value().X, 200, 0.01)
		tu.Equal(t, "arrivals on the way", c.arrivals, 0)
	})
}

// furthestAfter returns how far right a card gets before it rests.
func furthestAfter(t *testing.T, s *stage, c *card) (furthest float32) {
	s.RunUntil(t, func() bool {
		furthest = max(furthest, c.Value().X)
		return s.Idle()
	})
	return furthest
}

// A critically damped spring that starts on its target with speed v gets v/(eω) from it.
func TestACoastSwingsPastABoundOnTheDragsSpring(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Max: f32.Pt(300, 0), Motion: gioanim.Spring(sec, 0)})
	released := flickCard(s, c, 2000, 96*ms)
	speedAtBound := 2000 - 4.2*(300-released)
	tu.Near(t, "furthest", furthestAfter(t, s, c), 300+speedAtBound/(math.E*2*math.Pi), 1)
	tu.Equal(t, "rest", c.Value().X, 300)
}

func TestASpringToASnapPointCarriesTheSpeedThatWasShown(t *testing.T) {
	s := newStage(nil)
	s.Rate = 1000
	c := newCard(s, gioanim.Drag{Min: f32.Pt(-100, 0), Snaps: []f32.Point{{}}, Motion: gioanim.Spring(4*sec, 0)})
	finger := s.Touch(middle).MoveBy(f32.Pt(392, 0), 392*ms)
	finger.Wait()
	before := c.Value().X
	finger.MoveBy(f32.Pt(8, 0), 8*ms).Lift().Wait()
	released := c.Value().X
	s.Run(8 * ms)
	tu.Near(t, "the step after the release", c.Value().X-released, released-before, 0.4)
}

func TestBoundsMayBeSwappedOrOpen(t *testing.T) {
	inf := float32(math.Inf(1))
	for name, c := range map[string]struct{ min, max, lowest, highest float32 }{
		"swapped":    {200, -100, -100, 200},
		"open above": {-100, inf, -100, 5000},
		"open below": {-inf, 200, -5000, 200},
		"equal":      {70, 70, -5000, 5000},
	} {
		s := newStage(nil)
		sent := newCard(s, gioanim.Drag{Min: f32.Pt(c.min, 0), Max: f32.Pt(c.max, 0)})
		for target, want := range map[float32]float32{-5000: c.lowest, 5000: c.highest, 30: 30} {
			s.do(func(gtx layout.Context) { sent.To(gtx, f32.Pt(target, 0), linear) })
			tu.Equal(t, name, sent.Target().X, want)
		}
	}
}

func TestTheRubberBandStretchesByTheViewAlongItsAxis(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Axis: gesture.Vertical, Min: f32.Pt(0, -100)})
	s.Size.Y = 220
	s.Frame()
	s.Touch(middle).MoveBy(f32.Pt(0, 400), 200*ms).Wait()
	// A pull of the view's length over 0.55 shows as half of the view.
	tu.Near(t, "past the bound", c.Value().Y, 110, 0.5)
}

func TestTheFrameOfAReleaseIsDrawnUnderTheFinger(t *testing.T) {
	s := newStage(nil)
	newCard(s, gioanim.Drag{})
	s.Touch(middle).MoveBy(f32.Pt(200, 0), 200*ms).Lift().Wait()
	tu.Near(t, "the card's centre", s.where(t, "card").X, 250, 1)
}
