package render

import (
	"math"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/path"
)

// round replaces each sharp corner with an arc that takes up to half of each side.
func (s *shapes) round(all []shape, radius float64) {
	if radius <= 0 {
		return
	}
	for i := range all {
		contours := s.contoursOf(&all[i])
		for j, c := range contours {
			old, first := s.vertices[c.from:c.to], len(s.vertices)
			for k, v := range old {
				if v != corner(v.at) || !c.closed && (k == 0 || k == len(old)-1) {
					s.vertices = append(s.vertices, v)
					continue
				}
				toward := func(neighbour path.Point) path.Point {
					return v.at.Toward(neighbour, min(0.5, radius/neighbour.Minus(v.at).Length()))
				}
				a, b := toward(old[(k+len(old)-1)%len(old)].at), toward(old[(k+1)%len(old)].at)
				s.vertices = append(s.vertices, vertex{a, a, a.Toward(v.at, handleLength)}, vertex{b, b.Toward(v.at, handleLength), b})
			}
			contours[j] = contour{first, len(s.vertices), c.closed}
		}
	}
}

func (s *shapes) pucker(all []shape, amount float64) {
	for i := range all {
		for _, c := range s.contoursOf(&all[i]) {
			vertices := s.vertices[c.from:c.to]
			var center path.Point
			for _, v := range vertices {
				center = center.Plus(v.at.Times(1 / float64(len(vertices))))
			}
			for k, v := range vertices {
				vertices[k] = vertex{v.at.Toward(center, amount), v.in.Toward(center, -amount), v.out.Toward(center, -amount)}
			}
		}
	}
}

func (s *shapes) trim(all []shape, trim *model.Trim, t float64) {
	start, end := trim.Start.Fraction(t), trim.End.Fraction(t)
	start, end = min(start, end), max(start, end)
	if end-start == 1 {
		return
	}
	// Less than this would be a stray dot under a round cap.
	if end-start < 5e-5 {
		end = start
	}
	shift := trim.Offset.Scalar(t) / 360
	shift -= math.Floor(start + shift)
	start, end = start+shift, end+shift // Now start is below 1, and what is past 1 wraps round.

	var total, passed float64
	for i := range all {
		all[i].length = 0
		for _, c := range s.contoursOf(&all[i]) {
			all[i].length += s.length(c)
		}
		total += all[i].length
	}
	for i := range all {
		of, whole, first := &all[i], all[i].length, len(s.contours)
		if trim.Sequential {
			whole = total
		}
		s.cut(of, start*whole-passed, end*whole-passed, false)
		if end > 1 {
			// On a single loop the two parts meet, and are one.
			loop := of.to-of.from == 1 && s.contours[of.from].closed && whole == of.length
			s.cut(of, -passed, (end-1)*whole-passed, loop && len(s.contours) > first)
		}
		if of.from, of.to = first, len(s.contours); trim.Sequential {
			passed += of.length
		}
	}
}

// cut adds contours for what lies between two distances along a shape. If joined, that carries on the last contour.
func (s *shapes) cut(of *shape, from, to float64, joined bool) {
	speck := of.length * 1e-9
	for _, c := range s.contoursOf(of) {
		first, whole := len(s.vertices), from <= speck
		for i := range c.segments() {
			if to <= speck {
				whole = false
				break
			}
			curve := s.segment(c, i)
			var m measured
			length := m.measure(&curve)
			if min(to, length)-max(from, 0) > speck {
				s.extend(m.part(&curve, from, to), joined || len(s.vertices) > first)
			}
			from, to = from-length, to-length
		}
		if whole && to >= -speck && c.closed && !joined && len(s.vertices) > first {
			s.contours[len(s.contours)-1] = c
		}
	}
}

// extend adds a curve, to the last contour or as a new one.
func (s *shapes) extend(c path.Cubic, joined bool) {
	if !joined {
		s.contours = append(s.contours, contour{from: len(s.vertices)})
		s.vertices = append(s.vertices, corner(c[0]))
	}
	if last := &s.vertices[len(s.vertices)-1]; c[1] != c[0] {
		last.out = c[1]
	}
	s.vertices = append(s.vertices, vertex{c[3], c[2], c[3]})
	s.contours[len(s.contours)-1].to = len(s.vertices)
}

func (s *shapes) length(c contour) (length float64) {
	var m measured
	for i := range c.segments() {
		curve := s.segment(c, i)
		length += m.measure(&curve)
	}
	return length
}

// chords is how many straight lines measure a curve.
const chords = 24

// measured is the distance along a curve at even steps of its parameter. For a line, only the last is set.
type measured [chords + 1]float64

// measure returns a curve's length.
func (m *measured) measure(c *path.Cubic) float64 {
	if isLine(c) {
		m[chords] = c[3].Minus(c[0]).Length()
		return m[chords]
	}
	// The chords of a cubic change by a quadratic, so two sums give each from the one before.
	const h = 1.0 / chords
	linear := c[1].Minus(c[0]).Times(3 * h)
	square := c[2].Minus(c[1].Times(2)).Plus(c[0]).Times(3 * h * h)
	cube := c[3].Minus(c[0]).Plus(c[1].Minus(c[2]).Times(3)).Times(h * h * h)
	chord, change, jerk := linear.Plus(square).Plus(cube), square.Times(2).Plus(cube.Times(6)), cube.Times(6)
	for i := range chords {
		m[i+1] = m[i] + chord.Length()
		chord, change = chord.Plus(change), change.Plus(jerk)
	}
	return m[chords]
}

func (m *measured) parameter(distance float64) float64 {
	for i := range chords {
		if distance < m[i+1] {
			return (float64(i) + (distance-m[i])/(m[i+1]-m[i])) / chords
		}
	}
	return 1
}

// part returns what lies between two distances along the measured curve.
func (m *measured) part(c *path.Cubic, from, to float64) path.Cubic {
	length := m[chords]
	if from <= 0 && to >= length {
		return *c
	}
	from, to = max(from, 0), min(to, length)
	if isLine(c) {
		a, b := c[0].Toward(c[3], from/length), c[0].Toward(c[3], to/length)
		return path.Cubic{a, a, b, b}
	}
	u, v := m.parameter(from), m.parameter(to)
	a, b := c.At(u), c.At(v)
	return path.Cubic{a, a.Plus(c.Velocity(u).Times((v - u) / 3)), b.Minus(c.Velocity(v).Times((v - u) / 3)), b}
}
