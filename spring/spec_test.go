package spring_test

import (
	"fmt"
	"math"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

func TestFromRatio(t *testing.T) {
	tu.Equal(t, "half damped", spring.FromRatio(0.5, 400), spring.Physical(1, 400, 20))
	tu.Equal(t, "undamped", spring.FromRatio(0, 400), spring.Physical(1, 400, 0))
	tu.ErrorHas(t, spring.FromRatio(-1, 400).Validate(), "ratio is -1")
	tu.ErrorHas(t, spring.FromRatio(math.Inf(1), 400).Validate(), "ratio is +Inf")
	tu.ErrorHas(t, spring.FromRatio(1, -4).Validate(), "stiffness is -4")
	for _, ratio := range tu.OddFloats() {
		for _, stiffness := range tu.OddFloats() {
			k, c := spring.FromRatio(ratio, stiffness).Constants()
			tu.Finite(t, fmt.Sprint(ratio, stiffness), k, c)
		}
	}
}

func ExampleFromRatio() {
	expressive := spring.FromRatio(0.8, 380) // Material 3's default for movement.
	stiffness, damping := expressive.Constants()
	fmt.Printf("%.0f %.1f\n", stiffness, damping)
	// Output: 380 31.2
}
