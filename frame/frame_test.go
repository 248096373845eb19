package frame_test

import (
	"math"
	"testing"
	"time"

	"github.com/brio-anim/brio/frame"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

func lerp(a, b, p float64) float64 { return a + (b-a)*p }

func TestClock(t *testing.T) {
	var c frame.Clock
	for _, step := range []struct {
		name           string
		at, delta, raw time.Duration
	}{
		{"first, at the zero time", 0, 0, 0},
		{"ordinary", 16 * ms, 16 * ms, 16 * ms},
		{"repeated", 16 * ms, 0, 0},
		{"stall", 2016 * ms, 50 * ms, 2000 * ms},
		{"lost time is discarded", 2026 * ms, 10 * ms, 10 * ms},
		{"backwards", 1000 * ms, 0, 0},
		{"onwards from there", 1007 * ms, 7 * ms, 7 * ms},
	} {
		tu.Equal(t, step.name, c.Tick(time.Time{}.Add(step.at)), step.delta)
		tu.Equal(t, step.name+", raw", c.RawDelta(), step.raw)
	}
	c.MaxDelta = 20 * ms
	c.Reset()
	tu.Equal(t, "after Reset", c.Tick(time.Unix(1, 0)), 0)
	tu.Equal(t, "own clamp", c.Tick(time.Unix(1<<40, 0)), 20*ms)
}

func TestFixedStep(t *testing.T) {
	var f frame.FixedStep
	for _, step := range []struct {
		dt    time.Duration
		steps int
		alpha float64
	}{
		{45 * ms, 5, 0.4}, {-ms, 0, 0.4}, {5 * ms, 1, 0}, {4 * ms, 0, 0.48}, {50 * ms, 5, 0}, {0, 0, 0},
	} {
		steps, alpha := f.Advance(step.dt)
		tu.Equal(t, "steps for "+step.dt.String(), steps, step.steps)
		tu.Near(t, "alpha for "+step.dt.String(), alpha, step.alpha, 1e-6)
	}
}

func TestBlendedSimulationIsSmoothAtAnyRate(t *testing.T) {
	for _, rate := range []time.Duration{24, 60, 144, 1000} {
		f := frame.FixedStep{Step: 10 * ms}
		var x frame.States[float64]
		for i := time.Duration(1); i <= rate; i++ {
			steps, alpha := f.Advance(time.Second / rate)
			for range steps {
				x.Push(x.Current + 1)
			}
			want := max(0, float64(i*(time.Second/rate))/float64(10*ms)-1)
			tu.Near(t, "position", x.Blend(alpha, lerp), want, 1e-9)
		}
	}
}

func TestMeter(t *testing.T) {
	var m frame.Meter
	for _, worst := range []time.Duration{130 * ms, 10 * ms} {
		m.Add(0)
		m.Add(worst)
		for range 118 {
			_, done := m.Add(10 * ms)
			tu.Equal(t, "done early", done, false)
		}
		got, done := m.Add(10 * ms)
		tu.Equal(t, "done", done, true)
		total := worst + 1190*ms
		tu.Equal(t, "stats", got, frame.Stats{FPS: 120 / total.Seconds(), Worst: worst, Mean: total / 120, Late: int(worst / (100 * ms))})
	}
	fast := frame.Meter{Window: 2, Budget: 8 * ms}
	fast.Add(12 * ms)
	got, _ := fast.Add(13 * ms)
	tu.Equal(t, "late", got.Late, 1)
}

func TestOddValues(t *testing.T) {
	for _, a := range tu.OddDurations() {
		for _, n := range []int{math.MinInt, 0, 1, math.MaxInt} {
			f, m, c := frame.FixedStep{Step: a, MaxSteps: n}, frame.Meter{Window: n, Budget: a}, frame.Clock{MaxDelta: a}
			for _, b := range tu.OddDurations() {
				if steps, alpha := f.Advance(b); steps < 0 || !(alpha >= 0 && alpha < 1) {
					t.Fatalf("%+v.Advance(%v) = %d, %v", f, b, steps, alpha)
				}
				stats, _ := m.Add(b)
				tu.Finite(t, "FPS", stats.FPS)
				if dt := c.Tick(time.Time{}.Add(b)); dt < 0 || dt > max(a, 50*ms) {
					t.Fatalf("delta %v with MaxDelta %v", dt, a)
				}
			}
		}
	}
	s := frame.States[float64]{Previous: 1, Current: 2}
	for _, alpha := range tu.OddFloats() {
		tu.Near(t, "Blend", s.Blend(alpha, lerp), 1.5, 0.5)
	}
}

func TestNoAllocations(t *testing.T) {
	var (
		c   frame.Clock
		f   frame.FixedStep
		s   frame.States[float64]
		now time.Time
	)
	m := frame.Meter{Window: 3}
	tu.NoAllocs(t, "a frame", func() {
		now = now.Add(16 * ms)
		_, alpha := f.Advance(c.Tick(now))
		m.Add(c.RawDelta())
		s.Push(s.Blend(alpha, lerp) + 1)
	})
}
