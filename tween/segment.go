package tween

import (
	"fmt"
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// Segment is one part of a [Path]. The zero Segment is a line to the origin.
type Segment struct {
	kind   segmentKind
	points [3]Point
	angle  float64
}

type segmentKind uint8

const (
	lineSegment segmentKind = iota
	quadSegment
	cubeSegment
	arcSegment
)

// LineTo is a straight line.
func LineTo(to Point) Segment { return Segment{points: [3]Point{to}} }

// QuadTo is a quadratic Bézier.
func QuadTo(control, to Point) Segment {
	return Segment{kind: quadSegment, points: [3]Point{control, to}}
}

// CubeTo is a cubic Bézier.
func CubeTo(control1, control2, to Point) Segment {
	return Segment{kind: cubeSegment, points: [3]Point{control1, control2, to}}
}

// ArcAround is an arc of a circle. The angle is in radians; a positive one turns
// from the X axis toward the Y axis, which is clockwise on screen.
func ArcAround(center Point, angle float64) Segment {
	return Segment{kind: arcSegment, points: [3]Point{center}, angle: angle}
}

func (s Segment) describe() string {
	if s.kind == arcSegment {
		return fmt.Sprint("the arc of ", s.angle, " around ", s.points[0])
	}
	return fmt.Sprint("the way through ", s.points[:s.kind+1])
}

// startingAt raises lines and quadratics to cubics, which leaves two kinds of shape.
func (s Segment) startingAt(from Point) shape {
	a, b := s.points[0], s.points[1]
	switch s.kind {
	case lineSegment:
		return shape{even: true, points: [4]Point{from, from.toward(a, 1.0/3), from.toward(a, 2.0/3), a}}
	case quadSegment:
		return shape{points: [4]Point{from, from.toward(a, 2.0/3), b.toward(a, 2.0/3), b}}
	case cubeSegment:
		return shape{points: [4]Point{from, a, b, s.points[2]}}
	default:
		radius := from.minus(a)
		end := from.minus(radius.minus(radius.turned(s.angle)))
		return shape{arc: true, even: true, points: [4]Point{from, radius, {-radius.Y, radius.X}, end}, angle: s.angle}
	}
}

func (p Point) finite() bool          { return num.Finite(p.X) && num.Finite(p.Y) }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }

func (p Point) toward(q Point, part float64) Point {
	return Point{p.X + (q.X-p.X)*part, p.Y + (q.Y-p.Y)*part}
}

func (p Point) turned(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// shape is a curve with a parameter from 0 to 1. Its points are a cubic
// Bézier's or, in an arc of an ellipse: the start, the radius that leads to the
// start, the radius a quarter of a turn later, and the end.
type shape struct {
	points [4]Point
	angle  float64
	arc    bool
	// even is set for lines and circles, whose speed is constant.
	even bool
	// opens and closes mark the first shape after a move, and the line of a close command.
	opens, closes bool
}

func (s *shape) at(u float64) Point {
	p := &s.points
	if u == 1 {
		return p[3]
	}
	if s.arc {
		// Half angles, because cos - 1 loses every digit on a flat arc.
		sin, cos := math.Sincos(s.angle * u / 2)
		return p[0].plus(p[2].times(cos).minus(p[1].times(sin)).times(2 * sin))
	}
	a, b, c := p[0].toward(p[1], u), p[1].toward(p[2], u), p[2].toward(p[3], u)
	return a.toward(b, u).toward(b.toward(c, u), u)
}

func (s *shape) velocity(u float64) Point {
	p := &s.points
	if s.arc {
		sin, cos := math.Sincos(s.angle * u)
		return p[2].times(cos).minus(p[1].times(sin)).times(s.angle)
	}
	a, b, c := p[1].minus(p[0]), p[2].minus(p[1]), p[3].minus(p[2])
	third := a.toward(b, u).toward(b.toward(c, u), u)
	return Point{3 * third.X, 3 * third.Y}
}

func (s *shape) speed(u float64) float64 {
	v := s.velocity(u)
	return math.Sqrt(v.X*v.X + v.Y*v.Y)
}

// length integrates speed by three-point Gauss-Legendre quadrature.
func (s *shape) length(from, to float64) float64 {
	const node = 0.7745966692414834 // √(3/5)
	middle, half := (from+to)/2, (to-from)/2
	return half * (8*s.speed(middle) + 5*(s.speed(middle-node*half)+s.speed(middle+node*half))) / 9
}
