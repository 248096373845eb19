package path

import "math"

// Contour is an unbroken part of a [Path], as cubic Béziers.
type Contour struct {
	// Cubics has at least one. A line's control points lie at its thirds.
	Cubics []Cubic
	// Closed reports whether a close command ended the contour.
	Closed bool
}

// Contours returns the path as cubic Béziers. Those for an arc stray from it
// by at most 0.03 % of its radius, and leave out whole turns after the first thousand.
func (p Path) Contours() []Contour {
	var contours []Contour
	for i := range p.curves {
		c := &p.curves[i]
		if i == 0 || c.opens {
			contours = append(contours, Contour{})
		}
		contour := &contours[len(contours)-1]
		contour.Cubics = c.appendCubics(contour.Cubics)
		contour.Closed = c.closes
	}
	return contours
}

func (c curve) appendCubics(cubics []Cubic) []Cubic {
	if !c.arc {
		return append(cubics, c.points)
	}
	const turn, mostTurns = 2 * math.Pi, 1000
	if math.Abs(c.angle) > mostTurns*turn {
		c.angle = math.Copysign(mostTurns*turn, c.angle) + math.Mod(c.angle, turn)
	}
	// The slack keeps a quarter turn with rounded ends in one part.
	parts := max(1, math.Ceil(math.Abs(c.angle)/(turn/4)-1e-3))
	// Handles of 4/3·tan(θ/4) radii put a Bézier's middle on the arc.
	handle := 0.0
	if c.angle != 0 {
		handle = 4.0 / 3 * math.Tan(c.angle/parts/4) / c.angle
	}
	for i := range int(parts) {
		u, v := float64(i)/parts, float64(i+1)/parts
		from, to := c.at(u), c.at(v)
		cubics = append(cubics, Cubic{from, from.Plus(c.velocity(u).Times(handle)), to.Minus(c.velocity(v).Times(handle)), to})
	}
	return cubics
}
