package animtest

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

type sample struct {
	at    time.Duration
	value float64
}

type watch struct {
	name    string
	read    func() float32
	samples []sample
}

// Watch reads a value after every frame from now on, for [CheckRates] and
// [CheckNoJumps]. Failures call it by name.
func (w *Window) Watch(name string, value func() float32) {
	w.watches = append(w.watches, watch{name: name, read: value})
	if w.frames > 0 {
		w.observe()
	}
}

func (w *Window) observe() {
	for i := range w.watches {
		v := &w.watches[i]
		v.samples = append(v.samples, sample{w.Elapsed(), float64(v.read())})
	}
}

func (w *Window) describe() string {
	switch {
	case w.StallChance > 0:
		return fmt.Sprintf("%g Hz with stalls", w.Rate)
	case w.Jitter > 0:
		return fmt.Sprintf("%g Hz with jitter", w.Rate)
	}
	return fmt.Sprintf("%g Hz", w.Rate)
}

// play runs a scenario, and refuses one in which no check could fail.
func play(t TB, w *Window, scenario func(*Window)) bool {
	t.Helper()
	scenario(w)
	for _, v := range w.watches {
		for _, s := range v.samples {
			if s.value != v.samples[0].value {
				return true
			}
		}
	}
	t.Fatalf("animtest: at %s, no watched value ever changed; the scenario must call Watch and Show, and start a motion", w.describe())
	return false
}

// CheckRates fails unless the watched values follow the same path at 24, 30, 60,
// 120, 144 and 240 Hz, and under jitter. Each run is compared, frame by frame,
// with one at 480 Hz that also draws at the same moments.
//
// The scenario is called many times. It makes a new widget, passes it to Show,
// calls Watch, and acts. The tolerance is in the values' own units; a motion that
// starts when another arrives needs one frame's travel at 24 Hz.
func CheckRates(t TB, tolerance float64, scenario func(w *Window)) {
	t.Helper()
	for _, w := range []*Window{
		{Rate: 24}, {Rate: 30}, {Rate: 60}, {Rate: 120}, {Rate: 144}, {Rate: 240},
		{Rate: 30, Jitter: 0.4, Seed: 1}, {Rate: 60, Jitter: 0.9, Seed: 2},
	} {
		if !play(t, w, scenario) {
			return
		}
		reference := &Window{Rate: 480}
		for _, s := range w.watches[0].samples {
			reference.extra = append(reference.extra, s.at)
		}
		if !play(t, reference, scenario) {
			return
		}
		for i, v := range w.watches[:min(len(w.watches), len(reference.watches))] {
			if got, want, found := firstDifference(v.samples, reference.watches[i].samples, tolerance); found {
				t.Fatalf("animtest: %s depends on the frame rate: after %v it is %.6g at %s, but %.6g at %s",
					v.name, got.at.Round(10*time.Microsecond), got.value, w.describe(), want.value, reference.describe())
				return
			}
		}
	}
}

// firstDifference compares the last frame of each moment in a run with the
// latest frame of the reference by then.
func firstDifference(run, reference []sample, tolerance float64) (got, want sample, found bool) {
	for i, got := range run {
		for len(reference) > 1 && reference[1].at <= got.at {
			reference = reference[1:]
		}
		if len(reference) == 0 || i+1 < len(run) && run[i+1].at == got.at {
			continue
		}
		if !(math.Abs(got.value-reference[0].value) <= tolerance) {
			return got, reference[0], true
		}
	}
	return sample{}, sample{}, false
}

// CheckNoJumps fails if a watched value ever moves faster than maxSpeed, in
// units per second. It runs the scenario, as for [CheckRates], at 60 and 240 Hz
// and then with every frame a second late, when a value may move no further than
// in 50 ms. Clocks are meant to jump then, so don't watch them here.
//
// Top speed is distance / duration times about 3 for a spring, and for a tween
// times its curve's steepest slope: 3 for OutCubic, 14 for EmphasizedDecelerate.
func CheckNoJumps(t TB, maxSpeed float64, scenario func(w *Window)) {
	t.Helper()
	for _, w := range []*Window{{Rate: 60}, {Rate: 240}, {Rate: 60, StallChance: 1}} {
		if !play(t, w, scenario) {
			return
		}
		for _, v := range w.watches {
			for i := 1; i < len(v.samples); i++ {
				before, after := v.samples[i-1], v.samples[i]
				// Input can draw two frames at one moment, and the second still gets a frame's worth.
				allowed := maxSpeed * max(1/w.Rate, nanos.Clamp(after.at-before.at, 0, 0).Seconds())
				if !(math.Abs(after.value-before.value) <= allowed) {
					t.Fatalf("animtest: %s jumps at %s: after %v it goes from %.6g to %.6g in one frame, where %.6g is allowed",
						v.name, w.describe(), after.at.Round(10*time.Microsecond), before.value, after.value, allowed)
					return
				}
			}
		}
	}
}
