package gioanim_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func TestSceneServesDisabledWidgetsAndInnerScenes(t *testing.T) {
	var plain, slow gioanim.Float
	s, inner := newStage(new(gioanim.Scene)), gioanim.Scene{Speed: 0.5}
	s.show(func(gtx layout.Context) {
		plain.From(0).To(gtx.Disabled(), 100, linear)
		inner.Layout(gtx.Disabled(), func(gtx layout.Context) layout.Dimensions {
			slow.From(0).To(gtx, 100, linear)
			return layout.Dimensions{}
		})
	})
	s.Run(500 * ms)
	tu.Equal(t, "values", [2]float32{plain.Value(), slow.Value()}, [2]float32{50, 25})
	tu.Equal(t, "rest of the time", s.RunUntilIdle(t), 1500*ms)
}

func TestSceneSettings(t *testing.T) {
	scene := &gioanim.Scene{Speed: 0.5, MaxDelta: 200 * ms}
	m := newMover(newStage(scene))
	m.send(1000, linear.After(sec))
	tu.Equal(t, "frames in a slow delay", m.Run(2*sec), 1)
	m.Stall(time.Hour)
	tu.Near(t, "own clamp", m.x.Value(), 100, 1e-3)

	scene.Paused = true
	tu.Equal(t, "frames in a pause", m.Run(time.Minute), 1)
	m.do(func(layout.Context) { scene.Paused, scene.Speed = false, 0 })
	tu.Near(t, "after the pause", m.x.Value(), 100, 1e-3)
	m.Run(100 * ms)
	tu.Near(t, "at full speed", m.x.Value(), 200, 1e-3)

	m.do(func(layout.Context) { scene.ReducedMotion = true })
	tu.Equal(t, "reduced in mid-motion", m.x.Value(), 1000)
	m.send(5, linear.After(sec))
	tu.Equal(t, "jumped, idle and arrived", m.x.Value() == 5 && m.Idle() && m.arrivals == 2, true)
}

func TestSceneLaidOutTwiceInAFrame(t *testing.T) {
	var (
		scene gioanim.Scene
		x     gioanim.Float
	)
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			x.From(0).To(gtx, 100, linear)
			x.To(layout.Context{Now: gtx.Now}, 100, linear)
			return scene.Layout(gtx, blank)
		})
		scene.Layout(gtx, blank)
	})
	s.Run(500 * ms)
	tu.Equal(t, "x", x.Value(), 50)
}

func TestStatsIgnoreIdleGapsAndSleeps(t *testing.T) {
	scene := &gioanim.Scene{Meter: frame.Meter{Window: 100}}
	m := newMover(newStage(scene))
	m.Run(time.Minute)
	m.send(1, linear.After(sec))
	m.Run(sec)
	tu.Equal(t, "delta after a sleep", scene.RawDelta(), 0)
	m.RunUntilIdle(t)
	tu.Equal(t, "stats", scene.Stats(), frame.Stats{FPS: 100, Worst: 10 * ms, Mean: 10 * ms})
	m.send(0, gioanim.Tween(2*sec, nil))
	m.Stall(2 * sec)
	tu.Equal(t, "delta of a stall", scene.RawDelta(), 2*sec)
	m.RunUntilIdle(t)
	tu.Equal(t, "worst and late", fmt.Sprint(scene.Stats().Worst, scene.Stats().Late), "2s 1")
}

// Run with -race: the windows share the program's Values.
func TestTwoWindowsShareNothing(t *testing.T) {
	values := map[string]any{"theme": "dark"}
	var windows sync.WaitGroup
	for range 2 {
		windows.Add(1)
		go func() {
			defer windows.Done()
			s, scene, ui := newStage(nil), new(gioanim.Scene), newKitchenSink(t)
			s.show(func(gtx layout.Context) {
				gtx.Values = values
				scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
					if gtx.Values["theme"] != "dark" {
						t.Error("the program's entry is gone")
					}
					return ui.layout(gtx)
				})
			})
			ui.flip()
			s.Run(2 * sec)
		}()
	}
	windows.Wait()
	tu.Equal(t, "entries in the program's map", len(values), 1)
}

