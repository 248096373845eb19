package docs

import (
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestFromHarmonica(t *testing.T) {
	stiffness, damping := fromHarmonica(6, 0.5).Constants()
	tu.Equal(t, "constants", [2]float64{stiffness, damping}, [2]float64{36, 6})
}
