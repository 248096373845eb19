package outline

import (
	"cmp"
	"math"
	"slices"
)

// Rule says which points a path encloses.
type Rule uint8

// The rules are SVG's.
const (
	NonZero Rule = iota
	EvenOdd
)

func (r Rule) encloses(winding int) bool { return winding != 0 && (r == NonZero || winding&1 != 0) }

// Op is a way to combine two regions.
type Op uint8

// Difference takes the second region from the first, and Xor keeps what is in just one.
const (
	Union Op = iota
	Intersection
	Difference
	Xor
)

func (op Op) keeps(a, b bool) bool {
	switch op {
	case Union:
		return a || b
	case Intersection:
		return a && b
	case Difference:
		return a && !b
	default:
		return a != b
	}
}

// Sweeper resolves fill rules and combines regions. It goes from left to right
// in slabs: upright strips in which no edge starts, ends or crosses another.
//
// Its polygons don't overlap, but they meet along upright cuts, where Gio leaves
// no seam. So they are for filling and clipping, and not for stroking.
type Sweeper struct {
	// Budget, if set, is the most work that one call may do: every slab's edges, and the
	// points of the result. A call that runs out returns false, with a part of its result.
	Budget int

	edges []edge
	// active are the edges in the slab, from the top down, and borders are those where the result begins or ends.
	active, borders []*edge
	// chains are the tops and bottoms of the polygons in progress, in turn. The first open of them are in use.
	chains []chain
	open   int
	// grain is the least distance that the sweep tells apart.
	grain float64
	work  int
}

// edge is a line that is not upright, from its left end to its right.
type edge struct {
	from, to Point
	slope    float64
	// winding is 1 if the line was drawn rightward, or else -1. region is 0 or 1.
	winding, region int
	// y is the edge's height just inside the slab.
	y float64
}

func (e *edge) at(x float64) float64 {
	if x == e.to.X {
		return e.to.Y
	}
	return e.from.Y + (x-e.from.X)*e.slope
}

// chain is the top or bottom of a polygon so far, and the edge that it is following.
type chain struct {
	points []Point
	edge   *edge
}

// Resolve appends to dst what src encloses by a rule. It reports whether it kept within the budget.
func (s *Sweeper) Resolve(dst, src *Path, rule Rule) bool {
	return s.Combine(dst, Union, src, rule, &Path{}, NonZero)
}

// Combine appends to dst the combination of two regions, each a path and its rule. It
// reports whether it kept within the budget. A point that is not finite gives nothing, and false.
func (s *Sweeper) Combine(dst *Path, op Op, a *Path, ruleA Rule, b *Path, ruleB Rule) bool {
	s.work = 0
	reach := max(a.reach(), b.reach())
	if !(reach < 1e150) {
		return false
	}
	_, exponent := math.Frexp(max(reach, 1e-150))
	s.grain = math.Ldexp(1, exponent-32)
	s.edges, s.active = s.edges[:0], s.active[:0]
	s.addEdges(a, 0)
	s.addEdges(b, 1)
	slices.SortFunc(s.edges, func(e, f edge) int { return cmp.Compare(e.from.X, f.from.X) })

	waiting, x := s.edges, 0.0
	for len(waiting)+len(s.active) > 0 {
		if len(s.active) == 0 {
			s.follow(dst, nil, x)
			x = waiting[0].from.X
		}
		for ; len(waiting) > 0 && waiting[0].from.X <= x; waiting = waiting[1:] {
			s.active = append(s.active, &waiting[0])
		}
		if s.work += len(s.active); s.Budget > 0 && s.work > s.Budget {
			break
		}
		right := math.Inf(1)
		if len(waiting) > 0 {
			right = waiting[0].from.X
		}
		right = s.slab(x, right)
		s.findBorders(op, ruleA, ruleB, right)
		s.follow(dst, s.borders, x)
		x = right
		s.active = slices.DeleteFunc(s.active, func(e *edge) bool { return e.to.X <= right })
	}
	s.follow(dst, nil, x)
	return len(s.active) == 0
}

