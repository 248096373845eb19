package tween

import "github.com/brio-anim/brio/internal/path"

// Segment is one part of a [Path]. The zero Segment is a line to the origin.
type Segment path.Segment

// LineTo is a straight line.
func LineTo(to Point) Segment { return Segment(path.LineTo(path.Point(to))) }

// QuadTo is a quadratic Bézier.
func QuadTo(control, to Point) Segment {
	return Segment(path.QuadTo(path.Point(control), path.Point(to)))
}

// CubeTo is a cubic Bézier.
func CubeTo(control1, control2, to Point) Segment {
	return Segment(path.CubeTo(path.Point(control1), path.Point(control2), path.Point(to)))
}

// ArcAround is an arc of a circle. The angle is in radians; a positive one turns
// from the X axis toward the Y axis, which is clockwise on screen.
func ArcAround(center Point, angle float64) Segment {
	return Segment(path.ArcAround(path.Point(center), angle))
}
