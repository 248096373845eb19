package nanos_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestSearchFindsTheNanosecondInAnyRange(t *testing.T) {
	times := []time.Duration{0, 1, 2, 1<<21 - 1, 1 << 21, 1<<21 + 1, 1<<31 + 7, 1 << 42, 1<<42 + 1, 1<<55 + 3, nanos.Max - 1, nanos.Max}
	for i, from := range times {
		for _, to := range times[i+1:] {
			for _, edge := range times[i+1:] {
				what, calls := fmt.Sprintf("%d in (%d, %d]", edge, from, to), 0
				found := nanos.Search(from, to, func(d time.Duration) bool {
					tu.Equal(t, what+": asked within the bounds", d > from && d < to, true)
					calls++
					return d >= edge
				})
				tu.Equal(t, what, found, min(edge, to))
				tu.Equal(t, what+": one call for each bit", calls <= 63, true)
			}
		}
	}
}

func TestLookAhead(t *testing.T) {
	const soon, horizon, step = 10 * ms, 101 * ms, 4 * ms
	for name, c := range map[string]struct{ from, until, want time.Duration }{
		"a change that comes soon":    {soon, nanos.Max, 0},
		"one just later":              {soon + 1, nanos.Max, soon + 1},
		"one between samples":         {51*ms + 7, nanos.Max, 51*ms + 7},
		"one that lasts for a step":   {51 * ms, 55 * ms, 51 * ms},
		"one in the last, short step": {100 * ms, nanos.Max, 100 * ms},
		"one beyond the horizon":      {horizon + 1, nanos.Max, horizon},
	} {
		var got time.Duration
		tu.NoAllocs(t, name, func() {
			got = nanos.LookAhead(soon, horizon, step, func(d time.Duration) bool { return d >= c.from && d < c.until })
		})
		tu.Equal(t, name, got, c.want)
	}
	tu.Equal(t, "in motion, with no soon", nanos.LookAhead(0, horizon, step, func(d time.Duration) bool { return d > 0 }), 0)
}
