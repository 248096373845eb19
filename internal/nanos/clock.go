package nanos

import "time"

// DefaultMaxDelta is the clamp that a MaxDelta of zero stands for.
const DefaultMaxDelta = 50 * time.Millisecond

// MaxDelta returns the clamp that a setting stands for.
func MaxDelta(setting time.Duration) time.Duration {
	if setting <= 0 {
		return DefaultMaxDelta
	}
	return setting
}

// Clamp limits the time between two frames. A sleep that was asked for counts
// in full, and only the lateness beyond it is limited to maxDelta.
func Clamp(raw, sleep, maxDelta time.Duration) time.Duration {
	return max(0, min(raw, Add(sleep, MaxDelta(maxDelta))))
}

// suspendThreshold is how far the wall clock must outrun the monotonic one to
// count as system sleep. The two are not read at the same instant, and taking
// the larger on every frame would add up that noise.
const suspendThreshold = 250 * time.Millisecond

// Real returns the real time between two readings of the clock. It counts
// system sleep, which the monotonic clock misses on some platforms, and it
// ignores the wall clock being set back.
func Real(from, to time.Time) time.Duration {
	monotonic := to.Sub(from)
	wall := to.Round(0).Sub(from.Round(0))
	if Sub(wall, monotonic) > suspendThreshold {
		return max(0, wall)
	}
	return max(0, monotonic)
}
