// Package damped solves the damped oscillator x″ = −k·x − c·x′ exactly, for
// stiffness k and damping c per unit of mass.
//
// With γ = c/2 and ω² = k − γ², the textbook solution after a time t is
//
//	x(t) = even·x + odd·(γ·x + v)
//	v(t) = even·v − odd·(k·x + γ·v)
//
// where even = e^−γt·cos ωt, and odd = e^−γt·sin(ωt)/ω.
//
// cos ωt and sin(ωt)/ω depend on ω² alone, and are smooth as it passes through
// zero, where they become cosh and sinh. So one formula serves a spring that
// swings, is critically damped or creeps, and a short step needs no square root.
//
// The offset x is the distance from the target, and a delta is the time of one
// step. A spring swings if it is underdamped (ω² > 0), and creeps if it is
// overdamped (ω² < 0). A step is short if γt and ωt are small enough for
// rational approximations to stand in for exp, sin and cos.
package damped

import "math"

// Transition carries an offset from the target and a velocity across one delta.
// It depends only on the spring and the delta, so it serves any number of axes.
// The zero Transition goes straight to the target.
type Transition struct {
	XX, XV, VX, VV float64
}

// Apply returns the offset and velocity after the delta.
func (m Transition) Apply(x, v float64) (float64, float64) {
	return m.XX*x + m.XV*v, m.VX*x + m.VV*v
}

// Over returns the transition across t seconds.
func Over(k, c, t float64) Transition {
	gamma := c / 2
	g, q := Arguments(k, gamma, t)
	if !Short(g, q) {
		return overLong(k, gamma, t)
	}
	decay, decayDivisor := Decay(g)
	cos, sinc, swingDivisor := Swing(q)
	scale := decay / (decayDivisor * swingDivisor)
	return transition(k, gamma, scale*cos, scale*(t*sinc))
}

// transition is the solution above, with the factors of x and v collected.
func transition(k, gamma, even, odd float64) Transition {
	return Transition{XX: even + gamma*odd, XV: odd, VX: -k * odd, VV: even - gamma*odd}
}

func overLong(k, gamma, t float64) Transition {
	g, q := Arguments(k, gamma, t)
	if q < -swingLimit {
		return overdamped(k, gamma, t)
	}
	decay := math.Exp(-g)
	if q <= swingLimit {
		cos, sinc, divisor := Swing(q)
		return transition(k, gamma, decay*cos/divisor, decay*t*sinc/divisor)
	}
	omega := math.Sqrt(k - gamma*gamma)
	sin, cos := math.Sincos(omega * t)
	return transition(k, gamma, decay*cos, decay*sin/omega)
}

// overdamped writes the solution as two exponentials, whose rates are the roots
// of r² − c·r + k, since cosh and sinh would overflow.
func overdamped(k, gamma, t float64) Transition {
	spread := math.Sqrt(gamma*gamma - k)
	fast := gamma + spread
	slow := k / fast // gamma − spread cancels to nothing under heavy damping.
	eSlow, eFast := math.Exp(-slow*t), math.Exp(-fast*t)
	odd := (eSlow - eFast) / (2 * spread)
	return Transition{XX: eSlow + slow*odd, XV: odd, VX: -k * odd, VV: eFast - slow*odd}
}
