package shape

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/path"
)

// point is measured from the centre of the view box, whose longer side is 1.
type point = path.Point

// tiny is a distance that no screen shows.
const tiny = 1e-6

func pt(x, y float64) point { return path.Pt(x, y) }

// angleBetween returns the angle between two directions, from 0 to π.
func angleBetween(p, q point) float64 { return math.Abs(math.Atan2(p.Cross(q), p.Dot(q))) }

// bounds is a rectangle.
type bounds struct{ low, high point }

func (b bounds) including(p point) bounds {
	// Most points are inside already, and min and max are slow for floats.
	if p.X >= b.low.X && p.X <= b.high.X && p.Y >= b.low.Y && p.Y <= b.high.Y {
		return b
	}
	return bounds{pt(min(b.low.X, p.X), min(b.low.Y, p.Y)), pt(max(b.high.X, p.X), max(b.high.Y, p.Y))}
}

func (b bounds) touches(c bounds) bool {
	return b.low.X <= c.high.X && c.low.X <= b.high.X && b.low.Y <= c.high.Y && c.low.Y <= b.high.Y
}

func (b bounds) holds(c bounds) bool {
	return b.low.X <= c.low.X && c.high.X <= b.high.X && b.low.Y <= c.low.Y && c.high.Y <= b.high.Y
}

func (b bounds) grown(by float64) bounds {
	return bounds{b.low.Minus(pt(by, by)), b.high.Plus(pt(by, by))}
}

func (b bounds) center() point { return b.low.Toward(b.high, 0.5) }
func (b bounds) size() point   { return b.high.Minus(b.low) }

// curve is a cubic Bézier.
type curve struct {
	p path.Cubic
	// straight means that the control points lie at the thirds of a line.
	straight bool
}

func line(from, to point) curve {
	return curve{path.Cubic{from, from.Toward(to, 1.0/3), from.Toward(to, 2.0/3), to}, true}
}

func (c *curve) at(u float64) point       { return c.p.At(u) }
func (c *curve) velocity(u float64) point { return c.p.Velocity(u) }

// lengthTo measures up to a parameter, by five-point Gauss-Legendre quadrature.
func (c *curve) lengthTo(u float64) float64 {
	if c.straight {
		return u * c.p[3].Minus(c.p[0]).Length()
	}
	const near, far = 0.5384693101056831, 0.9061798459386640
	half := u / 2
	pair := func(node float64) float64 {
		return c.velocity(half-half*node).Length() + c.velocity(half+half*node).Length()
	}
	return half * (0.5688888888888889*c.velocity(half).Length() + 0.4786286704993665*pair(near) + 0.2369268850561891*pair(far))
}

// parameter returns where a distance falls on a curve of the given length.
func (c *curve) parameter(distance, length float64) float64 {
	u := num.Clamp(distance/length, 0, 1)
	if c.straight || u == 0 || u == 1 {
		return u
	}
	bracket := num.Bracket{Low: 0, High: 1}
	for range 20 {
		excess := c.lengthTo(u) - distance
		if math.Abs(excess) < 1e-5*length {
			break
		}
		u = bracket.Newton(u, excess, c.velocity(u).Length())
	}
	return u
}

// part returns the curve between two parameters.
func (c *curve) part(from, to float64) curve {
	if from == 0 && to == 1 {
		return *c
	}
	start, end, third := c.at(from), c.at(to), (to-from)/3
	return curve{path.Cubic{start, start.Plus(c.velocity(from).Times(third)), end.Minus(c.velocity(to).Times(third)), end}, c.straight}
}

func (c *curve) blended(d *curve, part float64) curve {
	return curve{path.Cubic{
		c.p[0].Toward(d.p[0], part), c.p[1].Toward(d.p[1], part), c.p[2].Toward(d.p[2], part), c.p[3].Toward(d.p[3], part),
	}, c.straight && d.straight}
}
