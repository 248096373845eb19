package path

import "math"

// curve is a segment placed at its start. It is a cubic Bézier, or an arc of an ellipse.
type curve struct {
	// points are the Bézier's. An arc's are its start, the radius that leads to the
	// start, the radius a quarter of a turn later, and its end.
	points Cubic
	// angle is how far an arc turns, in radians.
	angle float64
	arc   bool
	// uniform is set for lines and circles, whose speed is constant.
	uniform bool
	// opens marks the first curve of a contour, and closes the line of a close command.
	opens, closes bool
}

func (c *curve) at(u float64) Point {
	p := &c.points
	if u == 1 {
		return p[3]
	}
	if c.arc {
		// Half angles, because cos - 1 loses every digit on a flat arc.
		sin, cos := math.Sincos(c.angle * u / 2)
		return p[0].Plus(p[2].Times(cos).Minus(p[1].Times(sin)).Times(2 * sin))
	}
	return p.At(u)
}

func (c *curve) velocity(u float64) Point {
	p := &c.points
	if c.arc {
		sin, cos := math.Sincos(c.angle * u)
		return p[2].Times(cos).Minus(p[1].Times(sin)).Times(c.angle)
	}
	return p.Velocity(u)
}

func (c *curve) speed(u float64) float64 {
	if !c.arc { // Measuring is mostly this, so it is spared a call.
		return c.points.Velocity(u).Length()
	}
	return c.velocity(u).Length()
}

// length integrates speed by three-point Gauss-Legendre quadrature.
func (c *curve) length(from, to float64) float64 {
	const node = 0.7745966692414834 // √(3/5)
	middle, half := (from+to)/2, (to-from)/2
	return half * (8*c.speed(middle) + 5*(c.speed(middle-node*half)+c.speed(middle+node*half))) / 9
}
