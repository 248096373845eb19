package nanos

import (
	"sort"
	"time"
)

// Search returns the first nanosecond in (from, to] at which f is true. As for
// [sort.Search], f must stay true once it is. It is taken to be true at to.
// The bounds satisfy 0 ≤ from < to.
func Search(from, to time.Duration, f func(time.Duration) bool) time.Duration {
	// An int may have only 32 bits, so the answer is found 21 bits at a time.
	for _, shift := range [...]int{42, 21, 0} {
		unit := time.Duration(1) << shift
		candidates := int((to - from - 1) >> shift)
		i := sort.Search(candidates, func(i int) bool { return f(from + time.Duration(i+1)*unit) })
		from += time.Duration(i) * unit
		if i < candidates {
			to = from + unit
		}
	}
	return to
}

// LookAhead returns how long a caller may sleep before something changes.
// changedAfter reports whether it differs from the present after a wait.
//
// The result is zero if it differs after soon, and otherwise at most horizon,
// which must not be before soon. Between the two it is sampled at every step, so a
// change that is undone within a step may be missed. One that is found is
// placed to the nanosecond, so that no frame is late or drawn twice.
func LookAhead(soon, horizon, step time.Duration, changedAfter func(time.Duration) bool) time.Duration {
	if changedAfter(max(1, soon)) {
		return 0
	}
	for unchanged := soon; unchanged < horizon; {
		next := unchanged + min(step, horizon-unchanged)
		if changedAfter(next) {
			return Search(unchanged, next, changedAfter)
		}
		unchanged = next
	}
	return horizon
}
