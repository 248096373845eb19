package ease

import "math"

// Each family of named curves has one shape: its In form, for t in [0, 1].
// Bounce is built on its Out form, which is the easier to picture.

const (
	backOvershoot    = 1.70158
	elasticFrequency = 2
)

func quad(t float64) float64  { return t * t }
func cubic(t float64) float64 { return t * t * t }
func quart(t float64) float64 { return quad(quad(t)) }
func quint(t float64) float64 { return t * quart(t) }
func circ(t float64) float64  { return 1 - math.Sqrt((1-t)*(1+t)) }

func back(t float64) float64     { return pullBack(t, backOvershoot) }
func wideBack(t float64) float64 { return pullBack(t, backOvershoot*1.525) }

func pullBack(t, overshoot float64) float64 { return t * t * (t - overshoot*(1-t)) }

func elastic(t float64) float64 { return swing(t, elasticFrequency) }

func swing(t, frequency float64) float64 { return expo(t) * cosTurns((1-t)*frequency) }

func bounce(t float64) float64 { return 1 - landing(1-t) }

// arc is the parabola low + bend·(t − middle)².
type arc struct{ middle, low, bend float64 }

// hop returns the arc that is 1 at two times, and 1 − height between them.
func hop(from, to, height float64) arc {
	const slack = 1 - 1e-13 // Keeps rounding from carrying its ends past 1.
	half := (to - from) / 2
	return arc{middle: from + half, low: 1 - height, bend: slack * height / (half * half)}
}

// Bounce hits the ground at 4/11, 8/11 and 9/10, which are all whole 110ths. So
// a table can pick the arc, a fifth faster than branches that are hard to predict.
const arcSteps = 110

var arcs = func() (arcs [arcSteps + 1]arc) {
	for i := range arcs {
		switch {
		case i < 40:
			arcs[i] = hop(-4./11, 4./11, 1) // The fall is the second half of a hop.
		case i < 80:
			arcs[i] = hop(4./11, 8./11, 0.3)
		case i < 99:
			arcs[i] = hop(8./11, 0.9, 0.09)
		default:
			arcs[i] = hop(0.9, 1, 0.027)
		}
	}
	return arcs
}()

// landing is a fall and three ever lower hops.
func landing(t float64) float64 {
	a := &arcs[int(t*arcSteps)]
	return a.low + a.bend*quad(t-a.middle)
}
