package engine

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// StreamGap is the longest gap in a stream of targets. Targets 100 ms apart are
// seen up to 134 ms apart by frames at 24 Hz and above.
const StreamGap = 135 * time.Millisecond

// noStream is an age at which a new target begins afresh.
const noStream = int32(StreamGap + 1)

// Course moves numbers toward a target that may change at any time.
//
// A new target takes effect only when time passes. Of several at one moment only
// the last counts, so a measurement before a layout leaves no trace.
type Course[V Vector] struct {
	// asked is the newest target, and next its motion. target is the same once
	// time has passed, and leg.goal is once the delay has too.
	asked, target V
	next          Motion
	// waited is how much of the delay has passed.
	waited time.Duration
	leg    leg[V]
	// age is the time since target was set, up to just over StreamGap.
	age int32
	// streak counts the targets before this one in its stream, up to 2.
	streak uint8
	// fresh is set until asked is the target, and waiting during its delay.
	fresh, waiting bool
	// pushed is set from Push until TakeUp.
	pushed bool
}

// Value returns the present position.
func (c *Course[V]) Value() V { return c.leg.position() }

// Target returns where the course is going, or resting.
func (c *Course[V]) Target() V { return c.asked }

// Velocity returns the present velocity, in units per second.
func (c *Course[V]) Velocity() V { return c.leg.velocity() }

// Moving reports whether the course has yet to arrive, delay included.
func (c *Course[V]) Moving() bool { return c.leg.path != still || c.fresh || c.waiting }

// Jump rests the course at a position.
func (c *Course[V]) Jump(position V) {
	c.leg.stop()
	c.leg.goal, c.target, c.asked = position, position, position
	c.fresh, c.waiting, c.pushed, c.age = false, false, false, noStream
}

// Finish rests the course on its target.
func (c *Course[V]) Finish() { c.Jump(c.asked) }

// Launch sends the course to a target from a position and velocity of the
// caller's, as at the end of a drag. What went before is forgotten.
func (c *Course[V]) Launch(position, velocity, target V, m Motion) {
	c.Jump(position)
	if m.Delay() > 0 {
		c.Retarget(target, &m)
		return
	}
	c.leg.vel = velocity
	c.leg.start(target, &m, false)
	c.target, c.asked = target, target
}

// TakeUp gives a velocity from [Driver.Push] to m, if that is a spring. A tween to a new target discards it.
func (c *Course[V]) TakeUp(m *Motion, newTarget bool) {
	if !c.pushed {
		return
	}
	c.pushed = false
	switch {
	case !m.IsTween() && m.Runs():
		c.Launch(c.Value(), c.Velocity(), c.asked, m.Undelayed())
	case newTarget && m.Delay() > 0:
		c.Jump(c.Value())
	}
}

// Shift moves the position and the target together, as scrolling does.
func (c *Course[V]) Shift(by V) {
	c.leg.goal, c.target, c.asked = Add(c.leg.goal, by), Add(c.target, by), Add(c.asked, by)
}

// Stretch scales what is left of the way, for a distance that was an estimate.
func (c *Course[V]) Stretch(factor float64) {
	l := &c.leg
	l.goal = Add(c.asked, Scale(subtract(l.goal, c.asked), factor))
	l.offset, l.vel, l.from = Scale(l.offset, factor), Scale(l.vel, factor), Scale(l.from, factor)
}

// SetUnit says how many pixels one unit is, which tightens the last snap.
func (c *Course[V]) SetUnit(pixels float32) { c.leg.unit = num.Or(pixels, 1) }

// Bound keeps every motion between its two ends, for values that have no meaning beyond them.
func (c *Course[V]) Bound() { c.leg.bounded = true }

// Retarget sets the target. The one that it has already changes nothing.
func (c *Course[V]) Retarget(target V, m *Motion) {
	if !c.Moving() { // It is not stepped at rest, so it cannot tell how long that was.
		c.age = noStream
	}
	switch {
	case target == c.asked:
	case target == c.target:
		c.asked, c.fresh = target, false
	case m.Delay() == 0 && !m.Runs(), c.leg.path == still && target == c.leg.goal:
		c.Jump(target)
	default:
		c.asked, c.next, c.fresh = target, *m, true
	}
}

// Step advances by dt, and reports whether the course did more than wait.
// A dt of Never finishes it.
func (c *Course[V]) Step(dt time.Duration, clock *Clock) (moved bool) {
	switch dt {
	case 0:
		return false
	case Never:
		c.Finish()
		return true
	}
	if c.fresh {
		c.streak, c.waited = c.place()
		c.target, c.age, c.fresh, c.waiting = c.asked, 0, false, true
	}
	c.grow(dt)
	if clock == nil {
		return c.run(dt, new(solver))
	}
	return c.run(dt, &clock.solver)
}

func (c *Course[V]) grow(dt time.Duration) {
	c.age = int32(min(time.Duration(c.age)+min(dt, 2*StreamGap), StreamGap+1))
}

// place finds a fresh target's place in a stream, and how much of its delay the
// stream has served already. It takes three targets to skip a whole delay: two
// are as likely to be a change of mind.
func (c *Course[V]) place() (streak uint8, waited time.Duration) {
	if time.Duration(c.age) > StreamGap {
		return 0, 0
	}
	streak = min(c.streak+1, 2)
	switch {
	case c.waiting:
		return streak, c.waited
	case streak == 2:
		return streak, c.leg.motion.Delay()
	}
	return streak, 0
}

// delayLeft returns how long it is until the target's motion starts, or Never if it has.
func (c *Course[V]) delayLeft() time.Duration {
	waited := c.waited
	switch {
	case c.fresh:
		_, waited = c.place()
	case !c.waiting:
		return Never
	}
	return max(0, c.next.Delay()-waited)
}

func (c *Course[V]) run(dt time.Duration, s *solver) (moved bool) {
	moved = c.leg.path != still
	if c.waiting {
		// Until the delay is over, the course carries on toward its old goal.
		wait := min(dt, c.delayLeft())
		if wait > 0 {
			c.leg.step(wait, s)
		}
		c.waited = nanos.Add(c.waited, wait)
		dt -= wait
		if c.delayLeft() > 0 {
			return moved
		}
		c.leg.start(c.target, &c.next, c.streak > 0)
		c.waiting = false
		if dt == 0 {
			return moved || c.leg.path == still
		}
	}
	c.leg.step(dt, s)
	return true
}

// Stall returns what the course makes of a late frame.
func (c *Course[V]) Stall() Stall {
	if c.fresh || c.waiting {
		return Stall(c.next.Has(CatchUp))
	}
	return Stall(c.leg.motion.Has(CatchUp))
}
