package engine

import (
	"image"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

// Key names a scene's entry in gtx.Values. The entry embeds the scene's Clock.
const Key = "brio.scene"

// Never is the wait of whatever needs no frame.
const Never = tween.Never

// Settings point at the fields of a scene, which a program may set in mid-frame.
type Settings struct {
	Reduced, Full, KeepFades, Paused *bool
	Speed                            *float64
	MaxDelta                         *time.Duration
	// SystemReduces is the user's setting, for a scene that is in no other.
	SystemReduces bool
}

// Clock is the time of one scene, and the frames that its animations want.
// The methods that animations use accept nil, which stands for no scene.
type Clock struct {
	settings Settings
	frames   frame.Clock
	now      time.Time
	// resuming loses the time of a stall, and catchingUp counts it.
	resuming, catchingUp dial
	// longestStep is MaxDelta in the scene's time.
	longestStep time.Duration
	// rate is the speed that the last frame left in force.
	rate float64
	// sleep is the wait that the last frame asked for.
	sleep time.Duration
	// busyDelta is the unclamped delta, if the last frame asked for this one at once.
	busyDelta time.Duration

	requests requests
	solver   solver
	hints    hints
	// frame counts the frames, from 1.
	frame uint64
	// size is the room that the scene has, and resized says that it had another in the last frame.
	size    image.Point
	resized bool
	sizing  Rehearsal[image.Point]
	// inLayout is set from Begin to End, and innermost unless another scene has begun since.
	started, inLayout, innermost bool
	wasReduced                   bool
	// asked is set if the system or the outer scene reduces motion, and askedGently if that keeps fades.
	asked, askedGently bool
}

// dial is one reading of a Clock, scaled by the scene's speed. Only differences
// between readings matter, so it may wrap.
type dial struct {
	reading time.Duration
	clock   *Clock
}

func (c *Clock) clock() *Clock { return c }

// Of returns the clock of the scene that gtx is in, or nil.
func Of(gtx *layout.Context) *Clock {
	if entry, ok := gtx.Values[Key].(interface{ clock() *Clock }); ok {
		return entry.clock()
	}
	return nil
}

// Begin starts a layout of the scene, which lies in outer unless that is nil.
// It reports whether this is a new frame that follows another.
func (c *Clock) Begin(gtx *layout.Context, outer *Clock, settings Settings) (ticked bool) {
	c.settings = settings
	c.asked = settings.SystemReduces || outer.Skips(Movement)
	c.askedGently = outer.Skips(Movement) && !outer.Skips(Fade)
	if !c.started || !gtx.Now.Equal(c.now) {
		ticked = c.started
		c.tick(gtx.Now)
	}
	size := Plain[image.Point]{&c.size}
	take := c.sizing.Begin(gtx, size, true)
	c.size, c.resized = gtx.Constraints.Max, gtx.Constraints.Max != c.size
	c.sizing.End(size, take)
	c.requests.animation, c.requests.real = Never, Never
	c.inLayout, c.innermost, c.wasReduced = true, true, c.reduced()
	if outer != nil {
		outer.innermost = false
	}
	return ticked
}

func (c *Clock) tick(now time.Time) {
	// A sleep that was asked for counts in full. Only lateness beyond it is clamped.
	longestStep := nanos.MaxDelta(*c.settings.MaxDelta)
	c.frames.MaxDelta = nanos.Add(c.sleep, longestStep)
	clamped := c.frames.Tick(now)
	c.busyDelta = 0
	if c.started {
		unclamped := nanos.Real(c.now, now)
		if *c.settings.Paused { // It may have been set since the last frame, which should be the last to move.
			clamped, unclamped = min(clamped, c.sleep), min(unclamped, c.sleep)
		}
		if c.sleep == 0 {
			c.busyDelta = c.frames.RawDelta()
		}
		if c.sleep != Never {
			c.resuming.reading += nanos.Scale(clamped, c.rate)
		}
		c.catchingUp.reading += nanos.Scale(unclamped, c.rate)
		c.longestStep = nanos.Scale(longestStep, c.rate)
	}
	c.resuming.clock, c.catchingUp.clock = c, c
	c.now, c.started, c.sleep = now, true, Never
	c.frame++
	c.hints.growths, c.hints.onsets = c.hints.growths[:0], c.hints.onsets[:0]
}

// End ends a layout of the scene, and makes its one frame request.
func (c *Clock) End(gtx *layout.Context, outer *Clock) {
	c.inLayout, c.innermost = false, false
	if outer != nil {
		outer.innermost = outer.inLayout
	}
	c.rate = c.speed()
	wait, animation := c.requests.real, c.requests.finish()
	if c.rate > 0 {
		wait = min(wait, nanos.Unscale(animation, c.rate))
	}
	if c.reduced() != c.wasReduced {
		wait = 0 // Some of the scene saw the old setting.
	}
	// Of two layouts at one moment, either may be what the window then waits for.
	if c.sleep == Never || wait != Never && wait > c.sleep {
		c.sleep = wait
	}
	c.requests.send(gtx, outer, wait)
}

// InLayout reports whether the scene is between Begin and End.
func (c *Clock) InLayout() bool { return c.inLayout }

// Frame returns the number of the scene's latest frame, from 1. Without a scene it is 0.
func (c *Clock) Frame() uint64 {
	if c == nil {
		return 0
	}
	return c.frame
}

// Resized reports whether the scene has changed its size since the last frame.
// What follows from that is not animated.
func (c *Clock) Resized() bool { return c != nil && c.resized }

// BusyDelta returns the unclamped time between the last two frames, or zero if
// the scene slept between them.
func (c *Clock) BusyDelta() time.Duration { return c.busyDelta }

func (c *Clock) speed() float64 {
	switch {
	case c == nil:
		return 1
	case *c.settings.Paused:
		return 0
	case num.Positive(*c.settings.Speed):
		return *c.settings.Speed
	}
	return 1
}

// Effect is what an animation does on screen, which is what reduced motion goes by.
type Effect bool

// Anything that is not known to be a Fade is a Movement.
const (
	Movement Effect = false
	Fade     Effect = true
)

// Skips is the one decision of reduced motion: whether an animation goes straight to its end.
func (c *Clock) Skips(e Effect) bool {
	if c == nil || !c.reduced() {
		return false
	}
	return e == Movement || !*c.settings.KeepFades && (*c.settings.Reduced || !c.askedGently)
}

func (c *Clock) reduced() bool { return *c.settings.Reduced || c.asked && !*c.settings.Full }
