package gioanim

import (
	"math"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/rubber"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// dragAxis is the physics of a Drag along one axis. It is held, coasting, on a
// course to its target, or at rest; in each, it is at target + course.offset.
type dragAxis struct {
	target float64
	course engine.Course[[1]float64]
	thrown float64
	// coast is relative to the target, like the course.
	coast    spring.Decay
	coasting bool
	snap     float64

	tracker spring.Tracker
	// slack is the offset, before resistance, minus the pointer's position.
	slack float64
}

func (a *dragAxis) position() float64 { return a.course.Value()[0] }
func (a *dragAxis) moving() bool      { return a.coasting || a.course.Moving() }

func (a *dragAxis) velocity() float64 {
	if a.coasting {
		return a.coast.Vel
	}
	return a.thrown + a.course.Velocity()[0]
}

func (a *dragAxis) wait() time.Duration {
	if a.coasting {
		return 0
	}
	return a.course.Wait()
}

// put stops the axis at a position, with a velocity for whatever moves it next.
func (a *dragAxis) put(position, velocity float64) {
	a.course.Jump([1]float64{position})
	a.thrown, a.coasting = velocity, false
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

func (a *dragAxis) sendTo(s *engine.Clock, target float64, m *Motion) {
	position, velocity := a.position(), a.velocity()
	a.target = target
	a.put(position, 0)
	a.course.Launch([1]float64{position}, [1]float64{velocity}, [1]float64{target}, m.plan)
	if s.Skips(engine.Movement) {
		a.course.Finish()
	}
}

// release lets the axis coast, as far as its bounds.
func (a *dragAxis) release(s *engine.Clock, friction float64, bounds span, m *Motion) {
	fling := spring.Decay{Friction: friction, Pos: a.position(), Vel: a.velocity()}
	// The target is a float32 to the user, and must compare equal to itself.
	target := float64(float32(bounds.limit(fling.Target())))
	if fling.Vel == 0 && bounds.limit(fling.Pos) == fling.Pos {
		a.target = target
		a.put(target, 0)
		return
	}
	if bounds.limit(fling.Pos) != fling.Pos || s.Skips(engine.Movement) {
		a.sendTo(s, target, m)
		return
	}
	a.target = target
	a.put(fling.Pos, 0)
	a.coast, a.coasting = fling, true
	a.coast.Pos -= target
	a.snap = min(engine.SnapPixels, engine.SnapPart*math.Abs(fling.Target()-fling.Pos))
}

func (a *dragAxis) run(dt time.Duration, s *engine.Clock, m *Motion) {
	if a.coasting {
		// The motion takes over at the exact moment of reaching a bound, whatever the frame rate.
		toBound := tween.Never
		if math.Abs(a.coast.Target()) > a.snap {
			toBound = a.coast.TimeTo(0)
		}
		a.coast.Step(min(dt, toBound))
		a.course.Jump([1]float64{a.target + a.coast.Pos})
		switch {
		case dt >= toBound:
			a.put(a.target, a.coast.Vel)
			a.sendTo(s, a.target, m)
			dt -= toBound
		case a.coast.Settle(a.snap) || s.Skips(engine.Movement):
			a.put(a.target, 0)
		}
	}
	if a.course.Moving() {
		if s.Skips(engine.Movement) {
			dt = engine.Never
		}
		a.course.Step(dt, s)
	}
}
