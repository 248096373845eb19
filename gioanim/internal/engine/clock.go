package engine

import (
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
	Reduced, KeepFades, Paused *bool
	Speed                      *float64
	MaxDelta                   *time.Duration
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
	// rate and sleep are the speed and the frame request that the last frame left in force.
	rate  float64
	sleep time.Duration
	// busyDelta is the unclamped delta, if the last frame asked for this one at once.
	busyDelta time.Duration

	requests requests
	solver   solver
	// travel adds up the pixels that animations move while watchers is above zero.
	travel   float64
	watchers int
	// inLayout is set from Begin to End, and innermost unless another scene has begun since.
	started, inLayout, innermost bool
	wasReduced                   bool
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
func (c *Clock) Begin(now time.Time, outer *Clock, settings Settings) (ticked bool) {
	c.settings = settings
	if !c.started || !now.Equal(c.now) {
		ticked = c.started
		c.tick(now)
	}
	c.requests.animation, c.requests.real = Never, Never
	c.inLayout, c.innermost, c.wasReduced = true, true, *settings.Reduced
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
	c.requests.starts = 0
}

// End ends a layout of the scene, and makes its one frame request.
func (c *Clock) End(gtx *layout.Context, outer *Clock) {
	c.inLayout, c.innermost = false, false
	if outer != nil {
		outer.innermost = outer.inLayout
	}
	c.rate = c.speed()
	wait := c.requests.real
	if c.rate > 0 {
		wait = min(wait, nanos.Unscale(c.requests.soonest(), c.rate))
	}
	if *c.settings.Reduced != c.wasReduced {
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
	return c != nil && *c.settings.Reduced && (e == Movement || !*c.settings.KeepFades)
}

// Watch starts adding up how far animations move, and returns a mark for Unwatch.
func (c *Clock) Watch() (mark float64) {
	if c == nil {
		return 0
	}
	if c.watchers == 0 {
		c.travel = 0
	}
	c.watchers++
	return c.travel
}

// Travel counts a movement that no [Driver] has made.
func (c *Clock) Travel(pixels float64) {
	if c != nil {
		c.travel += pixels
	}
}

// Unwatch returns the pixels that animations have moved since Watch. A container
// tells from them whether its child's new size is a step of an animation.
func (c *Clock) Unwatch(mark float64) (pixels float64) {
	if c == nil {
		return 0
	}
	c.watchers--
	return c.travel - mark
}

// Overlook ends a Watch, and hides what has moved since from the watchers around it.
func (c *Clock) Overlook(mark float64) {
	if c != nil {
		c.watchers--
		c.travel = mark
	}
}
