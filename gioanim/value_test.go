package gioanim_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"
	"time"
	"unsafe"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// mover is a Float on a stage.
type mover struct {
	*stage
	x        gioanim.Float
	target   float32
	motion   gioanim.Motion
	arrivals int
}

func newMover(s *stage) *mover {
	m := &mover{stage: s}
	s.show(func(gtx layout.Context) {
		m.x.To(gtx, m.target, m.motion)
		if m.x.Arrived(gtx) {
			m.arrivals++
		}
	})
	return m
}

func (m *mover) send(target float32, motion gioanim.Motion) {
	m.target, m.motion = target, motion
	m.Frame()
}

func TestValuesMoveTheSameAtAnyRate(t *testing.T) {
	checkSmooth(t, 0.001, 2000, func(s *stage) {
		m := newMover(s)
		s.Watch("x", m.x.Value)
		s.Run(time.Minute)
		m.send(100, gioanim.Tween(300*ms, ease.InOutCubic))
		s.Run(130 * ms)
		m.send(-50, gioanim.Spring(400*ms, 0.4))
		s.Run(111 * ms)
		m.send(20, gioanim.Motion{}.After(333*ms))
		s.Run(2 * sec)
	})
}

func TestSpringFollowsTheExactSolution(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		m.send(1, gioanim.SpringOf(spring.Physical(1, 100, 10)))
		s.Run(100 * ms)
		tu.Near(t, "x", m.x.Value(), 0.340300, 1e-6)
	})
}

func TestTimeRules(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		tu.Equal(t, "frames at rest", s.Run(time.Minute), 0)
		m.send(1000, linear)
		tu.Equal(t, "after idling", m.x.Value(), 0)
		s.Run(100 * ms)
		s.do(func(gtx layout.Context) { m.x.To(gtx, 1000, gioanim.Motion{}) })
		tu.Near(t, "laid out twice, with another motion", m.x.Value(), 100, 1e-3)
		s.Stall(2 * sec)
		tu.Near(t, "after a stall", m.x.Value(), 150, 1e-3)
		s.Start = s.Now().Add(-time.Hour)
		s.Run(20 * ms)
		tu.Near(t, "after the clock went back", m.x.Value(), 160, 1e-3)
		s.Stall(5 * ms)
		m.send(0, linear)
		tu.Near(t, "advanced, then retargeted", m.x.Value(), 165, 1e-3)
		tu.Equal(t, "time to arrive", s.RunUntilIdle(t), sec)
		tu.Equal(t, "value and arrivals", [2]float32{m.x.Value(), float32(m.arrivals)}, [2]float32{0, 1})
	})
}

func TestDelaySleepsAndCountsInFull(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		m.send(1000, linear.After(5*sec))
		tu.Equal(t, "frames in the delay", s.Run(3*sec), 0)
		s.Frame()
		tu.Equal(t, "frames at its end", s.Run(2*sec), 1)
		s.Run(10 * ms)
		tu.Near(t, "x", m.x.Value(), 10, 1e-3)
		m.send(1010, linear.After(sec))
		s.Stall(time.Hour)
		tu.Near(t, "after oversleeping", m.x.Value(), 60, 1e-3)
	})
}

func TestAValueThatWasNotDrawnResumes(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var hidden, other gioanim.Float
		s.show(func(gtx layout.Context) { other.From(0).To(gtx, 1, linear) })
		draw := func(gtx layout.Context) { hidden.From(0).To(gtx, 1000, linear) }
		s.do(draw)
		s.Run(500 * ms)
		s.do(draw)
		tu.Near(t, "x", hidden.Value(), 50, 1e-3)
	})
}

func TestFirstCallAndEntrances(t *testing.T) {
	var plain, entering gioanim.Float
	var gtx layout.Context // Its Now is the zero time.
	tu.Equal(t, "first call", plain.To(gtx, 7, linear), 7)
	tu.Equal(t, "moving or arrived", plain.Moving() || plain.Arrived(gtx), false)
	for i := range 3 {
		tu.Near(t, "entrance", entering.From(0).To(gtx, 100, linear), float32(i), 1e-4)
		gtx.Now = gtx.Now.Add(10 * ms)
	}
	entering.Jump(5)
	tu.Equal(t, "after Jump", [2]float32{entering.Value(), entering.Target()}, [2]float32{5, 5})
	tu.Equal(t, "moving or arrived", entering.Moving() || entering.Arrived(gtx), false)
}

func TestSpringKeepsATweensVelocity(t *testing.T) {
	for curve, want := range map[string]float32{"in-quad": 1000, "steps(2)": 0} {
		parsed, err := ease.Parse(curve)
		tu.NoError(t, err)
		m := newMover(newStage(nil))
		m.send(1000, gioanim.Tween(sec, parsed))
		m.Run(500 * ms)
		m.send(0, gioanim.Motion{})
		tu.Near(t, curve, m.x.Velocity(), want, 0.2)
	}
}

