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
// and Request. In brio's own measurements none of them does anything.
type Driver[V Vector] struct {
	cursor Cursor
	// sleep is the wait that the driver last asked for, less the time since.
	sleep time.Duration
	// What a driver at rest reads comes last, so that it shares a cache line.
	Course[V]
	// pace is the microseconds between frames, when the driver last asked for the very next.
	pace uint16
	// Effect is what reduced motion takes the animation for.
	Effect Effect
	// counted is set while a start is among the scene's requests.
	counted bool
	// tentative is set if the fresh target came from a disabled context, which may be a measurement.
	tentative        bool
	started, arrived bool
	// provisional is set if the first position came from one.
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
func (d *Driver[V]) Arrived(gtx *layout.Context) bool {
	if !d.arrived || d.Moving() || IsMeasuring(gtx) {
		return false
	}
	d.arrived = false
	return true
}

// Advance moves to this frame, and reports whether the value may have changed.
func (d *Driver[V]) Advance(gtx *layout.Context) (moved bool) {
	if !d.Moving() || IsMeasuring(gtx) {
		return false
	}
	if d.counted && !d.cursor.IsAt(gtx) {
		d.counted = false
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
	if clock == nil || clock.watchers == 0 || d.Effect == Fade {
		moved = d.Step(dt, clock)
	} else {
		before := d.Value()
		moved = d.Step(dt, clock)
		clock.travel += math.Sqrt(lengthSquared(subtract(d.Value(), before))) * d.leg.pixels()
	}
	if dt > 0 {
		d.arrived = !d.Moving()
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
	ordinary := clock.innermost && clock.requests.animation == 0 && clock.watchers == 0 && !*clock.settings.Reduced
	if !ordinary || dt <= 0 || dt > clock.longestStep || IsMeasuring(gtx) {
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
	if target == d.asked || IsMeasuring(gtx) {
		return
	}
	measured := d.fresh && d.tentative && target == d.target
	resting, age := !d.Moving(), d.age
	d.Course.Retarget(target, m)
	if resting && d.fresh { // A stream goes on through a short rest.
		d.age = age
		d.grow(max(0, gtx.Now.Sub(d.cursor.now)))
	}
	d.tentative, d.provisional = !gtx.Enabled(), false
	d.begin(gtx)
	d.arrived = d.arrived || !d.Moving() && !measured
}

// Launch is [Course.Launch], in this frame.
func (d *Driver[V]) Launch(gtx *layout.Context, position, velocity, target V, m Motion) {
	if IsMeasuring(gtx) {
		return
	}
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
	d.pushed = d.Moving() && !IsMeasuring(gtx)
}

// Withdraw takes back the frame that a fresh target has asked for. Call it
// before overwriting a driver with an earlier copy of itself.
func (d *Driver[V]) Withdraw(gtx *layout.Context) {
	if d.counted && d.cursor.IsAt(gtx) && d.cursor.dial != nil {
		d.cursor.dial.clock.requests.starts--
	}
	d.counted = false
}

func (d *Driver[V]) begin(gtx *layout.Context) {
	clock := Of(gtx)
	d.Withdraw(gtx)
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

// Request asks for the next frame in which the value will look different.
func (d *Driver[V]) Request(gtx *layout.Context, same Sight[V]) {
	if !d.Undecided(gtx) || IsMeasuring(gtx) {
		return
	}
	clock := d.cursor.Clock(gtx)
	if d.sleep == 0 {
		horizon := Never
		if clock != nil {
			horizon = clock.requests.animation
		}
		soonest := time.Duration(float64(sampleStep) * min(1, clock.speed()))
		d.sleep = d.UntilChange(same, max(time.Duration(d.pace)*time.Microsecond, soonest), horizon)
	}
	// A later layout in this frame may take a fresh target back, and the request with it.
	if clock != nil && d.fresh && d.cursor.dial != nil && (d.sleep == 0 || !gtx.Enabled()) {
		if !d.counted {
			clock.requests.starts++
		}
		d.counted = true
		return
	}
	clock.Animate(gtx, d.sleep)
}
