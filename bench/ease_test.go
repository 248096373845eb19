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

var curvePairs = []struct {
	name       string
	peer, brio ease.Func
}{
	{"OutExpo", func(t float64) float64 { return 1 - math.Pow(2, -10*t) }, ease.OutExpo},
	{"OutElastic", func(t float64) float64 { return 1 + math.Pow(2, -10*t)*math.Sin((t-0.125)*4*math.Pi) }, ease.OutElastic},
	{"CubicBezier", bisection(0.25, 0.1, 0.25, 1), ease.CubicBezier(0.25, 0.1, 0.25, 1)},
}

func sampling(curve ease.Func) func(n int) float64 {
	return func(n int) (sum float64) {
		for i := range n {
			sum += curve(times[i%len(times)])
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
	for _, c := range curvePairs {
		for _, x := range times {
			tu.Near(t, c.name, c.brio(x), c.peer(x), 1e-7)
		}
	}
}
