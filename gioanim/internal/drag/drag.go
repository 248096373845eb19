// Package drag moves a widget with the pointer, on two axes.
//
// The offset is where the widget is drawn, and the target where it is going or resting.
// Its limits are its bounds and its snap points, which a program may change on any frame.
// The body is the widget itself, and a handle another place to take hold of it. A [Throw]
// is how the user let go; member.go decides where that leads.
package drag

import (
	"image"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Options are the fields of a gioanim.Drag, which documents them.
type Options struct {
	Axis                                        gesture.Axis
	Min, Max                                    f32.Point
	Snaps                                       []f32.Point
	Motion                                      engine.Motion
	Friction                                    float64
	Aimer                                       Aimer
	Bounded, HardStop, MaxFirst, Wheel, NoCoast bool
}

// Aimer chooses where a throw goes.
type Aimer interface {
	AimAt(t Throw) f32.Point
}

// Drag is a widget that can be dragged. Set Options before each call.
type Drag struct {
	Options
	state
	rehearsal engine.Rehearsal[state]

	body, handle grip.Node
	// thrower is the node that last let go, from which a fling is passed on.
	thrower *grip.Node
	throw   Throw
	anchor  glide.Owner
	onsets  engine.Onsets
	// early is the motion of a To that came before From, if sentEarly is set.
	early     engine.Motion
	sentEarly bool
	started   bool
	held      bool
	// hadBounds is set once Min and Max have differed.
	hadBounds bool
	rolling   rolling
	// inBody is set while the body's content is laid out, and hasHandle once a handle has been.
	inBody, hasHandle bool
	// arrived and released are set until they are reported.
	arrived, released bool
}

// state is what a change of limits or of room alters.
type state struct {
	axes  [2]axis.Axis
	snaps axis.Snaps
	// target is kept apart from the axes', which follow the pointer during a gesture.
	target f32.Point
	// room is the widget's, which sets how far the rubber band stretches.
	room image.Point
}

func (s *state) Save(to *state)      { to.set(s) }
func (s *state) Restore(from *state) { s.set(from) }
func (*state) Forget(*state)         {}

func (s *state) set(from *state) {
	s.axes, s.target, s.room = from.axes, from.target, from.room
	s.snaps.Set(&from.snaps)
}

// Layout updates the drag, and draws w at its offset.
func (d *Drag) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	scope := d.enter(&gtx, &d.body, grip.Place{})
	d.inBody = true
	content, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return glide.Anchor(gtx, &d.anchor, 0, w) })
	d.inBody = false
	scope.Settle(&gtx)

	// The area is placed, not transformed, so that pointer positions do not move with the widget.
	offset := d.Offset()
	area := image.Rectangle{Max: dims.Size}.Add(engine.SizeOf(engine.VectorOf(offset)))
	macro := op.Record(gtx.Ops)
	draw.Transformed(&gtx, content, f32.AffineId().Offset(offset), 1)
	content = macro.Stop()
	if d.hasHandle {
		scope.Omit()
		content.Add(gtx.Ops)
	} else {
		scope.Surround(&gtx, area, content)
	}
	d.hasHandle = d.hasHandle && !gtx.Enabled()
	scope.Exit(&gtx, area)
	d.request(&gtx)
	return dims
}

// Handle lays out w as a place to take hold of the drag, without moving it.
func (d *Drag) Handle(gtx layout.Context, w layout.Widget) layout.Dimensions {
	place := grip.Place{Floating: true}
	if d.inBody {
		place.Within = &d.body
	}
	scope := d.enter(&gtx, &d.handle, place)
	d.hasHandle = d.hasHandle || gtx.Enabled()
	content, dims := draw.Record(gtx, w)
	scope.Settle(&gtx)
	scope.Surround(&gtx, image.Rectangle{Max: dims.Size}, content)
	scope.Exit(&gtx, image.Rectangle{Max: dims.Size})
	d.request(&gtx)
	return dims
}

func (d *Drag) enter(gtx *layout.Context, node *grip.Node, place grip.Place) grip.Scope {
	room := gtx.Constraints.Max
	if node == &d.handle && d.body.Entered() { // The widget's room counts before a handle's.
		room = d.room
	}
	d.started = true
	d.update(gtx, room)
	scope := node.Enter(gtx, (*member)(d), place)
	d.readWheel(gtx, node)
	return scope
}

// Update advances, and handles input.
func (d *Drag) Update(gtx *layout.Context) {
	d.update(gtx, d.room)
	d.body.Read(gtx)
	d.handle.Read(gtx)
	d.request(gtx)
}

