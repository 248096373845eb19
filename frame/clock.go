// Package frame turns the times of frames into deltas that are safe to animate
// with: [Clock] clamps them, [FixedStep] cuts them into equal steps for
// simulations, and [Meter] measures them.
//
// It suits any render loop. In Gio, package gioanim clamps the deltas and
// measures the frames. It has no fixed step: give a FixedStep the deltas of a
// gioanim.Stepper.
package frame

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Clock gives each frame its delta: the time since the frame before, clamped
// so that nothing jumps after a stall. A loop that stops drawing while idle
// calls Reset when it stops.
type Clock struct {
	// MaxDelta is the clamp. Zero or less means 50 ms.
	MaxDelta time.Duration

	last    time.Time
	raw     time.Duration
	started bool
}

// Tick starts the frame at now and returns its delta. Time beyond MaxDelta is
// discarded. The first delta is zero, and so is one for a time that went backwards.
func (c *Clock) Tick(now time.Time) time.Duration {
	if c.started {
		c.raw = max(0, now.Sub(c.last))
	}
	c.last, c.started = now, true
	return nanos.Clamp(c.raw, 0, c.MaxDelta)
}

// RawDelta returns the delta of the latest Tick before it was clamped, for a [Meter].
func (c *Clock) RawDelta() time.Duration { return c.raw }

// Reset makes the next delta zero, so that idle time is not animation time.
func (c *Clock) Reset() { *c = Clock{MaxDelta: c.MaxDelta} }
