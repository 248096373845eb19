// Package axis is the physics of one dragged or scrolled axis. Lengths are in pixels.
//
// An [Axis] is a position that is pulled by a pointer, sent to a target by a motion, or
// left to coast: to slow down by friction after a fling. Past its bounds it stretches
// a rubber band. [Snaps] are the points that a widget may rest at.
package axis

import (
	"math"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/rubber"
	"github.com/brio-anim/brio/spring"
)

// Span is a pair of bounds. Either may be infinite.
type Span struct{ Lo, Hi float64 }

// Open returns the Span that bounds nothing.
func Open() Span { return Span{math.Inf(-1), math.Inf(1)} }

// Limit returns the nearest position within the span.
func (s Span) Limit(x float64) float64 { return num.Clamp(x, s.Lo, s.Hi) }

// Axis is a position that is held, coasting, on its way to a target, or at rest.
type Axis struct {
	Bounds Span
	// Extent is the length of the view, which the rubber band approaches.
	Extent float64
	// Elastic lets the position pass the bounds.
	Elastic bool
	// AlwaysCoasts lets a fling run its course under reduced motion, where skipping it would lose the user's place.
	AlwaysCoasts bool

	cursor engine.Cursor
	course engine.Course[[1]float64]
	// coast is relative to where it would rest without bounds, which is the course's position meanwhile.
	coast    spring.Decay
	coasting bool
	// snap is the distance at which the coast ends.
	snap float64
	// lastStep is the delta of the latest step.
	lastStep time.Duration
}

// unbounded returns the position as if there were no hard stop.
func (a *Axis) unbounded() float64 { return a.course.Value()[0] + a.coast.Pos }

// Position returns where the axis is.
func (a *Axis) Position() float64 {
	if a.Elastic {
		return a.unbounded()
	}
	return a.Bounds.Limit(a.unbounded())
}

// Beyond returns how far past its bounds the axis is, with that side's sign.
func (a *Axis) Beyond() float64 { return a.Position() - a.Bounds.Limit(a.Position()) }

// Velocity is in pixels per second.
func (a *Axis) Velocity() float64 { return a.course.Velocity()[0] + a.coast.Vel }

// Target returns where the axis will rest.
func (a *Axis) Target() float64 {
	if a.coasting {
		return a.Bounds.Limit(a.course.Target()[0])
	}
	return a.course.Target()[0]
}

// Moving reports whether the axis is coasting or on its way.
func (a *Axis) Moving() bool { return a.coasting || a.course.Moving() }

// Coasting reports whether the axis is slowing down from a fling.
func (a *Axis) Coasting() bool { return a.coasting }

// Wait returns how long it is until the axis needs a frame.
func (a *Axis) Wait() time.Duration {
	if a.coasting {
		return 0
	}
	return a.course.Wait()
}

// Jump rests the axis at a position.
func (a *Axis) Jump(position float64) {
	a.course.Jump([1]float64{position})
	a.coast, a.coasting = spring.Decay{}, false
}

// Stop rests the axis where it is.
func (a *Axis) Stop() { a.Jump(a.Position()) }

// Shift moves the position and the target together.
func (a *Axis) Shift(by float64) { a.course.Shift([1]float64{by}) }

// Scale multiplies the position, the target and the velocity.
func (a *Axis) Scale(factor float64) {
	a.course.Stretch(factor)
	a.coast.Pos, a.coast.Vel = a.coast.Pos*factor, a.coast.Vel*factor
	a.Shift(a.course.Target()[0] * (factor - 1))
}

func (a *Axis) extent() float64 { return max(1, a.Extent) }

// stretch returns the pull that holds the axis as far past its bounds as it is.
func (a *Axis) stretch() float64 {
	if beyond := a.Beyond(); beyond != 0 {
		return rubber.Pull(beyond, a.extent())
	}
	return 0
}

// Room returns the pull that undoes a stretch, and after it the distance to the bound ahead.
func (a *Axis) Room(forward bool) (unwind, free float64) {
	within := a.Bounds.Limit(a.Position())
	if forward {
		return max(0, -a.stretch()), a.Bounds.Hi - within
	}
	return max(0, a.stretch()), within - a.Bounds.Lo
}

