package gioanim

import (
	"time"

	"gioui.org/layout"
)

// Stepper gives deltas to code that steps its own physics. In each frame, step
// by Delta, apply input, and call Continue if anything still moves. Check
// [ReducedMotion] yourself: only you know where your motion ends.
type Stepper struct {
	clock   cursor
	running bool
}

// Delta returns the clamped time since the frame that called Continue, scaled
// by the [Scene]. It is zero if the last frame did not call Continue, since idle
// time is not animation time, and zero when called again in the same frame.
func (p *Stepper) Delta(gtx layout.Context) time.Duration {
	if !p.running || gtx.Now.Equal(p.clock.now) {
		return 0
	}
	p.running = false
	return p.clock.advance(gtx.Now, sceneOf(&gtx), 0)
}

// Continue asks for the next frame.
func (p *Stepper) Continue(gtx layout.Context) {
	s := sceneOf(&gtx)
	p.clock.reset(gtx.Now, s)
	p.running = true
	s.animate(&gtx, 0)
}
