package engine

import (
	"math"
	"time"

	"github.com/brio-anim/brio/internal/damped"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// The last snap may be 0.1 % of the journey and a quarter of a pixel. These are
// half that, since the last frame also holds some real motion.
const (
	SnapPart   = 0.0005
	SnapPixels = 0.125
)

// path is how a leg gets to its goal.
type path uint8

const (
	still path = iota
	onSpring
	onCurve
	// onCubic is a tween in a stream of targets. Its own curve would start again
	// from rest at each, so it takes the cubic that starts with the present
	// velocity and ends at rest.
	onCubic
)

// leg is one Motion toward one goal. It holds the offset from the goal, not the
// position, so that rounding cannot stall it short of a large goal.
type leg[V Vector] struct {
	goal, offset V
	// vel is the velocity of a spring, or the one that a tween started with.
	vel V
	// from is the offset that the leg started with.
	from    V
	motion  Motion
	elapsed time.Duration
	// unit is how many pixels one unit is, if that is more than one.
	unit float32
	path path
	// bounded keeps the leg between its two ends.
	bounded bool
	// turned is set if the goal lay behind the way of the leg before.
	turned bool
}

func (l *leg[V]) position() (at V) {
	for i := range len(at) {
		at[i] = l.goal[i] + l.offset[i]
	}
	return at
}

// start turns toward a goal, from the present position and velocity.
func (l *leg[V]) start(goal V, m *Motion, inStream bool) {
	offset, vel := Add(l.offset, subtract(l.goal, goal)), l.velocity()
	from, next, turned := offset, onCurve, dot(offset, l.offset) < 0
	switch {
	case !m.IsTween():
		next = onSpring
		if lengthSquared(offset) == 0 { // The journey is as far as the velocity carries it.
			stiffness, _ := m.Spec().Constants()
			from = Scale(vel, 1/math.Sqrt(stiffness))
		}
	case inStream && l.path != still:
		next = onCubic
		// A target that keeps changing sides is a toggle, such as a hover, whose ends may be limits.
		if l.path == onCurve || turned && l.turned {
			vel = tame(vel, offset, l.offset, m.Duration())
		}
	}
	l.goal, l.offset, l.from, l.vel = goal, offset, from, vel
	l.motion, l.elapsed, l.path, l.turned = *m, 0, next, turned
	journey := lengthSquared(from)
	if next == onCubic {
		journey += lengthSquared(vel)
	}
	if !num.Positive(journey) || !m.Runs() {
		l.stop()
	}
}

// tame limits the velocity that a cubic takes over from a curve, which may be
// very steep, so that it passes neither the new goal nor the old one.
func tame[V Vector](vel, offset, oldOffset V, duration time.Duration) V {
	for i := range len(vel) {
		// A cubic overshoots above three times its mean speed. Heading away, it
		// turns within 4/27 of the way that its first speed would take it.
		reach := 3 * math.Abs(offset[i])
		if vel[i]*offset[i] >= 0 {
			reach = 27.0 / 4 * math.Abs(oldOffset[i])
		}
		limit := reach / duration.Seconds()
		vel[i] = num.Clamp(vel[i], -limit, limit)
	}
	return vel
}

func (l *leg[V]) stop() {
	var zero V
	l.offset, l.vel, l.path = zero, zero, still
}

func (l *leg[V]) step(dt time.Duration, s *solver) {
	if l.path == onSpring {
		l.stepSpring(dt, s)
	} else if l.path != still {
		l.stepTween(dt)
	}
}

func (l *leg[V]) stepSpring(dt time.Duration, s *solver) {
	if dt != s.dt || l.motion.pace != s.pace {
		s.solve(&l.motion, dt)
	}
	stops := l.bounded || l.motion.Has(NoOvershoot)
	var energy float64
	for i := range len(l.offset) {
		x, v := s.transition.Apply(l.offset[i], l.vel[i])
		if stops && s.crossed(l.offset[i], l.vel[i], x) {
			x, v = 0, 0
		}
		l.offset[i], l.vel[i] = x, v
		energy += s.stiffness*x*x + v*v
	}
	// Energy never grows, so rest by energy is the same at any frame rate.
	small := energy <= s.stiffness*lengthSquared(l.from)*(SnapPart*SnapPart)
	if small && energy*l.pixels()*l.pixels() <= s.stiffness*(SnapPixels*SnapPixels) || !num.Finite(energy) {
		l.stop()
	}
}

// pixels returns how many pixels one unit is.
func (l *leg[V]) pixels() float64 { return max(1, float64(l.unit)) }

func (l *leg[V]) stepTween(dt time.Duration) {
	l.elapsed = nanos.Add(l.elapsed, dt)
	duration := l.motion.Duration()
	if l.elapsed >= duration {
		l.stop()
		return
	}
	t := float64(l.elapsed) / float64(duration)
	if l.path == onCurve {
		left := 1 - l.progress(t)
		for i := range len(l.offset) {
			l.offset[i] = l.from[i] * left
		}
		return
	}
	// The Hermite cubic from (from, vel) to (0, 0).
	for i := range len(l.offset) {
		l.offset[i] = (1 - t) * (1 - t) * (l.from[i]*(1+2*t) + l.vel[i]*duration.Seconds()*t)
		if l.cubicPassed(i) {
			l.offset[i] = 0
		}
	}
}

// cubicPassed reports whether a cubic that must stop at its goal has got there.
func (l *leg[V]) cubicPassed(i int) bool {
	return (l.bounded || l.motion.Has(NoOvershoot)) && l.offset[i]*l.from[i] <= 0
}

// progress is linear where the curve is NaN, or so large that an offset could overflow.
func (l *leg[V]) progress(t float64) float64 {
	y := l.motion.curve(t)
	switch {
	case y >= 0 && y <= 1:
	case !(y > -1e100 && y < 1e100):
		return t
	case l.bounded:
		return num.Clamp(y, 0, 1)
	case l.motion.Has(NoOvershoot):
		return min(y, 1)
	}
	return y
}

// velocity returns the present velocity, in units per second.
func (l *leg[V]) velocity() (vel V) {
	if l.path == still || l.path == onSpring || l.path == onCubic && l.elapsed == 0 {
		return l.vel
	}
	// A curve that has only just begun has its first slope, as it would a nanosecond later.
	seconds := l.motion.Duration().Seconds()
	t := float64(max(1, l.elapsed)) / float64(l.motion.Duration())
	if l.path == onCubic {
		for i := range len(vel) {
			if !l.cubicPassed(i) {
				vel[i] = (1 - t) * (l.vel[i]*(1-3*t) - 6*t*l.from[i]/seconds)
			}
		}
		return vel
	}
	slope := l.slope(t)
	for i := range len(vel) {
		vel[i] = num.Or(-l.from[i]*slope/seconds, 0)
	}
	return vel
}

// slope takes the gentler side of t, so that the jump of a stepped curve is no velocity.
func (l *leg[V]) slope(t float64) float64 {
	const h = 1e-4
	before, after := max(t-h, t/2), min(t+h, (1+t)/2)
	y := l.progress(t)
	behind, ahead := (y-l.progress(before))/(t-before), (l.progress(after)-y)/(after-t)
	return min(max(0, behind), max(0, ahead)) + max(min(0, behind), min(0, ahead))
}

// solver remembers its last answer: the values of a frame have the same delta,
// and mostly the same spring.
type solver struct {
	pace       struct{ first, second uint64 }
	dt         time.Duration
	stiffness  float64
	transition damped.Transition
	// swung is set if dt is half a swing or more, in which every spring passes its goal.
	swung bool
}

func (s *solver) solve(m *Motion, dt time.Duration) {
	stiffness, damping := m.Spec().Constants()
	t := nanos.Seconds(dt)
	s.pace, s.dt, s.stiffness = m.pace, dt, stiffness
	s.transition = damped.Over(stiffness, damping, t)
	s.swung = (stiffness-damping*damping/4)*t*t >= math.Pi*math.Pi
}

// crossed reports whether a spring passed its goal between two offsets.
func (s *solver) crossed(before, velocity, after float64) bool {
	side := before
	if side == 0 {
		side = velocity
	}
	return s.swung || side*after <= 0
}
