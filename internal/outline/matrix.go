package outline

import "math"

// Matrix is an affine transform, in SVG's order: x' = Ax + Cy + E and y' = Bx + Dy + F.
type Matrix struct{ A, B, C, D, E, F float64 }

// Identity changes nothing.
func Identity() Matrix { return Matrix{A: 1, D: 1} }

// Translate moves.
func Translate(x, y float64) Matrix { return Matrix{A: 1, D: 1, E: x, F: y} }

// Scale scales about the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotate turns about the origin, clockwise on screen.
func Rotate(radians float64) Matrix {
	sin, cos := math.Sincos(radians)
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Then returns the transform that applies m first, and n after it.
func (m Matrix) Then(n Matrix) Matrix {
	return Matrix{
		n.A*m.A + n.C*m.B, n.B*m.A + n.D*m.B,
		n.A*m.C + n.C*m.D, n.B*m.C + n.D*m.D,
		n.A*m.E + n.C*m.F + n.E, n.B*m.E + n.D*m.F + n.F,
	}
}

// Apply transforms a point.
func (m Matrix) Apply(p Point) Point {
	return Point{X: m.A*p.X + m.C*p.Y + m.E, Y: m.B*p.X + m.D*p.Y + m.F}
}

// Determinant is the factor by which areas grow. It is negative if m mirrors.
func (m Matrix) Determinant() float64 { return m.A*m.D - m.B*m.C }

// Inverse returns the transform that undoes m. It is not finite if m flattens the plane.
func (m Matrix) Inverse() Matrix {
	k := 1 / m.Determinant()
	return Matrix{m.D * k, -m.B * k, -m.C * k, m.A * k, (m.C*m.F - m.D*m.E) * k, (m.B*m.E - m.A*m.F) * k}
}

// Stretch is the greatest factor by which a length grows.
func (m Matrix) Stretch() float64 {
	return (math.Hypot(m.A+m.D, m.B-m.C) + math.Hypot(m.A-m.D, m.B+m.C)) / 2
}

// Tolerance returns the error that doesn't show, in a space that toPixels maps to the screen.
func Tolerance(toPixels Matrix) float64 {
	const pixels = 0.05
	return pixels / toPixels.Stretch()
}
