package model

import (
	"fmt"
	"math"
)

// The limits of a file. docs/lottie.md lists them.
const (
	maxBytes     = 64 << 20
	maxObjects   = 500_000
	maxValues    = 5_000_000
	maxEntries   = 10_000
	maxCurves    = 100_000
	maxDepth     = 64
	maxParents   = 1000
	maxImageSide = 8192
	maxPixels    = 32 << 20
	maxItems     = 100_000
	maxVertices  = 1_000_000
	maxStops     = 1000
	maxRate      = 10_000
	maxSeconds   = 24 * 60 * 60
	maxNumber    = 1e9

	// MaxLevels is how many different alphas the masks or the matte of one layer can have.
	MaxLevels = 16
)

// cost is the most that one frame can take to draw, counting every copy.
type cost struct {
	items, vertices float64
	// shades counts the opacities that are not always full.
	shades float64
}

func (c cost) plus(d cost) cost {
	return cost{c.items + d.items, c.vertices + d.vertices, c.shades + d.shades}
}

func (c cost) times(n float64) cost { return cost{c.items * n, c.vertices * n, c.shades * n} }

// levels is how many times a layer is drawn through masks or a matte of this cost: once for each alpha.
func (c cost) levels() float64 { return min(math.Exp2(c.shades), MaxLevels) }

func opacityCost(opacity *Property) cost {
	if opacity.always(0, 100) {
		return cost{}
	}
	return cost{shades: 1}
}

func (c cost) check() error {
	const counting = "counting the copies that repeaters, precompositions and mattes make"
	switch {
	case !(c.items <= maxItems):
		return fmt.Errorf("it has more than the limit of %d layers and shape items, %s", maxItems, counting)
	case !(c.vertices <= maxVertices):
		return fmt.Errorf("it has more than the limit of %d vertices, %s", maxVertices, counting)
	}
	return nil
}

// countItems checks the limit before items are read, as each takes more memory than its JSON.
func (r *reader) countItems(n int) {
	r.items += n
	r.fail(cost{items: float64(r.items)}.check())
}

func tooDeep(what string) error {
	return fmt.Errorf("its %s are nested more than the limit of %d deep", what, maxDepth)
}
