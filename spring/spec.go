// Package spring holds everything that advances by a delta: the damped [Spring],
// a [Body] with velocity and acceleration, [Decay] under friction and [Smooth].
// For gestures it adds the velocity [Tracker] and [RubberBand].
//
// Every step is an exact solution, so how a span of time is cut into frames
// does not change the result. Velocities are in units per second. A delta of
// zero or less moves nothing.
package spring

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/internal/damped"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

// Spec says how a spring feels. The zero Spec is quick and does not bounce: it
// moves as New(300*time.Millisecond, 0) does.
//
// A Spec made from bad values goes straight to its target, and Validate says why.
type Spec damped.Spec

// pack makes a Spec from constants per unit of mass. In an invalid Spec,
// stiffness is the negated fault and damping is the value at fault.
func pack(stiffness, damping float64) Spec { return Spec(damped.Pack(stiffness, damping)) }

type fault int

const (
	badDuration fault = iota + 1
	badBounce
	badMass
	badStiffness
	badDamping
	badRatio
)

const (
	defaultOmega = 2 * math.Pi / 0.3
	// maxCoefficient keeps the solver's products inside the range of float64.
	maxCoefficient = 1e100
)

func invalid(f fault, value float64) Spec { return pack(-float64(f), value) }

// New returns a spring as designers describe it, and as SwiftUI and Flutter do.
// Duration is the period of the undamped spring, about the time it takes to
// look settled. Bounce is in (−1, 1]: 0 is the fastest approach that does not
// overshoot, 0.3 is playful, 1 never stops, and below 0 is sluggish.
func New(duration time.Duration, bounce float64) Spec {
	if duration <= 0 {
		return invalid(badDuration, float64(duration))
	}
	if !(bounce > -1 && bounce <= 1) {
		return invalid(badBounce, bounce)
	}
	omega, ratio := 2e9*math.Pi/float64(duration), 1-bounce
	if bounce < 0 {
		ratio = 1 / (1 + bounce)
	}
	return pack(omega*omega, 2*ratio*omega)
}

// Physical returns a spring from its constants. Mass and stiffness are
// positive, and damping is not negative.
func Physical(mass, stiffness, damping float64) Spec {
	k, c := stiffness/mass, damping/mass
	switch {
	case !num.Positive(mass):
		return invalid(badMass, mass)
	case !(k > 0 && k <= maxCoefficient):
		return invalid(badStiffness, stiffness)
	case !(damping >= 0 && c <= maxCoefficient):
		return invalid(badDamping, damping)
	}
	return pack(k, c)
}

// FromRatio returns a spring as Material 3 and Compose describe it, with a mass
// of 1. A damping ratio of 1 is the fastest approach that does not overshoot;
// less bounces, and more is sluggish. Stiffness is positive.
func FromRatio(ratio, stiffness float64) Spec {
	damping := 2 * ratio * math.Sqrt(stiffness)
	switch {
	case !(stiffness > 0 && stiffness <= maxCoefficient):
		return invalid(badStiffness, stiffness)
	case !(ratio >= 0 && damping <= maxCoefficient):
		return invalid(badRatio, ratio)
	}
	return pack(stiffness, damping)
}

// Gentle is a spring for large surfaces: 500 ms, no bounce.
func Gentle() Spec { return New(500*time.Millisecond, 0) }

// Snappy is a spring for controls: 250 ms, bounce 0.15.
func Snappy() Spec { return New(250*time.Millisecond, 0.15) }

// Bouncy is a spring that draws the eye: 500 ms, bounce 0.4.
func Bouncy() Spec { return New(500*time.Millisecond, 0.4) }

// Constants returns the stiffness and damping of the same spring at mass 1.
// Both are zero if the Spec is invalid.
func (s Spec) Constants() (stiffness, damping float64) {
	stiffness, damping = damped.Spec(s).Unpack()
	switch {
	case stiffness > 0:
		return stiffness, damping
	case stiffness == 0:
		return defaultOmega * defaultOmega, 2 * defaultOmega
	}
	return 0, 0
}

// Validate names the argument and the value that make the Spec invalid, if any.
func (s Spec) Validate() error {
	stiffness, value := damped.Spec(s).Unpack()
	if stiffness >= 0 {
		return nil
	}
	switch fault(-stiffness) {
	case badDuration:
		return fmt.Errorf("spring: duration is %v; it must be positive", time.Duration(value))
	case badBounce:
		return fmt.Errorf("spring: bounce is %v; it must be above -1 and at most 1", value)
	case badMass:
		return fmt.Errorf("spring: mass is %v; it must be positive and finite", value)
	case badStiffness:
		return fmt.Errorf("spring: stiffness is %v; it must be positive, and at most 1e100 times the mass", value)
	case badRatio:
		return fmt.Errorf("spring: ratio is %v; it must be 0 or more, and keep the damping within 1e100", value)
	default:
		return fmt.Errorf("spring: damping is %v; it must be from 0 to 1e100 times the mass", value)
	}
}

func (s Spec) over(dt time.Duration) damped.Transition {
	k, c := s.Constants()
	if k == 0 {
		return damped.Transition{}
	}
	return damped.Over(k, c, nanos.Seconds(dt))
}