func TestClocksWakeOnlyAtTicksAndStayTrue(t *testing.T) {
	for _, scene := range []*gioanim.Scene{nil, {ReducedMotion: true, Paused: true, Speed: 0.1}} {
		var (
			watch         tween.Stopwatch
			now           time.Time
			elapsed, left time.Duration
		)
		s := newStage(scene)
		s.Start = time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)
		s.show(func(gtx layout.Context) {
			watch.Play(gtx.Now)
			now, elapsed, left = gioanim.Now(gtx, sec), gioanim.Elapsed(gtx, &watch, sec), gioanim.Remaining(gtx, &watch, time.Minute, sec)
		})
		tu.Equal(t, "frames", s.Run(10500*ms), 10)
		s.Stall(20 * sec)
		tu.Equal(t, "readings", fmt.Sprint(now.Format(time.StampMilli), " ", elapsed, left), "Jan  1 09:00:30.000 30s 30s")
		tu.Equal(t, "frames to the next tick", s.Run(500*ms), 1)
	}
}

func TestCountdownEndsOnTime(t *testing.T) {
	var watch tween.Stopwatch
	var shown []time.Duration
	s := newStage(nil)
	watch.Play(s.Now())
	s.show(func(gtx layout.Context) { shown = append(shown, gioanim.Remaining(gtx, &watch, 2500*ms, sec)) })
	tu.Equal(t, "time", s.RunUntilIdle(t), 2500*ms)
	tu.Equal(t, "shown", fmt.Sprint(shown), "[3s 2s 1s 0s]")
}

func TestNowTicksInItsOwnZone(t *testing.T) {
	india := time.FixedZone("", 5*3600+1800)
	got := gioanim.Now(layout.Context{Now: time.Date(2030, 1, 1, 9, 10, 0, 0, india)}, time.Hour)
	tu.Equal(t, "hour", got.Format(time.TimeOnly), "09:00:00")
}

func TestLoopIsCappedAndCatchesUp(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var loop gioanim.Loop
		var phase float32
		s.show(func(gtx layout.Context) { phase = loop.Phase(gtx, sec, 50*ms) })
		tu.Equal(t, "frames", s.Run(sec), 20)
		s.Stall(365*24*time.Hour + 610*ms)
		tu.Equal(t, "phase after a year", phase, 0.6)
	})
}

func TestCaretBlinksWithAnyPeriod(t *testing.T) {
	var caret gioanim.Loop
	var phases []float32
	s := newStage(nil)
	s.show(func(gtx layout.Context) { phases = append(phases, caret.Phase(gtx, sec/3, sec/3/2)) })
	s.Run(sec)
	tu.Equal(t, "phases", fmt.Sprint(phases), "[0 0.5 0 0.5 0 0.5 0]")
}

func TestLoopCountsSystemSleep(t *testing.T) {
	var (
		scene gioanim.Scene
		loop  gioanim.Loop
		phase float32
	)
	start := time.Now()
	for _, now := range []time.Time{start, tu.Skew(t, start, time.Hour+250*ms, ms)} {
		scene.Layout(layout.Context{Now: now}, func(gtx layout.Context) layout.Dimensions {
			phase = loop.Phase(gtx, sec, 0)
			return layout.Dimensions{}
		})
	}
	tu.Equal(t, "phase", phase, 0.25)
}

func TestReducedMotionHoldsLoopsStill(t *testing.T) {
	var loop gioanim.Loop
	var reduced bool
	s := newStage(&gioanim.Scene{ReducedMotion: true})
	turnOff := false
	s.show(func(gtx layout.Context) {
		if phase := loop.Phase(gtx, sec, 0); gioanim.ReducedMotion(gtx) && phase != 0 {
			t.Errorf("phase is %v", phase)
		}
		reduced = gioanim.ReducedMotion(gtx)
		s.scene.ReducedMotion = !turnOff
	})
	tu.Equal(t, "frames", s.Run(10300*ms), 0)
	turnOff = true
	s.Frame()
	tu.Equal(t, "reduced", reduced, true)
	tu.Equal(t, "frames once it is turned off late in a frame", s.Run(sec), 100)
}

func TestStepper(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var (
			stepper gioanim.Stepper
			total   time.Duration
			moving  bool
		)
		s.show(func(gtx layout.Context) {
			gioanim.Now(gtx, time.Minute)
			for range 2 {
				if total += stepper.Delta(gtx); moving {
					stepper.Continue(gtx)
				}
			}
		})
		s.Run(30 * sec)
		moving = true
		s.Frame()
		tu.Equal(t, "after idling", total, 0)
		s.Run(100 * ms)
		s.Stall(sec)
		tu.Equal(t, "after a stall", total, 150*ms)
		moving = false
		tu.Equal(t, "frames after stopping", s.Run(sec), 1)
	})
}
