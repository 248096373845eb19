package shape

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// trim is a range of a shape's length, as given to Trim.
type trim struct {
	set      bool
	from, to float64
}

// Trim returns the part of the shape between two fractions of its length, in
// place of any earlier trim. Contours follow each other as they do in the path.
//
// If every contour is closed the range wraps round: 0.9 to 1.1 crosses the
// start, as does 0.9 to 0.1. Otherwise the fractions are limited to [0, 1].
// A spring that takes the end of (0, x) below 0, or the start of (x, 1) above 1,
// leaves nothing. NaN counts as 0.
//
// An icon's strokes are measured together, and so are its fills. Within a
// morph, the part moves from what it is of the first shape to what it is of the second.
func (s Shape) Trim(from, to float32) Shape {
	limit := func(x float32) float64 {
		if math.IsNaN(float64(x)) {
			return 0
		}
		return float64(num.Float32(float64(x)))
	}
	s.trim = trim{true, limit(from), limit(to)}
	return s
}

// span returns the range with its start in [0, 1]. It wraps if its end is above 1.
func (t trim) span(closed bool) (from, to float64) {
	if !closed {
		return num.Clamp(t.from, 0, 1), num.Clamp(t.to, 0, 1)
	}
	extent := t.to - t.from
	if extent < 0 && t.to >= 0 && t.from <= 1 {
		extent++
	}
	if extent >= 1 {
		return 0, 1
	}
	from = t.from - math.Floor(t.from)
	return from, from + extent
}

// dotLength is what a curve of no length counts as, so that dots appear in their turn.
const dotLength = tiny

// trimmedSteps yields the curves that a trim leaves.
func (b *blend) trimmedSteps(t trim, yield func(step)) {
	const rounding = 1e-9
	kept := b.origins[0].kept(t)
	if b.part > 0 {
		kept = kept.blended(b.origins[1].kept(t), b.part)
	}
	b.weight *= kept.weight
	if b.weight == 0 || kept.half == 0 {
		return
	}
	if kept.half > 0.5-rounding {
		b.steps(yield)
		return
	}
	total := 0.0
	for i := range b.from {
		k := b.curve(i)
		total += max(k.lengthTo(1), dotLength)
	}
	from := kept.middle - kept.half
	from -= math.Floor(from + rounding)
	to := from + 2*kept.half
	if to <= 1+rounding {
		b.stepsBetween(from*total, to*total, false, yield)
		return
	}
	// The part crosses the start. Where a morph has opened a gap there, a short piece thins away, and leaves no dot.
	gap, weight := b.curve(0).p[0].Minus(b.curve(len(b.from) - 1).p[3]).Length(), b.weight
	for i, piece := range [2][2]float64{{from * total, total}, {0, (to - 1) * total}} {
		if !b.closed {
			b.weight = weight * min(10*(piece[1]-piece[0])/gap, 1)
		}
		b.stepsBetween(piece[0], piece[1], i == 1 && b.closed, yield)
	}
}

// stepsBetween yields the curves between two distances. If joined, they carry on from the step before.
func (b *blend) stepsBetween(from, to float64, joined bool, yield func(step)) {
	// A cut that is meant for a corner must not go round it, or the corner would get a join.
	slack := min(tiny/10, (to-from)/4)
	distance := 0.0
	for i := 0; i < len(b.from) && distance < to-slack; i++ {
		k := b.curve(i)
		length := max(k.lengthTo(1), dotLength)
		if distance+length > from+slack {
			yield(step{k.part(k.parameter(from-distance, length), k.parameter(to-distance, length)), !joined, false, b.weight})
			joined = true
		}
		distance += length
	}
}
