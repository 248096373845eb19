package damped

// Most interface springs take short steps at 60 Hz and above. Those are solved
// four times as fast by Padé approximants as by package math.
//
// The Padé approximant of degree n is e^z ≈ P(z)/P(−z), where the coefficient
// of z^j in P is (2n−j)!/(j!·(n−j)!). Its relative error is about
// n!²/((2n)!·(2n+1)!)·z^(2n+1), which these limits keep under 1e-12.
// Divisors are returned apart, so that one division can serve them all.
const (
	decayLimit = 0.6
	swingLimit = 1. / 16
)

// Arguments returns g = γt and q = (ωt)², which is negative for a spring that creeps.
func Arguments(k, gamma, t float64) (g, q float64) {
	return gamma * t, (k - gamma*gamma) * (t * t)
}

// Short reports whether Decay and Swing are accurate for these arguments.
func Short(g, q float64) bool {
	return g <= decayLimit && q*q <= swingLimit*swingLimit
}

// Decay is e^−g by the approximant of degree 5, with P split into its even and
// odd powers. Its error at the limit is 4e-13.
func Decay(g float64) (decay, divisor float64) {
	g2 := g * g
	even := (30*g2+3360)*g2 + 30240
	odd := ((g2+420)*g2 + 15120) * g
	return even - odd, even + odd
}

// Swing returns cos θ and sin(θ)/θ for q = θ², by the approximant of degree 4
// to e^iθ. With P(iθ) = a + iθb, that is (a + iθb)²/(a² + q·b²). Its error at
// the limit is 2e-13 in the angle.
func Swing(q float64) (cos, sinc, divisor float64) {
	a, b := (q-180)*q+1680, 840-20*q
	return a*a - q*b*b, 2 * a * b, a*a + q*b*b
}
