package path

import "fmt"

// Segment says where a path goes next, but not where from. The zero Segment is a line to the origin.
type Segment struct {
	kind segmentKind
	// points are the control points and then the end, or an arc's centre.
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

// startingAt raises lines and quadratics to cubics, which leaves two kinds of curve.
func (s Segment) startingAt(from Point) curve {
	a, b := s.points[0], s.points[1]
	switch s.kind {
	case lineSegment:
		return curve{uniform: true, points: Cubic{from, from.Toward(a, 1.0/3), from.Toward(a, 2.0/3), a}}
	case quadSegment:
		return curve{points: Cubic{from, from.Toward(a, 2.0/3), b.Toward(a, 2.0/3), b}}
	case cubeSegment:
		return curve{points: Cubic{from, a, b, s.points[2]}}
	default:
		radius := from.Minus(a)
		end := from.Minus(radius.Minus(radius.Turned(s.angle)))
		return curve{arc: true, uniform: true, points: Cubic{from, radius, {-radius.Y, radius.X}, end}, angle: s.angle}
	}
}
