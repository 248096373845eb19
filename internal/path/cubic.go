package path

// Cubic is a cubic Bézier: a start, two control points and an end.
type Cubic [4]Point

// At returns the point at a parameter, by de Casteljau's algorithm.
func (c *Cubic) At(u float64) Point {
	a, b, d := c[0].Toward(c[1], u), c[1].Toward(c[2], u), c[2].Toward(c[3], u)
	return a.Toward(b, u).Toward(b.Toward(d, u), u)
}

// Velocity returns the derivative of At.
func (c *Cubic) Velocity(u float64) Point {
	a, b, d := c[1].Minus(c[0]), c[2].Minus(c[1]), c[3].Minus(c[2])
	return a.Toward(b, u).Toward(b.Toward(d, u), u).Times(3)
}
