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

// slack keeps rounding from carrying an arc's ends past 1.
const slack = 1 - 1e-13

// Each hop is 1 where it hits the ground, so its bend is its height over the square of half its width.
var (
	fall = arc{middle: 0, low: 0, bend: slack / (4. / 11 * 4 / 11)} // It is the second half of a hop.
	hop1 = arc{middle: 6. / 11, low: 1 - 0.3, bend: slack * 0.3 / (2. / 11 * 2 / 11)}
	hop2 = arc{middle: 179. / 220, low: 1 - 0.09, bend: slack * 0.09 / (19. / 220 * 19 / 220)}
	hop3 = arc{middle: 0.95, low: 1 - 0.027, bend: slack * 0.027 / (0.05 * 0.05)}
)

// Bounce hits the ground at 4/11, 8/11 and 9/10, which are all whole 110ths. So
// a table can pick the arc, a fifth faster than branches that are hard to predict.
const arcSteps = 110

var arcs = [arcSteps + 1]arc{
	fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall,
	fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall, fall,
	hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1,
	hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1, hop1,
	hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop2, hop3,
	hop3, hop3, hop3, hop3, hop3, hop3, hop3, hop3, hop3, hop3, hop3,
}

// landing is a fall and three ever lower hops.
func landing(t float64) float64 {
	a := &arcs[int(t*arcSteps)]
	return a.low + a.bend*quad(t-a.middle)
}
