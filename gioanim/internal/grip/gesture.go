package grip

import (
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/spring"
)

const (
	// Slop is in dp, and just over Gio's 3, so that a slider or a list inside goes first.
	Slop = 4
	// slantSlop, in dp, is how far across a swipe may stray before one of Gio's
	// widgets on that axis, which rounds to pixels, could take it.
	slantSlop = 2.5
	// Flings are as fast as in Gio's lists, in dp per second.
	minFling, maxFling = 50, 8000
	// A press that is shorter than tapTime, and within the slop, is a tap.
	tapTime = 200 * time.Millisecond
	// lateFrame is longer than a frame at 24 Hz.
	lateFrame = 42 * time.Millisecond
)

type phase uint8

const (
	idle phase = iota
	// pressed has not moved far enough to tell which way.
	pressed
	// offered has, and waits for the content's widgets to have their turn at grabbing.
	offered
	dragging
	// released waits for a member to find out how much of its last pull it could use.
	released
)

// gesture is one pointer, from its press to its release.
type gesture struct {
	chain
	phase phase
	press pointer.Event
	// These are the times of the frames that read the press and the latest move.
	pressedAt, movedAt time.Time
	// last is the pointer's newest position, and shared how much of that the members have had.
	last, shared f32.Point
	lastTime     time.Duration
	trackers     [2]spring.Tracker
	axes         [2]bool
	pixelsPerDp  float64
	// grabbed is set once the pointer has been asked for, and confirmed once it is known to be ours.
	grabbed, confirmed bool
	// patient is set if Gio's widgets may have even a slanted swipe.
	patient bool
	// covered is set once a frame has been drawn with the cover.
	covered bool
	// readOn is set if the moves after the one that crossed the slop were read before the content had its turn.
	readOn bool
	// unsure is set while a member may yet return some of this frame's movement.
	unsure bool
	survey survey
	pinch  pinch
}

func (g *gesture) travel() [2]float64 { return engine.VectorOf(g.last.Sub(g.press.Position)) }

// across returns how far the pointer has gone along the axis that it follows less.
func (g *gesture) across() float64 {
	travel := g.travel()
	return min(math.Abs(travel[0]), math.Abs(travel[1]))
}

func (g *gesture) withinSlop() bool {
	travel := g.travel()
	return math.Hypot(travel[0], travel[1]) <= Slop*g.pixelsPerDp
}

// begin starts a gesture with the chain that has been found under a press.
func (g *gesture) begin(gtx *layout.Context, e pointer.Event) {
	*g = gesture{chain: g.chain, phase: pressed, press: e, pressedAt: gtx.Now, shared: e.Position, pixelsPerDp: engine.PixelsPerDp(gtx.Metric)}
	g.track(e)
	g.findZoomer()
	for i := range g.links {
		if g.links[i].member.Advance(*gtx) {
			g.links[i].hold()
			g.grab(gtx)
		}
	}
}

func (g *gesture) track(e pointer.Event) {
	if num.Finite(e.Position.X) && num.Finite(e.Position.Y) {
		g.last = e.Position
	}
	g.lastTime = e.Time
	for axis, position := range engine.VectorOf(g.last) {
		g.trackers[axis].Add(e.Time, position)
	}
}

// grab cancels every other handler, so that a gesture is not also a click.
func (g *gesture) grab(gtx *layout.Context) {
	if !g.grabbed {
		g.grabbed = true
		gtx.Execute(pointer.GrabCmd{Tag: g, ID: g.press.PointerID})
	}
}

func (g *gesture) move(gtx *layout.Context, e pointer.Event) {
	g.track(e)
	g.movedAt = gtx.Now
	ours := e.Priority == pointer.Grabbed
	g.confirmed = g.confirmed || ours
	if g.phase == pressed {
		g.decide(gtx, ours)
	}
	if g.phase == dragging {
		g.follow()
	}
}

