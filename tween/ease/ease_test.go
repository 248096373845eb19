package ease_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

var named = map[string]ease.Func{
	"Linear": ease.Linear,
	"InQuad": ease.InQuad, "OutQuad": ease.OutQuad, "InOutQuad": ease.InOutQuad,
	"InCubic": ease.InCubic, "OutCubic": ease.OutCubic, "InOutCubic": ease.InOutCubic,
	"InQuart": ease.InQuart, "OutQuart": ease.OutQuart, "InOutQuart": ease.InOutQuart,
	"InQuint": ease.InQuint, "OutQuint": ease.OutQuint, "InOutQuint": ease.InOutQuint,
	"InSine": ease.InSine, "OutSine": ease.OutSine, "InOutSine": ease.InOutSine,
	"InExpo": ease.InExpo, "OutExpo": ease.OutExpo, "InOutExpo": ease.InOutExpo,
	"InCirc": ease.InCirc, "OutCirc": ease.OutCirc, "InOutCirc": ease.InOutCirc,
	"InElastic": ease.InElastic, "OutElastic": ease.OutElastic, "InOutElastic": ease.InOutElastic,
	"InBack": ease.InBack, "OutBack": ease.OutBack, "InOutBack": ease.InOutBack,
	"InBounce": ease.InBounce, "OutBounce": ease.OutBounce, "InOutBounce": ease.InOutBounce,
	"InSquare": ease.InSquare, "OutSquare": ease.OutSquare, "InOutSquare": ease.InOutSquare,
}

var presets = map[string]ease.Func{
	"Ease": ease.Ease, "EaseIn": ease.EaseIn, "EaseOut": ease.EaseOut, "EaseInOut": ease.EaseInOut, "StepEnd": ease.StepEnd,
	"Standard": ease.Standard, "StandardAccelerate": ease.StandardAccelerate, "StandardDecelerate": ease.StandardDecelerate,
	"Emphasized": ease.Emphasized, "EmphasizedAccelerate": ease.EmphasizedAccelerate, "EmphasizedDecelerate": ease.EmphasizedDecelerate,
}

func same(t *testing.T, what string, got, want ease.Func) {
	t.Helper()
	for i := range 201 {
		x := float64(i) / 200
		tu.Near(t, fmt.Sprintf("%s at %v", what, x), got(x), want(x), 1e-9)
	}
}

func TestNamedCurvesMatchTheReference(t *testing.T) {
	type reference struct {
		Name string
		X, Y []float64
	}
	cases := tu.Cases[reference](t, "testdata/penner.json")
	tu.Equal(t, "curves", len(named), len(cases))
	for _, c := range cases {
		for i, x := range c.X {
			if x > 0 && x < 1 {
				tu.Near(t, fmt.Sprintf("%s(%v)", c.Name, x), named[c.Name](x), c.Y[i], 1e-9)
			}
		}
	}
}

func TestEndsAreExactAndOddTimesAreClamped(t *testing.T) {
	for _, curves := range []map[string]ease.Func{named, presets} {
		for name, curve := range curves {
			for _, x := range []float64{0, -1e-9, -5, math.Inf(-1), math.NaN()} {
				tu.Equal(t, fmt.Sprintf("%s(%v)", name, x), curve(x), 0)
			}
			for _, x := range []float64{1, 1 + 1e-9, math.MaxFloat64, math.Inf(1)} {
				tu.Equal(t, fmt.Sprintf("%s(%v)", name, x), curve(x), 1)
			}
			tu.Finite(t, name, curve(math.SmallestNonzeroFloat64), curve(math.Nextafter(1, 0)))
			tu.NoAllocs(t, name, func() { curve(0.3) })
		}
	}
}

func TestSeriesAreAsExactAsTheySay(t *testing.T) {
	for i := 1; i < 20_000; i++ {
		x := float64(i) / 20_000
		tu.Near(t, "InSine", ease.InSine(x), 1-math.Cos(x*math.Pi/2), 1e-15)
		tu.Near(t, "InExpo", ease.InExpo(x), math.Exp2(10*x-10), 3e-13)
		tu.Near(t, "InElastic", ease.InElastic(x), math.Exp2(10*x-10)*math.Cos((1-x)*4*math.Pi), 7e-12)
	}
}

