package ease

import (
	"math"
	"slices"
	"sort"

	"github.com/brio-anim/brio/internal/num"
)

// Jump says at which ends a [Steps] curve jumps.
type Jump int

// The step positions of CSS.
const (
	JumpEnd Jump = iota
	JumpStart
	JumpNone
	JumpBoth
)

// Steps returns the curve that CSS calls steps(n, jump): n level stretches of
// equal length. n is at least 1, and at least 2 with JumpNone.
func Steps(n int, jump Jump) Func {
	first, jumps := 0.0, float64(n)
	switch jump {
	case JumpEnd:
	case JumpStart:
		first = 1
	case JumpNone:
		jumps--
	case JumpBoth:
		first, jumps = 1, jumps+1
	default:
		return OutSquare
	}
	if n < 1 || jumps < 1 {
		return OutSquare
	}
	return func(t float64) float64 {
		return min(first+math.Floor(Linear(t)*float64(n)), jumps) / jumps
	}
}

// Point is a corner of a [Piecewise] curve: progress Y at time X.
type Point struct{ X, Y float64 }

// Piecewise joins two or more points with straight lines, as linear() does in
// CSS. An X below an earlier one is raised to it, which makes a jump. The first
// and last lines carry on beyond their points.
func Piecewise(points ...Point) Func {
	if len(points) < 2 {
		return OutSquare
	}
	points = slices.Clone(points)
	for i, p := range points {
		if !num.Finite(p.X) || !num.Finite(p.Y) {
			return OutSquare
		}
		points[i].X = max(p.X, points[max(0, i-1)].X)
	}
	inner := points[1 : len(points)-1]
	return func(t float64) float64 {
		t = Linear(t)
		i := sort.Search(len(inner), func(i int) bool { return inner[i].X > t })
		from, to := points[i], points[i+1]
		if from.X == to.X || t == to.X {
			return to.Y
		}
		return num.Or(from.Y+(to.Y-from.Y)*((t-from.X)/(to.X-from.X)), to.Y)
	}
}
