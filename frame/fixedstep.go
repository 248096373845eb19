package frame

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// DefaultStep is the step of a [FixedStep] that sets none.
const DefaultStep = time.Second / 120

const defaultMaxSteps = 5

// FixedStep cuts frame deltas into equal steps, for simulations whose result
// depends on the step size, such as collisions. Tweens and springs don't need it.
type FixedStep struct {
	// Step is the simulated time of one step. Zero or less means DefaultStep.
	Step time.Duration
	// MaxSteps is the ceiling on steps in one frame, which keeps a slow frame
	// from causing a slower one. Zero or less means 5.
	MaxSteps int

	remainder time.Duration
}

// Advance adds a frame's delta and returns how many steps to run now. Alpha, in
// [0, 1), is the part of a step left over: pass it to [States.Blend]. When more
// whole steps are due than MaxSteps, the backlog is dropped and alpha is 0.
// A negative delta counts as zero.
func (f *FixedStep) Advance(dt time.Duration) (steps int, alpha float64) {
	step, ceiling := f.Step, f.MaxSteps
	if step <= 0 {
		step = DefaultStep
	}
	if ceiling <= 0 {
		ceiling = defaultMaxSteps
	}
	owed := nanos.Add(f.remainder, max(0, dt))
	due := int64(owed / step)
	if due > int64(ceiling) {
		f.remainder = 0
		return ceiling, 0
	}
	f.remainder = owed % step
	return int(due), nanos.Fraction(f.remainder, step)
}

// States holds the last two states of a fixed-step simulation, so that frames
// that fall between two steps can be drawn between them.
type States[T any] struct {
	Previous, Current T
}

// Push records the result of a step. Push twice to teleport.
func (s *States[T]) Push(next T) { s.Previous, s.Current = s.Current, next }

// Blend returns the state to draw, given the alpha from [FixedStep.Advance] and
// an interpolation such as tween.Lerp. Alpha is limited to [0, 1], and NaN counts as 0.
func (s *States[T]) Blend(alpha float64, lerp func(from, to T, progress float64) T) T {
	switch {
	case alpha >= 1:
		return s.Current
	case alpha > 0:
		return lerp(s.Previous, s.Current, alpha)
	}
	return s.Previous
}
