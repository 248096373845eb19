package engine

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/brio-anim/brio/internal/damped"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// Motion is a spring or a tween, with a delay and options.
//
// It is packed into four words, the most that Go keeps in registers: with a
// fifth, a value at rest costs three times as much. Use the accessors.
type Motion struct {
	// pace is a spring's two constants, or a tween's duration.
	pace struct{ first, second uint64 }
	// timing is the options, above the delay.
	timing uint64
	// curve is nil in a spring.
	curve ease.Func
}

// Option changes how a Motion runs.
type Option uint64

const (
	// CatchUp counts the whole of a stall.
	CatchUp Option = 1 << 63
	// NoOvershoot stops at the target.
	NoOvershoot Option = 1 << 62

	// longestDelay, 146 years, is every bit below the options.
	longestDelay = 1<<62 - 1
)

// Spring returns a motion on a spring.
func Spring(spec spring.Spec) (m Motion) {
	stiffness, damping := damped.Spec(spec).Unpack()
	m.pace.first, m.pace.second = math.Float64bits(stiffness), math.Float64bits(damping)
	return m
}

// Tween returns a motion along a curve, which must not be nil.
func Tween(duration time.Duration, curve ease.Func) (m Motion) {
	m.pace.first, m.curve = uint64(duration), curve
	return m
}

// IsTween tells a tween from a spring.
func (m *Motion) IsTween() bool { return m.curve != nil }

// Spec returns the spring of a motion that is one.
func (m *Motion) Spec() spring.Spec {
	return spring.Spec(damped.Pack(math.Float64frombits(m.pace.first), math.Float64frombits(m.pace.second)))
}

// Duration returns the length of a motion that is a tween.
func (m *Motion) Duration() time.Duration { return time.Duration(m.pace.first) }

// Delay returns how long the motion waits before it starts.
func (m *Motion) Delay() time.Duration { return time.Duration(m.timing & longestDelay) }

// Has reports whether an option is set.
func (m *Motion) Has(o Option) bool { return m.timing&uint64(o) != 0 }

// With returns the motion with an option set.
func (m Motion) With(o Option) Motion {
	m.timing |= uint64(o)
	return m
}

// After returns the motion with more delay, or less.
func (m Motion) After(delay time.Duration) Motion {
	total := min(max(0, nanos.Add(m.Delay(), delay)), longestDelay)
	m.timing = m.timing&^longestDelay | uint64(total)
	return m
}

// Undelayed returns the motion without its delay.
func (m Motion) Undelayed() Motion {
	m.timing &^= longestDelay
	return m
}

// Runs reports whether the motion takes time, and ends. One that does not goes
// straight to its target.
func (m *Motion) Runs() bool {
	if m.IsTween() {
		return m.Duration() > 0
	}
	_, damping := m.Spec().Constants()
	return damping > 0
}

// Validate says why the motion does not run, if it doesn't. The error names no package.
func (m *Motion) Validate() error {
	switch {
	case m.Runs():
		return nil
	case m.IsTween():
		return fmt.Errorf("duration is %v; it must be positive", m.Duration())
	}
	if err := m.Spec().Validate(); err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "spring: "))
	}
	return errors.New("damping is 0 (bounce is 1), so the spring would never end")
}
