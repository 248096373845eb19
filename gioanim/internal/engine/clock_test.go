package engine_test

import (
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms, sec = time.Millisecond, time.Second

var linear = engine.Tween(sec, ease.Linear)

// scene is the least that runs a Clock.
type scene struct {
	engine.Clock
	reduced, keepFades, paused bool
	speed                      float64
	maxDelta                   time.Duration

	density float32
	elapsed time.Duration
	router  input.Router
}

// frame runs body some time after the last frame, and returns the wait that the scene then asks Gio for.
func (s *scene) frame(after time.Duration, body func(gtx *layout.Context)) time.Duration {
	s.elapsed += after
	gtx := layout.Context{
		Now: time.Unix(1e9, 0).Add(s.elapsed), Source: s.router.Source(), Metric: unit.Metric{PxPerDp: s.density},
		Values: map[string]any{engine.Key: &s.Clock},
	}
	s.Begin(&gtx, nil, engine.Settings{Reduced: &s.reduced, Full: new(bool), KeepFades: &s.keepFades, Paused: &s.paused, Speed: &s.speed, MaxDelta: &s.maxDelta})
	body(&gtx)
	s.End(&gtx, nil)
	s.router.Frame(new(op.Ops))
	at, wanted := s.router.WakeupTime()
	if !wanted {
		return engine.Never
	}
	return max(0, at.Sub(gtx.Now))
}

func TestASceneAsksForItsSoonestFrame(t *testing.T) {
	for name, c := range map[string]struct {
		speed               float64
		paused              bool
		animate, wake, want time.Duration
	}{
		"nothing":                    {1, false, engine.Never, engine.Never, engine.Never},
		"an animation first":         {1, false, sec, 3 * sec, sec},
		"slow motion waits longer":   {0.5, false, sec, 3 * sec, 2 * sec},
		"but not for real time":      {0.25, false, sec, 3 * sec, 3 * sec},
		"a pause leaves real time":   {1, true, 0, 3 * sec, 3 * sec},
		"a time that is past is now": {1, false, sec, -sec, 0},
	} {
		s := scene{speed: c.speed, paused: c.paused}
		tu.Equal(t, name, s.frame(0, func(gtx *layout.Context) {
			s.Animate(gtx, c.animate)
			s.Wake(gtx, c.wake)
		}), c.want)
	}
}

func TestWhatACursorMakesOfALateFrame(t *testing.T) {
	for name, c := range map[string]struct {
		stall       engine.Stall
		sleep, want time.Duration
	}{
		"it resumes":                    {engine.Resumes, 0, 50 * ms},
		"a sleep that it chose counts":  {engine.Resumes, 300 * ms, 350 * ms},
		"one that catches up takes all": {engine.CatchesUp, 0, sec},
	} {
		var s scene
		var cursor engine.Cursor
		s.frame(0, func(gtx *layout.Context) {
			cursor.Reset(gtx, &s.Clock, c.stall)
			s.Animate(gtx, c.sleep)
		})
		s.frame(sec, func(gtx *layout.Context) {
			tu.Equal(t, name, cursor.Advance(gtx, &s.Clock, c.stall, c.sleep), c.want)
			tu.Equal(t, name+", read again", cursor.Advance(gtx, &s.Clock, c.stall, c.sleep), 0)
		})
	}
}

func TestADriverWithdrawsTheRequestOfATargetThatIsTakenBack(t *testing.T) {
	var s scene
	var d engine.Driver[[1]float64]
	d.Jump([1]float64{})
	aim := func(targets ...float64) time.Duration {
		return s.frame(10*ms, func(gtx *layout.Context) {
			for _, target := range targets {
				d.Advance(gtx)
				d.Retarget(gtx, [1]float64{target}, &linear)
				d.Request(gtx, nil)
			}
		})
	}
	tu.Equal(t, "wait after a target that is taken back", aim(100, 0), engine.Never)
	tu.Equal(t, "wait after one that stands", aim(-50, 100), 0)
	aim(100)
	tu.Near(t, "value, on its way to the last target", d.Value()[0], 1, 1e-9)
}