func TestSetVelocity(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		want := spring.Spring{Spec: spring.Bouncy(), Vel: 500}
		m.motion = gioanim.SpringOf(want.Spec)
		s.Run(time.Minute)
		s.do(func(gtx layout.Context) { m.x.SetVelocity(gtx, 500) })
		s.Run(100 * ms)
		want.Step(100 * ms)
		tu.Near(t, "x", float64(m.x.Value()), want.Pos, 1e-4)
		s.RunUntilIdle(t)
		tu.Equal(t, "value and arrivals", [2]float32{m.x.Value(), float32(m.arrivals)}, [2]float32{0, 1})
	})
}

func TestThereAndBackInOneFrameArrivesOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		s.do(func(gtx layout.Context) { m.x.To(gtx, 1, linear) })
		s.RunUntilIdle(t)
		s.Frame()
		tu.Equal(t, "arrivals", m.arrivals, 1)
	})
}

func drawMotion(t *rapid.T) gioanim.Motion {
	duration := time.Duration(rapid.IntRange(100, 800).Draw(t, "duration")) * ms
	delay := rapid.SampledFrom([]time.Duration{0, 0, 70 * ms}).Draw(t, "delay")
	if rapid.Bool().Draw(t, "tween") {
		return gioanim.Tween(duration, rapid.SampledFrom([]ease.Func{nil, ease.OutBack, ease.Standard}).Draw(t, "curve")).After(delay)
	}
	return gioanim.Spring(duration, rapid.Float64Range(-0.5, 0.8).Draw(t, "bounce")).After(delay)
}

func TestRetargetingIsContinuousAndEveryMotionEnds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		m := newMover(newStage(new(gioanim.Scene)))
		m.Jitter, m.StallChance, m.Seed = 0.5, 0.05, rapid.Uint64().Draw(rt, "seed")
		for range rapid.IntRange(1, 8).Draw(rt, "targets") {
			m.Frame()
			var x, velocity float32
			m.next = func(gtx layout.Context) {
				m.x.Arrived(gtx) // This brings it to the frame of the new target.
				x, velocity = m.x.Value(), m.x.Velocity()
			}
			target := float32(rapid.IntRange(-1000, 1000).Draw(rt, "target"))
			if rapid.Bool().Draw(rt, "plain spring") {
				if m.send(target, gioanim.Motion{}); m.x.Velocity() != velocity {
					rt.Fatalf("velocity went from %v to %v", velocity, m.x.Velocity())
				}
			} else {
				m.send(target, drawMotion(rt))
			}
			if m.x.Value() != x {
				rt.Fatalf("value went from %v to %v", x, m.x.Value())
			}
			m.Run(time.Duration(rapid.IntRange(0, 400).Draw(rt, "wait")) * ms)
		}
		if m.RunUntilIdle(rt); m.x.Value() != m.target || m.x.Velocity() != 0 || m.x.Moving() {
			rt.Fatalf("ended at %v, not %v", m.x.Value(), m.target)
		}
	})
}

func TestTweensEndOnTheNanosecond(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		duration := time.Duration(rapid.Int64Range(1, int64(7*24*time.Hour)).Draw(rt, "duration"))
		m := newMover(newStage(&gioanim.Scene{MaxDelta: duration}))
		var drawn time.Time
		m.OnFrame = func(*op.Ops) { drawn = m.Now() }
		m.send(1, gioanim.Tween(duration, nil))
		for _, wait := range []time.Duration{duration - 1, 1} {
			if m.Stall(wait); !m.Now().Equal(drawn) {
				m.Frame()
			}
			if m.x.Moving() != (m.Elapsed() < duration) {
				rt.Fatalf("moving is %v after %v", m.x.Moving(), m.Elapsed())
			}
		}
	})
}

func TestTheLastSnapIsInvisible(t *testing.T) {
	for _, journey := range []float32{0.001, 1, 5000} {
		for _, bounce := range []float64{-0.5, 0, 0.7} {
			var length gioanim.Dp
			gtx := layout.Context{Metric: unit.Metric{PxPerDp: 3}}
			last := length.To(gtx, unit.Dp(journey), linear)
			for length.To(gtx, 0, gioanim.Spring(400*ms, bounce)); length.Moving(); length.To(gtx, 0, linear) {
				last, gtx.Now = length.Value(), gtx.Now.Add(sec/60)
			}
			tu.Near(t, fmt.Sprint("last step of ", journey, " with bounce ", bounce), last, 0, min(0.001*float64(journey), 0.25/3))
		}
	}
}

