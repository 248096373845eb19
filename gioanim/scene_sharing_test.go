package gioanim_test

import (
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

func TestEachClockAsksForItsOwnTicks(t *testing.T) {
	var watch tween.Stopwatch
	clocks := map[string]func(layout.Context){
		"Now":       func(gtx layout.Context) { gioanim.Now(gtx, sec) },
		"Elapsed":   func(gtx layout.Context) { gioanim.Elapsed(gtx, &watch, sec) },
		"Remaining": func(gtx layout.Context) { gioanim.Remaining(gtx, &watch, time.Hour, sec) },
	}
	bothWays(t, func(t *testing.T, s *stage) {
		for name, clock := range clocks {
			watch = tween.Stopwatch{}
			watch.Play(s.Now())
			s.show(clock)
			tu.Equal(t, name+": frames", s.Run(5*sec), 5)
			watch.Pause(s.Now())
			s.Frame()
			tu.Equal(t, name+": idle with the stopwatch paused", s.Idle(), name != "Now")
		}
	})
}

func TestALoopKeepsItsScenesSpeed(t *testing.T) {
	var (
		loop  gioanim.Loop
		phase float32
	)
	s := newStage(&gioanim.Scene{Speed: 0.25})
	s.show(func(gtx layout.Context) { phase = loop.Phase(gtx, sec, 0) })
	s.Run(sec)
	tu.Near(t, "phase", phase, 0.25, 1e-6)
}

func TestALoopTicksAtAnIntervalThatDoesNotDivideItsPeriod(t *testing.T) {
	var (
		loop  gioanim.Loop
		phase float32
	)
	s := newStage(nil)
	s.show(func(gtx layout.Context) { phase = loop.Phase(gtx, sec, 300*ms) })
	tu.Equal(t, "frames", s.Run(1200*ms), 4)
	tu.Near(t, "phase", phase, 0.2, 1e-6)

	s.show(func(gtx layout.Context) { loop.Phase(gtx, 0, 300*ms) })
	tu.Equal(t, "idle without a period", s.Idle(), true)
}

func TestSpringsInOneSceneMoveAsTheyDoAlone(t *testing.T) {
	specs := []spring.Spec{spring.Physical(1, 100, 10), spring.Physical(1, 400, 10), spring.Physical(1, 400, 30)}
	positions := func(scene *gioanim.Scene) (at [3]float32) {
		var values [3]gioanim.Float
		s := newStage(scene)
		s.show(func(gtx layout.Context) {
			for i, spec := range specs {
				at[i] = values[i].From(0).To(gtx, 100, gioanim.SpringOf(spec))
			}
		})
		s.Run(100 * ms)
		return at
	}
	alone := positions(nil)
	for i, together := range positions(new(gioanim.Scene)) {
		tu.Near(t, "position", together, alone[i], 1e-3)
	}
}

func TestDelaysAddUp(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(100, linear.After(sec).After(2*sec).After(-500*ms))
	tu.Equal(t, "time to rest", m.RunUntilIdle(t), 3500*ms)
}

func TestASceneReachedTwiceKeepsEveryRequest(t *testing.T) {
	for name, values := range map[string]func(layout.Context) map[string]any{
		"directly":                func(gtx layout.Context) map[string]any { return gtx.Values },
		"through a fresh context": func(layout.Context) map[string]any { return nil },
	} {
		var before, inside gioanim.Float
		s := newStage(&gioanim.Scene{Speed: 2})
		s.show(func(gtx layout.Context) {
			before.From(0).To(gtx, 100, linear)
			gtx.Values = values(gtx)
			s.scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				inside.From(0).To(gtx, 100, gioanim.Tween(200*ms, nil))
				return layout.Dimensions{}
			})
		})
		s.Run(50 * ms)
		tu.Near(t, name+": inside", inside.Value(), 50, 1e-3)
		s.RunUntilIdle(t)
		tu.Equal(t, name+": before", before.Value(), 100)
	}
}

func TestASceneForgetsValuesThatTheProgramDrops(t *testing.T) {
	var scene gioanim.Scene
	s, values := newStage(nil), map[string]any{"theme": "dark"}
	s.show(func(gtx layout.Context) {
		gtx.Values = values
		scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			tu.Equal(t, "theme", gtx.Values["theme"], values["theme"])
			return layout.Dimensions{}
		})
	})
	values = nil
	s.Frame()
}

func TestAnInnerScenesWakeUpPassesThroughADisabledContext(t *testing.T) {
	var inner gioanim.Scene
	s := newStage(new(gioanim.Scene))
	s.show(func(gtx layout.Context) {
		inner.Layout(gtx.Disabled(), func(gtx layout.Context) layout.Dimensions {
			gioanim.Now(gtx, sec)
			return layout.Dimensions{}
		})
	})
	tu.Equal(t, "frames", s.Run(3*sec), 3)
}

func TestRawDeltaIsZeroAfterAnIdleGap(t *testing.T) {
	m := newMover(newStage(new(gioanim.Scene)))
	m.send(100, linear)
	m.RunUntilIdle(t)
	tu.Equal(t, "in motion", m.scene.RawDelta(), 10*ms)
	m.Run(sec)
	m.Frame()
	tu.Equal(t, "after the gap", m.scene.RawDelta(), 0)
}

func TestAStepperLosesNothingToASecondDeltaInAFrame(t *testing.T) {
	var (
		stepper gioanim.Stepper
		total   time.Duration
	)
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		total += stepper.Delta(gtx)
		stepper.Continue(gtx)
		total += stepper.Delta(gtx)
	})
	s.Run(sec)
	tu.Equal(t, "total", total, sec)
}

func TestALoopCarriesOnInAnotherScene(t *testing.T) {
	var (
		loop  gioanim.Loop
		phase float32
	)
	s := newStage(new(gioanim.Scene))
	s.show(func(gtx layout.Context) { phase = loop.Phase(gtx, sec, 0) })
	s.Run(300 * ms)
	s.scene = new(gioanim.Scene)
	s.Run(300 * ms)
	tu.Near(t, "phase", phase, 0.6, 1e-6)
}