// update moves the widget to this frame, and then with its limits. Of several limits in a frame the last count.
func (d *Drag) update(gtx *layout.Context, room image.Point) {
	d.advance(gtx)
	alters := room != d.room || !d.snaps.Knows(d.Snaps) || d.bounds(0) != d.axes[0].Bounds || d.bounds(1) != d.axes[1].Bounds
	take := d.rehearsal.Begin(gtx, &d.state, alters)
	d.room = room
	d.configure()
	switch home, removed := d.home(); {
	case home == d.target || d.held:
	case d.Moving() || removed:
		d.sendTo(home, d.Motion)
	default:
		d.restAt(home)
	}
	d.rehearsal.End(&d.state, take)
	d.settleAfterWheel(gtx)
}

func (d *Drag) advance(gtx *layout.Context) {
	moving := d.Moving()
	d.axes[0].Advance(gtx)
	d.axes[1].Advance(gtx)
	if moving {
		d.collide(gtx)
	}
}

// collide passes on a fling that has reached a bound, or else swings past that.
func (d *Drag) collide(gtx *layout.Context) {
	for i := range d.axes {
		a := &d.axes[i]
		if velocity, ago, hit := a.Hit(); hit && !d.thrower.Pass(gtx, i, velocity, ago) && a.Elastic {
			a.Rebound(gtx, velocity, ago, d.Motion)
		}
	}
	d.arrived = !d.Moving()
}

func (d *Drag) request(gtx *layout.Context) {
	d.onsets.Note(gtx, [2]float64{d.axes[0].Position(), d.axes[1].Position()})
	d.rehearsal.Request(gtx, min(d.axes[0].Wait(), d.axes[1].Wait()))
}

// keep saves what a command or a gesture does from being taken back.
func (d *Drag) keep() { d.rehearsal.Keep(&d.state) }

// To sends the widget to an offset, within the bounds.
func (d *Drag) To(gtx *layout.Context, target f32.Point, m engine.Motion) {
	d.Update(gtx)
	if !draw.Finite(target) || d.held {
		return
	}
	target = d.allowed(target)
	d.early, d.sentEarly, d.rolling.on = m, !d.started, false
	if target == d.target {
		return
	}
	if initial := d.rehearsal.Initial(); initial != nil && d.started {
		d.axes = initial.axes // It starts from where it was drawn: these limits may be only a measurement's.
		d.configure()
	}
	d.keep()
	d.sendTo(target, m)
	d.advance(gtx)
	d.arrived = !d.Moving()
	engine.Of(gtx).Wake(gtx, 0) // The widget may have been drawn already.
}

// From makes the widget start at an offset. It does nothing after the first layout.
func (d *Drag) From(offset f32.Point) {
	if d.started {
		return
	}
	target := d.target
	d.Jump(offset)
	if d.sentEarly {
		d.sendTo(target, d.early)
	}
}

// Jump sets the offset at once, and ends any gesture.
func (d *Drag) Jump(offset f32.Point) {
	if !draw.Finite(offset) {
		return
	}
	d.keep()
	d.body.Leave()
	d.handle.Leave()
	d.started, d.held, d.arrived, d.rolling.on = true, false, false, false
	d.configure()
	d.restAt(offset)
}

// Offset returns where the widget is drawn.
func (d *Drag) Offset() f32.Point {
	return engine.PointOf([2]float64{d.axes[0].Position(), d.axes[1].Position()})
}

// Target returns where the widget is going or resting.
func (d *Drag) Target() f32.Point { return d.target }

// Velocity returns how fast the widget is moving, under the pointer or in flight.
func (d *Drag) Velocity() f32.Point {
	var velocity [2]float64
	for i := range velocity {
		velocity[i] = d.axes[i].Velocity()
		if d.held {
			velocity[i] = d.axes[i].Resist(d.body.Velocity(i) + d.handle.Velocity(i))
		}
	}
	return engine.PointOf(velocity)
}

// Held reports whether the user holds the widget.
func (d *Drag) Held() bool { return d.held }

// Moving reports whether the widget is in flight.
func (d *Drag) Moving() bool { return d.axes[0].Moving() || d.axes[1].Moving() }

// LastThrow returns how the user last let go.
func (d *Drag) LastThrow() Throw { return d.throw }

// Released reports, once, that the user has let go.
func (d *Drag) Released(gtx *layout.Context) bool { return d.report(gtx, &d.released) }

// Arrived reports, once, that the widget has come to rest.
func (d *Drag) Arrived(gtx *layout.Context) bool { return d.report(gtx, &d.arrived) }

func (d *Drag) report(gtx *layout.Context, happened *bool) bool {
	d.Update(gtx)
	did := *happened
	*happened = false
	return did
}
