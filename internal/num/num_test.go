package num_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/num"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestGuardsAgreeWithPackageMath(t *testing.T) {
	for _, x := range tu.OddFloats() {
		finite := !math.IsNaN(x) && !math.IsInf(x, 0)
		tu.Equal(t, fmt.Sprint("Finite of ", x), num.Finite(x), finite)
		tu.Equal(t, fmt.Sprint("Positive of ", x), num.Positive(x), finite && x > 0)
		want := 7.0
		if finite {
			want = x
		}
		tu.Equal(t, fmt.Sprint("Or of ", x), num.Or(x, 7), want)
	}
	tu.Equal(t, "Finite of a float32", num.Finite(float32(math.Inf(1))), false)
}

func TestClampTakesNaNToTheLowerBound(t *testing.T) {
	for _, c := range [][2]float64{{math.NaN(), -1}, {math.Inf(-1), -1}, {0.5, 0.5}, {3, 2}, {math.Inf(1), 2}} {
		tu.Equal(t, fmt.Sprint("Clamp of ", c[0]), num.Clamp(c[0], -1, 2), c[1])
	}
}

func TestFloat32DoesNotOverflow(t *testing.T) {
	tu.Equal(t, "in range", num.Float32(0.1), 0.1)
	tu.Equal(t, "too large", num.Float32(1e300), math.MaxFloat32)
	tu.Equal(t, "too small", num.Float32(math.Inf(-1)), -math.MaxFloat32)
}
