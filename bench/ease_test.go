package bench

import (
	"math"
	"math/rand/v2"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// times are shuffled, as the progress of many widgets in one frame would be.
var times = func() (times [4096]float64) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range times {
		times[i] = random.Float64()
	}
	return times
}()

func bisection(x1, y1, x2, y2 float64) ease.Func {
	along := func(s, p1, p2 float64) float64 { return ((1+3*(p1-p2))*s+3*(p2-2*p1))*s*s + 3*p1*s }
	return func(t float64) float64 {
		lo, hi := 0.0, 1.0
		for range 24 { // The fewest halvings that reach 1e-7 on this curve.
			if mid := (lo + hi) / 2; along(mid, x1, x2) < t {
				lo = mid
			} else {
				hi = mid
			}
		}
		return along((lo+hi)/2, y1, y2)
	}
}

// The peers are the textbook formulas at their quickest: products for powers,
// nothing shared through a call, and no guard against odd times.
var curvePairs = []struct {
	name       string
	peer, brio ease.Func
}{
	{"Linear", func(t float64) float64 { return t }, ease.Linear},
	{"InQuad", func(t float64) float64 { return t * t }, ease.InQuad},
	{"OutQuad", func(t float64) float64 { return 1 - (1-t)*(1-t) }, ease.OutQuad},
	{"InOutQuad", func(t float64) float64 {
		if t < 0.5 {
			return 2 * t * t
		}
		return 1 - 2*(1-t)*(1-t)
	}, ease.InOutQuad},
	{"InCubic", func(t float64) float64 { return t * t * t }, ease.InCubic},
	{"OutCubic", func(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }, ease.OutCubic},
	{"InOutCubic", func(t float64) float64 {
		if t < 0.5 {
			return 4 * t * t * t
		}
		return 1 - 4*(1-t)*(1-t)*(1-t)
	}, ease.InOutCubic},
	{"InQuart", func(t float64) float64 { return t * t * t * t }, ease.InQuart},
	{"OutQuart", func(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t)*(1-t) }, ease.OutQuart},
	{"InOutQuart", func(t float64) float64 {
		if t < 0.5 {
			return 8 * t * t * t * t
		}
		return 1 - 8*(1-t)*(1-t)*(1-t)*(1-t)
	}, ease.InOutQuart},
	{"InQuint", func(t float64) float64 { return t * t * t * t * t }, ease.InQuint},
	{"OutQuint", func(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t)*(1-t)*(1-t) }, ease.OutQuint},
	{"InOutQuint", func(t float64) float64 {
		if t < 0.5 {
			return 16 * t * t * t * t * t
		}
		return 1 - 16*(1-t)*(1-t)*(1-t)*(1-t)*(1-t)
	}, ease.InOutQuint},
	{"InSine", func(t float64) float64 { return 1 - math.Cos(t*(math.Pi/2)) }, ease.InSine},
	{"OutSine", func(t float64) float64 { return math.Sin(t * (math.Pi / 2)) }, ease.OutSine},
	{"InOutSine", func(t float64) float64 { return (1 - math.Cos(t*math.Pi)) / 2 }, ease.InOutSine},
	{"InExpo", func(t float64) float64 { return math.Exp2(10*t - 10) }, ease.InExpo},
	{"OutExpo", func(t float64) float64 { return 1 - math.Exp2(-10*t) }, ease.OutExpo},
	{"InOutExpo", func(t float64) float64 {
		if t < 0.5 {
			return math.Exp2(20*t - 11)
		}
		return 1 - math.Exp2(9-20*t)
	}, ease.InOutExpo},
	{"InCirc", func(t float64) float64 { return 1 - math.Sqrt(1-t*t) }, ease.InCirc},
	{"OutCirc", func(t float64) float64 { return math.Sqrt(1 - (1-t)*(1-t)) }, ease.OutCirc},
	{"InOutCirc", func(t float64) float64 {
		if t < 0.5 {
			return (1 - math.Sqrt(1-4*t*t)) / 2
		}
		return (1 + math.Sqrt(1-4*(1-t)*(1-t))) / 2
	}, ease.InOutCirc},
	{"InElastic", func(t float64) float64 { return math.Exp2(10*t-10) * math.Cos((1-t)*(4*math.Pi)) }, ease.InElastic},
	{"OutElastic", func(t float64) float64 { return 1 - math.Exp2(-10*t)*math.Cos(t*(4*math.Pi)) }, ease.OutElastic},
	{"InOutElastic", func(t float64) float64 {
		if t < 0.5 {
			return math.Exp2(20*t-11) * math.Cos((1-2*t)*(4*math.Pi))
		}
		return 1 - math.Exp2(9-20*t)*math.Cos((2*t-1)*(4*math.Pi))
	}, ease.InOutElastic},
	{"InBack", func(t float64) float64 { return t * t * ((pull+1)*t - pull) }, ease.InBack},
	{"OutBack", func(t float64) float64 { return 1 + (t-1)*(t-1)*((pull+1)*(t-1)+pull) }, ease.OutBack},
	{"InOutBack", func(t float64) float64 {
		if t < 0.5 {
			return t * t * (4*(widePull+1)*t - 2*widePull)
		}
		return 1 + (t-1)*(t-1)*(4*(widePull+1)*(t-1)+2*widePull)
	}, ease.InOutBack},
	{"InBounce", func(t float64) float64 { return 1 - landing(1-t) }, ease.InBounce},
	{"OutBounce", func(t float64) float64 { return landing(t) }, ease.OutBounce},
	{"InOutBounce", func(t float64) float64 {
		if t < 0.5 {
			return (1 - landing(1-2*t)) / 2
		}
		return (1 + landing(2*t-1)) / 2
	}, ease.InOutBounce},
	{"InSquare", func(t float64) float64 {
		if t < 1 {
			return 0
		}
		return 1
	}, ease.InSquare},
	{"OutSquare", func(t float64) float64 {
		if t > 0 {
			return 1
		}
		return 0
	}, ease.OutSquare},
	{"InOutSquare", func(t float64) float64 {
		if t < 0.5 {
			return 0
		}
		return 1
	}, ease.InOutSquare},
	{"CubicBezier", bisection(0.25, 0.1, 0.25, 1), ease.CubicBezier(0.25, 0.1, 0.25, 1)},
}

