package gioanim

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/internal/num"
)

func (d *Drag) movesAlong(i int) bool {
	return d.Axis != [...]gesture.Axis{gesture.Vertical, gesture.Horizontal}[i]
}

func (d *Drag) hasBounds() bool { return d.Min != d.Max || d.Bounded }

func (d *Drag) bounds(i int) axis.Span {
	open := axis.Span{Lo: -math.MaxFloat32, Hi: math.MaxFloat32}
	if !d.hasBounds() || !d.movesAlong(i) {
		return open
	}
	lo, hi := pointConverter{}.Vector(d.Min)[i], pointConverter{}.Vector(d.Max)[i]
	lo, hi = num.Or(lo, open.Lo), num.Or(hi, open.Hi)
	return axis.Span{Lo: min(lo, hi), Hi: max(lo, hi)}
}

func (d *Drag) bounded(p f32.Point) f32.Point {
	return f32.Pt(float32(d.bounds(0).Limit(float64(p.X))), float32(d.bounds(1).Limit(float64(p.Y))))
}

// configure gives the axes the fields as they are now.
func (d *Drag) configure() {
	for i, extent := range sizeVector(d.extent) {
		a := &d.axes[i]
		a.Bounds, a.Extent, a.Elastic = d.bounds(i), extent, !d.HardStop
	}
}

func (d *Drag) wait() time.Duration { return min(d.axes[0].Wait(), d.axes[1].Wait()) }

func (d *Drag) request(gtx *layout.Context) {
	if d.Moving() {
		engine.Of(gtx).Animate(gtx, d.wait())
	}
}

// advance moves the widget to this frame, and then with its fields.
func (d *Drag) advance(gtx *layout.Context) {
	clock := d.cursor.Clock(gtx)
	if !d.cursor.IsAt(gtx) {
		d.wasEnabled, d.enabled = d.enabled, false
	}
	// A disabled pass over a drag that is in use is a measurement, whose bounds are not the real ones.
	measured := !gtx.Enabled() && (d.enabled || d.wasEnabled)
	d.enabled = d.enabled || gtx.Enabled()
	if !measured {
		d.configure()
	}
	dt := d.cursor.Advance(gtx, clock, d.axes[0].Stall() || d.axes[1].Stall(), d.wait())
	if d.Moving() {
		d.step(gtx, clock, dt)
	}
	if !measured {
		d.followFields()
	}
}

func (d *Drag) step(gtx *layout.Context, clock *engine.Clock, dt time.Duration) {
	var rest time.Duration
	if clock.Skips(engine.Movement) {
		dt, rest = engine.Never, engine.Never
	}
	for i := range d.axes {
		a := &d.axes[i]
		a.Step(dt, clock)
		velocity, ago, hit := a.Hit()
		if hit && !d.thrower.Pass(gtx, i, velocity, ago) && a.Elastic {
			a.Throw(a.Position(), velocity, d.Motion.plan)
			a.Step(max(ago, rest), clock)
		}
	}
	d.arrived = !d.Moving()
}

func (d *Drag) aim(target f32.Point) {
	d.target = target
	d.snaps.Choose(d.Snaps, target)
}

func (d *Drag) restAt(offset f32.Point) {
	d.configure()
	for i, at := range (pointConverter{}).Vector(offset) {
		d.axes[i].Jump(at)
	}
	d.aim(offset)
}

func (d *Drag) sendTo(target f32.Point, m *Motion) {
	for i, to := range (pointConverter{}).Vector(target) {
		d.axes[i].Send(to, m.plan)
	}
	d.aim(target)
}

// home returns the target, moved with its snap point or into the bounds.
// removed says that its snap point is gone.
func (d *Drag) home() (home f32.Point, removed bool) {
	if point, removed, ok := d.snaps.Follow(d.Snaps, d.target); ok {
		return point, removed
	}
	return d.bounded(d.target), false
}

