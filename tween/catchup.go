package tween

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Phase returns how far through its present cycle a loop is, in [0, 1). It
// works in whole nanoseconds, so it is as precise after a year as after a
// second. It is zero for a period of zero or less.
func Phase(elapsed, period time.Duration) float64 {
	if period <= 0 {
		return 0
	}
	return nanos.Fraction(intoCycle(elapsed, period), period)
}

// Cycles returns how many cycles a loop has completed, rounding down for
// negative times too. It is zero for a period of zero or less.
func Cycles(elapsed, period time.Duration) int64 {
	if period <= 0 {
		return 0
	}
	cycles := int64(elapsed / period)
	if elapsed%period < 0 {
		cycles--
	}
	return cycles
}

// UntilCycle returns the time left until the next cycle begins, in (0, period].
// It is zero for a period of zero or less.
func UntilCycle(elapsed, period time.Duration) time.Duration {
	if period <= 0 {
		return 0
	}
	return period - intoCycle(elapsed, period)
}

func intoCycle(elapsed, period time.Duration) time.Duration {
	part := elapsed % period
	if part < 0 {
		part += period
	}
	return part
}

// Stopwatch measures real time, and can pause. It counts time that the machine
// slept, and does not run backwards when the wall clock is set back. Setting
// the wall clock forward looks the same as sleep, and counts too.
//
// The zero Stopwatch is paused at zero. Give every method the present time.
type Stopwatch struct {
	elapsed time.Duration
	last    time.Time
	running bool
}

// Play starts or resumes the stopwatch. It does nothing to one that is running.
func (s *Stopwatch) Play(now time.Time) {
	s.Elapsed(now)
	s.running = true
}

// Pause stops the stopwatch where it is.
func (s *Stopwatch) Pause(now time.Time) {
	s.Elapsed(now)
	s.running = false
}

// Seek sets the elapsed time, without starting or stopping. Less than zero counts as zero.
func (s *Stopwatch) Seek(now time.Time, elapsed time.Duration) {
	s.elapsed, s.last = max(0, elapsed), now
}

// Playing reports whether the stopwatch is running.
func (s *Stopwatch) Playing() bool { return s.running }

// Elapsed returns the time that the stopwatch has run.
func (s *Stopwatch) Elapsed(now time.Time) time.Duration {
	if s.running {
		s.elapsed = nanos.Add(s.elapsed, nanos.Real(s.last, now))
	}
	s.last = now
	return s.elapsed
}

// Remaining reads the stopwatch as a countdown from total. It stops at zero.
func (s *Stopwatch) Remaining(now time.Time, total time.Duration) time.Duration {
	return max(0, nanos.Sub(total, s.Elapsed(now)))
}
