package ease_test

import (
	"fmt"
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

func TestNamesThatGSAPSharesKeepTheirCurves(t *testing.T) {
	parsesAs(t, ease.OutElastic, "elastic.out")
	parsesAs(t, ease.InOutBack, "back.inOut")
	parsesAs(t, ease.OutBounce, "bounce.out")
	parsesAs(t, ease.InExpo, "expo.in")
}

func ExampleParse_gsap() {
	curve, _ := ease.Parse("back.out(1.7)")
	fmt.Printf("%.3f\n", curve(0.6))
	// Output: 1.099
}
