package tween_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

const (
	ms   = time.Millisecond
	sec  = time.Second
	year = 365 * 24 * time.Hour
)

func at(elapsed time.Duration) time.Time { return time.Time{}.Add(elapsed) }

func TestTimingAgreesWithChromium(t *testing.T) {
	type reference struct {
		Duration   time.Duration   `json:"duration_ms"`
		Delay      time.Duration   `json:"delay_ms"`
		Times      []time.Duration `json:"t_ms"`
		Iterations int
		Direction  string
		Progress   []float64
	}
	directions := map[string]tween.Direction{
		"normal": tween.Normal, "reverse": tween.Reverse, "alternate": tween.Alternate, "alternate-reverse": tween.AlternateReverse,
	}
	for _, c := range tu.Cases[reference](t, "testdata/timing.json") {
		timing := tween.Timing{Duration: c.Duration * ms, Delay: c.Delay * ms, Iterations: c.Iterations, Direction: directions[c.Direction]}
		for i, elapsed := range c.Times {
			tu.Near(t, fmt.Sprintf("%+v at %v", timing, elapsed*ms), timing.Progress(elapsed*ms), c.Progress[i], 1e-6)
		}
	}
}

func TestDoneAndUntilChange(t *testing.T) {
	timing := tween.Timing{Duration: sec, Delay: 300 * ms, Iterations: 2}
	for elapsed, wait := range map[time.Duration]time.Duration{100 * ms: 200 * ms, 300 * ms: 0, 2300*ms - 1: 0, 2300 * ms: tween.Never} {
		tu.Equal(t, "UntilChange", timing.UntilChange(elapsed), wait)
		tu.Equal(t, "Done", timing.Done(elapsed), wait == tween.Never)
	}
	timing.Iterations = tween.Forever
	tu.Equal(t, "an endless one is done", timing.Done(tween.Never), false)
	tu.Equal(t, "a year on", timing.Progress(year+550*ms), 0.25)
}

func TestNoDurationIsFinishedAtOnce(t *testing.T) {
	f := tween.Float[float64]{From: 1, To: 2}
	tu.Equal(t, "value", f.At(0), 2)
	tu.Equal(t, "done", f.Done(0), true)
}

func TestYoyo(t *testing.T) {
	f := tween.Float[float64]{From: 1, To: 1.5, Timing: tween.Timing{Duration: 100 * ms, Iterations: tween.Forever, Direction: tween.Alternate}}
	tu.Equal(t, "at the turn", f.At(100*ms), 1.5)
	tu.Near(t, "after the turn", f.At(101*ms), 1.495, 1e-12)
}

// function stands in for a curve type of another package, such as fogleman/ease's Function.
type function func(t float64) float64

func TestForeignCurvesFitAndEndExactly(t *testing.T) {
	var inexact function = func(t float64) float64 { return 0.001 + 0.998*t }
	type dp float32
	f := tween.Float[dp]{From: 0.1, To: 1e-9, Timing: tween.Timing{Duration: sec, Ease: inexact}}
	tu.Equal(t, "ends", [2]dp{f.At(0), f.At(sec)}, [2]dp{0.1, 1e-9})
	tu.Near(t, "middle", f.At(sec/2), 0.05, 1e-7)

	var back function = ease.Mirror(ease.Reverse(inexact))
	k, err := tween.NewKeyframes(tween.Lerp, tween.Key[dp]{Ease: back}, tween.Key[dp]{At: sec, Value: 2})
	tu.NoError(t, err)
	tu.Near(t, "keyframes", k.At(sec/2), 1, 1e-6)
}

func TestValueOfAnyType(t *testing.T) {
	typing := tween.Value[string]{To: "brio", Timing: tween.Timing{Duration: sec},
		Lerp: func(_, to string, p float64) string { return to[:int(p*float64(len(to)))] }}
	tu.Equal(t, "states", typing.At(0)+"|"+typing.At(sec/2)+"|"+typing.At(sec), "|br|brio")
	typing.Lerp = nil
	tu.Equal(t, "without a Lerp", typing.At(1), "brio")
	tu.ErrorHas(t, typing.Validate(), "Lerp is nil")
}

func TestAnglesTakeTheShortWay(t *testing.T) {
	const degree = math.Pi / 180
	tu.Near(t, "up through north", tween.LerpAngle(350*degree, 10*degree, 0.25), 355*degree, 1e-12)
	tu.Near(t, "down through north", tween.LerpAngle(10*degree, 710*degree, 0.75), -5*degree, 1e-12)
	tu.Equal(t, "end", tween.LerpAngle(350*degree, 10*degree, 1), 10*degree)
}

func TestValidate(t *testing.T) {
	for want, timing := range map[string]tween.Timing{
		"Duration is 0s": {}, "Duration is -1s": {Duration: -sec},
		"Iterations is -2": {Duration: sec, Iterations: -2}, "Direction is 7": {Duration: sec, Direction: 7},
		"overflow": {Duration: 200 * year, Iterations: 2},
	} {
		tu.ErrorHas(t, timing.Validate(), want)
	}
	f := tween.Float[float64]{From: 3, To: math.NaN(), Timing: tween.Timing{Duration: sec}}
	tu.ErrorHas(t, f.Validate(), "To is NaN")
	tu.Equal(t, "a NaN target is ignored", [2]float64{f.At(sec / 2), f.At(sec)}, [2]float64{3, 3})
	f.To = 4
	tu.NoError(t, f.Validate())
}

