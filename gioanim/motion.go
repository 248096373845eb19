package gioanim

import (
	"fmt"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// Motion says how a value gets to its target. The zero Motion is a quick spring
// without bounce. Making one costs next to nothing, so write it where it is used.
//
// A Motion that Validate refuses goes straight to its target, after its delay.
type Motion struct {
	plan engine.Motion
}

// Spring moves on a spring, with duration and bounce as in [spring.New]. It
// keeps its velocity when the target changes, so it suits whatever can be interrupted.
func Spring(duration time.Duration, bounce float64) Motion {
	return SpringOf(spring.New(duration, bounce))
}

// SpringOf is [Spring] for any spec, such as a preset or [spring.Physical].
func SpringOf(spec spring.Spec) Motion { return Motion{engine.Spring(spec)} }

// Tween moves along a curve in a fixed time. A nil curve is linear.
//
// A new target starts the curve again from the present value. Targets up to about
// 100 ms apart, as from a cursor or live data, are a stream: the tween follows
// it with its velocity kept, and rests one duration after the last.
func Tween(duration time.Duration, curve ease.Func) Motion {
	if curve == nil {
		curve = ease.Linear
	}
	return Motion{engine.Tween(duration, curve)}
}

// After adds a delay. Meanwhile a value at rest holds still and asks for no
// frames, and a moving one carries on toward its old target. A stream of targets
// is delayed once, at its start. A total below zero counts as none.
func (m Motion) After(delay time.Duration) Motion { return Motion{m.plan.After(delay)} }

// CatchUp makes the motion count the whole of a stall instead of resuming after
// it, for what must end on time, such as a progress bar. It still obeys the
// [Scene]'s speed and pause.
func (m Motion) CatchUp() Motion { return Motion{m.plan.With(engine.CatchUp)} }

// NoOvershoot makes a spring stop when it reaches its target, and keeps a curve
// from passing it, for what has a limit there, such as an opacity or a size.
func (m Motion) NoOvershoot() Motion { return Motion{m.plan.With(engine.NoOvershoot)} }

// Validate names the argument and the value that keep the Motion from running, if any.
func (m Motion) Validate() error {
	if err := m.plan.Validate(); err != nil {
		return fmt.Errorf("gioanim: %w", err)
	}
	return nil
}