// Rounding must not carry a curve past its ends, where an opacity would wrap round.
func TestCurvesThatDoNotOvershootStayInRange(t *testing.T) {
	for name, curve := range named {
		if strings.HasSuffix(name, "Back") || strings.HasSuffix(name, "Elastic") {
			continue
		}
		// Ends, middles and the times at which Bounce hits the ground are all whole 220ths.
		for i := range 221 {
			for ulps := -40; ulps <= 40; ulps++ {
				x := float64(i)/220 + float64(ulps)*0x1p-55
				y := curve(x)
				if y < 0 || y > 1 {
					t.Fatalf("%s(%v) = %v", name, x, y)
				}
			}
		}
		if strings.HasPrefix(name, "InOut") && name != "InOutSquare" {
			tu.Equal(t, name+" halfway", curve(0.5), 0.5)
		}
	}
}

func TestParametersAndCombinators(t *testing.T) {
	same(t, "Elastic", ease.Elastic(0.5), ease.InElastic)
	same(t, "Reverse", ease.Reverse(ease.Back(1.70158)), ease.OutBack)
	same(t, "Mirror", ease.Mirror(ease.InBounce), ease.InOutBounce)
	tu.Equal(t, "Mirror halfway", ease.Mirror(func(float64) float64 { return 0.2 })(0.5), 0.5)
	same(t, "Back(0)", ease.Back(0), ease.InCubic)
	same(t, "nil", ease.Mirror(nil), ease.Reverse(nil))
	tu.Near(t, "half a period from the end", ease.Elastic(0.2)(0.9), -0.5, 1e-9)
}

func TestMaterialCurves(t *testing.T) {
	same(t, "Standard", ease.Standard, ease.CubicBezier(0.2, 0, 0, 1))
	// The middle of each of the two Béziers in Material's published path.
	tu.Near(t, "first half", ease.Emphasized((3*0.05+3*0.133333+0.166666)/8), (3*0.06+0.4)/8, 1e-4)
	tu.Near(t, "second half", ease.Emphasized((0.166666+3*0.208333+3*0.25+1)/8), (0.4+3*0.82+3+1)/8, 1e-4)
}

// Walking the Bézier by its parameter gives exact points with no solver.
func TestCubicBezierAccuracy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.OneOf(rapid.Float64Range(0, 1), rapid.SampledFrom([]float64{0, 1}))
		y := rapid.Float64Range(-3, 3)
		x1, y1, x2, y2 := x.Draw(t, "x1"), y.Draw(t, "y1"), x.Draw(t, "x2"), y.Draw(t, "y2")
		curve := ease.CubicBezier(x1, y1, x2, y2)
		for i := range 500 {
			s := (float64(i) + 0.5) / 500
			along := func(p1, p2 float64) float64 { return 3*(1-s)*s*((1-s)*p1+s*p2) + s*s*s }
			if got, want := curve(along(x1, x2)), along(y1, y2); math.Abs(got-want) > 1e-7 {
				t.Fatalf("at parameter %v: %v, want %v", s, got, want)
			}
		}
	})
}

func TestCubicBezierWithANearlyFlatStart(t *testing.T) {
	const s, x1 = 0.107, 0.003253936767578125
	tu.Near(t, "y", ease.CubicBezier(x1, 1, 0, 1)(3*(1-s)*(1-s)*s*x1+s*s*s), 1-(1-s)*(1-s)*(1-s), 1e-9)
}

func TestOddParameters(t *testing.T) {
	for _, a := range tu.OddFloats() {
		for _, b := range tu.OddFloats() {
			constant := func(float64) float64 { return a }
			for i, curve := range []ease.Func{
				ease.Elastic(a), ease.Back(a), ease.Reverse(constant), ease.Mirror(constant),
				ease.CubicBezier(a, b, b, a), ease.CubicBezier(a, b, a, b),
				ease.Piecewise(ease.Point{X: a, Y: b}, ease.Point{X: b, Y: a}), ease.Steps(math.MaxInt, ease.JumpBoth),
			} {
				for _, x := range tu.OddFloats() {
					tu.Finite(t, fmt.Sprint("curve ", i, " of ", a, b, " at ", x), curve(x))
				}
			}
		}
	}
	for i, curve := range []ease.Func{
		ease.Elastic(0), ease.Back(math.NaN()), ease.CubicBezier(0, math.Inf(1), 1, 1), ease.Piecewise(ease.Point{}),
		ease.Steps(0, ease.JumpBoth), ease.Steps(1, ease.JumpNone), ease.Steps(2, 9),
	} {
		tu.Equal(t, fmt.Sprint("unusable curve ", i), curve(0.01), 1)
	}
}
