package gioanim

import "gioui.org/layout"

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

// Value animates any type toward a target that may change at any time. [Float],
// [Dp], [Point] and [Color] are Values; for a type of your own, declare an alias
// with a [Converter].
//
// A target, value or velocity that is not finite is ignored.
type Value[T comparable, V Vector, C Converter[T, V]] struct {
	drive         driver[V]
	goal          V
	value, target T
	started       bool
	arrived       bool
	// pushed is set from SetVelocity until To says which spring takes the velocity.
	pushed bool
}

// To moves toward target and returns the value for this frame. Call it on every
// frame that draws the value.
//
// The first call takes the target as it is. Repeating a target changes nothing,
// even with another Motion. A new target starts from the present value, and a
// spring keeps the present velocity.
func (v *Value[T, V, C]) To(gtx layout.Context, target T, m Motion) T {
	if v.drive.moving || target != v.target || !v.started {
		v.update(&gtx, target, &m)
	}
	return v.value
}

func (v *Value[T, V, C]) update(gtx *layout.Context, target T, m *Motion) {
	if !v.started {
		v.Jump(target)
		return
	}
	s := sceneOf(gtx)
	if v.pushed {
		if v.pushed = false; v.drive.moving && m.curve == nil && m.runs() {
			v.drive.start(&Motion{spec: m.spec})
			v.drive.spans(float64(gtx.Metric.PxPerDp))
		}
	}
	v.advance(gtx, s)
	if target != v.target {
		v.retarget(gtx, s, target, m)
	}
	v.drive.request(gtx, s)
}

func (v *Value[T, V, C]) advance(gtx *layout.Context, s *Scene) {
	switch moved := v.drive.advance(gtx, s); {
	case !moved: // Converting there and back need not give the same value.
	case !v.drive.moving:
		v.value, v.arrived = v.target, true
	default:
		var (
			c        C
			position V
		)
		for i := range len(position) {
			position[i] = v.goal[i] + v.drive.offset[i]
		}
		v.value = c.Value(position)
	}
}

func (v *Value[T, V, C]) retarget(gtx *layout.Context, s *Scene, target T, m *Motion) {
	var c C
	goal := c.Vector(target)
	if !finite(&goal) {
		return
	}
	for i := range len(goal) {
		v.drive.offset[i] += v.goal[i] - goal[i]
	}
	v.goal, v.target = goal, target
	v.launch(gtx, s, m)
}

func (v *Value[T, V, C]) launch(gtx *layout.Context, s *Scene, m *Motion) {
	v.drive.launch(gtx, s, m)
	v.drive.spans(float64(gtx.Metric.PxPerDp))
	if v.arrived = !v.drive.moving; v.arrived {
		v.value = v.target
	}
}

// From makes the first To start from value instead of at its target, for an
// entrance. It does nothing later, so it can stay in the line:
//
//	opacity := a.From(0).To(gtx, 1, motion)
func (v *Value[T, V, C]) From(value T) *Value[T, V, C] {
	if !v.started {
		v.Jump(value)
	}
	return v
}

// Jump sets the value and its target at once, and stops. It is not an arrival.
func (v *Value[T, V, C]) Jump(value T) {
	var c C
	if goal := c.Vector(value); finite(&goal) {
		*v = Value[T, V, C]{goal: goal, value: value, target: value, started: true}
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
	vel, s := c.Vector(velocity), sceneOf(&gtx)
	if !finite(&vel) {
		return
	}
	v.From(v.value).advance(&gtx, s)
	if !v.drive.moving && (norm2(&vel) == 0 || s.reduced()) {
		return
	}
	v.drive.motion, v.drive.vel, v.pushed = Motion{}, vel, true
	v.launch(&gtx, s, &Motion{})
	v.drive.request(&gtx, s)
}

// Value returns the value as of the latest frame, without advancing.
func (v *Value[T, V, C]) Value() T { return v.value }

// Target returns where the value is going, or resting.
func (v *Value[T, V, C]) Target() T { return v.target }

// Velocity returns the velocity as of the latest frame, in units per second.
func (v *Value[T, V, C]) Velocity() T {
	var c C
	return c.Value(v.drive.velocity())
}

// Moving reports whether the value has yet to arrive, delay included.
func (v *Value[T, V, C]) Moving() bool { return v.drive.moving }

// Arrived reports, once, that the value has come to rest on its target. It may
// be called before or after To. A new target cancels an arrival that was not read.
func (v *Value[T, V, C]) Arrived(gtx layout.Context) bool {
	if v.drive.moving {
		v.advance(&gtx, sceneOf(&gtx))
	}
	arrived := v.arrived
	v.arrived = false
	return arrived
}
