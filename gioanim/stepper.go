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
	// steppedAt is the latest frame with a delta, and starting is set if Continue did not follow one.
	steppedAt time.Time
	starting  bool
}

// Delta returns the clamped time since the frame that called Continue, scaled
// by the [Scene]. It is zero if the last frame did not call Continue, since idle
// time is not animation time, and zero when called again in the same frame.
func (p *Stepper) Delta(gtx layout.Context) time.Duration {
	if !p.running || p.cursor.IsAt(&gtx) {
		return 0
	}
	p.running = false
	clock := engine.Of(&gtx)
	// A layout that moves with it is then known to be animating.
	if clock.NoteMotion(); p.starting {
		clock.NoteOnset(engine.AnyLength)
	}
	p.steppedAt = gtx.Now
	return p.cursor.Advance(&gtx, clock, engine.Resumes, 0)
}

// Continue asks for the next frame.
func (p *Stepper) Continue(gtx layout.Context) {
	clock := engine.Of(&gtx)
	p.cursor.Reset(&gtx, clock, engine.Resumes)
	p.running, p.starting = true, !gtx.Now.Equal(p.steppedAt)
	clock.Animate(&gtx, 0)
}
