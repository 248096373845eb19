package gioanim

import (
	"cmp"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/tween"
)

// Now returns the time of day, rounded down to a whole interval in its time
// zone, and asks for a frame when that changes. An interval of zero or less
// means every frame.
//
// Like [Elapsed] and [Remaining] it keeps real time, whatever the [Scene]'s settings.
func Now(gtx layout.Context, interval time.Duration) time.Time {
	now := gtx.Now.Round(0)
	tick, next := now, now
	if interval > 0 {
		tick, next = lastTick(now, interval), nextTick(now, interval)
	}
	engine.Of(&gtx).Wake(&gtx, next.Sub(now))
	return tick
}

// wallClock returns what a clock in t's zone shows, as a time in UTC.
func wallClock(t time.Time) time.Time {
	_, east := t.Zone()
	return t.UTC().Add(time.Duration(east) * time.Second)
}

// lastTick returns when the clock on the wall entered the interval that it is in.
// If the zone's offset has changed since, that is not a whole interval's start ago.
func lastTick(t time.Time, interval time.Duration) time.Time {
	whole := wallClock(t).Truncate(interval)
	for {
		tick := t.Add(whole.Sub(wallClock(t)))
		changed, _ := t.ZoneBounds()
		if changed.IsZero() || !tick.Before(changed) {
			return tick
		}
		t = changed.Add(-1)
		if !wallClock(t).Truncate(interval).Equal(whole) {
			return changed // The clock jumped into this interval.
		}
	}
}

// nextTick returns when the clock on the wall will leave the interval that it is in.
func nextTick(t time.Time, interval time.Duration) time.Time {
	whole := wallClock(t).Truncate(interval)
	for {
		tick := t.Add(whole.Add(interval).Sub(wallClock(t)))
		_, changes := t.ZoneBounds()
		if !changes.After(t) || tick.Before(changes) {
			return tick
		}
		t = changes
		if !wallClock(t).Truncate(interval).Equal(whole) {
			return changes
		}
	}
}

// Elapsed reads a stopwatch, rounded down to a whole interval. While it runs, it
// asks for a frame when that changes. An interval of zero or less means every
// frame. Play, pause and seek the stopwatch with gtx.Now, before reading it.
func Elapsed(gtx layout.Context, watch *tween.Stopwatch, interval time.Duration) time.Duration {
	elapsed := watch.Elapsed(gtx.Now)
	if watch.Playing() {
		engine.Of(&gtx).Wake(&gtx, tween.UntilCycle(elapsed, interval))
	}
	return elapsed.Truncate(interval)
}

// Remaining is [Elapsed] for a countdown from total. It rounds up, so it
// reaches zero exactly when time is up, and then asks for no more frames.
func Remaining(gtx layout.Context, watch *tween.Stopwatch, total, interval time.Duration) time.Duration {
	left := watch.Remaining(gtx.Now, total)
	wait := tween.UntilCycle(-left, interval)
	if left > 0 && watch.Playing() {
		engine.Of(&gtx).Wake(&gtx, wait)
	}
	if interval <= 0 {
		return left
	}
	return nanos.Add(left, interval-wait)
}

// Loop is an endless decorative cycle, such as a spinner or a caret. It starts
// at its first Phase and catches up after a stall. Assign the zero Loop to restart it.
type Loop struct {
	cursor  engine.Cursor
	elapsed time.Duration
	// period is the one that elapsed counts in.
	period  time.Duration
	started bool
}

// Phase returns how far through its period the loop is, in [0, 1). It changes,
// and asks for a frame, once every interval: time.Second/30 caps a spinner at
// 30 Hz, and half the period blinks a caret. An interval of zero or less means
// every frame.
//
// If the period changes, the loop carries on from its phase. Of several periods
// in one frame, that goes for the first.
//
// With reduced motion, or a period of zero or less, it is 0 and asks for nothing.
func (l *Loop) Phase(gtx layout.Context, period, interval time.Duration) float32 {
	clock := l.cursor.Clock(&gtx)
	again := l.started && l.cursor.IsAt(&gtx)
	dt := l.cursor.Advance(&gtx, clock, engine.CatchesUp, 0)
	if l.started {
		l.elapsed = nanos.Add(l.elapsed, dt)
	}
	if !again && period > 0 && period != l.period {
		l.elapsed, l.period = time.Duration(tween.Phase(l.elapsed, cmp.Or(l.period, period))*float64(period)), period
	}
	l.started = true
	if clock.Skips(engine.Movement) || period <= 0 {
		return 0
	}
	phase, wait := tween.Phase(l.elapsed.Truncate(interval), period), tween.UntilCycle(l.elapsed, interval)
	// An interval made by dividing the period falls short by a rounding, which must not add up.
	if ticks := tween.Cycles(period, interval); ticks > 0 && int64(period%interval) < ticks {
		into := l.elapsed % period
		tick := min(int64(into/interval), ticks-1)
		phase, wait = float64(tick)/float64(ticks), tween.UntilCycle(into, interval)
		if tick == ticks-1 {
			wait = period - into
		}
	}
	clock.Animate(&gtx, wait)
	const belowOne = 1 - 1.0/(1<<24)
	return min(float32(phase), belowOne)
}
