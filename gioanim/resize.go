package gioanim

import (
	"image"
	"math"
	"time"

	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/nanos"
)

// Resize is a container that follows its child's size smoothly. A child that is
// itself animating, and a resized window, are followed at once.
type Resize struct {
	follower, saved sizeFollower
	rehearsal       engine.Rehearsal
}

// sizeFollower is a size that trails a jump in its target, but not a smooth change.
type sizeFollower struct {
	size engine.Driver[[2]float64]
	last sizeSample
}

// sizeSample is a child's size in one frame.
type sizeSample struct {
	at          time.Time
	size        image.Point
	constraints layout.Constraints
	// step is the change from the frame before, and smoothed is set if it was animated, and alone if from rest.
	step            image.Point
	smoothed, alone bool
	// idleTravel is how far the child's animations moved when its size last stood still, as a counter does.
	idleTravel float64
}

// Layout lays out w at its own size, and returns dimensions that move toward
// that size, within the constraints. While they move, w is clipped to them.
func (r *Resize) Layout(gtx layout.Context, m Motion, w layout.Widget) layout.Dimensions {
	clock := engine.Of(&gtx)
	mark := clock.Watch()
	content, dims := record(gtx, w)
	travel := clock.Unwatch(mark)
	if !engine.IsMeasuring(&gtx) {
		r.rehearse(&gtx)
		r.follower.follow(&gtx, dims.Size, travel, &m)
	}
	if r.Moving() {
		size := gtx.Constraints.Constrain(sizeOf(r.follower.size.Value()))
		dims = layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	}
	content.Add(gtx.Ops)
	return dims
}

// Moving reports whether the size has yet to arrive.
func (r *Resize) Moving() bool { return r.follower.size.Moving() }

func (r *Resize) rehearse(gtx *layout.Context) {
	restore, save := r.rehearsal.Begin(gtx)
	if restore {
		r.follower.size.Withdraw(gtx)
		r.follower = r.saved
	} else if save {
		r.saved = r.follower
	}
}

func sizeOf(v [2]float64) image.Point     { return image.Pt(wholePixels(v[0]), wholePixels(v[1])) }
func sizeVector(p image.Point) [2]float64 { return [2]float64{float64(p.X), float64(p.Y)} }
func lengthOf(p image.Point) float64      { return math.Hypot(float64(p.X), float64(p.Y)) }

// follow takes the child's size for this frame. travel is how far the animations in the child have moved.
func (f *sizeFollower) follow(gtx *layout.Context, size image.Point, travel float64, m *Motion) {
	now := sizeSample{at: gtx.Now, size: gtx.Constraints.Constrain(size), constraints: gtx.Constraints}
	if !f.size.Started() {
		f.size.Jump(sizeVector(now.size))
		f.last = now
	}
	f.size.Advance(gtx)
	defer f.request(gtx)
	now.step = now.size.Sub(f.last.size)
	if now.step == (image.Point{}) && now.at.Equal(f.last.at) {
		return
	}

	now.idleTravel = f.last.idleTravel
	if now.step == (image.Point{}) {
		now.idleTravel = travel
	}
	// What was as busy before, to no effect, does not explain a long step.
	if lengthOf(now.step) > 8 && travel < 1.5*now.idleTravel {
		travel = 0
	}

	scene, atOnce := sharedOf(gtx), now.step
	// A scene knows what is animating, so long steps without that are jumps in a row.
	repeated := scene != nil && travel == 0 && f.last.smoothed && lengthOf(f.last.step) > 16*pixelsPerDp(gtx.Metric)
	switch {
	case scene.windowResized(), travel > 0 && lengthOf(now.step) <= travel+rounding:
	case repeated || !now.continues(&f.last):
		atOnce = now.forced(&f.last, scene == nil)
	case f.last.smoothed && f.last.alone: // That step was the animation's first, which could not be known then.
		f.size.Finish()
	}
	now.smoothed, now.alone = atOnce != now.step, !f.size.Moving()
	f.last = now
	f.size.Shift(sizeVector(atOnce))
	motion := m.toward(now.size)
	f.size.Retarget(gtx, sizeVector(now.size), &motion.plan)
}

// toward returns the motion for a size. One that has shut must not bounce open again.
func (m *Motion) toward(size image.Point) Motion {
	if size.X == 0 || size.Y == 0 {
		return m.NoOvershoot()
	}
	return *m
}

// request asks for the next frame with another size in whole pixels.
func (f *sizeFollower) request(gtx *layout.Context) {
	// Without a scene each short sleep would allocate, and from a pixel a frame there is none to be had.
	const pixelAFrame = 60
	velocity := f.size.Velocity()
	if sharedOf(gtx) == nil || math.Hypot(velocity[0], velocity[1]) >= pixelAFrame {
		f.size.Request(gtx, nil)
		return
	}
	now := sizeOf(f.size.Value())
	f.size.Request(gtx, func(later [2]float64) bool { return sizeOf(later) == now })
}

// continues reports whether a step is like the one in the frame before, as those of an animation are.
func (s *sizeSample) continues(last *sizeSample) bool {
	return inStride(layout.FPt(s.step), layout.FPt(last.step), s.at.Sub(last.at), nanos.DefaultMaxDelta)
}

// forced returns the part of a step that new constraints leave no room to animate.
// If filling is set, so is a change in room that the child fills: it may be the window's.
func (s *sizeSample) forced(last *sizeSample, filling bool) (forced image.Point) {
	c, old := s.constraints, last.constraints
	if c.Min.X == c.Max.X || filling && s.size.X == c.Max.X && last.size.X == old.Max.X {
		forced.X = s.step.X
	}
	if c.Min.Y == c.Max.Y || filling && s.size.Y == c.Max.Y && last.size.Y == old.Max.Y {
		forced.Y = s.step.Y
	}
	return forced
}
