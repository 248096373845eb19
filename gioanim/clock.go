package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/tween"
)

// Now returns the time of day, rounded down to a whole interval in its time
// zone, and asks for a frame when that changes. An interval of zero or less
// means every frame.
//
// Like [Elapsed] and [Remaining] it keeps real time, whatever the [Scene]'s settings.
func Now(gtx layout.Context, interval time.Duration) time.Time {
	_, east := gtx.Now.Zone()
	local := gtx.Now.Round(0).Add(time.Duration(east) * time.Second)
	past := local.Sub(local.Truncate(interval))
	sceneOf(&gtx).wake(&gtx, tween.UntilCycle(past, interval))
	return gtx.Now.Round(0).Add(-past)
}

// Elapsed reads a stopwatch, rounded down to a whole interval. While it runs, it
// asks for a frame when that changes. An interval of zero or less means every
// frame. Play, pause and seek the stopwatch with gtx.Now, before reading it.
func Elapsed(gtx layout.Context, watch *tween.Stopwatch, interval time.Duration) time.Duration {
	elapsed := watch.Elapsed(gtx.Now)
	if watch.Playing() {
		sceneOf(&gtx).wake(&gtx, tween.UntilCycle(elapsed, interval))
	}
	return elapsed.Truncate(interval)
}

// Remaining is [Elapsed] for a countdown from total. It rounds up, so it
// reaches zero exactly when time is up, and then asks for no more frames.
func Remaining(gtx layout.Context, watch *tween.Stopwatch, total, interval time.Duration) time.Duration {
	left := watch.Remaining(gtx.Now, total)
	wait := tween.UntilCycle(-left, interval)
	if left > 0 && watch.Playing() {
		sceneOf(&gtx).wake(&gtx, wait)
	}
	if interval <= 0 {
		return left
	}
	return nanos.Add(left, interval-wait)
}

// Loop is an endless decorative cycle, such as a spinner or a caret. It starts
// at its first Phase and catches up after a stall. Assign the zero Loop to restart it.
type Loop struct {
	clock   realCursor
	elapsed time.Duration
}

// Phase returns how far through its period the loop is, in [0, 1). It changes,
// and asks for a frame, once every interval: time.Second/30 caps a spinner at
// 30 Hz, and half the period blinks a caret. An interval of zero or less means
// every frame.
//
// With reduced motion, or a period of zero or less, it is 0 and asks for nothing.
func (l *Loop) Phase(gtx layout.Context, period, interval time.Duration) float32 {
	s := sceneOf(&gtx)
	l.elapsed = nanos.Add(l.elapsed, l.clock.advance(gtx.Now, s))
	if s.reduced() || period <= 0 {
		return 0
	}
	phase, wait := tween.Phase(l.elapsed.Truncate(interval), period), tween.UntilCycle(l.elapsed, interval)
	// An interval made by dividing the period falls short by a rounding, which must not add up.
	if ticks := tween.Cycles(period, interval); ticks > 0 && int64(period%interval) < ticks {
		into := l.elapsed % period
		tick := min(int64(into/interval), ticks-1)
		if phase, wait = float64(tick)/float64(ticks), tween.UntilCycle(into, interval); tick == ticks-1 {
			wait = period - into
		}
	}
	s.animate(&gtx, wait)
	const belowOne = 1 - 1.0/(1<<24)
	return min(float32(phase), belowOne)
}
