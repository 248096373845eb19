package engine

import (
	"math"
	"time"

	"gioui.org/layout"
)

// slowestFrame caps the time between frames that a driver expects. A longer one
// was more likely late than usual.
const slowestFrame = time.Second / 50

// Driver runs a Course from Gio's frames. In each frame: Advance, Retarget, read
// and Request.
type Driver[V Vector] struct {
	cursor Cursor
	// sleep is the wait that the driver last asked for, less the time since.
	sleep time.Duration
	// What a driver at rest reads comes last, so that it shares a cache line.
	Course[V]
	// pace is the microseconds between frames, when the driver last asked for the very next.
	pace uint16
	// request is the frame that a fresh target has asked for.
	request ticket
	// Effect is what reduced motion takes the animation for.
	Effect           Effect
	started, arrived bool
	// provisional is set if the first position, or a fresh target, came from a disabled context, which may be a measurement.
	provisional bool
}

// Started reports whether the driver has been given a position.
func (d *Driver[V]) Started() bool { return d.started }

// Resting reports whether the driver has a position, and is staying there.
func (d *Driver[V]) Resting() bool { return d.started && !d.Moving() }

// Jump rests the driver at a position. It is not an arrival.
func (d *Driver[V]) Jump(position V) {
	d.Course.Jump(position)
	d.started, d.arrived, d.provisional = true, false, false
}

// NoteStart follows the Jump to a first position, which a measurement may have given.
func (d *Driver[V]) NoteStart(gtx *layout.Context) {
	if !gtx.Enabled() {
		d.provisional = true
		d.cursor.Reset(gtx, Of(gtx), d.Stall())
	}
}

// Unplaced reports whether a target is to be taken as it is: the driver has no
// position, or only one from a measurement in this frame.
func (d *Driver[V]) Unplaced(gtx *layout.Context) bool {
	return !d.started || d.provisional && !d.Moving() && gtx.Enabled() && d.cursor.IsAt(gtx)
}

// Arrived reports, once, that the driver has come to rest on its target.
func (d *Driver[V]) Arrived() bool {
	if !d.arrived || d.Moving() {
		return false
	}
	d.arrived = false
	return true
}

// Advance moves to this frame, and reports whether the value may have changed.
func (d *Driver[V]) Advance(gtx *layout.Context) (moved bool) {
	if !d.Moving() {
		return false
	}
	clock := d.cursor.Clock(gtx)
	dt := d.cursor.Advance(gtx, clock, d.Stall(), d.sleep)
	if d.sleep == 0 && dt > 0 {
		d.pace = uint16(min(dt, slowestFrame) / time.Microsecond)
	}
	d.sleep = max(0, d.sleep-dt)
	if clock.Skips(d.Effect) {
		dt = Never
	}
	moved = d.Step(dt, clock)
	if dt > 0 {
		d.arrived = !d.Moving()
	}
	return moved
}

// AdvanceValue is Advance for a program's own value, which may be what moves its layout.
// It declares the first step of each motion.
func (d *Driver[V]) AdvanceValue(gtx *layout.Context) (moved bool) {
	if !d.fresh && !d.waiting || d.Effect == Fade {
		return d.Advance(gtx)
	}
	before := d.Value()
	moved = d.Advance(gtx)
	if !d.fresh && !d.waiting {
		d.cursor.Clock(gtx).NoteOnset(math.Sqrt(lengthSquared(subtract(d.Value(), before))))
	}
	return moved
}

// Cruise is Advance and Request in one, for the commonest frame: a motion is under
// way, in a scene that wants the next frame anyway. In any other it does nothing,
// and reports false.
func (d *Driver[V]) Cruise(gtx *layout.Context) bool {
	dial := d.cursor.dial
	if dial == nil || d.leg.path == still || d.fresh || d.waiting || d.pushed || d.sleep != 0 {
		return false
	}
	clock, dt := dial.clock, dial.reading-d.cursor.reading
	ordinary := clock.innermost && clock.requests.animation == 0 && !clock.reduced()
	if !ordinary || dt <= 0 || dt > clock.longestStep {
		return false
	}
	d.cursor.now, d.cursor.reading = gtx.Now, dial.reading
	d.grow(dt)
	d.leg.step(dt, &clock.solver)
	d.arrived = d.leg.path == still
	return true
}

// Retarget sets the target of a driver that has advanced to this frame.
func (d *Driver[V]) Retarget(gtx *layout.Context, target V, m *Motion) {
	if target == d.asked {
		return
	}
	measured := d.fresh && d.provisional && target == d.target
	resting, age := !d.Moving(), d.age
	d.Course.Retarget(target, m)
	if resting && d.fresh { // A stream goes on through a short rest.
		d.age = age
		d.grow(max(0, gtx.Now.Sub(d.cursor.now)))
	}
	d.provisional = d.fresh && !gtx.Enabled()
	d.begin(gtx)
	d.arrived = d.arrived || !d.Moving() && !measured
}

// Launch is [Course.Launch], in this frame.
func (d *Driver[V]) Launch(gtx *layout.Context, position, velocity, target V, m Motion) {
	d.Course.Launch(position, velocity, target, m)
	d.begin(gtx)
	d.arrived = !d.Moving()
}

// Push gives the driver a velocity, on the zero Motion until TakeUp names another.
func (d *Driver[V]) Push(gtx *layout.Context, velocity V) {
	if !d.Moving() && (lengthSquared(velocity) == 0 || Of(gtx).Skips(d.Effect)) {
		return
	}
	d.Launch(gtx, d.Value(), velocity, d.asked, Motion{})
	d.pushed = d.Moving()
}

func (d *Driver[V]) begin(gtx *layout.Context) {
	clock := d.cursor.Clock(gtx)
	if d.request != 0 {
		clock.reserve(gtx, &d.request, Never)
	}
	d.sleep = 0
	d.cursor.Reset(gtx, clock, d.Stall())
	if clock.Skips(d.Effect) {
		d.Finish()
	}
}

// Undecided reports whether Request has anything to do. It has not at rest, nor
// once the scene wants the very next frame anyway.
func (d *Driver[V]) Undecided(gtx *layout.Context) bool {
	if d.waiting || d.fresh {
		return true
	}
	if d.leg.path == still {
		return false
	}
	clock := d.cursor.Clock(gtx)
	return clock == nil || clock.requests.animation != 0
}

// Wait returns how long it is until the value will look different. It may say Never
// if the scene wants a frame sooner anyway.
func (d *Driver[V]) Wait(gtx *layout.Context, same Sight[V]) time.Duration {
	if !d.Undecided(gtx) {
		return Never
	}
	if d.sleep == 0 {
		clock, horizon := d.cursor.Clock(gtx), Never
		if clock != nil {
			horizon = clock.requests.animation
		}
		soonest := time.Duration(float64(sampleStep) * min(1, clock.speed()))
		d.sleep = d.UntilChange(same, max(time.Duration(d.pace)*time.Microsecond, soonest), horizon)
	}
	return d.sleep
}

// Request asks for the next frame in which the value will look different.
func (d *Driver[V]) Request(gtx *layout.Context, same Sight[V]) {
	wait, clock := d.Wait(gtx, same), d.cursor.Clock(gtx)
	if d.fresh { // A later layout in this frame may take the target back, and the request with it.
		clock.reserve(gtx, &d.request, wait)
	} else {
		clock.Animate(gtx, wait)
	}
}