const pull, widePull = 1.70158, 1.70158 * 1.525

// landing is four parabolas, each as a·t² + b·t + c. It is small enough to be inlined.
func landing(t float64) float64 {
	switch {
	case t < 4./11:
		return 121. / 16 * t * t
	case t < 8./11:
		return (363./40*t-99./10)*t + 17./5
	case t < 9./10:
		return (4356./361*t-35442./1805)*t + 16061./1805
	}
	return (54./5*t-513./25)*t + 268./25
}

// sampling calls a curve as tweens do, through a variable. Were it inlined, the curve might be too.
// The call and the sum take about 3 ns, which hides a curve that is quicker than that.
//
//go:noinline
func sampling(curve ease.Func) func(n int) float64 {
	return func(n int) (sum float64) {
		for i := range n {
			// Each time waits for the last result, or a processor would overlap cheap curves and hide their cost.
			sum += curve(times[i%len(times)] + 0*sum)
		}
		return sum
	}
}

func BenchmarkCurve(b *testing.B) {
	for _, c := range curvePairs {
		b.Run(c.name, func(b *testing.B) { pair(b, sampling(c.peer), sampling(c.brio)) })
	}
}

func TestCurvePairsAgree(t *testing.T) {
	tu.Equal(t, "the named curves and a Bézier", len(curvePairs), 34+1)
	for _, c := range curvePairs {
		for _, x := range times {
			tu.Near(t, c.name, c.brio(x), c.peer(x), 1e-7)
		}
	}
}
