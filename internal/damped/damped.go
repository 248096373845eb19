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
func (m Transition) Apply(x, v float64) (float64, float64) {
	return m.XX*x + m.XV*v, m.VX*x + m.VV*v
}

// These bound the arguments of the approximations below, which keeps their error
// under 1e-12. Most interface springs stay inside them at 60 Hz and above.
const (
	swingLimit = 1. / 16
	decayLimit = 0.6
)

// Over returns the transition across t seconds, for stiffness k and damping c
// per unit of mass.
func Over(k, c, t float64) Transition {
	gamma := c / 2
	g := gamma * t
	q := (k - gamma*gamma) * (t * t)
	if g > decayLimit || q > swingLimit || q < -swingLimit {
		return overLong(k, gamma, t)
	}
	// The (5, 5) Padé approximant of e^−g.
	g2 := g * g
	even, odd := (g2*(1./1008)+1./9)*g2+1, ((g2*(1./30240)+1./72)*g2+1./2)*g
	decay := (even - odd) / (even + odd)
	return assemble(k, gamma, decay*cosRoot(q), decay*t*sincRoot(q))
}

// cosRoot is cos √q, and sincRoot is sin √q/√q. Both are power series in q,
// whatever its sign, so short deltas need no root and no trigonometry, and
// critical damping is no special case.
func cosRoot(q float64) float64  { return (((q*(1./40320)-1./720)*q+1./24)*q-1./2)*q + 1 }
func sincRoot(q float64) float64 { return (((q*(1./362880)-1./5040)*q+1./120)*q-1./6)*q + 1 }

func assemble(k, gamma, even, odd float64) Transition {
	return Transition{XX: even + gamma*odd, XV: odd, VX: -k * odd, VV: even - gamma*odd}
}

func overLong(k, gamma, t float64) Transition {
	detuning := k - gamma*gamma
	q := detuning * t * t
	if q < -swingLimit {
		return overdamped(k, gamma, t)
	}
	decay := math.Exp(-gamma * t)
	if q <= swingLimit {
		return assemble(k, gamma, decay*cosRoot(q), decay*t*sincRoot(q))
	}
	omega := math.Sqrt(detuning)
	sin, cos := math.Sincos(omega * t)
	return assemble(k, gamma, decay*cos, decay*sin/omega)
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
