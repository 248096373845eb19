package gioanim_test

import (
	"image/color"
	"math"
	"testing"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestWithoutASpringAPushComesBackOnTheZeroMotion(t *testing.T) {
	pushed := func(motion gioanim.Motion) float32 {
		m := newMover(newStage(nil))
		m.motion = motion
		m.do(func(gtx layout.Context) { m.x.SetVelocity(gtx, 1000) })
		m.Run(50 * ms)
		return m.x.Value()
	}
	want := pushed(gioanim.Motion{})
	tu.Equal(t, "it has moved", want > 10, true)
	tu.Equal(t, "with a tween", pushed(linear), want)
	tu.Equal(t, "with a spring that cannot run", pushed(gioanim.Spring(sec, 1)), want)
}

func TestAPushEndsWithinAQuarterOfAPixelOnADenseScreen(t *testing.T) {
	const density = 4
	s := newStage(nil)
	s.Metric = unit.Metric{PxPerDp: density}
	var length gioanim.Dp
	s.show(func(gtx layout.Context) { length.To(gtx, 0, gioanim.Spring(sec, 0)) })
	s.do(func(gtx layout.Context) { length.SetVelocity(gtx, 10_000) })
	var last unit.Dp
	for length.Moving() {
		last = length.Value()
		s.Run(10 * ms)
	}
	tu.Near(t, "the last snap in pixels", last*density, 0, 0.25)
}

func TestACurveThatBlowsUpCountsAsLinear(t *testing.T) {
	for _, y := range []float64{math.Inf(1), math.Inf(-1), math.NaN()} {
		m := newMover(newStage(nil))
		m.send(100, gioanim.Tween(sec, func(float64) float64 { return y }))
		m.Run(250 * ms)
		tu.Near(t, "value", m.x.Value(), 25, 1e-3)
	}
}

func TestLerpColorKeepsTheHueOfATransparentEnd(t *testing.T) {
	opaque, transparent := color.NRGBA{B: 255, A: 255}, color.NRGBA{R: 200, G: 100}
	tu.Equal(t, "at the end", gioanim.LerpColor(opaque, transparent, 1), transparent)
	tu.Equal(t, "at NaN", gioanim.LerpColor(opaque, transparent, math.NaN()), transparent)
	tu.Equal(t, "between equals", gioanim.LerpColor(transparent, transparent, 0.5), transparent)
}

func TestOnlyAPushThatMovesSomethingEndsInAnArrival(t *testing.T) {
	m := newMover(newStage(new(gioanim.Scene)))
	push := func(velocity float32) { m.do(func(gtx layout.Context) { m.x.SetVelocity(gtx, velocity) }) }
	push(0)
	m.scene.ReducedMotion = true
	push(1000)
	tu.Equal(t, "arrivals", m.arrivals, 0)

	m.scene.ReducedMotion = false
	m.send(100, gioanim.Motion{})
	m.Run(50 * ms)
	push(0)
	tu.Equal(t, "velocity after a push of zero", m.x.Velocity(), 0)
}

func TestArrivedBeforeToSeesThisFrame(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(100, linear)
	m.Run(990 * ms)
	arrived := false
	m.next = func(gtx layout.Context) { arrived = m.x.Arrived(gtx) }
	m.Run(10 * ms)
	tu.Equal(t, "arrived", arrived, true)
}

func TestAPushAfterToAsksForAFrame(t *testing.T) {
	var x gioanim.Float
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		x.To(gtx, 0, gioanim.Motion{})
		if s.Frames() == 0 {
			x.SetVelocity(gtx, 1000)
		}
	})
	s.Run(50 * ms)
	tu.Equal(t, "it has moved", x.Value() > 10, true)
}

func TestVelocitySurvivesWhatTakesNoTime(t *testing.T) {
	for name, interrupt := range map[string]func(m *mover, gtx layout.Context){
		"a push that is NaN":         func(m *mover, gtx layout.Context) { m.x.SetVelocity(gtx, float32(math.NaN())) },
		"a tween that has not begun": func(m *mover, gtx layout.Context) { m.x.To(gtx, 500, linear) },
	} {
		m := newMover(newStage(nil))
		m.send(100, gioanim.Motion{})
		m.Run(50 * ms)
		before := m.x.Velocity()
		m.do(func(gtx layout.Context) { interrupt(m, gtx) })
		tu.Equal(t, "velocity after "+name, m.x.Velocity(), before)
	}
}

func TestAMotionThatCannotRunStillWaitsOutItsDelay(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(100, gioanim.Tween(0, nil).After(sec))
	m.Run(500 * ms)
	m.Frame()
	tu.Equal(t, "halfway through the delay", m.x.Value(), 0)
	m.Run(500 * ms)
	tu.Equal(t, "at its end", m.x.Value(), 100)
}

func TestATweenOfNoDistanceAsksForNoFrames(t *testing.T) {
	m := newMover(newStage(nil))
	m.motion = linear
	m.do(func(gtx layout.Context) { m.x.To(gtx, 100, linear) })
	tu.Near(t, "frames after there and back", float64(m.Run(sec)), 0, 1)
}
