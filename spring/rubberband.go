package spring

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/rubber"
)

// RubberBand returns how far past an edge to show content that is pulled past
// it, in a view that is extent long. The result has the sign of pull and never
// exceeds extent. It is zero if pull is NaN or extent is not positive and finite.
func RubberBand(pull, extent float64) float64 {
	if math.IsNaN(pull) || !num.Positive(extent) {
		return 0
	}
	return rubber.Shown(pull, extent)
}
