package page

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/spring"
)

// finger is what a program has said of a transition that it holds. It is a command, and so is
// never taken back with a layout: a layout only notes the number of the last hold that it has ended.
type finger struct {
	// progress runs from 0 to 1, and velocity is progress per second.
	progress, velocity float64
	// number counts the holds.
	number uint32
	lifted bool
}

// down reports whether there is a hold after the one that was ended.
func (f *finger) down(ended uint32) bool { return f.number != ended }

func (f *finger) hold(progress float32, ended uint32) {
	if !f.down(ended) {
		*f = finger{number: f.number + 1}
	}
	f.progress = num.Clamp(num.Or(float64(progress), f.progress), 0, 1)
	f.lifted, f.velocity = false, 0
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

// hold is how a finger holds one page.
type hold struct {
	on bool
	// progress is the latest that the program has asked for.
	progress float64
	// deviation is how far the pose was from the line to far, when the page was caught at the progress caughtAt.
	deviation Pose
	caughtAt  float64
}

// Held reports whether a finger holds the page.
func (p *Page) Held() bool { return p.hold.on }

// take picks the way to hold the content on. To catch it is to keep it on the way
// that it is on, where it is now at the given progress.
func (p *Page) take(gtx *layout.Context, catch bool, progress float64, t *Transition) {
	switch {
	case catch && p.Moving():
	case p.visible:
		p.adopt(gtx, &t.Exit)
		p.far, p.drive.Effect = t.Exit.away(gtx)
	default:
		p.adopt(gtx, &t.Enter)
		p.far, p.drive.Effect = t.Enter.away(gtx)
		p.entrance = p.far
	}
	p.hold.deviation, p.hold.caughtAt = Pose{}, progress
	if catch && p.drawn() {
		p.hold.deviation = engine.Add(p.Pose(), engine.Scale(p.far, progress-1))
	}
}

// holdAt keeps content that has been taken at a progress. The deviation runs out toward both ends.
func (p *Page) holdAt(progress float64) {
	h := &p.hold
	p.drive.Jump(engine.Add(engine.Scale(p.far, 1-progress), engine.Scale(h.deviation, engine.Triangle(progress, h.caughtAt))))
	h.on, h.progress, p.waiting, p.override = true, progress, false, override{}
}

// release sends held content to an end of its way, with a velocity in progress per second.
func (p *Page) release(gtx *layout.Context, visible bool, velocity float64, m engine.Motion) {
	target := p.far
	if visible {
		target = Pose{}
	}
	if m.IsTween() && m.Runs() { // Only a spring can carry a velocity.
		m = engine.Spring(spring.New(m.Duration(), 0))
	}
	if p.Pose() == target {
		velocity = 0 // There is nothing beyond the end to swing into.
	}
	p.hold.on = false
	p.turn(gtx, visible)
	p.drive.Launch(gtx, p.Pose(), engine.Scale(p.far, -velocity), target, m.With(engine.NoOvershoot).Undelayed())
}
