package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/internal/damped"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// The last snap may be 0.1 % of the journey and a quarter of a pixel. These are
// half that, since the last frame also holds some real motion.
const (
	snapPart   = 0.0005
	snapPixels = 0.125
)

// course is the one implementation of a Motion: it brings an offset from the
// target down to zero. Holding the offset, not the position, keeps rounding
// from stalling it short of a large target.
type course[V Vector] struct {
	offset V
	// vel is the velocity of a spring, or the velocity that a tween started with.
	vel V
	// from is the offset that a tween started with.
	from V
	// motion.delay counts down, and then elapsed counts up.
	motion            Motion
	elapsed, duration time.Duration
	// snap2 is the square of the amplitude at which a spring is at rest.
	snap2  float64
	moving bool
}

func norm2[V Vector](v *V) float64 {
	var sum float64
	for i := range len(*v) {
		sum += (*v)[i] * (*v)[i]
	}
	return sum
}

func finite[V Vector](v *V) bool {
	for i := range len(*v) {
		if !num.Finite((*v)[i]) {
			return false
		}
	}
	return true
}

// start begins a motion from the present offset and velocity.
func (c *course[V]) start(m *Motion) {
	var still V
	if c.vel = c.velocity(); m.delay > 0 {
		c.vel = still
	}
	c.from, c.motion, c.elapsed, c.moving = c.offset, *m, 0, true
	journey2 := norm2(&c.offset)
	if journey2 == 0 && m.curve == nil {
		k, _ := m.spec.Constants()
		journey2 = norm2(&c.vel) / k
	}
	c.snap2 = min(journey2*(snapPart*snapPart), snapPixels*snapPixels)
	if !num.Positive(journey2) || m.delay == 0 && !m.runs() {
		c.stop()
	} else if m.curve != nil {
		c.duration = m.duration()
	}
}

// spans tightens the last snap for a course in which one unit is that many pixels.
func (c *course[V]) spans(pixels float64) {
	if pixels > 1 && num.Finite(pixels) {
		c.snap2 = min(c.snap2, snapPixels*snapPixels/(pixels*pixels))
	}
}

func (c *course[V]) stop() {
	var zero V
	c.offset, c.vel, c.motion, c.moving = zero, zero, Motion{}, false
}

// run advances a moving course by dt, and reports whether it did more than wait.
func (c *course[V]) run(dt time.Duration, s *Scene) bool {
	m := &c.motion
	if m.delay > 0 {
		waited := min(dt, m.delay)
		if m.delay, dt = m.delay-waited, dt-waited; m.delay == 0 && !m.runs() {
			c.stop()
			return true
		}
	}
	switch {
	case s.reduced():
		c.stop()
	case dt == 0:
		return false
	case m.curve != nil:
		c.runTween(dt)
	case s != nil:
		c.runSpring(dt, &s.solver)
	default:
		c.runSpring(dt, new(solver))
	}
	return true
}

func (c *course[V]) runSpring(dt time.Duration, solver *solver) {
	k, damping := c.motion.spec.Constants()
	if k != solver.stiffness || damping != solver.damping || dt != solver.dt {
		solver.solve(k, damping, dt)
	}
	var energy float64
	for i := range len(c.offset) {
		x, v := solver.transition.Apply(c.offset[i], c.vel[i])
		c.offset[i], c.vel[i] = x, v
		energy += k*x*x + v*v
	}
	if energy <= k*c.snap2 || !num.Finite(energy) {
		c.stop()
	}
}

func (c *course[V]) runTween(dt time.Duration) {
	if c.elapsed = nanos.Add(c.elapsed, dt); c.elapsed >= c.duration {
		c.stop()
		return
	}
	left := 1 - c.progress(float64(c.elapsed)/float64(c.duration))
	for i := range len(c.offset) {
		c.offset[i] = c.from[i] * left
	}
}

// progress is linear where the curve is NaN, or so large that an offset could overflow.
func (c *course[V]) progress(t float64) float64 {
	if y := c.motion.curve(t); y > -1e100 && y < 1e100 {
		return y
	}
	return t
}

// velocity returns the present velocity, in units per second.
func (c *course[V]) velocity() V {
	if c.motion.curve == nil || c.elapsed == 0 {
		return c.vel
	}
	const h = 1e-4
	t := float64(c.elapsed) / float64(c.duration)
	before, after := max(t-h, t/2), min(t+h, (1+t)/2)
	y := c.progress(t)
	behind, ahead := (y-c.progress(before))/(t-before), (c.progress(after)-y)/(after-t)
	// The gentler side wins, so that the jump of a stepped curve is no velocity.
	slope := min(max(0, behind), max(0, ahead)) + max(min(0, behind), min(0, ahead))
	var vel V
	for i := range len(vel) {
		vel[i] = num.Or(-c.from[i]*slope/c.duration.Seconds(), 0)
	}
	return vel
}

// solver remembers its last answer: the values of a frame have the same delta,
// and mostly the same spring.
type solver struct {
	stiffness, damping float64
	dt                 time.Duration
	transition         damped.Transition
}

func (s *solver) solve(stiffness, damping float64, dt time.Duration) {
	*s = solver{stiffness, damping, dt, damped.Over(stiffness, damping, nanos.Seconds(dt))}
}

// driver runs a course from Gio's frames. In each frame: advance, then launch
// if the target changed, then request.
type driver[V Vector] struct {
	course[V]
	clock cursor
}

func (d *driver[V]) advance(gtx *layout.Context, s *Scene) (moved bool) {
	return d.moving && d.run(d.clock.advance(gtx.Now, s, d.motion.delay), s)
}

// launch starts a motion in this frame, from the offset that the caller has set.
func (d *driver[V]) launch(gtx *layout.Context, s *Scene, m *Motion) {
	d.clock.reset(gtx.Now, s)
	if d.start(m); s.reduced() {
		d.stop()
	}
}

func (d *driver[V]) request(gtx *layout.Context, s *Scene) {
	if d.moving {
		s.animate(gtx, d.motion.delay)
	}
}
