package spring_test

import (
	"math"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

func TestRatesAreInUnitsPerSecond(t *testing.T) {
	for _, rate := range []int{24, 60, 144, 1000} {
		steady, falling, smooth := spring.Body{Vel: 180}, spring.Body{Accel: 10}, 0.0
		run(time.Second, rate, func(dt time.Duration) {
			steady.Step(dt)
			falling.Step(dt)
			smooth = spring.Smooth(smooth, 8, 500*ms, dt)
		})
		tu.Near(t, "steady", steady.Pos, 180, 1e-9)
		tu.Near(t, "falling", falling.Pos, 5, 1e-9)
		tu.Near(t, "two half-lives", smooth, 6, 1e-9)
		run(time.Minute, rate, func(dt time.Duration) { smooth = spring.Smooth(smooth, 8, 500*ms, dt) })
		tu.Equal(t, "in the end", smooth, 8)
	}
}

func TestDecayRestsWhereItSaid(t *testing.T) {
	d := spring.Decay{Pos: 10, Vel: 420}
	tu.Near(t, "Target", d.Target(), 110, 1e-12)
	tu.Equal(t, "time to beyond the target", d.TimeTo(111), spring.Never)
	tu.Equal(t, "time to behind", d.TimeTo(9), spring.Never)
	d.Step(d.TimeTo(60))
	tu.Near(t, "halfway", d.Pos, 60, 1e-6)
	for !d.Settle(0.25) {
		d.Step(16 * ms)
	}
	tu.Near(t, "Pos", d.Pos, 110, 1e-9)
	tu.Equal(t, "Vel", d.Vel, 0)
}

func TestRubberBand(t *testing.T) {
	tu.Near(t, "pull", spring.RubberBand(100, 960), 52.02, 0.005)
	tu.Near(t, "negative pull", spring.RubberBand(-100, 960), -52.02, 0.005)
	tu.Equal(t, "endless pull", spring.RubberBand(math.Inf(1), 960), 960)
}

func TestTracker(t *testing.T) {
	const base = 1e6 * time.Hour
	steady := func(s float64) float64 { return 1000 * s }
	for _, c := range []struct {
		name            string
		every, hold     time.Duration
		path            func(seconds float64) float64
		want, tolerance float64
	}{
		{"steady", 8 * ms, 0, steady, 1000, 1e-6},
		{"slow device", 40 * ms, 0, steady, 1000, 1e-6},
		{"times that repeat", ms / 8, 0, steady, 1000, 30},
		{"held before release", 8 * ms, 200 * ms, steady, 0, 0},
		{"speeding up", 8 * ms, 0, func(s float64) float64 { return 2500 * s * s }, 1000, 1e-6},
		{"turning back", 8 * ms, 0, func(s float64) float64 { return -2500 * (s - 0.18) * (s - 0.18) }, -100, 1e-6},
		{"stopping dead", 8 * ms, 0, func(s float64) float64 { return 1000 * min(s, 0.15) }, 0, 0},
	} {
		var tracker spring.Tracker
		for at := time.Duration(0); at <= 200*ms; at += c.every {
			tracker.Add(base+at.Truncate(ms), c.path(at.Seconds()))
		}
		tu.Near(t, c.name, tracker.Velocity(base+200*ms+c.hold), c.want, c.tolerance)
	}
}

func TestTrackerForgetsAcrossAGap(t *testing.T) {
	for _, resume := range []time.Duration{60 * ms, -time.Second} {
		var tracker spring.Tracker
		tracker.Add(0, 0)
		tracker.Add(10*ms, 500)
		tracker.Add(resume, 500)
		tu.Equal(t, "one sample", tracker.Velocity(resume), 0)
		tracker.Add(resume+10*ms, 499)
		tu.Near(t, "two samples", tracker.Velocity(resume+10*ms), -100, 1e-9)
	}
}

func TestTrackerOddValues(t *testing.T) {
	var tracker spring.Tracker
	for _, at := range tu.OddDurations() {
		for i, pos := range tu.OddFloats() {
			tracker.Add(at+time.Duration(i), pos)
			for _, release := range tu.OddDurations() {
				tu.Finite(t, "Velocity", tracker.Velocity(release))
			}
		}
	}
}
