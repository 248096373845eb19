package gioanim

import (
	"image"
	"slices"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Drag lets the user drag and fling a widget. The widget follows the pointer,
// resists past its bounds, carries its velocity on release, and can be caught
// in flight; a gesture that moves or catches it is not a click on its children.
// Offsets are in pixels, from where the widget is laid out.
//
// In a [Scene], it shares a gesture with the drags, scrollers and pagers in it
// and around it: the innermost that can move goes first, and passes on the rest.
// A bounded Drag goes before a scroller inside it when the pointer moves toward
// Min, so that a sheet opens before its list scrolls.
//
// Fields may be set on every frame. When bounds or snap points move, as in a
// resized window, the widget goes with them.
type Drag struct {
	// Axis is gesture.Horizontal, Vertical or Both.
	Axis gesture.Axis
	// Min and Max bound the offset. If they are equal there are no bounds, unless
	// Bounded is set, and an infinity leaves one side open.
	Min, Max f32.Point
	// Snaps are the offsets to rest at. A release goes to the one nearest to where
	// the widget would have coasted, and a cancelled gesture or a mere tap to
	// the one it was at or heading for. Without any, the widget coasts to a whole pixel.
	//
	// Edit them in any way: the widget stays with its own point, and if that is
	// removed it goes to the nearest. To set them on every frame without
	// allocating, append to Snaps[:0].
	Snaps []f32.Point
	// Motion takes the widget to a snap point, or back within its bounds. Only
	// a spring carries the velocity of the release, and may swing past a bound with it.
	Motion Motion
	// Friction slows coasting, as in spring.Decay. Zero means 4.2 per second.
	Friction float64
	// Bounded makes equal Min and Max pin the widget. Set it if the bounds are
	// computed, and may meet: content that fits its window could otherwise be dragged anywhere.
	Bounded bool
	// HardStop ends the widget's way at its bounds, without the rubber band.
	HardStop bool
	// MaxFirst makes it move before a scroller inside it when pulled toward Max,
	// and after it toward Min, for a sheet at the top.
	MaxFirst bool
	// Wheel lets the wheel move it too, in turn with a scroller inside it, for a collapsing header.
	Wheel bool

	axes   [2]axis.Axis
	cursor engine.Cursor
	snaps  axis.Snaps
	// target is kept apart from the axes', which follow the pointer during a gesture.
	target f32.Point
	// body is the widget itself, and handle what Handle lays out. thrower is the one that last let go.
	body, handle grip.Node
	thrower      *grip.Node
	// extent is the room that the widget was last laid out in.
	extent image.Point
	// early is the motion of a To that came before From.
	early                        Motion
	sentEarly, hasHandle, inside bool
	started, held                bool
	// These say whether this frame, and the one before, had an enabled context.
	enabled, wasEnabled bool
	arrived, released   bool
}

// Layout updates the drag, and draws w at its offset. The dimensions are w's own.
func (d *Drag) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	scope := d.enter(&gtx, &d.body, grip.Place{})
	d.inside = true
	content, dims := record(gtx, func(gtx layout.Context) layout.Dimensions { return Anchor(gtx, w) })
	d.inside = false
	scope.Settle(&gtx)

	// The area is placed, not transformed, so that pointer positions do not move with the widget.
	offset := d.Value()
	area := image.Rectangle{Max: dims.Size}.Add(image.Pt(wholePixels(float64(offset.X)), wholePixels(float64(offset.Y))))
	macro := op.Record(gtx.Ops)
	moved := op.Affine(f32.AffineId().Offset(offset)).Push(gtx.Ops)
	content.Add(gtx.Ops)
	moved.Pop()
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

// Handle lays out w as a place to take hold of the drag, without moving it: a grip
// inside the widget, the edge of the screen, or a whole page whose header collapses.
// While there is a handle, the rest of the widget takes no pointer. There may be
// several, and a program that draws the offset itself needs no Layout.
func (d *Drag) Handle(gtx layout.Context, w layout.Widget) layout.Dimensions {
	place := grip.Place{Floating: true}
	if d.inside {
		place.Within = &d.body
	}
	scope := d.enter(&gtx, &d.handle, place)
	d.hasHandle = d.hasHandle || gtx.Enabled()
	content, dims := record(gtx, w)
	scope.Settle(&gtx)
	scope.Surround(&gtx, image.Rectangle{Max: dims.Size}, content)
	scope.Exit(&gtx, image.Rectangle{Max: dims.Size})
	d.request(&gtx)
	return dims
}

func (d *Drag) enter(gtx *layout.Context, node *grip.Node, place grip.Place) grip.Scope {
	if engine.IsMeasuring(gtx) {
		return grip.Scope{}
	}
	// The widget's room counts before a handle's, and a disabled layout may be a measurement.
	if d.extent == (image.Point{}) || gtx.Enabled() && (node == &d.body || !d.body.Entered()) {
		d.extent = gtx.Constraints.Max
	}
	d.started, place.Arena = true, arenaOf(gtx)
	d.advance(gtx)
	scope := node.Enter(gtx, (*dragMember)(d), place)
	d.readWheel(gtx, node)
	return scope
}

// Update handles input, advances, and returns the offset for this frame. Layout
// calls it; call it first yourself when something else depends on the offset.
func (d *Drag) Update(gtx layout.Context) f32.Point {
	if !engine.IsMeasuring(&gtx) {
		d.advance(&gtx)
		d.body.Read(&gtx)
		d.handle.Read(&gtx)
		d.request(&gtx)
	}
	return d.Value()
}

// To sends the widget to an offset, within the bounds. It does nothing while
// the user holds the widget, or if the target is the same or not finite.
func (d *Drag) To(gtx layout.Context, target f32.Point, m Motion) {
	d.Update(gtx)
	if target != finiteOr(target, f32.Point{}) || d.held || engine.IsMeasuring(&gtx) {
		return
	}
	if !slices.Contains(d.Snaps, target) {
		target = d.bounded(target)
	}
	d.early, d.sentEarly = m, !d.started
	if target != d.target {
		d.sendTo(target, &m)
		d.advance(&gtx)
		d.arrived = !d.Moving()
		engine.Of(&gtx).Wake(&gtx, 0) // The widget may have been drawn already.
	}
}

// From makes the widget start at an offset other than zero. It does nothing
// after the first Layout, so it can stay in the line.
func (d *Drag) From(offset f32.Point) *Drag {
	if d.started {
		return d
	}
	target, sent := d.target, d.sentEarly
	d.Jump(offset)
	if sent {
		d.sendTo(target, &d.early)
	}
	return d
}

// Jump sets the offset at once, and ends any gesture. It is not an arrival.
func (d *Drag) Jump(offset f32.Point) {
	if offset != finiteOr(offset, f32.Point{}) {
		return
	}
	d.body.Leave()
	d.handle.Leave()
	d.started, d.held, d.arrived = true, false, false
	d.restAt(offset)
}

// Value returns the offset as of the latest frame, without advancing.
func (d *Drag) Value() f32.Point {
	return pointConverter{}.Value([2]float64{d.axes[0].Position(), d.axes[1].Position()})
}

// Target returns where the widget is going or resting. It is known from the
// moment of release, and does not change during a gesture.
func (d *Drag) Target() f32.Point { return d.target }

// Velocity returns how fast the widget is moving as of the latest frame, under
// the pointer or in flight, in pixels per second.
func (d *Drag) Velocity() f32.Point {
	var velocity [2]float64
	for i := range velocity {
		velocity[i] = d.axes[i].Velocity()
		if d.held {
			velocity[i] = d.axes[i].Resist(d.body.Velocity(i) + d.handle.Velocity(i))
		}
	}
	return pointConverter{}.Value(velocity)
}

// Dragging reports whether the user holds the widget.
func (d *Drag) Dragging() bool { return d.held }

// Moving reports whether the widget is in flight.
func (d *Drag) Moving() bool { return d.axes[0].Moving() || d.axes[1].Moving() }

// Released reports, once, that the user has let the widget go or flung it, so
// that Target is new. It may be called before or after Layout.
func (d *Drag) Released(gtx layout.Context) bool { return d.report(&gtx, &d.released) }

// Arrived reports, once, that the widget has come to rest on its Target after a
// gesture or To. It may be called before or after Layout.
func (d *Drag) Arrived(gtx layout.Context) bool { return d.report(&gtx, &d.arrived) }

func (d *Drag) report(gtx *layout.Context, happened *bool) bool {
	d.Update(*gtx)
	if !*happened || engine.IsMeasuring(gtx) {
		return false
	}
	*happened = false
	return true
}
