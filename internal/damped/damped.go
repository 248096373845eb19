// Package damped solves the damped oscillator x″ = −k·x − c·x′ exactly.
package damped

import "math"

// Transition carries an offset from the target and a velocity across one delta.
// It depends only on the spring and the delta, so it serves any number of axes.
// The zero Transition goes straight to the target.
type Transition struct {
	XX, XV, VX, VV float64
}

// Apply returns the offset and velocity after the delta.
func (m *Transition) Apply(x, v float64) (float64, float64) {
	return m.XX*x + m.XV*v, m.VX*x + m.VV*v
}

// seriesLimit bounds the arguments of the power series below, which keeps their
// error under 1e-12. Interface springs stay inside it at 60 Hz and above.
const seriesLimit = 0.5

// Over returns the transition across t seconds, for stiffness k and damping c
// per unit of mass.
func Over(k, c, t float64) Transition {
	gamma := c / 2
	g, detuning := gamma*t, k-gamma*gamma
	q := detuning * t * t

	// cos √q and sin √q/√q are power series in q, whatever its sign. So short
	// deltas need no root and no trigonometry, and critical damping is no special case.
	var even, odd float64
	switch {
	case q > seriesLimit:
		omega := math.Sqrt(detuning)
		sin, cos := math.Sincos(omega * t)
		even, odd = cos, sin/omega
	case q < -seriesLimit:
		return overdamped(k, gamma, t)
	default:
		q2 := q * q
		q4 := q2 * q2
		even = (1 - q*(1./2)) + q2*(1./24-q*(1./720)) + q4*((1./40320-q*(1./3628800))+q2*(1./479001600))
		odd = t * ((1 - q*(1./6)) + q2*(1./120-q*(1./5040)) + q4*(1./362880-q*(1./39916800)+q2*(1./6227020800)))
	}

	var decay float64
	if g <= seriesLimit {
		g2 := g * g
		g4 := g2 * g2
		decay = (1 - g) + g2*(1./2-g*(1./6)) + g4*((1./24-g*(1./120))+g2*(1./720-g*(1./5040))) +
			g4*g4*((1./40320-g*(1./362880))+g2*(1./3628800-g*(1./39916800)))
	} else {
		decay = math.Exp(-g)
	}
	even, odd = even*decay, odd*decay
	return Transition{XX: even + gamma*odd, XV: odd, VX: -k * odd, VV: even - gamma*odd}
}

// overdamped works from the two real roots, since cosh would overflow.
func overdamped(k, gamma, t float64) Transition {
	spread := math.Sqrt(gamma*gamma - k)
	fast := gamma + spread
	slow := k / fast // gamma − spread cancels to nothing under heavy damping.
	eSlow, eFast := math.Exp(-slow*t), math.Exp(-fast*t)
	odd := (eSlow - eFast) / (2 * spread)
	return Transition{XX: eSlow + slow*odd, XV: odd, VX: -k * odd, VV: eFast - slow*odd}
}
