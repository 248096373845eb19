package gioanim

import (
	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/drag"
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
	// Min and Max bound the offset, and an infinity leaves one side open. While they have
	// only ever been equal there are no bounds, unless Bounded is set.
	Min, Max f32.Point
	// Snaps are the offsets to rest at. A release goes to the one nearest to where
	// the widget would have coasted, and a cancelled gesture or a mere tap to
	// the one it was at or heading for. Without any, the widget coasts to a whole pixel.
	//
	// Edit them in any way: the widget stays with its own point, and if that is
	// removed it goes to the nearest. To set them on every frame without
	// allocating, append to Snaps[:0].
	Snaps []f32.Point
	// Aim, if set, chooses where each release goes, in place of the nearest snap point or a
	// coast. Its answer is kept within the bounds, and ignored if it is not finite.
	// If the places that it names may move, as in a resized window, list them in Snaps too.
	Aim func(Throw) f32.Point
	// Motion takes the widget to where it is aimed, to a snap point, or back within its bounds.
	// Only a spring carries the velocity of the release, and may swing past a bound with it.
	Motion Motion
	// Friction slows coasting, as in spring.Decay. Zero means 4.2 per second.
	Friction float64
	// NoCoast leaves the widget where it is let go, or sends it to the snap point nearest to there.
	NoCoast bool
	// Bounded makes equal Min and Max pin the widget from the start. Set it if the
	// bounds are computed: content that fits its window could otherwise be dragged anywhere.
	Bounded bool
	// HardStop ends the widget's way at its bounds, without the rubber band.
	HardStop bool
	// MaxFirst makes it move before a scroller inside it when pulled toward Max,
	// and after it toward Min, for a sheet at the top.
	MaxFirst bool
	// Wheel lets the wheel move it too, in turn with a scroller inside it, for a collapsing header.
	// When the wheel stops, it goes on to a snap point.
	Wheel bool

	drag drag.Drag
}

// Throw is how the user let go of a [Drag]. Offsets are in pixels.
type Throw struct {
	// From is where the widget was resting or heading before the gesture.
	From f32.Point
	// Velocity is in pixels per second.
	Velocity f32.Point
	// Rest is where it would coast to, without bounds or snap points. With NoCoast that is the Drag's Value.
	Rest f32.Point
	// Cancelled is set if the gesture was interrupted, or was a mere tap on the widget in flight.
	Cancelled bool
}

// aim is Drag.Aim as the drag's workings call it.
type aim func(Throw) f32.Point

func (a aim) AimAt(t drag.Throw) f32.Point { return a(Throw(t)) }

// inner returns the drag's workings, with the fields as they are now.
func (d *Drag) inner() *drag.Drag {
	d.drag.Options = drag.Options{
		Axis: d.Axis, Min: d.Min, Max: d.Max, Snaps: d.Snaps, Motion: d.Motion.plan, Friction: d.Friction,
		Bounded: d.Bounded, HardStop: d.HardStop, MaxFirst: d.MaxFirst, Wheel: d.Wheel, NoCoast: d.NoCoast,
	}
	if d.Aim != nil {
		d.drag.Aimer = aim(d.Aim)
	}
	return &d.drag
}

// Layout updates the drag, and draws w at its offset. The dimensions are w's own.
func (d *Drag) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	return d.inner().Layout(gtx, w)
}

// Handle lays out w as a place to take hold of the drag, without moving it: a grip
// inside the widget, the edge of the screen, or a whole page whose header collapses.
// While there is a handle, the rest of the widget takes no pointer. There may be
// several, and a program that draws the offset itself needs no Layout.
func (d *Drag) Handle(gtx layout.Context, w layout.Widget) layout.Dimensions {
	return d.inner().Handle(gtx, w)
}

// Update handles input, advances, and returns the offset for this frame. Layout
// calls it; call it first yourself when something else depends on the offset.
func (d *Drag) Update(gtx layout.Context) f32.Point {
	d.inner().Update(&gtx)
	return d.Value()
}

// To sends the widget to an offset, within the bounds. It is a command, unlike a value's To:
// called on every frame, it would undo each gesture. It does nothing while the user holds the widget,
// or if the target is the same or not finite.
func (d *Drag) To(gtx layout.Context, target f32.Point, m Motion) { d.inner().To(&gtx, target, m.plan) }

// From makes the widget start at an offset other than zero. It does nothing
// after the first Layout, so it can stay in the line.
func (d *Drag) From(offset f32.Point) *Drag {
	d.inner().From(offset)
	return d
}

// Jump sets the offset at once, and ends any gesture. It is not an arrival.
func (d *Drag) Jump(offset f32.Point) { d.inner().Jump(offset) }

// Value returns the offset as of the latest frame, without advancing.
func (d *Drag) Value() f32.Point { return d.drag.Offset() }

// Target returns where the widget is going or resting. It is known from the
// moment of release, and does not change during a gesture.
func (d *Drag) Target() f32.Point { return d.drag.Target() }

// Velocity returns how fast the widget is moving as of the latest frame, under
// the pointer or in flight, in pixels per second.
func (d *Drag) Velocity() f32.Point { return d.drag.Velocity() }

// Dragging reports whether the user holds the widget.
func (d *Drag) Dragging() bool { return d.drag.Held() }

// Moving reports whether the widget is in flight.
func (d *Drag) Moving() bool { return d.drag.Moving() }

// Released reports, once, that the user has let the widget go or flung it, so
// that Target is new. It may be called before or after Layout.
func (d *Drag) Released(gtx layout.Context) bool { return d.inner().Released(&gtx) }

// Throw returns how the user last let go, for when Released reports true.
func (d *Drag) Throw() Throw { return Throw(d.drag.LastThrow()) }

// Arrived reports, once, that the widget has come to rest on its Target after a
// gesture or To. It may be called before or after Layout.
func (d *Drag) Arrived(gtx layout.Context) bool { return d.inner().Arrived(&gtx) }