// decide gives the gesture to the innermost member that moves the way it goes,
// once that can be told. ours says that no other handler has the pointer.
func (g *gesture) decide(gtx *layout.Context, ours bool) {
	if only, same := g.onlyAxes(); same && (ours || g.grabbed) {
		g.axes = only
		g.claim(gtx)
		return
	}
	travel := g.travel()
	x, y := math.Abs(travel[0]), math.Abs(travel[1])
	i := slices.IndexFunc(g.links, func(l link) bool {
		axes := l.member.Traits().Axes
		return axes[0] && x >= y || axes[1] && y >= x
	})
	along, mainWay := max(x, y), i >= 0
	if !mainWay {
		along, i = min(x, y), slices.IndexFunc(g.links, func(l link) bool { return l.member.Traits().Leftovers })
	}
	if i < 0 {
		return
	}
	traits := g.links[i].member.Traits()
	if traits.Axes[0] && traits.Axes[1] {
		along = math.Hypot(x, y)
	}
	g.patient = traits.Patient || !mainWay
	// Gio's editors grab a swipe in any direction, though a finger selects nothing by it.
	beforeEditor := g.links[i].onText && g.pastGiosSlop(traits.Axes)
	atOnce := !g.patient && (g.across() >= slantSlop*g.pixelsPerDp || beforeEditor)
	if !atOnce && along <= Slop*g.pixelsPerDp {
		return
	}
	// The members further in would not go this way.
	inside := g.links[i].node.depth
	g.drop(gtx, func(n *Node) bool {
		bystander := g.index(n) < 0 && n.member != nil && n.member.Traits().Axes[mainAxis(travel)]
		return n.depth > inside && !bystander
	})
	g.axes, g.phase = traits.Axes, offered
	if atOnce || ours || g.grabbed {
		g.claim(gtx)
	}
}

func mainAxis(travel [2]float64) int {
	if math.Abs(travel[1]) > math.Abs(travel[0]) {
		return 1
	}
	return 0
}

// pastGiosSlop reports whether a layout.List on one of those axes would grab, which rounds as this does.
func (g *gesture) pastGiosSlop(axes [2]bool) bool {
	travel := engine.VectorOf(layout.FPt(g.last.Round().Sub(g.press.Position.Round())))
	slop := math.Round(3 * g.pixelsPerDp)
	return axes[0] && math.Abs(travel[0]) >= slop || axes[1] && math.Abs(travel[1]) >= slop
}

// onlyAxes returns the members' axes, and whether they all have the same.
func (g *gesture) onlyAxes() (axes [2]bool, same bool) {
	for i, l := range g.links {
		own := l.member.Traits().Axes
		if i > 0 && own != axes {
			return axes, false
		}
		axes = own
	}
	return axes, len(g.links) > 0
}

func (g *gesture) claim(gtx *layout.Context) {
	g.grab(gtx)
	g.phase = dragging
	g.follow()
}

// follow shares out the movement since the last, or since the press, which keeps the content under the finger.
func (g *gesture) follow() {
	g.admit()
	from := engine.VectorOf(g.shared)
	for axis, to := range engine.VectorOf(g.last) {
		if g.axes[axis] && to != from[axis] {
			g.unsure = g.share(axis, to-from[axis]) || g.unsure
		}
	}
	g.shared = g.last
}

// lift takes the pointer's release.
func (g *gesture) lift(gtx *layout.Context, e pointer.Event) {
	// On Wayland a finger's release has the place of whichever finger moved last.
	if e.Position != g.last && e.Source != pointer.Touch {
		g.move(gtx, e)
	}
	if g.phase == offered || g.phase == dragging {
		g.claim(gtx)
	}
	g.lastTime, g.confirmed = e.Time, true
	defer g.tap(gtx, e)
	switch {
	case g.phase != dragging && !g.grabbed, e.Time-g.press.Time < tapTime && g.withinSlop():
		g.cancel(gtx)
	case g.unsure:
		g.phase = released
	default:
		g.throw(gtx)
	}
}

func (g *gesture) throw(gtx *layout.Context) {
	var velocity [2]float64
	for axis := range velocity {
		if g.axes[axis] {
			velocity[axis] = g.trackers[axis].Velocity(g.lastTime)
		}
	}
	var keep float64
	if speed := math.Hypot(velocity[0], velocity[1]) / g.pixelsPerDp; speed >= minFling {
		keep = min(1, maxFling/speed)
	}
	g.phase = idle
	g.release(gtx, [2]float64{velocity[0] * keep, velocity[1] * keep}, false)
}

// cancel ends the gesture without a fling. One that has been released already keeps its fling.
func (g *gesture) cancel(gtx *layout.Context) {
	if g.phase == released {
		g.throw(gtx)
	}
	g.phase = idle
	g.release(gtx, [2]float64{}, true)
}