// Work returns what the last call did, as Budget counts it.
func (s *Sweeper) Work() int { return s.work }

// reach returns the size of the largest coordinate.
func (p *Path) reach() float64 {
	low, high := p.Bounds()
	return max(-low.X, -low.Y, high.X, high.Y)
}

func (s *Sweeper) addEdges(p *Path, region int) {
	// On a grid, an edge is either upright or wide enough to have a slope.
	snap := func(q Point) Point { return Point{X: math.RoundToEven(q.X/s.grain) * s.grain, Y: q.Y} }
	for _, c := range p.contours {
		pen := snap(p.points[c.to-1])
		for _, q := range p.points[c.from:c.to] {
			e := edge{from: pen, to: snap(q), winding: 1, region: region}
			pen = e.to
			if e.from.X > e.to.X {
				e.from, e.to, e.winding = e.to, e.from, -1
			}
			if e.from.X < e.to.X {
				e.slope = (e.to.Y - e.from.Y) / (e.to.X - e.from.X)
				s.edges = append(s.edges, e)
			}
		}
	}
}

// slab orders the active edges just right of left, and returns how far that order holds, up to right.
func (s *Sweeper) slab(left, right float64) float64 {
	inside := left + s.grain/4
	for _, e := range s.active {
		e.y = e.at(inside)
		if e.to.X < right {
			right = e.to.X
		}
	}
	// They are mostly in order already, which this sort is quick to find.
	slices.SortFunc(s.active, func(e, f *edge) int {
		if e.y != f.y {
			return cmp.Compare(e.y, f.y)
		}
		return cmp.Compare(e.slope, f.slope)
	})
	// The first crossing is between neighbours.
	for i, below := range s.active[1:] {
		above := s.active[i]
		if overlap := above.at(right) - below.at(right); overlap > s.grain && right > inside {
			gap := below.y - above.y
			right = min(right, inside+(right-inside)*gap/(gap+overlap))
		}
	}
	return right
}

func (s *Sweeper) findBorders(op Op, ruleA, ruleB Rule, right float64) {
	s.borders = s.borders[:0]
	var winding [2]int
	for _, e := range s.active {
		winding[e.region] += e.winding
		n := len(s.borders)
		switch {
		case op.keeps(ruleA.encloses(winding[0]), ruleB.encloses(winding[1])) == (n%2 == 1):
		case n > 0 && e.y-s.borders[n-1].y <= s.grain && e.at(right)-s.borders[n-1].at(right) <= s.grain:
			s.borders = s.borders[:n-1] // Two borders in one place cancel.
		default:
			s.borders = append(s.borders, e)
		}
	}
}

// follow sets each chain on its border from x onward, and ends the polygons that are left over.
// A chain may leap to a far border, since an upright line encloses nothing.
func (s *Sweeper) follow(dst *Path, borders []*edge, x float64) {
	const markWork = 4 // It costs memory as well as time.
	for len(s.chains) < len(borders) {
		s.chains = append(s.chains, chain{})
	}
	for i := range max(s.open, len(borders)) {
		var next *edge
		if i < len(borders) {
			next = borders[i]
		}
		if c := &s.chains[i]; c.edge != next {
			s.work += markWork
			c.mark(x)
			c.edge = next
			c.mark(x)
		}
	}
	for i := len(borders); i < s.open; i += 2 {
		top, bottom := &s.chains[i], &s.chains[i+1]
		dst.MoveTo(top.points[0])
		for _, p := range top.points[1:] {
			dst.add(p, false)
		}
		for _, p := range slices.Backward(bottom.points) {
			dst.add(p, false)
		}
		dst.Close()
		top.points, bottom.points = top.points[:0], bottom.points[:0]
	}
	s.open = len(borders)
}

// mark adds the point of the chain's edge at x.
func (c *chain) mark(x float64) {
	if c.edge == nil {
		return
	}
	p := Point{X: x, Y: c.edge.at(x)}
	if n := len(c.points); n == 0 || c.points[n-1] != p {
		c.points = append(c.points, p)
	}
}
