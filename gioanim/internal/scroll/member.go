package scroll

import (
	"math"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// rowSnap is where a fling ends: rows lie on whole pixels, so the rest could not be seen.
const rowSnap = 0.49

// member is a Viewport as gestures see it.
type member Viewport

func (m *member) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true, TouchOnly: !m.MouseDrag, Leftovers: m.main == layout.Vertical}
	t.Axes[grip.Index(m.main)] = true
	return t
}

func (m *member) Advance(gtx layout.Context) (flying bool) {
	v := (*Viewport)(m)
	v.advance(&gtx)
	fast := v.underWay() && math.Abs(v.seek.drive.Velocity()[0]) > axis.CatchSpeed*engine.PixelsPerDp(gtx.Metric)
	return fast || v.axis.InFlight(&gtx)
}

func (m *member) Room(_ int, forward bool) (room grip.Room) {
	room.Unwind, room.Free = m.axis.Room(forward)
	room.Keeps = forward && m.opening > 0
	room.Elastic = m.Bounce || room.Keeps
	return room
}

func (m *member) Hold() {
	(*Viewport)(m).start(dragging)
	m.axis.Stop()
}

func (m *member) Pull(_ int, distance float64) { m.axis.Pull(distance) }

func (m *member) Release(gtx layout.Context, t grip.Throw) {
	v := (*Viewport)(m)
	v.advance(&gtx)
	pulled := v.activity == dragging && !t.Cancelled && v.opening > 0 && float64(v.Stretch()) >= v.opening
	if pulled && !v.refreshing {
		v.refreshing, v.refreshStarted = true, true
		v.bound()
	}
	v.start(flinging)

	a := &v.axis
	velocity := a.Resist(t.Velocity[v.index()])
	edge := a.Position() - a.Beyond()
	if (a.Rest(velocity, 0)-edge)*a.Beyond() > 0 {
		a.Throw(edge, velocity, engine.Motion{})
	} else {
		a.Coast(velocity, 0, rowSnap)
		a.Step(&gtx, t.Ago)
	}
	v.collide(&gtx)
	engine.Of(&gtx).Wake(&gtx, 0)
}

// Within edgeZone dp of a list's ends, something that is held scrolls it, at up to edgeSpeed dp per second.
const edgeZone, edgeSpeed = 48, 900

// ScrollAtEdge scrolls toward an end for a time, if something is held within depth
// pixels of it. It returns how far, toward the list's end, and whether it is that near.
func (v *Viewport) ScrollAtEdge(gtx *layout.Context, towardStart bool, depth float64, dt time.Duration) (distance float64, near bool) {
	dp := engine.PixelsPerDp(gtx.Metric)
	if depth >= edgeZone*dp || v.Room(towardStart) == 0 {
		return 0, false
	}
	distance = edgeSpeed * dp * min(1, 1-depth/(edgeZone*dp)) * dt.Seconds()
	if towardStart {
		distance = -distance
	}
	return distance + v.Nudge(-distance), true
}

func (m *member) ScrollAtEdge(gtx layout.Context, at float64, dt time.Duration) (distance float64, near bool) {
	length := float64(m.window.length)
	return (*Viewport)(m).ScrollAtEdge(&gtx, at < length/2, min(at, length-at), dt)
}

// bandLength returns what the rubber band stretches toward. With a refresh
// that is not the view's length, so that the pull is the same in any list.
func (v *Viewport) bandLength(gtx *layout.Context, view int) float64 {
	const usual = 600
	if v.opening > 0 {
		return max(usual*engine.PixelsPerDp(gtx.Metric), 4*v.opening)
	}
	return float64(view)
}

func (m *member) TakeTurn(gtx layout.Context, turn grip.Turn) {
	(*Viewport)(m).turn(&gtx, turn)
	engine.Of(&gtx).Wake(&gtx, 0)
}

// StartRefresh begins a refresh, unless one is under way. A list at its start opens for it.
func (v *Viewport) StartRefresh(gtx *layout.Context) {
	if !v.refreshing {
		v.refreshing, v.refreshStarted, v.opens = true, true, true
		engine.Of(gtx).Wake(gtx, 0)
	}
}

// RefreshStarted reports, once, that the user has pulled the list to begin a refresh.
func (v *Viewport) RefreshStarted() bool {
	started := v.refreshStarted
	v.refreshStarted = false
	return started
}

// Refreshing reports whether a refresh has begun and not been ended.
func (v *Viewport) Refreshing() bool { return v.refreshing }

// EndRefresh ends a refresh, and lets the list close.
func (v *Viewport) EndRefresh(gtx *layout.Context) {
	if v.refreshing {
		v.refreshing, v.refreshStarted = false, false
		engine.Of(gtx).Wake(gtx, 0)
	}
}
