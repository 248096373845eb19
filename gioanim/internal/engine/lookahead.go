package engine

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// A curve is opaque, so the engine looks ahead by sampling: every 4 ms, or
// 4,096 times in a longer motion. A change that is undone between two samples
// is missed.
const (
	sampleStep = 4 * time.Millisecond
	maxSamples = 4096
)

// Sight reports whether a position looks the same as the present one.
// A nil Sight tells any two positions apart.
type Sight[V Vector] func(position V) bool

// UntilChange returns how long the course will look as it does: Never at rest,
// and zero if it changes within soon. It looks no further than horizon, and
// counts the end of a delay or of the motion as a change.
func (c *Course[V]) UntilChange(same Sight[V], soon, horizon time.Duration) time.Duration {
	delay := c.delayLeft()
	if c.leg.path == still {
		return delay
	}
	horizon = min(horizon, delay)
	if horizon <= soon || same == nil && c.leg.path != onCurve {
		return 0
	}
	var s solver
	present := c.Value()
	changedAfter := func(dt time.Duration) bool {
		later := c.leg
		later.step(dt, &s)
		switch {
		case later.path == still:
			return true
		case same == nil:
			return later.position() != present
		}
		return !same(later.position())
	}

	step := sampleStep
	if c.leg.path != onSpring {
		step = max(step, c.leg.motion.Duration()/maxSamples)
	}
	horizon = min(horizon, nanos.Add(soon, nanos.Times(step, maxSamples)))
	return nanos.LookAhead(soon, horizon, step, changedAfter)
}

// Wait is UntilChange for a course in which every step can be seen.
func (c *Course[V]) Wait() time.Duration { return c.UntilChange(nil, 0, 0) }