func TestOddValues(t *testing.T) {
	for _, a := range tu.OddDurations() {
		for _, b := range tu.OddDurations() {
			for _, c := range tu.OddDurations() {
				for _, n := range []int{math.MinInt, tween.Forever, 0, 3, math.MaxInt} {
					timing := tween.Timing{Duration: a, Delay: b, Iterations: n, Direction: tween.Alternate, Ease: func(float64) float64 { return math.NaN() }}
					if p := timing.Progress(c); !(p >= 0 && p <= 1) || timing.UntilChange(c) < 0 {
						t.Fatalf("%+v at %v: progress %v, changes in %v", timing, c, p, timing.UntilChange(c))
					}
					if d := (tween.Stagger{Gap: a, Within: b, From: tween.Origin(n)}).Delay(int(c), n); d < 0 {
						t.Fatalf("stagger of %v, %v, %v gave %v", a, b, n, d)
					}
				}
			}
			var watch tween.Stopwatch
			watch.Play(at(a))
			watch.Seek(at(a), b)
			if p := tween.Phase(a, b); !(p >= 0 && p < 1) || tween.UntilCycle(a, b) < 0 || watch.Remaining(at(b), a) < 0 || watch.Elapsed(at(a)) < 0 {
				t.Fatalf("catching up with %v, %v", a, b)
			}
			tu.Equal(t, "sign of Cycles", tween.Cycles(a, b) < 0, a < 0 && b > 0)
		}
	}
	for _, a := range tu.OddFloats() {
		for _, b := range tu.OddFloats() {
			for _, p := range tu.OddFloats() {
				tu.Finite(t, fmt.Sprint(a, b, p), tween.Lerp(a, b, p), tween.LerpAngle(a, b, p), float64(tween.Lerp(float32(a), float32(b), p)))
			}
		}
	}
	tu.Equal(t, "the widest range", tween.Lerp(-math.MaxFloat64, math.MaxFloat64, 0.5), 0)
}

func TestLoopsKeepTheirPhases(t *testing.T) {
	for _, uptime := range []time.Duration{0, year} {
		now := uptime + 10600*ms
		tu.Equal(t, "phases", [2]float64{tween.Phase(now, sec), tween.Phase(now-250*ms, sec)}, [2]float64{0.6, 0.35})
		tu.Equal(t, "cycles", tween.Cycles(now, sec), int64(uptime/sec)+10)
		tu.Equal(t, "next tick", tween.UntilCycle(now, sec), 400*ms)
	}
	tu.Equal(t, "before zero", tween.Phase(-250*ms, sec), 0.75)
}

func TestStopwatch(t *testing.T) {
	var watch tween.Stopwatch
	watch.Play(at(5 * sec))
	watch.Play(at(6 * sec))
	watch.Pause(at(7 * sec))
	tu.Equal(t, "paused", watch.Elapsed(at(60*sec)), 2*sec)
	watch.Play(at(70 * sec))
	tu.Equal(t, "countdown", watch.Remaining(at(71*sec), 10*sec), 7*sec)
	tu.Equal(t, "set back", watch.Elapsed(at(0)), 3*sec)
	tu.Equal(t, "expired", watch.Remaining(at(20*sec), 10*sec), 0)

	watch.Seek(at(0), 0)
	var now time.Duration
	for now < year {
		now += time.Minute + 1
		watch.Elapsed(at(now))
	}
	tu.Equal(t, "after a year", watch.Elapsed(at(now)), now)
}

func TestStopwatchCountsSleepButNotAClockSetBack(t *testing.T) {
	var watch tween.Stopwatch
	now := time.Now()
	watch.Play(now)
	now = tu.Skew(t, now, time.Hour, sec)
	tu.Equal(t, "after sleep", watch.Elapsed(now), time.Hour)
	now = tu.Skew(t, now, -24*time.Hour, sec)
	tu.Equal(t, "after the clock is set back", watch.Elapsed(now), time.Hour+sec)
	now = tu.Skew(t, now, sec+ms, sec)
	tu.Equal(t, "noise between the clocks", watch.Elapsed(now), time.Hour+2*sec)
}

func TestSamplingDoesNotAllocate(t *testing.T) {
	var (
		x, y  float64
		now   time.Duration
		watch tween.Stopwatch
	)
	spline, err := tween.NewSpline(tween.Lerp, key{}, key{At: sec, Value: 1}, key{At: 2 * sec})
	tu.NoError(t, err)
	path, err := tween.NewPath(tween.Point{}, tween.QuadTo(tween.Point{X: 1}, tween.Point{Y: 1}))
	tu.NoError(t, err)
	player := tween.Player{Timeline: build(t, tween.Together(spline.Track(&x), move(&y, 0, 1, sec), tween.Marker("m")).Repeat(tween.Forever, tween.Alternate))}
	watch.Play(at(0))
	tu.NoAllocs(t, "a frame", func() {
		now += 16 * ms
		timing := tween.Timing{Duration: sec, Ease: ease.OutCubic}
		x = tween.Float[float64]{To: 1, Timing: timing}.At(now) + tween.Phase(watch.Elapsed(at(now)), sec)
		y = tween.Value[float64]{To: 1, Timing: timing, Lerp: tween.LerpAngle[float64]}.At(now)
		path.At(x * y)
		player.Seek(at(now), tween.Stagger{Gap: sec}.Delay(4, 9))
		player.Update(at(now + ms))
		player.Event()
		player.UntilChange()
	})
}
