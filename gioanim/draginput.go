package gioanim

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/spring"
)

const (
	// dragSlop, in dp, is just over Gio's, so that a slider inside a Drag wins.
	dragSlop = 4
	// Flings are as fast as in Gio's lists, in dp per second.
	minFling, maxFling = 50, 8000
	// catchSpeed, in dp per second, is flight even right by the target.
	catchSpeed = 250
	// A press that is shorter than tapTime, and within the slop, is a tap.
	tapTime = 200 * time.Millisecond
)

// grip is the state of the pointer on a Drag.
type grip struct {
	id pointer.ID
	// A pointer is pressed until it has moved enough to be holding the widget.
	pressed, holding bool
	start, last      f32.Point
	startTime        time.Duration
	// heard says whether any pass of the frame had input enabled.
	frame time.Time
	heard bool
}

func (d *Drag) handleInput(gtx *layout.Context, s *engine.Clock) {
	g := &d.grip
	// A widget that is disabled for a whole frame may never hear the release.
	if !gtx.Now.Equal(g.frame) {
		if !g.heard {
			d.cancel(s)
		}
		g.frame, g.heard = gtx.Now, false
	}
	if g.heard = g.heard || gtx.Enabled(); g.pressed && !gtx.Enabled() {
		s.Wake(gtx, 0)
	}

	wasHolding := g.holding
	for {
		ev, ok := gtx.Event(pointer.Filter{Target: d, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel})
		if !ok {
			break
		}
		if e, ok := ev.(pointer.Event); ok {
			d.handle(gtx, s, e)
		}
	}
	// A grab may put off the remaining events to the next frame, so it comes last.
	if g.holding && !wasHolding {
		gtx.Execute(pointer.GrabCmd{Tag: d, ID: g.id})
	}
}

func (d *Drag) handle(gtx *layout.Context, s *engine.Clock, e pointer.Event) {
	g := &d.grip
	e.Position = finiteOr(e.Position, g.last)
	switch mine := g.pressed && e.PointerID == g.id; {
	case e.Kind == pointer.Cancel:
		d.cancel(s)
	case e.Kind == pointer.Press && (mine || !g.pressed) && (e.Source == pointer.Touch || e.Buttons == pointer.ButtonPrimary):
		d.cancel(s) // In case a release was lost.
		g.id, g.pressed, g.start, g.last, g.startTime = e.PointerID, true, e.Position, e.Position, e.Time
		// The last creep of a spring is not flight: a tap then belongs to the children.
		dp := pixelsPerDp(gtx.Metric)
		x, y := &d.axes[0], &d.axes[1]
		if math.Hypot(x.velocity(), y.velocity()) > catchSpeed*dp || math.Hypot(x.position()-x.target, y.position()-y.target) > dragSlop*dp {
			d.hold(gtx)
		}
	case e.Kind == pointer.Drag && mine:
		d.move(gtx, e)
	case e.Kind == pointer.Release && mine:
		if e.Position != g.last {
			d.move(gtx, e)
		}
		travel := g.last.Sub(g.start)
		tap := e.Time-g.startTime < tapTime && math.Hypot(float64(travel.X), float64(travel.Y)) <= dragSlop*pixelsPerDp(gtx.Metric)
		if g.holding && !tap {
			d.release(gtx, s, e.Time)
		}
		d.cancel(s)
	}
}

// extent is the length of the view, which sets how far the rubber band stretches.
func extent(gtx *layout.Context, axis int) float64 {
	return float64(max(1, [...]int{gtx.Constraints.Max.X, gtx.Constraints.Max.Y}[axis]))
}

func (d *Drag) hold(gtx *layout.Context) {
	d.grip.holding, d.arrived = true, false
	for i, at := range (pointConverter{}).Vector(d.grip.start) {
		a := &d.axes[i]
		a.grab(at, d.bounds(i), extent(gtx, i))
		a.tracker = spring.Tracker{}
		a.tracker.Add(d.grip.startTime, a.position())
	}
}

func (d *Drag) move(gtx *layout.Context, e pointer.Event) {
	g := &d.grip
	g.last = e.Position
	if !g.holding {
		var along, across float64
		for i, travel := range (pointConverter{}).Vector(e.Position.Sub(g.start)) {
			if d.movesAlong(i) {
				along = math.Hypot(along, travel)
			} else {
				across = math.Abs(travel)
			}
		}
		if e.Priority != pointer.Grabbed && (along <= dragSlop*pixelsPerDp(gtx.Metric) || along < across) {
			return
		}
		d.hold(gtx)
	}
	for i, at := range (pointConverter{}).Vector(e.Position) {
		if d.movesAlong(i) {
			d.axes[i].follow(e.Time, at, d.bounds(i), extent(gtx, i))
		}
	}
}

func (d *Drag) release(gtx *layout.Context, s *engine.Clock, at time.Duration) {
	velocity := [2]float64{d.axes[0].tracker.Velocity(at), d.axes[1].tracker.Velocity(at)}
	var keep float64
	if speed := math.Hypot(velocity[0], velocity[1]) / pixelsPerDp(gtx.Metric); speed >= minFling {
		keep = min(1, maxFling/speed)
	}
	var rest [2]float64
	for i := range d.axes {
		a := &d.axes[i]
		a.put(a.position(), velocity[i]*keep)
		rest[i] = (&spring.Decay{Friction: d.Friction, Pos: a.position(), Vel: a.velocity()}).Target()
	}
	var nearest *f32.Point
	least := math.Inf(1)
	for i, snap := range d.Snaps {
		if distance := math.Hypot(float64(snap.X)-rest[0], float64(snap.Y)-rest[1]); distance < least {
			nearest, least = &d.Snaps[i], distance
		}
	}
	d.letGo(s, nearest)
}

func (d *Drag) cancel(s *engine.Clock) {
	if d.grip.pressed = false; !d.grip.holding {
		return
	}
	if origin := d.home(); len(d.Snaps) > 0 {
		d.letGo(s, &origin)
	} else {
		d.letGo(s, nil)
	}
}

// letGo ends a hold: toward a snap point, or without one by coasting.
func (d *Drag) letGo(s *engine.Clock, snap *f32.Point) {
	if d.grip.holding = false; snap != nil {
		d.sendTo(s, *snap, &d.Motion)
	} else {
		for i := range d.axes {
			d.axes[i].release(s, d.Friction, d.bounds(i), &d.Motion)
		}
	}
	d.arrived = !d.Moving()
}
