package damped_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"testing"

	"github.com/brio-anim/brio/internal/damped"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// The springs cover both sides of each limit of the approximants. Time is in
// units of the step, so every entry of a transition is of order one.
func TestOverAgreesWithTheTextbook(t *testing.T) {
	for i := range 161 {
		for j := -80; j <= 80; j++ {
			gamma, omegaSquared := float64(i)/200, float64(j)/640
			k := omegaSquared + gamma*gamma
			if k <= 0 {
				continue
			}
			omega := cmplx.Sqrt(complex(omegaSquared, 0))
			even, odd := math.Exp(-gamma)*real(cmplx.Cos(omega)), math.Exp(-gamma)
			if j != 0 {
				odd *= real(cmplx.Sin(omega) / omega)
			}
			m := damped.Over(k, 2*gamma, 1)
			what := fmt.Sprint("γ ", gamma, ", ω² ", omegaSquared)
			tu.Near(t, what+": XX", m.XX, even+gamma*odd, 1e-12)
			tu.Near(t, what+": XV", m.XV, odd, 1e-12)
			tu.Near(t, what+": VX", m.VX, -k*odd, 1e-12)
			tu.Near(t, what+": VV", m.VV, even-gamma*odd, 1e-12)
		}
	}
}

// A long step takes other branches than the short ones that make it up.
func TestOneLongStepEqualsManyShortOnes(t *testing.T) {
	const stiffness, steps = 400, 4000
	for _, damping := range []float64{0, 8, 39.99, 40, 40.01, 900} {
		x, v := 1.0, -3.0
		wantX, wantV := damped.Over(stiffness, damping, 0.4).Apply(x, v)
		short := damped.Over(stiffness, damping, 0.4/steps)
		for range steps {
			x, v = short.Apply(x, v)
		}
		tu.Near(t, fmt.Sprint("the offset at a damping of ", damping), x, wantX, 1e-10)
		tu.Near(t, fmt.Sprint("the velocity at a damping of ", damping), v, wantV, 1e-9)
	}
}
