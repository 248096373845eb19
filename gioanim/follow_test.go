package gioanim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// chase returns a Float whose target is read from the time on every frame.
func chase(rate float64, m gioanim.Motion, target func(at time.Duration) float32) (*stage, *gioanim.Float) {
	s, x := sceneAt(rate), new(gioanim.Float)
	s.show(func(gtx layout.Context) {
		gioanim.Now(gtx, 0)
		x.To(gtx, target(s.Elapsed()), m)
	})
	return s, x
}

func TestATweenFollowsAMovingTarget(t *testing.T) {
	for _, rate := range []float64{24, 30, 60, 144, 240} {
		s, x := chase(rate, gioanim.Tween(300*ms, ease.InOutCubic), func(at time.Duration) float32 { return float32(500 * at.Seconds()) })
		s.Run(sec)
		s.Frame()
		// The cubic trails by two thirds of its duration, and by half a frame.
		tu.Near(t, fmt.Sprint("x at ", rate), x.Value(), 395, 6)
	}
}

func TestAStreamIsDelayedOnce(t *testing.T) {
	for _, rate := range []float64{24, 30, 60, 240} {
		s, x := chase(rate, gioanim.Spring(300*ms, 0).After(120*ms), func(at time.Duration) float32 { return float32(at / (100 * ms) * 10) })
		s.Run(215 * ms)
		tu.Equal(t, "in the delay", x.Value(), 0)
		s.Run(4785 * ms)
		tu.Near(t, fmt.Sprint("x at ", rate), x.Value(), 483, 6)
	}
}

func TestADelayLetsAMovingValueCarryOn(t *testing.T) {
	motion := gioanim.Spring(400*ms, 0).After(90 * ms)
	turned, straight := newMover(newStage(nil)), newMover(newStage(nil))
	for _, m := range []*mover{turned, straight} {
		m.send(300, motion)
		m.Run(160 * ms)
	}
	turned.send(400, motion)
	turned.Run(90 * ms)
	straight.Run(90 * ms)
	tu.Near(t, "at the end of the delay", turned.x.Value(), straight.x.Value(), 1e-3)
	turned.RunUntilIdle(t)
	tu.Equal(t, "end", turned.x.Value(), 400)
}

func TestALoneInterruptionKeepsTheCurve(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(1000, linear)
	m.Run(150 * ms)
	m.send(1150, gioanim.Tween(sec, ease.InQuad))
	m.Run(500 * ms)
	tu.Near(t, "x", m.x.Value(), 400, 1e-3)
}

func TestALateChangeOfMindRestartsTheDelay(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(1, linear.After(sec))
	m.Run(300 * ms)
	m.send(2, linear.After(sec))
	tu.Equal(t, "time", m.RunUntilIdle(t), 2*sec)
}

func TestASteepCurveDoesNotOvershootInAStream(t *testing.T) {
	for _, second := range []float32{1.01, 0} {
		m := newMover(newStage(nil))
		m.send(1, gioanim.Tween(sec, ease.OutExpo))
		m.Run(20 * ms)
		for m.send(second, gioanim.Tween(sec, ease.OutExpo)); !m.Idle(); m.Run(10 * ms) {
			tu.Near(t, "x", m.x.Value(), 0.505, 0.50501)
		}
	}
}

func drawAnyMotion(t *rapid.T) (m gioanim.Motion, longest time.Duration) {
	duration := time.Duration(rapid.IntRange(150, 800).Draw(t, "duration")) * ms
	delay := rapid.SampledFrom([]time.Duration{0, 0, 70 * ms, 300 * ms}).Draw(t, "delay")
	m, longest = gioanim.Spring(duration, rapid.Float64Range(-0.3, 0.5).Draw(t, "bounce")), 10*duration
	if rapid.Bool().Draw(t, "tween") {
		curves := []ease.Func{nil, ease.InOutCubic, ease.OutBack, ease.Standard, ease.OutExpo}
		m, longest = gioanim.Tween(duration, rapid.SampledFrom(curves).Draw(t, "curve")), duration
	}
	if rapid.Bool().Draw(t, "catch up") {
		m = m.CatchUp()
	}
	return m.After(delay), delay + longest
}

func TestStreamsOfEventsAreFollowedTheSameAtAnyRate(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		motion, longest := drawAnyMotion(rt)
		if rapid.Bool().Draw(rt, "no overshoot") {
			motion = motion.NoOvershoot()
		}
		gaps := rapid.SliceOfN(rapid.IntRange(1, 100), 3, 30).Draw(rt, "gaps")
		steps := rapid.SliceOfN(rapid.IntRange(1, 60), len(gaps), len(gaps)).Draw(rt, "steps")
		var reference []float32
		for _, rate := range []float64{240, 24, 60, 144} {
			m := newMover(sceneAt(rate))
			for i, gap := range gaps {
				m.Run(time.Duration(gap) * ms)
				m.send(m.target+float32(steps[i]), motion)
				if rate == 240 {
					reference = append(reference, m.x.Value())
				}
				tu.Near(rt, fmt.Sprint("x at ", rate), m.x.Value(), reference[i], 0.2)
			}
			m.Run(longest)
			m.Frame()
			tu.Equal(rt, "there in time", m.x.Value() == m.target && !m.x.Moving(), true)
		}
	})
}

