package gioanim

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// cursor is the moment that an animation has been advanced to. Reading time
// through it makes a second layout in the same frame move nothing.
//
// It keeps the frame's time even in a scene, for an animation that is also
// reached from outside it, as when input is handled before Scene.Layout.
type cursor struct {
	now   time.Time
	scene *Scene
	at    time.Duration
}

// advance moves the cursor to this frame and returns the clamped delta. sleep
// is the wait that the animation last asked for.
func (c *cursor) advance(now time.Time, s *Scene, sleep time.Duration) time.Duration {
	var dt time.Duration
	if s != nil && s == c.scene {
		// The scene's time also passes while an animation is not laid out.
		dt = max(0, min(s.clamped-c.at, nanos.Add(sleep, s.longestStep)))
	} else if rate := c.rate(); rate > 0 {
		dt = nanos.Scale(nanos.Clamp(now.Sub(c.now), nanos.Unscale(sleep, rate), 0), rate)
	}
	c.reset(now, s)
	return dt
}

// rate is the speed of the scene that the animation was last in.
func (c *cursor) rate() float64 {
	if c.scene == nil {
		return 1
	}
	return c.scene.speed()
}

// reset moves the cursor to this frame, and discards the time in between.
func (c *cursor) reset(now time.Time, s *Scene) {
	c.now, c.scene = now, s
	if s != nil {
		c.at = s.clamped
	}
}

// realCursor is a cursor for what catches up after a stall.
type realCursor struct {
	last    cursor
	started bool
}

func (c *realCursor) advance(now time.Time, s *Scene) time.Duration {
	var dt time.Duration
	switch {
	case !c.started:
	case s != nil && s == c.last.scene:
		dt = max(0, s.unclamped-c.last.at)
	default:
		dt = nanos.Scale(nanos.Real(c.last.now, now), c.last.rate())
	}
	c.last, c.started = cursor{now: now, scene: s}, true
	if s != nil {
		c.last.at = s.unclamped
	}
	return dt
}
