package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Stepper gives deltas to code that steps its own physics. In each frame, step
// by Delta, apply input, and call Continue if anything still moves. Check
// [ReducedMotion] yourself: only you know where your motion ends.
type Stepper struct {
	cursor  engine.Cursor
	running bool
}

// Delta returns the clamped time since the frame that called Continue, scaled
// by the [Scene]. It is zero if the last frame did not call Continue, since idle
// time is not animation time, and zero when called again in the same frame.
func (p *Stepper) Delta(gtx layout.Context) time.Duration {
	if !p.running || p.cursor.IsAt(&gtx) || engine.IsMeasuring(&gtx) {
		return 0
	}
	p.running = false
	return p.cursor.Advance(&gtx, engine.Of(&gtx), engine.Resumes, 0)
}

// Continue asks for the next frame.
func (p *Stepper) Continue(gtx layout.Context) {
	if engine.IsMeasuring(&gtx) {
		return
	}
	clock := engine.Of(&gtx)
	p.cursor.Reset(&gtx, clock, engine.Resumes)
	p.running = true
	clock.Animate(&gtx, 0)
}
