package tween

import "math"

// Contour is an unbroken part of a [Path], in the form that drawing libraries take.
type Contour struct {
	// Cubics are Béziers, each a start, two control points and an end. A line's
	// control points lie at its thirds.
	Cubics [][4]Point
	// Closed reports whether a close command ended the contour.
	Closed bool
}

// Contours returns the path as cubic Béziers. Those for an arc stray from it
// by at most 0.03 % of its radius, and leave out whole turns after the first thousand.
func (p Path) Contours() []Contour {
	var contours []Contour
	for i := range p.shapes {
		s := &p.shapes[i]
		if i == 0 || s.opens {
			contours = append(contours, Contour{})
		}
		c := &contours[len(contours)-1]
		c.Cubics = s.appendCubics(c.Cubics)
		c.Closed = s.closes
	}
	return contours
}

func (s shape) appendCubics(cubics [][4]Point) [][4]Point {
	if !s.arc {
		return append(cubics, s.points)
	}
	const turn, mostTurns = 2 * math.Pi, 1000
	if math.Abs(s.angle) > mostTurns*turn {
		s.angle = math.Copysign(mostTurns*turn, s.angle) + math.Mod(s.angle, turn)
	}
	// The slack keeps a quarter turn with rounded ends in one part.
	parts := max(1, math.Ceil(math.Abs(s.angle)/(turn/4)-1e-3))
	// Handles of 4/3·tan(θ/4) radii put a Bézier's middle on the arc.
	handle := 0.0
	if s.angle != 0 {
		handle = 4.0 / 3 * math.Tan(s.angle/parts/4) / s.angle
	}
	for i := range int(parts) {
		u, v := float64(i)/parts, float64(i+1)/parts
		from, to := s.at(u), s.at(v)
		cubics = append(cubics, [4]Point{from, from.plus(s.velocity(u).times(handle)), to.minus(s.velocity(v).times(handle)), to})
	}
	return cubics
}
