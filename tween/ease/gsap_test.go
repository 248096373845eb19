package ease_test

import (
	"fmt"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestParseAgreesWithGSAP(t *testing.T) {
	for _, c := range tu.Cases[cssCase](t, "testdata/gsap.json") {
		curve, err := ease.Parse(c.Text)
		tu.NoError(t, err)
		for i, x := range c.X {
			tu.Near(t, fmt.Sprintf("%q at %v", c.Text, x), curve(x), c.Y[i], 1e-9)
		}
		tu.Equal(t, c.Text+" at its ends", [2]float64{curve(0), curve(1)}, [2]float64{0, 1})
		tu.NoAllocs(t, c.Text, func() { curve(0.3) })
	}
}

func TestGSAPSpellings(t *testing.T) {
	parsesAs(t, ease.OutCubic, "POWER2_OUT", "power2.out()", "Power2", "Cubic.easeOut")
	parsesAs(t, ease.Linear, "Linear.easeNone", "Power0.easeNone")
	parsesAs(t, ease.Reverse(ease.Back(3)), "Back.easeOut.config(3)", "back.out( 3 );")
	parsesAs(t, ease.Reverse(ease.Elastic(0.3)), "elastic.out()", "elastic.out(1)")
}

func TestGSAPsNamesAreOneCurveInEachOfItsSpellings(t *testing.T) {
	for _, family := range []string{"Quad", "Cubic", "Quart", "Quint", "Sine", "Circ", "Expo", "Back", "Elastic", "Bounce"} {
		for _, direction := range []string{"In", "Out", "InOut"} {
			want, err := ease.Parse(family + ".ease" + direction)
			tu.NoError(t, err)
			name := strings.ToLower(family+"."+direction[:1]) + direction[1:]
			parsesAs(t, want, name, name+"()", strings.ToUpper(name))
		}
	}
	parsesAs(t, ease.Linear, "none")
	parsesAs(t, ease.Steps(5, ease.JumpNone), "SteppedEase.config(4)")
	_, err := ease.Parse("SteppedEase.config(0)")
	tu.ErrorHas(t, err, "a whole number from 1 up")
}

func ExampleParse_gsap() {
	curve, _ := ease.Parse("back.out(1.7)")
	fmt.Printf("%.3f\n", curve(0.6))
	// Output: 1.099
}