func TestMotionsThatCannotRun(t *testing.T) {
	for want, motion := range map[string]gioanim.Motion{
		"gioanim: duration is 0s": gioanim.Tween(0, nil), "duration is -1s": gioanim.Spring(-sec, 0), "bounce is NaN": gioanim.Spring(sec, math.NaN()),
		"never end": gioanim.Spring(sec, 1), "mass is -1": gioanim.SpringOf(spring.Physical(-1, 1, 1)),
	} {
		tu.ErrorHas(t, motion.Validate(), want)
		m := newMover(newStage(nil))
		m.send(1, motion)
		tu.Equal(t, want+": there, idle and arrived", m.x.Value() == 1 && m.Idle() && m.arrivals == 1, true)
		m.send(2, motion.After(sec))
		tu.Equal(t, want+": delay", m.RunUntilIdle(t), sec)
	}
	tu.NoError(t, gioanim.Motion{}.Validate())
	tu.NoError(t, linear.Validate())
}

func TestNonFiniteTargetsAreIgnored(t *testing.T) {
	m := newMover(newStage(nil))
	m.send(1000, linear)
	m.send(float32(math.NaN()), gioanim.Motion{})
	m.Run(100 * ms)
	tu.Near(t, "x", m.x.Value(), 100, 1e-3)
	m.RunUntilIdle(t)
	tu.Equal(t, "end", m.x.Value(), 1000)
}

func TestColorsAgreeWithChromium(t *testing.T) {
	type reference struct {
		From, To [4]uint8
		T        float64
		Want     [4]float64
	}
	nrgba := func(c [4]uint8) color.NRGBA { return color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]} }
	for _, c := range tu.Cases[reference](t, "testdata/color.json") {
		var (
			value gioanim.Color
			gtx   layout.Context
		)
		value.From(nrgba(c.From)).To(gtx, nrgba(c.To), gioanim.Tween(50*ms, nil))
		gtx.Now = gtx.Now.Add(time.Duration(c.T * float64(50*ms)))
		for _, got := range []color.NRGBA{value.To(gtx, nrgba(c.To), linear), gioanim.LerpColor(nrgba(c.From), nrgba(c.To), c.T)} {
			for i, channel := range []uint8{got.R, got.G, got.B, got.A} {
				if i == 3 || c.Want[3] > 0 {
					tu.Near(t, fmt.Sprint(c, got), float64(channel), math.Round(c.Want[i]), 1)
				}
			}
		}
	}
}

func TestColorEdges(t *testing.T) {
	black, white := color.NRGBA{A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	tu.Equal(t, "from transparent black", gioanim.LerpColor(color.NRGBA{}, white, 0.5), color.NRGBA{R: 255, G: 255, B: 255, A: 128})
	tu.Equal(t, "overshoot", gioanim.LerpColor(black, white, 1.4), white)
	tu.Equal(t, "undershoot", gioanim.LerpColor(black, white, -0.4), black)
	for i := 0; i < 1<<24; i += 997 {
		c := color.NRGBA{R: uint8(i), G: uint8(i >> 8), B: uint8(i >> 16), A: 200}
		tu.Equal(t, "the first step", gioanim.LerpColor(c, white, 1e-12), c)
	}
	var fill gioanim.Color
	s, target := newStage(nil), color.NRGBA{R: 9, G: 200, B: 3}
	s.show(func(gtx layout.Context) { fill.From(white).To(gtx, target, gioanim.Spring(300*ms, 0.6)) })
	s.RunUntilIdle(t)
	tu.Equal(t, "a transparent target", fill.Value(), target)
}

func TestPointKeepsAVelocityForEachAxis(t *testing.T) {
	var p gioanim.Point
	s, target := newStage(nil), f32.Pt(100, 0)
	s.show(func(gtx layout.Context) { p.From(f32.Point{}).To(gtx, target, gioanim.Motion{}) })
	s.Run(50 * ms)
	turn := p.Value().X
	target = f32.Pt(turn, 100)
	s.Frame()
	s.Run(30 * ms)
	tu.Equal(t, "swings wide", p.Value().X > turn+5, true)
	s.RunUntilIdle(t)
	tu.Equal(t, "end", p.Value(), target)
}

func TestNamedCurveTypesFit(t *testing.T) {
	type function func(float64) float64
	var half function = func(t float64) float64 { return t / 2 }
	m := newMover(newStage(nil))
	m.send(100, gioanim.Tween(sec, half))
	m.Run(500 * ms)
	tu.Near(t, "halfway", m.x.Value(), 25, 1e-4)
	m.RunUntilIdle(t)
	tu.Equal(t, "end", m.x.Value(), 100)
}

func TestFloatIsSmall(t *testing.T) {
	if size := unsafe.Sizeof(gioanim.Float{}); size > 208 {
		t.Fatalf("a Float takes %d bytes", size)
	}
}
