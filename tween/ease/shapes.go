package ease

import "math"

// Each family of named curves has one shape: its In form, for t in [0, 1].

const (
	backOvershoot    = 1.70158
	elasticFrequency = 2
)

func quad(t float64) float64  { return t * t }
func cubic(t float64) float64 { return t * t * t }
func quart(t float64) float64 { return quad(quad(t)) }
func quint(t float64) float64 { return t * quart(t) }
func sine(t float64) float64  { return 1 - math.Cos(t*math.Pi/2) }
func circ(t float64) float64  { return 1 - math.Sqrt((1-t)*(1+t)) }

func back(t float64) float64     { return pullBack(t, backOvershoot) }
func wideBack(t float64) float64 { return pullBack(t, backOvershoot*1.525) }

func pullBack(t, overshoot float64) float64 { return t * t * (t - overshoot*(1-t)) }

func elastic(t float64) float64 { return swing(t, elasticFrequency) }

func swing(t, frequency float64) float64 { return expo(t) * cosTurns((1-t)*frequency) }

func bounce(t float64) float64 {
	hop := func(from, to, height float64) float64 {
		u := (t - from) / (to - from)
		return 4 * height * u * (1 - u)
	}
	switch {
	case t < 0.1:
		return hop(0, 0.1, 0.027)
	case t < 3./11:
		return hop(0.1, 3./11, 0.09)
	case t < 7./11:
		return hop(3./11, 7./11, 0.3)
	}
	return 1 - quad((1-t)*11/4)
}

const expoSteps = 128

var expoTable = func() (table [expoSteps + 1]float64) {
	for i := range table {
		table[i] = math.Exp2(10*float64(i)/expoSteps - 10)
	}
	return table
}()

// expo is 2^(10t−10): a table entry times a short series for the rest, good to 1e-12.
func expo(t float64) float64 {
	i := int(t * expoSteps)
	r := (t*expoSteps - float64(i)) * (10 * math.Ln2 / expoSteps)
	r2 := r * r
	return expoTable[i] * ((1 + r) + r2*(1./2+r*(1./6)) + r2*r2*(1./24+r*(1./120)+r2*(1./720)))
}

// cosTurns is cos 2πx, good to 1e-11. Counting in turns makes range reduction trivial.
func cosTurns(x float64) float64 {
	a := 2 * math.Pi * (math.Abs(x-math.Floor(x)-0.5) - 0.25)
	a2 := a * a
	a4 := a2 * a2
	return a * ((1 - a2*(1./6)) + a4*(1./120-a2*(1./5040)) +
		a4*a4*((1./362880-a2*(1./39916800))+a4*(1./6227020800-a2*(1./1307674368000))))
}
