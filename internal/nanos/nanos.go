package nanos

import (
	"math"
	"time"
)

// The limits at which results saturate.
const (
	Max time.Duration = math.MaxInt64
	Min time.Duration = math.MinInt64
)

// Add returns a+b.
func Add(a, b time.Duration) time.Duration {
	sum := a + b
	switch {
	case b > 0 && sum < a:
		return Max
	case b < 0 && sum > a:
		return Min
	}
	return sum
}

// Sub returns a-b.
func Sub(a, b time.Duration) time.Duration {
	diff := a - b
	switch {
	case b < 0 && diff < a:
		return Max
	case b > 0 && diff > a:
		return Min
	}
	return diff
}

// Times returns d·n, for d and n that are not negative.
func Times(d time.Duration, n int64) time.Duration {
	if n != 0 && d > Max/time.Duration(n) {
		return Max
	}
	return d * time.Duration(n)
}

// Scale returns d·rate to the nearest nanosecond, for d and rate that are not
// negative.
func Scale(d time.Duration, rate float64) time.Duration {
	if rate == 1 {
		return d // A float64 cannot hold every nanosecond beyond 104 days.
	}
	return FromFloat(math.Round(float64(d) * rate))
}

// Unscale returns how long it takes to cover d at a positive rate. It rounds
// up, so that whoever sleeps that long does not wake too early.
func Unscale(d time.Duration, rate float64) time.Duration {
	if rate == 1 || d == Max {
		return d
	}
	return FromFloat(math.Ceil(float64(d) / rate))
}

// FromFloat converts a count of nanoseconds that is not negative.
func FromFloat(ns float64) time.Duration {
	if ns >= float64(Max) {
		return Max
	}
	return time.Duration(ns)
}

// Fraction returns part/whole for a part that is less than the whole. The result
// stays below 1, which the division rounds up to for a very long whole.
func Fraction(part, whole time.Duration) float64 {
	return min(float64(part)/float64(whole), 1-1.0/(1<<53))
}

// Seconds is d.Seconds without its divisions, which would make a spring's step a third slower.
func Seconds(d time.Duration) float64 { return float64(d) * 1e-9 }
