package shape

import (
	"cmp"
	"math"
	"slices"
)

// region is the area that a contour encloses, and its place among the others.
type region struct {
	contour
	// index is the contour's place in its figure.
	index  int
	points []point
	bounds bounds
	// area is positive for a clockwise contour.
	area float64
	// inner is some points well inside, the roomiest first. A line has none.
	inner []point
	// rows lists the edges that reach each horizontal band, so that a test for a point reads few.
	rows [][]int32

	children []*region
	// outermost is the largest of the regions that this one overlaps, directly or through others.
	outermost *region
	// odd is set inside an odd number of other regions.
	odd bool
}

func newRegions(contours []contour) []*region {
	regions := make([]*region, len(contours))
	for i, c := range contours {
		regions[i] = newRegion(c)
		regions[i].index = i
	}
	return regions
}

func newRegion(c contour) *region {
	r := regionWithin(append(c.polygon(), c.start()))
	r.contour = c
	r.findInner()
	return r
}

// regionWithin takes a polygon that ends where it starts. The region has no contour and no inner points.
func regionWithin(points []point) *region {
	r := &region{points: points, bounds: boundsOf(points), area: areaOf(points)}
	r.outermost = r
	const edgesInRow, mostRows = 32, 256
	r.rows = make([][]int32, min(1+len(r.points)/edgesInRow, mostRows))
	for i := range r.rows {
		r.rows[i] = make([]int32, 0, 2*edgesInRow)
	}
	for i, b := range r.points[1:] {
		a := r.points[i]
		for row := r.row(min(a.Y, b.Y)); row <= r.row(max(a.Y, b.Y)); row++ {
			r.rows[row] = append(r.rows[row], int32(i))
		}
	}
	return r
}

func (r *region) row(y float64) int {
	part := (y - r.bounds.low.Y) / (r.bounds.size().Y + tiny)
	return int(min(max(part, 0)*float64(len(r.rows)), float64(len(r.rows)-1)))
}

// crossings yields where the edges cross a level, with 1 going down and -1 going up.
func (r *region) crossings(y float64, yield func(x float64, direction int)) {
	for _, i := range r.rows[r.row(y)] {
		a, b := r.points[i], r.points[i+1]
		if (a.Y <= y) != (b.Y <= y) {
			yield(a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y), cmp.Compare(b.Y, a.Y))
		}
	}
}

func (r *region) contains(p point) bool {
	winding := 0
	r.crossings(p.Y, func(x float64, direction int) {
		if x > p.X {
			winding += direction
		}
	})
	return winding != 0
}

// findInner takes the middle of the widest span on each of a few levels.
func (r *region) findInner() {
	type crossing struct {
		x         float64
		direction int
	}
	const levels = 7
	crossings, roomiest := make([]crossing, 0, 16), 0.0
	r.inner = make([]point, 0, levels)
	for level := range levels {
		// The odd offset keeps the levels off the round numbers that corners sit on.
		part := (float64(level) + 0.503) / levels
		y := r.bounds.low.Y + r.bounds.size().Y*part
		crossings = crossings[:0]
		r.crossings(y, func(x float64, direction int) { crossings = append(crossings, crossing{x, direction}) })
		slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		winding, width, middle := 0, 0.0, 0.0
		for i, c := range crossings {
			if winding != 0 && c.x-crossings[i-1].x > width {
				width = c.x - crossings[i-1].x
				middle = c.x - width/2
			}
			winding += c.direction
		}
		if width < 10*tiny || r.bounds.size().Y < 10*tiny {
			continue
		}
		r.inner = append(r.inner, pt(middle, y))
		room := width * min(part, 1-part)
		if room > roomiest {
			roomiest = room
			last := len(r.inner) - 1
			r.inner[0], r.inner[last] = r.inner[last], r.inner[0]
		}
	}
}

// share returns the part of a smaller region's inner points that lie in r.
// Points of the outline wouldn't do: icons often have contours that share an edge.
func (r *region) share(of *region) float64 {
	if len(of.inner) == 0 || !r.bounds.touches(of.bounds) {
		return 0
	}
	count := 0
	for _, p := range of.inner {
		if r.contains(p) {
			count++
		}
	}
	return float64(count) / float64(len(of.inner))
}

// nest puts each region in the smallest one that holds it, and returns those in none.
func nest(regions []*region) (roots []*region) {
	bySize := slices.Clone(regions)
	slices.SortStableFunc(bySize, func(a, b *region) int { return cmp.Compare(math.Abs(b.area), math.Abs(a.area)) })
	for i, r := range bySize {
		siblings := &roots
		for _, larger := range slices.Backward(bySize[:i]) {
			share := larger.share(r)
			if share > 0 || r.bounds.touches(larger.bounds) && r.strays(larger, true) {
				r.outermost = larger.outermost
			}
			// One point may stray, where a thin ring is finer than its polygons.
			if share > 0.8 {
				siblings, r.odd = &larger.children, !larger.odd
				break
			}
		}
		*siblings = append(*siblings, r)
	}
	return roots
}

// hole reports whether the region winds against the one around it.
func (r *region) hole() bool { return r.area*r.outermost.area < 0 }

// directed returns the contour with solids running clockwise and holes the
// other way, however the shape was drawn. That leaves the fill as it was.
func (r *region) directed() contour {
	if r.outermost.area < 0 {
		return r.reversed()
	}
	return r.contour
}
