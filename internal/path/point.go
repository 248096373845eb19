package path

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// Point is a place, or a vector.
type Point struct{ X, Y float64 }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Finite reports whether neither coordinate is NaN or infinite.
func (p Point) Finite() bool { return num.Finite(p.X) && num.Finite(p.Y) }

// Plus returns p+q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p-q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross returns the cross product, which is positive if q is clockwise from p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Squared returns the square of the length.
func (p Point) Squared() float64 { return p.Dot(p) }

// Length returns the distance from the origin. Unlike math.Hypot it may overflow, but it is faster.
func (p Point) Length() float64 { return math.Sqrt(p.Squared()) }

// Toward returns the point that is a part of the way to q.
func (p Point) Toward(q Point, part float64) Point {
	return Point{p.X + (q.X-p.X)*part, p.Y + (q.Y-p.Y)*part}
}

// Turned returns p rotated about the origin by an angle in radians.
func (p Point) Turned(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}
