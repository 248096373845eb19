package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// finger is what a program has said of a transition that it holds, for the next layout to act on.
type finger struct {
	// progress runs from 0 to 1, and velocity is progress per second.
	progress, velocity float64
	// down is set from Hold until the layout after Release, and lifted from Release until then.
	down, lifted bool
}

func (f *finger) hold(progress float32) {
	f.progress = num.Clamp(num.Or(float64(progress), f.progress), 0, 1)
	f.down, f.lifted, f.velocity = true, false, 0
}

// release reports whether the transition would coast to nearer 1 than 0.
func (f *finger) release(velocity float32) bool {
	const (
		friction = 4.2 // Per second, as a Drag coasts.
		fastest  = 100
	)
	f.velocity, f.lifted = num.Clamp(num.Or(float64(velocity), 0), -fastest, fastest), true
	return f.progress+f.velocity/friction > 0.5
}

// take picks the way to hold the content on. To catch it is to keep it on the way
// that it is on, where it is now at the given progress.
func (a *appearance) take(gtx *layout.Context, catch bool, progress float64, t *Transition) {
	switch {
	case catch && a.Moving():
	case a.visible:
		a.far, a.Effect = t.exit.away(gtx)
	default:
		a.far, a.Effect = t.enter.away(gtx)
		a.entrance = a.far
	}
	a.bend, a.bentAt = pose{}, progress
	if catch && a.drawn() {
		a.bend = engine.Add(a.Value(), engine.Scale(a.far, progress-1))
	}
}

// hold keeps content that has been taken at a progress.
func (a *appearance) hold(gtx *layout.Context, progress float64) {
	a.Withdraw(gtx)
	a.Jump(engine.Add(engine.Scale(a.far, 1-progress), engine.Scale(a.bend, tent(progress, a.bentAt))))
	a.held, a.waiting, a.veil = true, false, veil{}
}

// tent is 1 at its peak, and falls straight to nothing at 0 and at 1.
func tent(x, peak float64) float64 {
	switch {
	case x < peak:
		return x / peak
	case x > peak:
		return (1 - x) / (1 - peak)
	}
	return 1
}

// release sends held content to an end of its way, with a velocity in progress per second.
func (a *appearance) release(gtx *layout.Context, visible bool, velocity float64, m Motion) {
	target := a.far
	if visible {
		target = pose{}
	}
	if m.plan.IsTween() && m.plan.Runs() { // Only a spring can carry a velocity.
		m = Spring(m.plan.Duration(), 0)
	}
	if a.Value() == target {
		velocity = 0 // There is nothing beyond the end to swing into.
	}
	a.held = false
	a.turn(gtx, visible)
	a.Launch(gtx, a.Value(), engine.Scale(a.far, -velocity), target, m.NoOvershoot().plan.Undelayed())
}
