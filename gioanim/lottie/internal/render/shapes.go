package render

import (
	"math"
	"slices"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// handleLength is the length of the handles of a quarter circle, in radii, as the specification gives it.
const handleLength = 0.5519150244935105

// shapes holds the Béziers of one layer. A modifier adds new contours, and points its shapes at those.
type shapes struct {
	all      []shape
	contours []contour
	vertices []vertex
}

// shape is a range of contours, in the space of its group. It has one until it is trimmed.
type shape struct {
	from, to int
	toPixels outline.Matrix
	// length is set by a trim, for its own use.
	length float64
}

// contour is a range of at least one vertex.
type contour struct {
	from, to int
	closed   bool
}

// vertex is a point with the handles of the curves that come in and go out.
type vertex struct{ at, in, out path.Point }

func corner(at path.Point) vertex { return vertex{at, at, at} }

func (c contour) segments() int {
	if c.closed {
		return c.to - c.from
	}
	return c.to - c.from - 1
}

func isLine(c *path.Cubic) bool { return c[0] == c[1] && c[2] == c[3] }

func (s *shapes) reset() { s.all, s.contours, s.vertices = s.all[:0], s.contours[:0], s.vertices[:0] }

func (s *shapes) contoursOf(of *shape) []contour { return s.contours[of.from:of.to] }

func (s *shapes) segment(c contour, i int) path.Cubic {
	next := c.from + i + 1
	if next == c.to {
		next = c.from
	}
	a, b := &s.vertices[c.from+i], &s.vertices[next]
	return path.Cubic{a.at, a.out, b.in, b.at}
}

// add makes a shape of the vertices from first on. Reversed, it still starts at the same one.
func (s *shapes) add(first int, closed, reversed bool, toPixels outline.Matrix) {
	vertices := s.vertices[first:]
	if len(vertices) == 0 {
		return
	}
	if reversed {
		slices.Reverse(vertices[1:])
		for i, v := range vertices {
			vertices[i] = vertex{v.at, v.out, v.in}
		}
	}
	s.all = append(s.all, shape{from: len(s.contours), to: len(s.contours) + 1, toPixels: toPixels})
	s.contours = append(s.contours, contour{first, len(s.vertices), closed})
}

func (s *shapes) path(p *model.Property, t float64, toPixels outline.Matrix) {
	from, to, progress := p.Between(t)
	point := func(i int) path.Point {
		return path.Pt(from[i]+(to[i]-from[i])*progress, from[i+1]+(to[i+1]-from[i+1])*progress)
	}
	first := len(s.vertices)
	for i := 1; i < len(from); i += 6 {
		s.vertices = append(s.vertices, vertex{point(i), point(i + 2), point(i + 4)})
	}
	s.add(first, from[0] != 0, false, toPixels)
}

// rectangle goes clockwise from the top of its right side.
func (s *shapes) rectangle(r *model.Rectangle, t float64, toPixels outline.Matrix) {
	center, half := r.Center.Point(t), r.Size.Point(t).Times(0.5)
	radius := min(math.Abs(half.X), math.Abs(half.Y), r.Radius.Scalar(t))
	corners := box{center.Minus(half), center.Plus(half)}.corners()
	first := len(s.vertices)
	for i := 1; i <= 4; i++ {
		from, to := corners[i%4], corners[(i+1)%4]
		if radius <= 0 {
			s.vertices = append(s.vertices, corner(from))
			continue
		}
		part := radius / to.Minus(from).Length()
		start, end := from.Toward(to, part), to.Toward(from, part)
		s.vertices = append(s.vertices,
			vertex{start, start.Toward(from, handleLength), start}, vertex{end, end, end.Toward(to, handleLength)})
	}
	s.add(first, true, r.Reversed, toPixels)
}

// ellipse goes clockwise from its top.
func (s *shapes) ellipse(e *model.Ellipse, t float64, toPixels outline.Matrix) {
	center, half := e.Center.Point(t), e.Size.Point(t).Times(0.5)
	first := len(s.vertices)
	for _, d := range [...]path.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		at, handle := center.Plus(path.Pt(d.X*half.X, d.Y*half.Y)), path.Pt(-d.Y*half.X, d.X*half.Y).Times(handleLength)
		s.vertices = append(s.vertices, vertex{at, at.Minus(handle), at.Plus(handle)})
	}
	s.add(first, true, e.Reversed, toPixels)
}

// star goes clockwise from the point at its top.
func (s *shapes) star(star *model.Star, t float64, toPixels outline.Matrix) {
	points := int(num.Clamp(star.Points.Scalar(t), 0, star.Most))
	center, angle := star.Center.Point(t), (star.Rotation.Scalar(t)-90)*math.Pi/180
	radii, roundness, count := [2]float64{star.OuterRadius.Scalar(t)}, [2]float64{star.OuterRoundness.Scalar(t)}, points
	radii[1], roundness[1] = radii[0], roundness[0]
	if star.InnerRadius != nil {
		radii[1], roundness[1], count = star.InnerRadius.Scalar(t), star.InnerRoundness.Scalar(t), 2*points
	}
	first := len(s.vertices)
	for i := range count {
		sin, cos := math.Sincos(angle + 2*math.Pi*float64(i)/float64(count))
		at := center.Plus(path.Pt(cos, sin).Times(radii[i%2]))
		// At full roundness, a handle is a quarter of the arc between two points.
		handle := path.Pt(-sin, cos).Times(2 * math.Pi * radii[i%2] / float64(4*points) * roundness[i%2] / 100)
		s.vertices = append(s.vertices, vertex{at, at.Minus(handle), at.Plus(handle)})
	}
	s.add(first, true, star.Reversed, toPixels)
}
