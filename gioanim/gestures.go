package gioanim

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// catchSpeed, in dp per second, is flight even right by the target.
const catchSpeed = 250

// gestures is where the widgets of a scene settle who gets a pointer.
type gestures struct{ arena grip.Arena }

// layout lays out a scene's content.
func (g *gestures) layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	g.arena.Begin(&gtx)
	dims := w(gtx)
	g.arena.End(&gtx)
	return dims
}

// arenaOf returns the arena of the scene that gtx is in, or nil.
func arenaOf(gtx *layout.Context) *grip.Arena {
	if s := sharedOf(gtx); s != nil {
		return &s.gestures.arena
	}
	return nil
}

// inFlight reports whether a press should catch an axis. The last creep of a
// motion is not flight: a tap then belongs to the content.
func inFlight(gtx *layout.Context, a *axis.Axis) bool {
	dp := pixelsPerDp(gtx.Metric)
	return a.Moving() && (math.Abs(a.Velocity()) > catchSpeed*dp || math.Abs(a.Target()-a.Position()) > grip.Slop*dp)
}

func roomOf(a *axis.Axis, forward bool) grip.Room {
	unwind, free := a.Room(forward)
	return grip.Room{Unwind: unwind, Free: free, Elastic: a.Elastic}
}
