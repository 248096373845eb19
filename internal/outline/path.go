package outline

import (
	"math"

	"github.com/brio-anim/brio/internal/path"
)

// Point is a place, or a vector. Y points down.
type Point = path.Point

// Path is a list of contours made of straight lines. A fill closes every contour.
type Path struct {
	points []Point
	// smooth marks the points within a curve, where a stroke has no corner.
	smooth   []bool
	contours []contour
}

// contour is a range of a path's points. A closed one ends with its first point again.
type contour struct {
	from, to int
	closed   bool
}

// Reset empties the path, and keeps its memory.
func (p *Path) Reset() { p.points, p.smooth, p.contours = p.points[:0], p.smooth[:0], p.contours[:0] }

// Len returns the number of contours.
func (p *Path) Len() int { return len(p.contours) }

// Size returns the number of points.
func (p *Path) Size() int { return len(p.points) }

// Contour returns a contour's points, of which there is at least one. They are the
// path's own, until it changes. A closed contour ends with its first point again.
func (p *Path) Contour(i int) (points []Point, closed bool) {
	c := p.contours[i]
	return p.points[c.from:c.to], c.closed
}

// MoveTo starts a contour. If nothing follows, it is not stroked.
func (p *Path) MoveTo(to Point) {
	p.contours = append(p.contours, contour{from: len(p.points)})
	p.add(to, false)
}

// LineTo adds a line. One of no length is stroked as a dot, if the contour has no other.
func (p *Path) LineTo(to Point) {
	p.resume()
	p.add(to, false)
}

// CubeTo adds a cubic Bézier, as lines that keep within a tolerance of it. It takes 500 at most.
func (p *Path) CubeTo(control1, control2, to Point, tolerance float64) {
	const mostSteps = 498
	c := path.Cubic{p.resume(), control1, control2, to}
	// Wang's formula bounds the error by the second differences.
	bend := max(c[0].Toward(c[2], 0.5).Minus(c[1]).Squared(), c[1].Toward(c[3], 0.5).Minus(c[2]).Squared())
	steps := min(math.Ceil(math.Sqrt(1.5*math.Sqrt(bend)/tolerance)), mostSteps)
	if steps >= 1 && !straight(&c, tolerance/100) {
		// Short first and last lines point caps and joins the way that the curve does.
		p.add(c.At(0.2/steps), true)
		for step := 1.0; step < steps; step++ {
			p.add(c.At(step/steps), true)
		}
		p.add(c.At(1-0.2/steps), true)
	}
	p.add(to, false)
}

// straight reports whether both control points lie on the line between the ends.
func straight(c *path.Cubic, tolerance float64) bool {
	chord := c[3].Minus(c[0])
	squared := chord.Squared()
	for _, control := range c[1:3] {
		d := control.Minus(c[0])
		along, off := d.Dot(chord), d.Cross(chord)
		if squared == 0 || along < 0 || along > squared || off*off > tolerance*tolerance*squared {
			return false
		}
	}
	return true
}

// Close ends the contour with a line to its start.
func (p *Path) Close() {
	if len(p.contours) == 0 {
		return
	}
	c := &p.contours[len(p.contours)-1]
	if start := p.points[c.from]; c.to-c.from == 1 || p.points[c.to-1] != start {
		p.add(start, false)
	}
	c.closed = true
}

// resume returns the last point, and starts a contour there if none is open.
func (p *Path) resume() Point {
	if len(p.contours) == 0 {
		p.MoveTo(Point{})
	}
	pen := p.points[len(p.points)-1]
	if p.contours[len(p.contours)-1].closed {
		p.MoveTo(pen)
	}
	return pen
}

func (p *Path) add(to Point, smooth bool) {
	p.points, p.smooth = append(p.points, to), append(p.smooth, smooth)
	p.contours[len(p.contours)-1].to = len(p.points)
}

// Append adds the contours of src.
func (p *Path) Append(src *Path) {
	for i := range src.contours {
		p.AppendContour(src, i)
	}
}

// AppendContour adds one contour of src.
func (p *Path) AppendContour(src *Path, i int) {
	c := src.contours[i]
	p.contours = append(p.contours, contour{len(p.points), len(p.points) + c.to - c.from, c.closed})
	p.points, p.smooth = append(p.points, src.points[c.from:c.to]...), append(p.smooth, src.smooth[c.from:c.to]...)
}

// Transform moves every point. A matrix that mirrors reverses the winding.
func (p *Path) Transform(m Matrix) {
	for i, q := range p.points {
		p.points[i] = m.Apply(q)
	}
}

// Bounds returns the corners of the least rectangle around the points. Those of an empty path are zero.
func (p *Path) Bounds() (low, high Point) {
	if len(p.points) == 0 {
		return low, high
	}
	low, high = p.points[0], p.points[0]
	for _, q := range p.points {
		// Most points are inside already, and min and max are slow for floats.
		if !(q.X >= low.X && q.X <= high.X && q.Y >= low.Y && q.Y <= high.Y) {
			low, high = path.Pt(min(low.X, q.X), min(low.Y, q.Y)), path.Pt(max(high.X, q.X), max(high.Y, q.Y))
		}
	}
	return low, high
}
