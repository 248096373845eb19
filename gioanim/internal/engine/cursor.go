package engine

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/internal/nanos"
)

// Cursor is the moment that an animation has reached. Reading time through it
// makes a second layout in the same frame move nothing.
//
// It keeps the frame's time even in a scene, for an animation that is also
// reached from outside it, as when input is handled before Scene.Layout.
type Cursor struct {
	now time.Time
	// dial is nil without a scene.
	dial    *dial
	reading time.Duration
}

// Stall says what an animation makes of a late frame.
type Stall bool

// One that Resumes loses all but a little of the time, and one that CatchesUp counts it.
const (
	Resumes   Stall = false
	CatchesUp Stall = true
)

func (c *Clock) dialFor(stall Stall) *dial {
	switch {
	case c == nil:
		return nil
	case stall == CatchesUp:
		return &c.catchingUp
	}
	return &c.resuming
}

// Clock is [Of], without the look-up while the animation stays in one scene.
func (c *Cursor) Clock(gtx *layout.Context) *Clock {
	if c.dial != nil && c.dial.clock.innermost {
		return c.dial.clock
	}
	return Of(gtx)
}

// IsAt reports whether the cursor has reached the frame of gtx.
func (c *Cursor) IsAt(gtx *layout.Context) bool { return gtx.Now.Equal(c.now) }

// Advance moves the cursor to this frame and returns the delta. sleep is the
// wait that the animation last asked for, which is not lateness.
func (c *Cursor) Advance(gtx *layout.Context, clock *Clock, stall Stall, sleep time.Duration) time.Duration {
	d := clock.dialFor(stall)
	if d == nil || d != c.dial {
		dt := c.sinceLastFrame(gtx.Now, stall, sleep)
		c.Reset(gtx, clock, stall)
		return dt
	}
	dt := max(0, d.reading-c.reading)
	c.now, c.reading = gtx.Now, d.reading
	// The scene's time also passes while an animation is not laid out.
	if stall == Resumes && dt > clock.longestStep {
		return min(dt, nanos.Add(sleep, clock.longestStep))
	}
	return dt
}

// sinceLastFrame is the delta by the frames' own times, at the speed of the
// scene that the animation was last in.
func (c *Cursor) sinceLastFrame(now time.Time, stall Stall, sleep time.Duration) time.Duration {
	rate := 1.0
	if c.dial != nil {
		rate = c.dial.clock.speed()
	}
	switch {
	case rate == 0:
		return 0
	case stall == CatchesUp:
		return nanos.Scale(nanos.Real(c.now, now), rate)
	}
	return nanos.Scale(nanos.Clamp(now.Sub(c.now), nanos.Unscale(sleep, rate), 0), rate)
}

// Reset moves the cursor to this frame, and discards the time in between.
func (c *Cursor) Reset(gtx *layout.Context, clock *Clock, stall Stall) {
	c.now, c.dial = gtx.Now, clock.dialFor(stall)
	if c.dial != nil {
		c.reading = c.dial.reading
	}
}
