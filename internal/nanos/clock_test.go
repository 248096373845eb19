package nanos_test

import (
	"testing"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestClampLimitsOnlyLateness(t *testing.T) {
	for name, c := range map[string]struct{ raw, sleep, maxDelta, want time.Duration }{
		"on time":            {16 * ms, 0, 0, 16 * ms},
		"a stall":            {time.Hour, 0, 0, 50 * ms},
		"a clamp of its own": {time.Hour, 0, 20 * ms, 20 * ms},
		"late after a sleep": {time.Hour, 900 * ms, 0, 950 * ms},
		"an endless sleep":   {time.Hour, nanos.Max, 0, time.Hour},
		"backwards":          {-ms, 0, 0, 0},
	} {
		tu.Equal(t, name, nanos.Clamp(c.raw, c.sleep, c.maxDelta), c.want)
	}
}

func TestRealTimeCountsSleepAndNeverRunsBackwards(t *testing.T) {
	now := time.Now()
	tu.Equal(t, "forwards", nanos.Real(now, now.Add(time.Hour)), time.Hour)
	tu.Equal(t, "backwards", nanos.Real(now, now.Add(-time.Hour)), 0)
	tu.Equal(t, "system sleep", nanos.Real(now, tu.Skew(t, now, time.Hour, ms)), time.Hour)
	tu.Equal(t, "noise between the clocks", nanos.Real(now, tu.Skew(t, now, 9*ms, ms)), ms)
	tu.Equal(t, "the wall clock set back", nanos.Real(now, tu.Skew(t, now, -time.Hour, ms)), ms)
}
