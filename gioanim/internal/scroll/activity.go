package scroll

import (
	"math"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/spring"
)

// activity is what moves the rows. A stretch springs back during any but a drag, since that scrolls nothing.
type activity uint8

const (
	idle activity = iota
	// dragging follows a pointer.
	dragging
	// flinging coasts on the axis.
	flinging
	// stepping smooths the notches of a wheel, or the presses of keys.
	stepping
	// seeking heads for the goal.
	seeking
)

// start ends the present activity, and begins another.
func (v *Viewport) start(next activity) {
	if v.activity == next {
		return
	}
	switch v.activity {
	case flinging:
		if v.axis.Coasting() {
			v.axis.Stop()
		}
	case stepping:
		v.steps.Finish()
	case idle, dragging, seeking:
	}
	v.activity = next
}

// interrupt is start for anything but the pointer, from which nothing takes the list. It reports whether it could.
func (v *Viewport) interrupt(next activity) bool {
	if v.activity == dragging {
		return false
	}
	v.start(next)
	return true
}

// halt is interrupt for a program's scroll, which counts from where the rows were drawn.
func (v *Viewport) halt(next activity) bool {
	if v.axis.Coasting() {
		v.axis.Jump(v.applied + float64(v.Stretch()))
	}
	return v.interrupt(next)
}

// advance moves the activity to this frame.
func (v *Viewport) advance(gtx *layout.Context) {
	if v.found.pending && !v.rehearsal.Reached(gtx) {
		v.meetEnds(gtx)
	}
	v.bound()
	v.axis.Advance(gtx)
	switch v.activity {
	case flinging:
		v.collide(gtx)
	case stepping:
		before := v.steps.Value()[0]
		v.steps.Advance(gtx)
		v.roll(gtx, before-v.steps.Value()[0])
		if !v.steps.Moving() {
			v.start(idle)
		}
	case seeking:
		v.seek.drive.Advance(gtx)
	case idle, dragging:
	}
}

// wait returns how long it is until the activity, or a stretch, needs a frame.
func (v *Viewport) wait(gtx *layout.Context) time.Duration {
	switch {
	case v.axis.Moving() || v.activity == stepping:
		return 0
	case v.underWay():
		return v.seek.drive.Wait(gtx, nil)
	}
	return engine.Never
}

// underWay reports whether a seek has begun, and has yet to arrive.
func (v *Viewport) underWay() bool { return v.activity == seeking && v.seek.remaining != 0 }

// Seeking returns the number of the request that the list is to scroll to, or zero.
func (v *Viewport) Seeking() (request uint32) {
	if v.underWay() || v.goal.number != v.seek.served {
		return v.goal.number
	}
	return 0
}

// To starts scrolling to an item at the next layout, and returns the number of that request.
func (v *Viewport) To(gtx *layout.Context, index int, align layout.Alignment, m engine.Motion) (request uint32) {
	v.goal = goal{index: index, align: align, motion: m, number: max(1, v.goal.number+1)}
	engine.Of(gtx).Wake(gtx, 0)
	return v.goal.number
}

// Redirect says where the item of the latest request is now.
func (v *Viewport) Redirect(index int) { v.goal.index = index }

// StopSeeking gives up the latest request.
func (v *Viewport) StopSeeking() {
	v.seek.served, v.seek.remaining = v.goal.number, 0
}

// beginSeek takes up a new request, or ends the seek if the list has been moved by other means.
func (v *Viewport) beginSeek(moved bool) {
	if moved && v.activity == seeking {
		v.start(idle)
	}
	if v.activity != seeking {
		v.seek.remaining = 0
	}
	if v.goal.number != v.seek.served && !v.halt(seeking) {
		v.StopSeeking()
	}
}

// Moving reports whether the list is scrolling by itself.
func (v *Viewport) Moving() bool {
	return v.Seeking() != 0 || v.axis.Moving() || v.activity == stepping
}

// stepBy scrolls smoothly, in addition to the steps that are under way.
func (v *Viewport) stepBy(gtx *layout.Context, distance float64) {
	if !v.interrupt(stepping) || engine.Of(gtx).Skips(engine.Movement) {
		v.scrollBy(gtx, distance)
		return
	}
	quick := engine.Spring(spring.New(150*time.Millisecond, 0)).With(engine.NoOvershoot)
	v.steps.Launch(gtx, [1]float64{v.steps.Value()[0] + distance}, v.steps.Velocity(), [1]float64{}, quick)
}

// scrollBy scrolls at once, by a distance and what is left of the steps.
func (v *Viewport) scrollBy(gtx *layout.Context, distance float64) {
	distance += v.steps.Value()[0]
	v.interrupt(idle)
	v.roll(gtx, distance)
}

