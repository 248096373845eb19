package ease

import "math"

// A curve's argument has a small range, where a Taylor series is two to four
// times as fast as package math. Terms are grouped in pairs, so that the
// processor can work on several at once. A series is off by less than the
// first term that it leaves out.

// sine is 1 − cos a for a = t·π/2, which is a²/2! − a⁴/4! + … − a²⁰/20!.
// The next term is at most 2e-17, so it is as exact as math.Cos.
func sine(t float64) float64 {
	a2 := quad(t * (math.Pi / 2))
	a4 := a2 * a2
	tail := (1./87178291200 - a2*(1./20922789888000)) + a4*(1./6402373705728000-a2*(1./2432902008176640000))
	tail = (1./720 - a2*(1./40320)) + a4*(1./3628800-a2*(1./479001600)) + a4*a4*tail
	return a2 * ((1./2 - a2*(1./24)) + a4*tail)
}

const expoSteps = 128

var expoTable = func() (table [expoSteps + 1]float64) {
	for i := range table {
		table[i] = math.Exp2(10*float64(i)/expoSteps - 10)
	}
	return table
}()

// expo is 2^(10t−10). The table has that for the step below t, and the rest is
// a factor e^r = 1 + r + … + r⁶/6!. As r < 10·ln 2/128, the next term is under 3e-13.
func expo(t float64) float64 {
	i := int(t * expoSteps)
	r := (t*expoSteps - float64(i)) * (10 * math.Ln2 / expoSteps)
	r2 := r * r
	return expoTable[i] * ((1 + r) + r2*(1./2+r*(1./6)) + r2*r2*(1./24+r*(1./120)+r2*(1./720)))
}

// cosTurns is cos 2πx. With f the fraction of x, that is −cos 2π|f − ½|, or
// sin a for a = 2π·(|f − ½| − ¼), which is a − a³/3! + … − a¹⁵/15!. As |a| ≤ π/2,
// the next term is under 7e-12.
func cosTurns(x float64) float64 {
	a := 2 * math.Pi * (math.Abs(x-math.Floor(x)-0.5) - 0.25)
	a2 := a * a
	a4 := a2 * a2
	return a * ((1 - a2*(1./6)) + a4*(1./120-a2*(1./5040)) +
		a4*a4*((1./362880-a2*(1./39916800))+a4*(1./6227020800-a2*(1./1307674368000))))
}