// Pull moves the axis with a pointer, against the rubber band past its bounds.
func (a *Axis) Pull(distance float64) {
	pulled := a.Bounds.Limit(a.Position()) + a.stretch() + distance
	edge := a.Bounds.Limit(pulled)
	// Sharing a pull leaves rounding errors, which must not count as room or as a stretch.
	const crumb = 1e-6
	switch {
	case math.Abs(pulled-a.Bounds.Lo) < crumb:
		a.Jump(a.Bounds.Lo)
	case math.Abs(pulled-a.Bounds.Hi) < crumb:
		a.Jump(a.Bounds.Hi)
	case a.Elastic:
		a.Jump(edge + rubber.Shown(pulled-edge, a.extent()))
	default:
		a.Jump(edge)
	}
}

// Resist returns the velocity that a pointer's gives the axis, which the rubber band slows.
func (a *Axis) Resist(velocity float64) float64 {
	pull := math.Abs(a.stretch())
	if pull == 0 {
		return velocity
	}
	return velocity * (rubber.Shown(pull+1, a.extent()) - rubber.Shown(pull, a.extent()))
}

// Throw sends the axis to a target, starting with a velocity.
func (a *Axis) Throw(target, velocity float64, m engine.Motion) {
	position := a.Position()
	a.Jump(position)
	a.course.Launch([1]float64{position}, [1]float64{velocity}, [1]float64{target}, m)
}

// Send sends the axis to a target from however it is moving. It follows a stream of targets.
func (a *Axis) Send(target float64, m engine.Motion) {
	if a.coasting {
		a.Throw(target, a.Velocity(), m)
		return
	}
	a.course.Retarget([1]float64{target}, &m)
}

// Rest returns where a fling from here would end, without bounds.
func (a *Axis) Rest(velocity, friction float64) float64 {
	fling := spring.Decay{Friction: friction, Pos: a.Position(), Vel: velocity}
	return fling.Target()
}

// Coast lets the axis slow down from a velocity, and rest on a whole pixel. It
// ends within snap of there.
func (a *Axis) Coast(velocity, friction, snap float64) {
	position, exact := a.Position(), a.Rest(velocity, friction)
	rest := math.Round(exact)
	if (rest-position)*velocity <= 0 {
		a.Jump(a.roundedPosition())
		return
	}
	a.Jump(rest)
	a.coast = spring.Decay{Friction: friction, Pos: position - rest, Vel: velocity * (rest - position) / (exact - position)}
	a.coasting, a.snap = true, snap
}

// CoastTo lets the axis slow down from a velocity, by as much friction as ends on a target ahead.
func (a *Axis) CoastTo(target, velocity, snap float64) {
	position := a.Position()
	a.Jump(target)
	a.coast = spring.Decay{Friction: velocity / (target - position), Pos: position - target, Vel: velocity}
	a.coasting, a.snap = true, snap
}

func (a *Axis) roundedPosition() float64 {
	if a.Position() == a.Bounds.Lo || a.Position() == a.Bounds.Hi {
		return a.Position()
	}
	return a.Bounds.Limit(math.Round(a.Position()))
}

// step advances by dt, and engine.Never finishes.
func (a *Axis) step(dt time.Duration, clock *engine.Clock) {
	if dt == 0 {
		return
	}
	a.lastStep = dt
	if !a.coasting {
		a.course.Step(dt, clock)
		return
	}
	if short := a.Target() - a.course.Target()[0]; dt == engine.Never && short*a.coast.Pos > 0 && math.Abs(short) <= math.Abs(a.coast.Pos) {
		// It skips only as far as the bound, so that its speed there can be passed on.
		dt = nanos.Add(a.coast.TimeTo(short), time.Microsecond)
	}
	a.coast.Step(dt)
	if dt == engine.Never || !(math.Abs(a.coast.Pos) > a.snap) {
		a.Jump(a.Target())
	}
}

// Hit stops a coast that has passed a bound, on that bound. It returns the velocity
// that it had there and how long ago that was, so that whatever takes over does so
// at the same moment at any frame rate.
func (a *Axis) Hit() (velocity float64, ago time.Duration, hit bool) {
	position := a.unbounded()
	edge := a.Bounds.Limit(position)
	if !a.coasting || (position-edge)*a.coast.Vel <= 0 {
		return 0, 0, false
	}
	// Under friction, speed is in proportion to the distance that is left.
	left := -a.coast.Pos
	friction := a.coast.Vel / left
	seconds := min(math.Log1p((position-edge)/left)/friction, a.lastStep.Seconds())
	velocity = num.Or(a.coast.Vel*math.Exp(friction*seconds), 0)
	a.Jump(edge)
	return velocity, nanos.FromFloat(num.Clamp(seconds, 0, 1e6) * 1e9), true
}
