package gioanim

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Vector is an animated value as numbers. Each moves with a velocity of its own.
type Vector interface {
	[1]float64 | [2]float64 | [3]float64 | [4]float64 | [5]float64 | [6]float64 | [7]float64 | [8]float64
}

// Converter turns a type into numbers and back. Implement it on an empty
// struct: a [Value] calls the methods of its zero value.
type Converter[T any, V Vector] interface {
	Vector(value T) V
	// Value may be given numbers beyond both ends, when a motion overshoots.
	Value(vector V) T
}

// Threshold is an optional interface of a [Converter]. With it, a [Value] sleeps
// until it will look different. The value itself is not rounded.
type Threshold[T any] interface {
	// LooksSame reports whether two values are drawn alike on this screen.
	LooksSame(metric unit.Metric, a, b T) bool
}

// Value animates any type toward a target that may change at any time. [Float],
// [Float64], [Dp], [Point], [Rect] and [Color] are Values; for a type of your
// own, declare an alias with a [Converter].
//
// A target, value or velocity that is not finite is ignored.
type Value[T comparable, V Vector, C Converter[T, V]] struct {
	drive engine.Driver[V]
	// These are kept because converting there and back need not give the same value.
	value, target T
}

// To moves toward target and returns the value for this frame. Call it on every
// frame that draws the value.
//
// The first call takes the target as it is. Repeating a target changes nothing,
// even with another Motion. A new target starts from the present value, and a
// spring keeps the present velocity. Of several targets in one frame, the last counts.
func (v *Value[T, V, C]) To(gtx layout.Context, target T, m Motion) T {
	if !v.drive.Resting() || target != v.target {
		return v.update(&gtx, target, m)
	}
	return v.value
}

func (v *Value[T, V, C]) update(gtx *layout.Context, target T, m Motion) T {
	if target == v.target && v.drive.Cruise(gtx) {
		v.read()
		return v.value
	}
	if v.drive.Unplaced(gtx) {
		v.Jump(target)
		v.drive.NoteStart(gtx)
		return v.value
	}
	var c C
	v.drive.TakeUp(&m.plan, target != v.target && engine.Finite(c.Vector(target)))
	v.advance(gtx)
	if target != v.target {
		v.retarget(gtx, target, &m)
	}
	if v.drive.Undecided(gtx) {
		v.request(gtx)
	}
	return v.value
}

func (v *Value[T, V, C]) advance(gtx *layout.Context) {
	if v.drive.AdvanceValue(gtx) {
		v.read()
	}
}

func (v *Value[T, V, C]) read() {
	var c C
	v.value = v.target
	if v.drive.Moving() {
		v.value = c.Value(v.drive.Value())
	}
}

func (v *Value[T, V, C]) retarget(gtx *layout.Context, target T, m *Motion) {
	var c C
	goal := c.Vector(target)
	if !engine.Finite(goal) {
		return
	}
	v.target = target
	v.drive.SetUnit(gtx.Metric.PxPerDp)
	v.drive.Retarget(gtx, goal, &m.plan)
	if !v.drive.Moving() {
		v.value = target
	}
}

func (v *Value[T, V, C]) request(gtx *layout.Context) {
	var c C
	threshold, ok := any(c).(Threshold[T])
	if !ok {
		v.drive.Request(gtx, nil)
		return
	}
	metric := gtx.Metric
	v.drive.Request(gtx, func(later V) bool { return threshold.LooksSame(metric, v.value, c.Value(later)) })
}

// From makes the first To start from value instead of at its target, for an
// entrance. It does nothing later, so it can stay in the line:
//
//	opacity := a.From(0).To(gtx, 1, motion)
func (v *Value[T, V, C]) From(value T) *Value[T, V, C] {
	if !v.drive.Started() {
		v.Jump(value)
	}
	return v
}

// Jump sets the value and its target at once, and stops. It is not an arrival.
func (v *Value[T, V, C]) Jump(value T) {
	var c C
	goal := c.Vector(value)
	if !engine.Finite(goal) {
		return
	}
	v.value, v.target = value, value
	v.drive.Jump(goal)
	if _, isColor := any(c).(colorConverter); isColor {
		v.drive.Effect = engine.Fade
		v.drive.Bound()
	}
}

// SetVelocity gives the value a velocity, in units per second, as at the end of
// a drag. The spring of the next To takes it up, whether the target is new or
// not. A tween to a new target discards it; with a tween to the same target, the
// zero Motion brings the value back.
//
// Before the first To, From or Jump, the value starts from the zero T.
// Velocities of colours have no useful meaning.
func (v *Value[T, V, C]) SetVelocity(gtx layout.Context, velocity T) {
	var c C
	vel := c.Vector(velocity)
	if !engine.Finite(vel) {
		return
	}
	v.From(v.value).advance(&gtx)
	v.drive.SetUnit(gtx.Metric.PxPerDp)
	v.drive.Push(&gtx, vel)
	if !v.drive.Moving() {
		v.value = v.target
	}
	v.drive.Request(&gtx, nil)
}

// Value returns the value as of the latest frame, without advancing.
func (v *Value[T, V, C]) Value() T { return v.value }

// Target returns where the value is going, or resting.
func (v *Value[T, V, C]) Target() T { return v.target }

// Velocity returns the velocity as of the latest frame, in units per second.
func (v *Value[T, V, C]) Velocity() T {
	var c C
	return c.Value(v.drive.Velocity())
}

// Moving reports whether the value has yet to arrive, delay included.
func (v *Value[T, V, C]) Moving() bool { return v.drive.Moving() }

// Arrived reports, once, that the value has come to rest on its target. It may
// be called before or after To. A new target cancels an arrival that was not read.
func (v *Value[T, V, C]) Arrived(gtx layout.Context) bool {
	v.advance(&gtx)
	return v.drive.Arrived()
}
