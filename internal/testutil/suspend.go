package testutil

import (
	"testing"
	"time"
	"unsafe"
)

// Skew returns the reading that follows now when the wall clock and the
// monotonic clock have moved by different amounts, as in system sleep. Package
// time offers no way to make one, so this edits the value and checks the result.
func Skew(t testing.TB, now time.Time, wall, monotonic time.Duration) time.Time {
	t.Helper()
	type layout struct {
		_         uint64
		monotonic int64
	}
	later := now.Add(wall)
	(*layout)(unsafe.Pointer(&later)).monotonic += int64(monotonic - wall)
	Equal(t, "monotonic step", later.Sub(now), monotonic)
	Equal(t, "wall step", later.Round(0).Sub(now.Round(0)), wall)
	return later
}
