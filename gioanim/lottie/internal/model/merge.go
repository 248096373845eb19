package model

import (
	"math"
	"slices"

	"github.com/brio-anim/brio/internal/path"
)

// merge reads a merge of paths. Styles take all their shapes as one anyway, so a merge
// that appends needs nothing done. Nor does any other, if it has only one shape.
func (r *reader) merge(s *scope, o object) {
	const appends, intersects = 1, 4
	mode := o.integer("mm", appends)
	if last := len(s.items) - 1; mode == intersects && last > 0 && isArtboard(s.items[last], s.items[:last]) {
		s.items, s.merged = s.items[:last], s.merged+2
	}
	if mode != appends && s.shapes-s.merged > 1 {
		r.note("merged paths that add, subtract, intersect or exclude")
	}
	s.merged = s.shapes - 1
}

// isArtboard reports whether an item is two upright rectangles, each around all of some paths.
// After Effects intersects artwork from Illustrator with such a group, which cuts nothing off.
func isArtboard(item Item, artwork []Item) bool {
	g, ok := item.(*Group)
	if !ok || len(g.Items) != 2 || g.Transform.fixed == nil || len(artwork) > 100 {
		return false
	}
	for _, side := range g.Items {
		low, high, ok := rectangleOf(side, g.Transform)
		if !ok || slices.ContainsFunc(artwork, func(item Item) bool { return !liesIn(item, low, high) }) {
			return false
		}
	}
	return true
}

// rectangleOf returns the corners of a path that stays an upright rectangle.
func rectangleOf(item Item, t *Transform) (low, high path.Point, ok bool) {
	p, ok := item.(*Path)
	if !ok || p.Vertices.Moves() || p.Vertices.longest() != 1+4*6 {
		return low, high, false
	}
	var corners [4]path.Point
	for i := range corners {
		v := p.Vertices.keys[0].value[1+6*i:]
		corners[i] = t.fixed.Apply(asPoint(v))
		ok = ok && asPoint(v[2:]) == asPoint(v) && asPoint(v[4:]) == asPoint(v)
	}
	for i, a := range corners {
		side := corners[(i+1)%4].Minus(a)
		ok = ok && min(math.Abs(side.X), math.Abs(side.Y)) < 0.1
	}
	a, c := corners[0], corners[2]
	return path.Pt(min(a.X, c.X), min(a.Y, c.Y)), path.Pt(max(a.X, c.X), max(a.Y, c.Y)), ok
}

// liesIn reports whether an item is a path whose vertices and handles are within a box at every keyframe.
func liesIn(item Item, low, high path.Point) bool {
	p, ok := item.(*Path)
	return ok && !slices.ContainsFunc(p.Vertices.keys, func(k key) bool {
		for xy := range slices.Chunk(k.value[1:], 2) {
			if xy[0] < low.X || xy[0] > high.X || xy[1] < low.Y || xy[1] > high.Y {
				return true
			}
		}
		return false
	})
}