// followFields keeps the target on its snap point, or within the bounds, when those change.
func (d *Drag) followFields() {
	switch home, removed := d.home(); {
	case home == d.target || d.held:
	case d.Moving() || removed:
		d.sendTo(home, &d.Motion)
	default:
		d.restAt(home)
	}
}

func (d *Drag) readWheel(gtx *layout.Context, node *grip.Node) {
	if !d.Wheel {
		return
	}
	i := 0
	if d.movesAlong(1) {
		i = 1
	}
	for {
		turn, ok := node.TurnUnder(gtx, grip.Wheel{Axis: i, Back: roomOf(&d.axes[i], false).Free, Forward: roomOf(&d.axes[i], true).Free})
		if !ok {
			return
		}
		node.Roll(gtx, i, turn.Distance)
	}
}

// dragMember is a Drag as gestures see it.
type dragMember Drag

func (m *dragMember) Traits() grip.Traits {
	d := (*Drag)(m)
	t := grip.Traits{Axes: [2]bool{d.movesAlong(0), d.movesAlong(1)}, Patient: d.movesAlong(1), Wheel: d.Wheel}
	switch {
	case !d.hasBounds():
	case d.MaxFirst:
		t.First = 1
	default:
		t.First = -1
	}
	return t
}

func (m *dragMember) Advance(gtx layout.Context) (flying bool) {
	(*Drag)(m).advance(&gtx)
	return inFlight(&gtx, &m.axes[0]) || inFlight(&gtx, &m.axes[1])
}

func (m *dragMember) Room(i int, forward bool) grip.Room { return roomOf(&m.axes[i], forward) }
func (m *dragMember) Pull(i int, distance float64)       { m.axes[i].Pull(distance) }

func (m *dragMember) Hold() {
	m.held, m.arrived, m.released = true, false, false
	m.axes[0].Stop()
	m.axes[1].Stop()
}

func (m *dragMember) Roll(gtx layout.Context, i int, distance float64) {
	if m.held {
		return
	}
	d := (*Drag)(m)
	d.axes[i].Pull(distance)
	d.restAt(d.Value())
	engine.Of(&gtx).Wake(&gtx, 0) // What depends on the offset may have been drawn already.
}

func (m *dragMember) Release(gtx layout.Context, t grip.Throw) {
	d := (*Drag)(m)
	d.advance(&gtx)
	d.held, d.released, d.thrower = false, true, t.Node
	var velocity, rest [2]float64
	for i := range d.axes {
		a := &d.axes[i]
		velocity[i] = a.Resist(t.Velocity[i])
		if velocity[i] == 0 {
			velocity[i] = a.Velocity()
		}
		rest[i] = a.Rest(velocity[i], d.Friction)
	}
	snap, snaps := axis.Nearest(d.Snaps, rest[0], rest[1])
	if t.Cancelled {
		snap, _ = d.home()
	}
	var target [2]float64
	for i, to := range (pointConverter{}).Vector(snap) {
		a := &d.axes[i]
		edge := a.Bounds.Limit(rest[i])
		// A spring would use up the speed that the next widget is to have.
		crosses := a.Beyond() == 0 && to == edge && edge != rest[i] && t.Node.HasHeir(i, velocity[i])
		switch {
		case snaps && !crosses && d.HardStop && (to == a.Bounds.Lo || to == a.Bounds.Hi):
			a.Throw(to, velocity[i], d.Motion.NoOvershoot().plan)
		case snaps && !crosses:
			a.Throw(to, velocity[i], d.Motion.plan)
		case a.Beyond() != 0:
			a.Throw(float64(num.Float32(a.Bounds.Limit(math.Round(rest[i])))), velocity[i], d.Motion.plan)
		default:
			a.Coast(velocity[i], d.Friction, min(engine.SnapPixels, engine.SnapPart*math.Abs(rest[i]-a.Position())))
		}
		target[i] = a.Target()
	}
	d.aim(pointConverter{}.Value(target))
	d.step(&gtx, d.cursor.Clock(&gtx), t.Ago)
	d.request(&gtx)
}
