package gioanim

import (
	"errors"
	"math"
	"strings"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// Motion says how a value gets to its target. The zero Motion is a quick spring
// without bounce. Making one costs next to nothing, so write it where it is used.
//
// A Motion that Validate refuses goes straight to its target, after its delay.
type Motion struct {
	// A tween keeps its duration as the period of spec. That holds a Motion to
	// four words, which Go passes in registers: a value at rest costs a third as much.
	spec  spring.Spec
	delay time.Duration
	// curve is nil in a spring.
	curve ease.Func
}

// Spring moves on a spring, with duration and bounce as in [spring.New]. It
// keeps its velocity when the target changes, so it suits whatever can be interrupted.
func Spring(duration time.Duration, bounce float64) Motion {
	return Motion{spec: spring.New(duration, bounce)}
}

// SpringOf is [Spring] for any spec, such as a preset or [spring.Physical].
func SpringOf(spec spring.Spec) Motion { return Motion{spec: spec} }

// Tween moves along a curve in a fixed time. A nil curve is linear.
func Tween(duration time.Duration, curve ease.Func) Motion {
	if curve == nil {
		curve = ease.Linear
	}
	return Motion{spec: spring.New(duration, 0), curve: curve}
}

// duration recovers a tween's duration, to the nanosecond if it is under a week.
func (m *Motion) duration() time.Duration {
	_, damping := m.spec.Constants()
	return nanos.FromFloat(math.Round(4e9 * math.Pi / damping))
}

// After adds a delay, during which the value holds still and asks for no
// frames. A total below zero counts as none.
func (m Motion) After(delay time.Duration) Motion {
	m.delay = max(0, nanos.Add(m.delay, delay))
	return m
}

// Validate names the argument and the value that keep the Motion from running, if any.
func (m Motion) Validate() error {
	switch err := m.spec.Validate(); {
	case err != nil:
		return errors.New("gioanim: " + strings.TrimPrefix(err.Error(), "spring: "))
	case !m.runs():
		return errors.New("gioanim: damping is 0 (bounce is 1), so the spring would never end")
	}
	return nil
}

func (m *Motion) runs() bool {
	_, damping := m.spec.Constants()
	return damping > 0
}
