package path

import (
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/brio-anim/brio/internal/num"
)

// Path is a measured run of curves. It never changes. The zero Path stays at the origin.
type Path struct {
	start  Point
	curves []curve
	// spans are in order of distance, and none has zero length.
	spans  []span
	length float64
}

// span is a range of a curve's parameter. New cuts curves into short spans, which
// At solves at once. A Builder may get many thousands, so it makes one span
// of each, and At cuts the one that it needs.
type span struct {
	curve    *curve
	from, to float64
	// distance is how far along the span begins.
	distance, length float64
}

// New joins segments, each starting where the one before ended. An error
// names the segment at fault, counting from 0.
func New(start Point, segments ...Segment) (Path, error) {
	if !start.Finite() {
		return Path{}, fmt.Errorf("start is %v; it must be finite", start)
	}
	if len(segments) == 0 {
		return Path{}, errors.New("no segments")
	}
	p := Path{start: start, curves: make([]curve, len(segments))}
	for i, segment := range segments {
		p.curves[i] = segment.startingAt(start)
		c := &p.curves[i]
		length := c.length(0, 1)
		if start = c.at(1); !start.Finite() || !num.Finite(p.length+16*length) {
			return Path{}, fmt.Errorf("segment %d: %v is not finite, or is too long", i, segment.describe())
		}
		p.divide(c, 0, 1, 0)
	}
	return p, nil
}

// divide halves a span of a curve until its speed is even enough for At's
// few steps to converge.
func (p *Path) divide(c *curve, from, to float64, depth int) {
	const minDepth, maxDepth, evenness = 4, 18, 0.85
	middle := (from + to) / 2
	first, mid, last := c.speed(from), c.speed(middle), c.speed(to)
	if depth < minDepth || depth < maxDepth && min(first, mid, last) < evenness*max(first, mid, last) {
		p.divide(c, from, middle, depth+1)
		p.divide(c, middle, to, depth+1)
		return
	}
	if length := c.length(from, to); length > 0 {
		p.spans = append(p.spans, span{curve: c, from: from, to: to, distance: p.length, length: length})
		p.length += length
	}
}

// Segments returns the number of curves.
func (p Path) Segments() int { return len(p.curves) }

// Length returns the distance along the whole path. A move between contours has no length.
func (p Path) Length() float64 { return p.length }

// At returns the place at a part of the path's length, and the heading there in
// radians, turning from the X axis toward the Y axis as Gio's rotations do.
// Progress is limited to [0, 1], and NaN counts as 0.
func (p Path) At(progress float64) (place Point, heading float64) {
	if len(p.spans) == 0 {
		return p.start, 0
	}
	distance := num.Clamp(progress, 0, 1) * p.length
	later := p.spans[1:]
	found := &p.spans[sort.Search(len(later), func(i int) bool { return later[i].distance > distance })]
	c, u := found.curve, found.to
	if distance < p.length {
		u = found.parameter(distance - found.distance)
	}
	// A Bézier whose control point lies on its end has no velocity there.
	velocity := c.velocity(num.Clamp(u, 1e-9, 1-1e-9))
	return c.at(u), math.Atan2(velocity.Y, velocity.X)
}