// roll moves the axis, in turn with the headers around the list.
func (v *Viewport) roll(gtx *layout.Context, distance float64) {
	if distance == 0 {
		return
	}
	offered := v.node.OfferFirst(gtx, v.index(), distance)
	rest := v.Nudge(offered)
	if rest != offered {
		v.node.Latch()
	}
	v.rolled = true
	v.node.OfferRest(gtx, v.index(), rest)
}

// Nudge scrolls the list alone, as far as its ends, and returns the rest. Distances are as a finger would move.
func (v *Viewport) Nudge(distance float64) (rest float64) {
	share := math.Copysign(min(math.Abs(distance), v.Room(distance > 0)), distance)
	if share != 0 {
		v.axis.Jump(v.axis.Position() + share)
	}
	return distance - share
}

// Room returns how far the list can scroll toward its start, or else its end. It is infinite if that is not known.
func (v *Viewport) Room(towardStart bool) float64 {
	_, free := v.axis.Room(towardStart)
	return free
}

// bound gives the axis the limits of the rows, and the room that a refresh holds open.
func (v *Viewport) bound() {
	v.axis.Bounds = v.limits
	if v.refreshing {
		v.axis.Bounds.Hi += v.opening
	}
}

// collide passes on a fling that has reached an end, or else bounces or stops it.
func (v *Viewport) collide(gtx *layout.Context) {
	velocity, ago, hit := v.axis.Hit()
	if hit && !v.node.Pass(gtx, v.index(), velocity, ago) {
		v.spent = spentFling{velocity, v.axis.Position(), ago, gtx.Now}
		if v.Bounce {
			v.axis.Rebound(gtx, velocity, ago, engine.Motion{})
		}
	}
	if !v.axis.Coasting() && v.activity == flinging {
		v.start(idle)
	}
}

// spentFling is a fling that has run into an end of the list.
type spentFling struct {
	velocity, position float64
	// ago is how long before the frame that was.
	ago   time.Duration
	frame time.Time
}

// resumeFling lets a fling go on into rows that have been added as it reached the end, in this frame or the last.
func (v *Viewport) resumeFling(gtx *layout.Context, lastFrame time.Time, grown bool) {
	s := &v.spent
	recent := s.frame.Equal(gtx.Now) || s.frame.Equal(lastFrame) && gtx.Now.Sub(lastFrame) <= engine.StreamGap
	if !grown || s.velocity == 0 || !recent || v.activity != idle {
		return
	}
	v.limits = axis.Open()
	v.bound()
	v.start(flinging)
	v.axis.Jump(s.position)
	v.axis.Coast(s.velocity, 0, rowSnap)
	v.axis.Step(gtx, s.ago+nanos.Clamp(gtx.Now.Sub(s.frame), 0, 0))
	s.velocity = 0
}

// findings are what a layout has found of the list's ends.
type findings struct {
	limits axis.Span
	// overran says that the rows were asked to go past an end, which was not known before.
	overran bool
	// jumped says that the program has scrolled.
	jumped bool
	// pending is set until they have been acted on. A layout at a new size may
	// yet be taken back, and what it has handed to other widgets could not be.
	pending bool
}

// meetEnds acts on the findings.
func (v *Viewport) meetEnds(gtx *layout.Context) {
	v.limits, v.found.pending = v.found.limits, false
	held := v.activity == dragging
	if v.found.jumped && !held && !v.axis.Coasting() { // The program has scrolled away from a stretch, which must not add to that.
		v.axis.Shift(-float64(v.unapplied()))
	}
	v.bound()
	if v.opens && v.activity == idle && v.axis.Position() >= v.limits.Hi {
		v.axis.Send(v.axis.Bounds.Hi, engine.Motion{})
		v.axis.Advance(gtx)
		engine.Of(gtx).Wake(gtx, 0)
	}
	v.opens = false
	rolled := v.rolled
	v.rolled = false
	switch beyond := v.axis.Beyond(); {
	case v.axis.Coasting():
		v.collide(gtx)
	case beyond == 0:
	case v.found.overran || math.Abs(beyond) < 0.5 && !held && !v.axis.Moving():
		v.axis.Jump(v.axis.Position() - beyond)
		if held {
			v.node.Return(gtx, v.index(), beyond)
		} else if rolled {
			v.node.OfferRest(gtx, v.index(), beyond)
		}
	case !held && v.axis.Target() != v.axis.Bounds.Limit(v.axis.Target()):
		v.axis.Send(v.axis.Bounds.Limit(v.axis.Target()), engine.Motion{})
	}
}
