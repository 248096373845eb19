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
// A morph chooses its own start and direction. So trim the targets of a [Value],
// and not what it returns, or the part would jump as a morph begins and ends.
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

func (p pose) trimmedSteps(yield func(step)) {
	total, closed, contours := 0.0, true, 0
	for i := range p.count() {
		b := p.blend(i)
		if b.weight == 0 {
			continue
		}
		contours++
		closed = closed && b.closed
		for j := range b.from {
			k := b.curve(j)
			total += max(k.lengthTo(1), dotLength)
		}
	}
	from, to := p.trim.span(closed)
	if from >= to {
		return
	}
	p.stepsBetween(from*total, to*total, false, yield)
	if to > 1 {
		p.stepsBetween(0, (to-1)*total, contours == 1, yield)
	}
}

// stepsBetween yields the curves between two distances. If joined, they carry on from the step before.
func (p pose) stepsBetween(from, to float64, joined bool, yield func(step)) {
	distance := 0.0
	for i := 0; i < p.count() && distance < to; i++ {
		b := p.blend(i)
		if b.weight == 0 {
			continue
		}
		for j := 0; j < len(b.from) && distance < to; j++ {
			k := b.curve(j)
			length := max(k.lengthTo(1), dotLength)
			if distance+length > from {
				yield(step{k.part(k.parameter(from-distance, length), k.parameter(to-distance, length)), !joined, b.weight})
				joined = true
			}
			distance += length
		}
		joined = false
	}
}
