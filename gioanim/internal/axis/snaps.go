package axis

import (
	"math"
	"slices"

	"gioui.org/f32"
)

// Snaps remembers which snap point a widget is on, while the program edits them.
type Snaps struct {
	known []f32.Point
	// own is 1 + the index of the widget's point in known, or 0.
	own int
}

// Nearest returns the snap point nearest to a position, if there is a finite one.
func Nearest(snaps []f32.Point, x, y float64) (nearest f32.Point, found bool) {
	least := math.Inf(1)
	for _, snap := range snaps {
		if distance := math.Hypot(float64(snap.X)-x, float64(snap.Y)-y); distance < least {
			nearest, least, found = snap, distance, true
		}
	}
	return nearest, found
}

// Choose notes the widget's target, which need not be a snap point.
func (s *Snaps) Choose(snaps []f32.Point, target f32.Point) {
	s.known = append(s.known[:0], snaps...)
	s.own = slices.Index(snaps, target) + 1
}

// Knows reports whether snaps are the points that it last saw.
func (s *Snaps) Knows(snaps []f32.Point) bool { return slices.Equal(snaps, s.known) }

// Set makes s a copy of other.
func (s *Snaps) Set(other *Snaps) { s.known, s.own = append(s.known[:0], other.known...), other.own }

// Follow returns where the widget's point is in snaps, if it has one. removed
// says that it is gone, and that this is the nearest.
func (s *Snaps) Follow(snaps []f32.Point, target f32.Point) (point f32.Point, removed, ok bool) {
	if s.own == 0 {
		s.Choose(snaps, target)
		return target, false, s.own > 0
	}
	i := s.own - 1
	point = s.known[i]
	if slices.Equal(snaps, s.known) {
		return point, false, true
	}
	sameCount := len(snaps) == len(s.known)
	switch {
	case sameCount && rescaled(s.known, snaps):
		point = snaps[i]
	case sameCount && slices.Contains(snaps, point) && !keptCompany(s.known, snaps, i) && isFinite(snaps[i]):
		point = snaps[i] // Another point has moved to where it was.
	case slices.Contains(snaps, point):
	case sameCount && !slices.Contains(s.known, snaps[i]) && isFinite(snaps[i]):
		point = snaps[i]
	default:
		point, removed = Nearest(snaps, float64(point.X), float64(point.Y))
	}
	s.Choose(snaps, point)
	return point, removed, s.own > 0
}

func isFinite(p f32.Point) bool { return p.X-p.X == 0 && p.Y-p.Y == 0 }

// keptCompany reports whether old[i], which is also in now, is the same point there:
// it has its index or a neighbour still, or the points were only reordered or shifted along.
func keptCompany(old, now []f32.Point, i int) bool {
	j, last := slices.Index(now, old[i]), len(old)-1
	beside := func(points []f32.Point, at int) []f32.Point { return points[max(0, at-1) : min(at+1, last)+1] }
	shared := slices.ContainsFunc(beside(old, i), func(p f32.Point) bool { return p != old[i] && slices.Contains(beside(now, j), p) })
	reordered := !slices.ContainsFunc(old, func(p f32.Point) bool { return !slices.Contains(now, p) })
	shifted := old[last].Sub(old[0]) == now[last].Sub(now[0])
	return i == j || last == 1 || shared || reordered || shifted
}

// rescaled reports whether all the points have spread or closed up alike, as in a
// resize. One may then land where another was: 0, 400, 800 becomes 0, 200, 400.
func rescaled(old, now []f32.Point) bool {
	span := func(points []f32.Point, i int) f32.Point { return points[i].Sub(points[0]) }
	dot := func(a, b f32.Point) float32 { return a.X*b.X + a.Y*b.Y }
	last := len(old) - 1
	before, after := span(old, last), span(now, last)
	factor := dot(before, after) / dot(before, before)
	if !(factor > 0) || before == after || !isFinite(after) {
		return false
	}
	// Any two points are in proportion, so they must also keep an end, or their ratio.
	if last == 1 && old[0] != now[0] && old[1] != now[1] && dot(now[0].Sub(old[0].Mul(factor)), now[0].Sub(old[0].Mul(factor))) > 4 {
		return false
	}
	for i := range old {
		// Points are often rounded to pixels.
		if miss := span(now, i).Sub(span(old, i).Mul(factor)); !(dot(miss, miss) <= 4) {
			return false
		}
	}
	return true
}
