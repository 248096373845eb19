package ease_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// ringing is the elastic curve of easings.net that eases out.
func ringing(period float64) ease.Func {
	return func(t float64) float64 {
		if t == 0 || t == 1 {
			return t
		}
		return 1 - math.Exp2(-10*t)*math.Cos(2*math.Pi*t/period)
	}
}

// hopping is its bounce: four parabolas of one bend.
func hopping(t float64) float64 {
	highest := 0.0
	for _, top := range [][2]float64{{0, 1}, {1.5, 0.25}, {2.25, 0.0625}, {2.625, 0.015625}} {
		away := 2.75*t - top[0]
		highest = max(highest, top[1]-away*away)
	}
	return 1 - highest
}

func TestASpellingOfEasingsNetGivesItsCurve(t *testing.T) {
	differ := map[string]ease.Func{
		"OutElastic": ringing(0.3), "InElastic": ease.Reverse(ringing(0.3)), "InOutElastic": ease.Mirror(ease.Reverse(ringing(0.45))),
		"OutBounce": hopping, "InBounce": ease.Reverse(hopping), "InOutBounce": ease.Mirror(ease.Reverse(hopping)),
	}
	for name, curve := range named {
		if theirs, found := differ[name]; found {
			curve = theirs
		}
		kebab := "ease-" + strings.ToLower(wordBoundary.ReplaceAllString(name, "$1-$2"))
		parsesAs(t, curve, "ease"+name, "Ease"+name, kebab, strings.ToUpper(strings.ReplaceAll(kebab, "-", "_")))
	}
	parsesAs(t, hopping, "bounceOut", "easeBounceOut")
}

func TestSpellingsOfNoOneOwnerKeepThisPackagesCurve(t *testing.T) {
	parsesAs(t, ease.OutElastic, "elasticOut", "elastic-out", "easeElasticOut")
	parsesAs(t, ease.InOutBack, "backInOut")
	parsesAs(t, ease.OutExpo, "expoOut")
	parsesAs(t, ease.InSquare, "square.in")
	parsesAs(t, ease.Steps(4, ease.JumpEnd), "steps(4)")
}

// A theme that an earlier version wrote must open, and be written back unchanged.
func TestStoredCurvesOpen(t *testing.T) {
	for text, want := range map[string]ease.Func{
		"linear": ease.Linear, "ease-in-out": ease.EaseInOut, "OutElastic": ease.OutElastic, "ease.OutBounce": ease.OutBounce,
		"IN_OUT_BACK": ease.InOutBack, "ease out cubic": ease.OutCubic, "emphasized-decelerate": ease.EmphasizedDecelerate,
		"[0.2, 0, 0, 1]": ease.Standard, ".2,0,0,1": ease.Standard, "cubic-bezier(.2, 0, 0, 1);": ease.Standard,
		"steps(3, jump-both)": ease.Steps(3, ease.JumpBoth), "linear(0, 1 100%)": ease.Linear, "Power2.easeOut": ease.OutCubic,
		"elastic.out(1, 0.3)": ringing(0.3), "bounce.out()": hopping,
		"easeOutElastic": ringing(0.3), "elastic.out": ringing(0.3), "bounce.out": hopping,
	} {
		var curve ease.Curve
		tu.NoError(t, json.Unmarshal([]byte(`"`+text+`"`), &curve))
		same(t, text, curve.Func(), want)
		written, err := json.Marshal(curve)
		tu.NoError(t, err)
		tu.Equal(t, "written back", string(written), `"`+text+`"`)
	}
}

func TestALineOfAStylesheet(t *testing.T) {
	parsesAs(t, ease.EaseOut,
		"transition-timing-function: ease-out;", "\uFEFF  Animation-Timing-Function : cubic-bezier(0, 0, 0.58, 1) !important;\r\n",
		"-webkit-transition-timing-function:ease-out", "--ease-enter: ease-out; /* menus */",
		"transition-timing-function: ease-out, cubic-bezier(0, 0, .58, 1), ease-out;")
	for text, cause := range map[string]string{
		"transition-timing-function: ease, ease, ease-in;":             "column 41: this curve differs from the first",
		"--a: cubic-bezier(.4, 0, .2, 1), cubic-bezier(.4, 0, .21, 1)": "differs",
		"transition-timing-function: ease, wobble":                     "column 35: unknown curve",
		"transition-timing-function: wobble, ease":                     "column 29: unknown curve",
		"transition-timing-function: ;":                                `expected a curve, found ";"`,
		"transition-timing-function: var(--tw-ease)":                   "var() is not read",
		"transition-timing-function: ease; transition-duration: 1s;":   "expected the end",
		"transition: opacity 1s ease":                                  "gioanim.ParseMotion",
		"transition-duration: 1s":                                      `the property "transition-duration" holds no curve`,
	} {
		_, err := ease.Parse(text)
		tu.ErrorHas(t, err, cause)
	}
}
