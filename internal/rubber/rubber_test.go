package rubber_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/rubber"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const extent = 400

func TestResistanceGrowsWithThePull(t *testing.T) {
	tu.Near(t, "the slope at the edge", rubber.Shown(1e-3, extent)/1e-3, 0.55, 1e-5)
	tu.Near(t, "halfway", rubber.Shown(-extent/0.55, extent), -extent/2, 1e-9)
	tu.Equal(t, "an endless pull", rubber.Shown(math.Inf(1), extent), extent)
}

func TestPullInvertsShown(t *testing.T) {
	for _, pull := range []float64{0, 0.5, -30, extent, -50 * extent} {
		tu.Near(t, fmt.Sprint("a pull of ", pull), rubber.Pull(rubber.Shown(pull, extent), extent), pull, 1e-6)
	}
	for _, shown := range []float64{extent, 2 * extent} {
		tu.Near(t, "the most that shows", rubber.Shown(rubber.Pull(shown, extent), extent), 0.99*extent, 1e-9)
	}
}
