package engine

import (
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
)

// nextFrame is boxed once, since Go 1.24 would allocate for it on every request.
var nextFrame input.Command = op.InvalidateCmd{}

// requests are the frames that a scene's animations have asked for.
type requests struct {
	// The soonest in this layout, in the scene's time and in real time.
	animation, real time.Duration
	// starts counts the motions that begin in this frame. Unlike a wait, one
	// can be taken back, when it turns out to come from a measurement.
	starts int
	// alarm is kept because putting a timed request in an interface allocates.
	alarm   input.Command
	alarmAt time.Time
}

func (r *requests) soonest() time.Duration {
	if r.starts > 0 {
		return 0
	}
	return r.animation
}

func (r *requests) send(gtx *layout.Context, outer *Clock, wait time.Duration) {
	if outer != nil || wait == 0 || wait == Never {
		outer.Wake(gtx, wait)
		return
	}
	at := gtx.Now.Add(wait)
	if r.alarm == nil || !at.Equal(r.alarmAt) {
		r.alarm, r.alarmAt = op.InvalidateCmd{At: at}, at
	}
	gtx.Execute(r.alarm)
}

// Animate asks for a frame after a wait in the scene's time.
func (c *Clock) Animate(gtx *layout.Context, wait time.Duration) {
	switch {
	case c == nil:
		c.Wake(gtx, wait)
	case !IsMeasuring(gtx):
		c.requests.animation = min(c.requests.animation, wait)
	}
}

// Wake asks for a frame after a wait in real time.
func (c *Clock) Wake(gtx *layout.Context, wait time.Duration) {
	switch {
	case IsMeasuring(gtx):
	case c != nil:
		c.requests.real = min(c.requests.real, max(0, wait))
	case wait <= 0:
		gtx.Execute(nextFrame)
	case wait != Never && gtx.Enabled():
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(wait)})
	}
}

// measuring is the input source of brio's own measurements. Being disabled, it
// never touches its router, which only makes it unequal to every other source.
var measuring = new(input.Router).Source().Disabled()

// Measuring returns gtx marked for a layout that will not be drawn. In it,
// animations stay as they are: they neither start, advance nor ask for frames.
func Measuring(gtx layout.Context) layout.Context {
	gtx.Source = measuring
	return gtx
}

// IsMeasuring reports whether gtx comes from [Measuring].
func IsMeasuring(gtx *layout.Context) bool { return gtx.Source == measuring }
