package tween

import (
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/brio-anim/brio/internal/num"
)

// Point is a place on a [Path].
type Point struct{ X, Y float64 }

// Path is a route of lines, arcs and Béziers, travelled at constant speed.
// Animate a progress from 0 to 1 and pass it to At. The zero Path stays at the origin.
type Path struct {
	start Point
	// shapes are all the segments, for Contours.
	shapes []shape
	// pieces are in order of distance, and none has zero length.
	pieces []piece
	length float64
}

// piece is a stretch of a shape. NewPath cuts short ones, which At solves at
// once. ParsePath may get millions of shapes, so it keeps each whole, and At cuts it.
type piece struct {
	shape            *shape
	from, to         float64
	distance, length float64
}

// NewPath joins segments, each starting where the one before ended. An error
// names the segment at fault, counting from 0.
func NewPath(start Point, segments ...Segment) (Path, error) {
	if !start.finite() {
		return Path{}, fmt.Errorf("tween: start is %v; it must be finite", start)
	}
	if len(segments) == 0 {
		return Path{}, errors.New("tween: no segments")
	}
	p := Path{start: start, shapes: make([]shape, len(segments))}
	for i, segment := range segments {
		p.shapes[i] = segment.startingAt(start)
		s := &p.shapes[i]
		length := s.length(0, 1)
		if start = s.at(1); !start.finite() || !num.Finite(p.length+16*length) {
			return Path{}, fmt.Errorf("tween: segment %d: %v is not finite, or is too long", i, segment.describe())
		}
		p.divide(s, 0, 1, 0)
	}
	return p, nil
}

// divide halves a stretch of a shape until its speed is even enough for At's
// few steps to converge.
func (p *Path) divide(s *shape, from, to float64, depth int) {
	const minDepth, maxDepth, evenness = 4, 18, 0.85
	middle := (from + to) / 2
	a, b, c := s.speed(from), s.speed(middle), s.speed(to)
	if depth < minDepth || depth < maxDepth && min(a, b, c) < evenness*max(a, b, c) {
		p.divide(s, from, middle, depth+1)
		p.divide(s, middle, to, depth+1)
		return
	}
	if length := s.length(from, to); length > 0 {
		p.pieces = append(p.pieces, piece{shape: s, from: from, to: to, distance: p.length, length: length})
		p.length += length
	}
}

// Length returns the distance along the whole path. A move between contours has no length.
func (p Path) Length() float64 { return p.length }

// At returns the place at a part of the path's length, and the heading there in
// radians, turning from the X axis toward the Y axis as Gio's rotations do.
// Progress is limited to [0, 1], and NaN counts as 0.
func (p Path) At(progress float64) (place Point, heading float64) {
	if len(p.pieces) == 0 {
		return p.start, 0
	}
	distance := num.Clamp(progress, 0, 1) * p.length
	later := p.pieces[1:]
	piece := &p.pieces[sort.Search(len(later), func(i int) bool { return later[i].distance > distance })]
	s, u := piece.shape, piece.to
	if distance < p.length {
		u = piece.parameter(distance - piece.distance)
	}
	// A Bézier whose control point lies on its end has no velocity there.
	velocity := s.velocity(num.Clamp(u, 1e-9, 1-1e-9))
	return s.at(u), math.Atan2(velocity.Y, velocity.X)
}
