package gioanim

import (
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// Drag lets the user drag and fling a widget. The widget follows the pointer,
// resists past its bounds, carries its velocity on release, and can be caught
// in flight; a press that catches it is not a click on its children. Offsets
// are in pixels, from where the widget is laid out.
//
// Fields may be set on every frame. When bounds or snap points move, as in a
// resized window, the widget goes with them.
type Drag struct {
	// Axis is gesture.Horizontal, Vertical or Both.
	Axis gesture.Axis
	// Min and Max bound the offset. If they are equal there are no bounds, and
	// an infinity leaves one side open.
	Min, Max f32.Point
	// Snaps are the offsets to rest at. A release goes to the one nearest to where
	// the widget would have coasted, and a cancelled gesture or a mere tap to
	// the one it was at or heading for. Without any, the widget coasts. To set
	// them on every frame without allocating, append to Snaps[:0].
	Snaps []f32.Point
	// Motion takes the widget to a snap point, or back within its bounds. Only
	// a spring carries the velocity of the release, and may swing past a bound with it.
	Motion Motion
	// Friction slows coasting, as in spring.Decay. Zero means 4.2 per second.
	Friction float64

	axes   [2]dragAxis
	cursor engine.Cursor
	grip   grip
	// snap is 1 + the index of the snap point that is the target, or 0. It holds
	// while there are snapCount of them.
	snap, snapCount  int
	started, arrived bool
}

// Layout updates the drag, and draws w at its offset. The dimensions are w's own.
func (d *Drag) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	d.started = true
	offset := d.Update(gtx)
	content, dims := record(gtx, w)

	// The areas are placed, not transformed, so that pointer positions do not
	// move with the widget. The lower one stops input from falling through, and
	// the upper one hears it even where a child takes it too.
	const far = 1e9
	corner := image.Pt(int(num.Clamp(float64(offset.X), -far, far)), int(num.Clamp(float64(offset.Y), -far, far)))
	listen := func() {
		defer clip.Rect(image.Rectangle{Max: dims.Size}.Add(corner)).Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, d)
	}
	listen()
	moved := op.Affine(f32.AffineId().Offset(offset)).Push(gtx.Ops)
	content.Add(gtx.Ops)
	moved.Pop()
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	listen()
	return dims
}

// Update handles input, advances, and returns the offset for this frame. Layout
// calls it; call it first yourself when something else depends on the offset.
func (d *Drag) Update(gtx layout.Context) f32.Point {
	s := engine.Of(&gtx)
	wasMoving := d.Moving()
	dt := d.cursor.Advance(&gtx, s, engine.Resumes, d.wait())
	for i := range d.axes {
		d.axes[i].run(dt, s, &d.Motion)
	}
	d.arrived = d.arrived || wasMoving && !d.Moving()
	d.followFields(s)
	d.handleInput(&gtx, s)
	s.Animate(&gtx, d.wait())
	return d.Value()
}

// To sends the widget to an offset, within the bounds. It does nothing while
// the user holds the widget, or if the target is the same or not finite.
func (d *Drag) To(gtx layout.Context, target f32.Point, m Motion) {
	d.Update(gtx)
	if target = finiteOr(target, d.Target()); !slices.Contains(d.Snaps, target) {
		target = d.bounded(target)
	}
	if target != d.Target() && !d.grip.holding {
		s := engine.Of(&gtx)
		d.sendTo(s, target, &m)
		d.arrived = !d.Moving()
		s.Wake(&gtx, 0) // The widget may have been drawn already.
	}
}

// From makes the widget start at an offset other than zero. It does nothing
// after the first Layout, so it can stay in the line.
func (d *Drag) From(offset f32.Point) *Drag {
	if !d.started {
		d.Jump(offset)
	}
	return d
}

// Jump sets the offset at once, and ends any gesture. It is not an arrival.
func (d *Drag) Jump(offset f32.Point) {
	if offset == finiteOr(offset, f32.Point{}) {
		d.axes = [2]dragAxis{{target: float64(offset.X)}, {target: float64(offset.Y)}}
		d.axes[0].put(float64(offset.X), 0)
		d.axes[1].put(float64(offset.Y), 0)
		d.grip, d.started, d.arrived = grip{}, true, false
		d.findSnap(offset)
	}
}

// Value returns the offset as of the latest frame, without advancing.
func (d *Drag) Value() f32.Point {
	return pointConverter{}.Value([2]float64{d.axes[0].position(), d.axes[1].position()})
}

// Target returns where the widget is going or resting. It is known from the
// moment of release, and does not change during a gesture.
func (d *Drag) Target() f32.Point {
	return pointConverter{}.Value([2]float64{d.axes[0].target, d.axes[1].target})
}

// Dragging reports whether the user holds the widget.
func (d *Drag) Dragging() bool { return d.grip.holding }

// Moving reports whether the widget is in flight.
func (d *Drag) Moving() bool { return d.axes[0].moving() || d.axes[1].moving() }

// Arrived reports, once, that the widget has come to rest on its Target after a
// gesture or To. It may be called before or after Layout.
func (d *Drag) Arrived(gtx layout.Context) bool {
	d.Update(gtx)
	arrived := d.arrived
	d.arrived = false
	return arrived
}

func (d *Drag) wait() time.Duration { return min(d.axes[0].wait(), d.axes[1].wait()) }

func (d *Drag) sendTo(s *engine.Clock, target f32.Point, m *Motion) {
	for i, to := range (pointConverter{}).Vector(target) {
		d.axes[i].sendTo(s, to, m)
	}
	d.findSnap(target)
}

func (d *Drag) findSnap(target f32.Point) {
	d.snap, d.snapCount = slices.Index(d.Snaps, target)+1, len(d.Snaps)
}

// home returns the target, moved with its snap point or into the bounds.
func (d *Drag) home() f32.Point {
	if d.snap > 0 {
		return finiteOr(d.Snaps[d.snap-1], d.Target())
	}
	return d.bounded(d.Target())
}

// followFields keeps the target on its snap point, or within the bounds, when those change.
func (d *Drag) followFields(s *engine.Clock) {
	target := d.Target()
	if d.snap == 0 || d.snapCount != len(d.Snaps) {
		d.findSnap(target)
	}
	switch want := d.home(); {
	case want == target || d.grip.holding:
	case d.Moving():
		d.sendTo(s, want, &d.Motion)
	default:
		d.axes[0].target, d.axes[1].target = float64(want.X), float64(want.Y)
		d.axes[0].put(float64(want.X), 0)
		d.axes[1].put(float64(want.Y), 0)
	}
}

// span is the bounds along one axis.
type span struct{ lo, hi float64 }

func (s span) limit(x float64) float64 { return num.Clamp(x, s.lo, s.hi) }

func (d *Drag) bounds(axis int) span {
	open := span{-math.MaxFloat32, math.MaxFloat32}
	if d.Min == d.Max || !d.movesAlong(axis) {
		return open
	}
	lo, hi := pointConverter{}.Vector(d.Min)[axis], pointConverter{}.Vector(d.Max)[axis]
	lo, hi = num.Or(lo, open.lo), num.Or(hi, open.hi)
	return span{min(lo, hi), max(lo, hi)}
}

func (d *Drag) bounded(p f32.Point) f32.Point {
	return f32.Pt(float32(d.bounds(0).limit(float64(p.X))), float32(d.bounds(1).limit(float64(p.Y))))
}

func (d *Drag) movesAlong(axis int) bool {
	return d.Axis != [...]gesture.Axis{gesture.Vertical, gesture.Horizontal}[axis]
}
