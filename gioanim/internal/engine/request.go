package engine

import (
	"math"
	"slices"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
)

// nextFrame is boxed once, since Go 1.24 would allocate for it on every request.
var nextFrame input.Command = op.InvalidateCmd{}

// requests are the frames that a scene's animations have asked for in one layout.
type requests struct {
	// animation is the soonest in the scene's time, and real the soonest in real time.
	animation, real time.Duration
	// reserved are requests that may yet be withdrawn.
	reserved []reservation
	// alarm is kept because putting a timed request in an interface allocates.
	alarm   input.Command
	alarmAt time.Time
}

// ticket is one more than the index of its holder's reservation, or zero.
type ticket uint16

type reservation struct {
	// holder tells a ticket from one that is left over from an earlier layout.
	holder *ticket
	wait   time.Duration
}

// finish returns the soonest request in the scene's time, and drops the reservations.
func (r *requests) finish() time.Duration {
	soonest := r.animation
	for _, reserved := range r.reserved {
		soonest = min(soonest, reserved.wait)
	}
	clear(r.reserved)
	r.reserved = r.reserved[:0]
	return soonest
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

// reserve is Animate for a request that replaces the last with that ticket. A wait of Never withdraws it.
func (c *Clock) reserve(gtx *layout.Context, t *ticket, wait time.Duration) {
	if c == nil {
		c.Wake(gtx, wait)
		return
	}
	r := &c.requests
	switch i := int(*t) - 1; {
	case i >= 0 && i < len(r.reserved) && r.reserved[i].holder == t:
		r.reserved[i].wait = wait
	case wait >= r.animation:
		*t = 0
	case len(r.reserved) == math.MaxUint16 || !c.inLayout:
		c.Animate(gtx, wait)
	default:
		r.reserved = append(r.reserved, reservation{t, wait})
		*t = ticket(len(r.reserved))
	}
}

// Rests reports whether no animation has asked the scene for a frame, so far in this layout. Without a scene that is not known.
func (c *Clock) Rests() bool {
	return c != nil && c.requests.animation == Never && !slices.ContainsFunc(c.requests.reserved, func(r reservation) bool { return r.wait != Never })
}

// Animate asks for a frame after a wait in the scene's time.
func (c *Clock) Animate(gtx *layout.Context, wait time.Duration) {
	if c == nil {
		c.Wake(gtx, wait)
		return
	}
	c.requests.animation = min(c.requests.animation, wait)
}

// Wake asks for a frame after a wait in real time.
func (c *Clock) Wake(gtx *layout.Context, wait time.Duration) {
	switch {
	case c != nil:
		c.requests.real = min(c.requests.real, max(0, wait))
	case wait <= 0:
		gtx.Execute(nextFrame)
	case wait != Never && gtx.Enabled():
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(wait)})
	}
}
