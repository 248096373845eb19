package gioanim

import (
	"math"
	"time"

	"github.com/brio-anim/brio/internal/rubber"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// dragAxis is the physics of a Drag along one axis. It is held, coasting, on a
// course to its target, or at rest; in each, it is at target + course.offset.
type dragAxis struct {
	target float64
	course course[[1]float64]
	// coast is relative to the target, like the course.
	coast    spring.Decay
	coasting bool
	snap     float64

	tracker spring.Tracker
	// slack is the offset, before resistance, minus the pointer's position.
	slack float64
}

func (a *dragAxis) position() float64 { return a.target + a.course.offset[0] }
func (a *dragAxis) moving() bool      { return a.coasting || a.course.moving }

func (a *dragAxis) velocity() float64 {
	if a.coasting {
		return a.coast.Vel
	}
	return a.course.velocity()[0]
}

func (a *dragAxis) wait() time.Duration {
	if a.moving() {
		return a.course.motion.delay
	}
	return tween.Never
}

// put stops the axis at a position, with a velocity for whatever moves it next.
func (a *dragAxis) put(position, velocity float64) {
	a.course.stop()
	a.course.offset[0], a.course.vel[0], a.coasting = position-a.target, velocity, false
}

func (a *dragAxis) grab(pointer float64, bounds span, extent float64) {
	position := a.position()
	edge := bounds.limit(position)
	a.put(position, 0)
	a.slack = edge + rubber.Pull(position-edge, extent) - pointer
}

// follow tracks what is shown, not the pointer, so that resistance slows a release too.
func (a *dragAxis) follow(at time.Duration, pointer float64, bounds span, extent float64) {
	pulled := pointer + a.slack
	edge := bounds.limit(pulled)
	a.put(edge+rubber.Shown(pulled-edge, extent), 0)
	a.tracker.Add(at, a.position())
}

func (a *dragAxis) sendTo(s *Scene, target float64, m *Motion) {
	position, velocity := a.position(), a.velocity()
	a.target = target
	a.put(position, velocity)
	if a.course.start(m); s.reduced() {
		a.course.stop()
	}
}

// release lets the axis coast, as far as its bounds.
func (a *dragAxis) release(s *Scene, friction float64, bounds span, m *Motion) {
	fling := spring.Decay{Friction: friction, Pos: a.position(), Vel: a.velocity()}
	// The target is a float32 to the user, and must compare equal to itself.
	target := float64(float32(bounds.limit(fling.Target())))
	if fling.Vel == 0 && bounds.limit(fling.Pos) == fling.Pos {
		a.target = target
		a.put(target, 0)
		return
	}
	if bounds.limit(fling.Pos) != fling.Pos || s.reduced() {
		a.sendTo(s, target, m)
		return
	}
	a.target = target
	a.put(fling.Pos, 0)
	a.coast, a.coasting = fling, true
	a.coast.Pos -= target
	a.snap = min(snapPixels, snapPart*math.Abs(fling.Target()-fling.Pos))
}

func (a *dragAxis) run(dt time.Duration, s *Scene, m *Motion) {
	if a.coasting {
		// The motion takes over at the exact moment of reaching a bound, whatever the frame rate.
		toBound := tween.Never
		if math.Abs(a.coast.Target()) > a.snap {
			toBound = a.coast.TimeTo(0)
		}
		a.coast.Step(min(dt, toBound))
		a.course.offset[0] = a.coast.Pos
		switch {
		case dt >= toBound:
			a.put(a.target, a.coast.Vel)
			a.course.start(m)
			dt -= toBound
		case a.coast.Settle(a.snap) || s.reduced():
			a.put(a.target, 0)
		}
	}
	if a.course.moving {
		a.course.run(dt, s)
	}
}