func TestPolledTargetsAreFollowedAlikeAtAnyRate(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		motion, _ := drawAnyMotion(rt)
		speed, turns := rapid.Float64Range(100, 500).Draw(rt, "speed"), rapid.Float64Range(0.5, 4).Draw(rt, "radians a second")
		if turns < 0.75 && rapid.Bool().Draw(rt, "no overshoot") { // Where a target swings back through the value, the frame decides whether they meet.
			motion = motion.NoOvershoot()
		}
		target := func(at time.Duration) float32 { return float32(speed / turns * math.Sin(turns*at.Seconds())) }
		fast, want := chase(240, motion, target)
		slow, got := chase(rapid.Float64Range(24, 144).Draw(rt, "rate"), motion, target)
		for _, s := range []*stage{fast, slow} {
			s.Run(2 * sec)
			s.Frame()
		}
		tu.Near(rt, "x", got.Value(), want.Value(), speed/24)
	})
}

func TestAStreamIsDelayedOnceEvenIfTheValueKeepsUp(t *testing.T) {
	for name, m := range map[string]gioanim.Motion{
		"stopping spring": gioanim.Spring(150*ms, 0.4).NoOvershoot().After(300 * ms),
		"short tween":     gioanim.Tween(30*ms, nil).After(300 * ms),
	} {
		var lags []float32
		for _, rate := range []float64{30, 60, 120, 240} {
			s := sceneAt(rate)
			var f gioanim.Float
			var lag float32
			s.show(func(gtx layout.Context) {
				gtx.Execute(op.InvalidateCmd{})
				target := float32(500 * s.Elapsed().Seconds())
				if value := f.To(gtx, target, m); s.Elapsed() > 1500*ms {
					lag = max(lag, target-value)
				}
			})
			s.Run(4 * sec)
			lags = append(lags, lag)
		}
		if slices.Max(lags)-slices.Min(lags) > 20 {
			t.Errorf("%s: worst lag at 30, 60, 120 and 240 Hz is %.0f", name, lags)
		}
	}
}

func TestADelayedTweenDiscardsAVelocity(t *testing.T) {
	s := sceneAt(50)
	var f gioanim.Float
	var target float32
	s.show(func(gtx layout.Context) { f.To(gtx, target, gioanim.Tween(200*ms, nil).After(100*ms)) })
	s.do(func(gtx layout.Context) { f.SetVelocity(gtx, 500); target = 100 })
	s.Run(60 * ms)
	if f.Value() != 0 {
		t.Errorf("during the delay it moved to %v", f.Value())
	}
}

func TestAFlickeringTargetIsNeverPassed(t *testing.T) {
	for seed := range uint64(200) {
		random, s := rand.New(rand.NewPCG(seed, 0)), sceneAt(240)
		var (
			f      gioanim.Float
			target float32
		)
		s.show(func(gtx layout.Context) {
			if x := f.To(gtx, target, gioanim.Tween(300*ms, ease.OutCubic)); x < 0 || x > 1 {
				t.Fatalf("seed %d: it reached %v", seed, x)
			}
		})
		for range 8 {
			target = 1 - target
			s.Frame()
			s.Run(time.Duration(5+random.IntN(160)) * ms)
		}
		s.RunUntilIdle(t)
	}
}

func TestAnOutCubicTweenStaysBetweenItsTargets(t *testing.T) {
	s := sceneAt(100)
	var f gioanim.Float
	var target, highest float32
	s.show(func(gtx layout.Context) {
		highest = max(highest, f.To(gtx, target, gioanim.Tween(300*ms, ease.OutCubic)))
	})
	target = 1
	s.Frame()
	s.Run(130 * ms)
	target = 0.7
	s.Frame()
	s.Run(20 * ms)
	target = 1
	s.Frame()
	s.Run(sec)
	if highest > 1 {
		t.Errorf("no target is above 1, but it reached %v", highest)
	}
}

func TestATargetAtTheInstantThatADelayEndsTakesUpTheTweensSpeed(t *testing.T) {
	after := func(late time.Duration) float32 {
		var x gioanim.Float
		gtx, motion := layout.Context{Now: time.Unix(1, 0)}, gioanim.Tween(150*ms, nil).After(40*ms)
		x.From(0).To(gtx, 100, motion)
		gtx.Now = gtx.Now.Add(40*ms + late)
		x.To(gtx, 110, motion.After(-40*ms))
		gtx.Now = gtx.Now.Add(20 * ms)
		return x.To(gtx, 110, motion)
	}
	tu.Near(t, "x", after(0), after(1), 0.001)
}
