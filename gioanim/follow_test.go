package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/unit"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// chase returns a Float whose target is read from the time on every frame.
func chase(rate float64, m gioanim.Motion, target func(at time.Duration) float32) (*stage, *gioanim.Float) {
	s, x := newStage(new(gioanim.Scene)), new(gioanim.Float)
	s.Rate = rate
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
			m := newMover(newStage(new(gioanim.Scene)))
			m.Rate = rate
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

func TestResizeDoesNotTrailAnAnimatingChild(t *testing.T) {
	for name, motion := range map[string]gioanim.Motion{"spring": {}, "tween": gioanim.Tween(300*ms, ease.InOutCubic), "steep": gioanim.Tween(300*ms, ease.OutCubic)} {
		for _, rate := range []float64{24, 60, 240} {
			var (
				presence gioanim.Presence
				length   gioanim.Dp
				open     bool
			)
			for kind, child := range map[string]layout.Widget{
				"Presence": func(gtx layout.Context) layout.Dimensions {
					return presence.Layout(gtx, open, gioanim.Expand(layout.Vertical).With(motion), sized(100, 200))
				},
				"Dp": func(gtx layout.Context) layout.Dimensions {
					return sized(100, gtx.Dp(length.To(gtx, map[bool]unit.Dp{true: 200}[open], motion)))(gtx)
				},
			} {
				var resize gioanim.Resize
				s, height := newStage(new(gioanim.Scene)), 0
				s.Rate, open = rate, false
				s.show(func(gtx layout.Context) {
					shown := resize.Layout(gtx, motion, func(gtx layout.Context) layout.Dimensions {
						height = child(gtx).Size.Y
						return sized(100, height)(gtx)
					})
					tu.Equal(t, fmt.Sprint(kind, name, rate), shown.Size.Y, height)
				})
				open = true
				s.Frame()
				s.RunUntilIdle(t)
				tu.Equal(t, "height", height, 200)
			}
		}
	}
}

func TestResizeCatchesUpWithAChildAnimatedByHand(t *testing.T) {
	var resize gioanim.Resize
	s, shown, height := newStage(nil), 0, 0
	s.show(func(gtx layout.Context) {
		gioanim.Now(gtx, 0)
		height = int(s.Elapsed() / ms)
		shown = resize.Layout(gtx, linear, sized(100, height)).Size.Y
	})
	s.Run(20 * ms)
	tu.Equal(t, "in the second step", shown, height)
}

func TestResizeAnimatesAJumpBesideAnotherAnimation(t *testing.T) {
	var (
		resize  gioanim.Resize
		opacity gioanim.Float
	)
	s, shown, height := newStage(new(gioanim.Scene)), 0, 100
	s.show(func(gtx layout.Context) {
		shown = resize.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			opacity.From(0).To(gtx, 1, linear)
			return sized(100, height)(gtx)
		}).Size.Y
	})
	s.Run(100 * ms)
	height = 200
	s.Run(510 * ms)
	tu.Equal(t, "halfway", shown, 150)
}

func TestResizeFollowsTheWindowAtOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var resize gioanim.Resize
		s.Size = image.Pt(400, 600)
		s.show(func(gtx layout.Context) {
			gtx.Constraints.Min.X = gtx.Constraints.Max.X
			resize.Layout(gtx, linear, sized(gtx.Constraints.Max.X, 50))
		})
		s.Size.X = 700
		s.Frame()
		tu.Equal(t, "idle", s.Idle() && !resize.Moving(), true)
	})
}

func TestResizeBesideACounter(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		r     gioanim.Resize
		bytes gioanim.Float
	)
	height, shown := 100, 0
	s.show(func(gtx layout.Context) {
		shown = r.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			bytes.From(0).To(gtx, 50_000, gioanim.Tween(2*sec, nil))
			return sized(100, height)(gtx)
		}).Size.Y
	})
	s.Run(200 * ms)
	height = 300
	s.Run(100 * ms)
	tu.Near(t, "the height after a tenth", float64(shown), 120, 5)
}

func TestResizeSmoothsTwoQuickJumps(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var r gioanim.Resize
	height, shown := 100, 0
	s.show(func(gtx layout.Context) { shown = r.Layout(gtx, linear, sized(100, height)).Size.Y })
	for range 2 {
		s.Run(40 * ms)
		height += 100
		s.Frame()
	}
	tu.Near(t, "the height in the frame of the second edit", float64(shown), 104, 5)
}
