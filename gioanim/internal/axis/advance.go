package axis

import (
	"math"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

const (
	// CatchSpeed is flight even right by the target, in dp per second.
	CatchSpeed = 250
	// catchDistance, in dp, is how far from its target an axis is in flight at any speed.
	catchDistance = 4
)

// Advance moves the axis to this frame. A coast runs on through its bounds: ask Hit afterwards.
func (a *Axis) Advance(gtx *layout.Context) {
	stall := a.course.Stall() && engine.Stall(a.course.Moving())
	a.Step(gtx, a.cursor.Advance(gtx, a.cursor.Clock(gtx), stall, a.Wait()))
}

// Step moves the axis on by a time that has passed already, as for a fling that
// was handed over between two frames. Reduced motion finishes it.
func (a *Axis) Step(gtx *layout.Context, dt time.Duration) {
	if !a.Moving() {
		return
	}
	clock := a.cursor.Clock(gtx)
	if clock.Skips(engine.Movement) && (!a.coasting || !a.AlwaysCoasts) {
		dt = engine.Never
	}
	a.step(dt, clock)
}

// Rebound swings the axis past the bound that it has Hit, and back.
func (a *Axis) Rebound(gtx *layout.Context, velocity float64, ago time.Duration, m engine.Motion) {
	a.Throw(a.Position(), velocity, m)
	a.Step(gtx, ago)
}

// InFlight reports whether a press should catch the axis. The last creep of a
// motion is not flight: a tap then belongs to the content.
func (a *Axis) InFlight(gtx *layout.Context) bool {
	dp := engine.PixelsPerDp(gtx.Metric)
	return a.Moving() && (math.Abs(a.Velocity()) > CatchSpeed*dp || math.Abs(a.Target()-a.Position()) > catchDistance*dp)
}
