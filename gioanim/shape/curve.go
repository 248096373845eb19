package shape

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// point is measured from the centre of the view box, whose longer side is 1.
type point struct{ x, y float64 }

// tiny is a distance that no screen shows.
const tiny = 1e-6

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) squared() float64      { return p.dot(p) }
func (p point) length() float64       { return math.Sqrt(p.squared()) }

func (p point) toward(q point, part float64) point {
	return point{p.x + (q.x-p.x)*part, p.y + (q.y-p.y)*part}
}

// turnTo returns the angle between two directions, from 0 to π.
func (p point) turnTo(q point) float64 { return math.Abs(math.Atan2(p.cross(q), p.dot(q))) }

// bounds is a rectangle.
type bounds struct{ low, high point }

func (b bounds) including(p point) bounds {
	// Most points are inside already, and min and max are slow for floats.
	if p.x >= b.low.x && p.x <= b.high.x && p.y >= b.low.y && p.y <= b.high.y {
		return b
	}
	return bounds{point{min(b.low.x, p.x), min(b.low.y, p.y)}, point{max(b.high.x, p.x), max(b.high.y, p.y)}}
}

func (b bounds) touches(c bounds) bool {
	return b.low.x <= c.high.x && c.low.x <= b.high.x && b.low.y <= c.high.y && c.low.y <= b.high.y
}

func (b bounds) center() point { return b.low.toward(b.high, 0.5) }
func (b bounds) size() point   { return b.high.minus(b.low) }

// curve is a cubic Bézier.
type curve struct {
	p [4]point
	// straight means that the control points lie at the thirds of a line.
	straight bool
}

func line(from, to point) curve {
	return curve{[4]point{from, from.toward(to, 1.0/3), from.toward(to, 2.0/3), to}, true}
}

func (c *curve) at(u float64) point {
	a, b, d := c.p[0].toward(c.p[1], u), c.p[1].toward(c.p[2], u), c.p[2].toward(c.p[3], u)
	return a.toward(b, u).toward(b.toward(d, u), u)
}

func (c *curve) velocity(u float64) point {
	a, b, d := c.p[1].minus(c.p[0]), c.p[2].minus(c.p[1]), c.p[3].minus(c.p[2])
	return a.toward(b, u).toward(b.toward(d, u), u).times(3)
}

// lengthTo measures up to a parameter, by five-point Gauss-Legendre quadrature.
func (c *curve) lengthTo(u float64) float64 {
	if c.straight {
		return u * c.p[3].minus(c.p[0]).length()
	}
	const near, far = 0.5384693101056831, 0.9061798459386640
	half := u / 2
	pair := func(node float64) float64 {
		return c.velocity(half-half*node).length() + c.velocity(half+half*node).length()
	}
	return half * (0.5688888888888889*c.velocity(half).length() + 0.4786286704993665*pair(near) + 0.2369268850561891*pair(far))
}

// parameter returns where a distance falls on a curve of the given length.
func (c *curve) parameter(distance, length float64) float64 {
	u := num.Clamp(distance/length, 0, 1)
	if c.straight || u == 0 || u == 1 {
		return u
	}
	low, high := 0.0, 1.0
	for range 20 {
		excess := c.lengthTo(u) - distance
		if math.Abs(excess) < 1e-5*length {
			break
		}
		if excess > 0 {
			high = u
		} else {
			low = u
		}
		u -= excess / c.velocity(u).length()
		if !(u > low && u < high) {
			u = (low + high) / 2
		}
	}
	return u
}

// part returns the curve between two parameters.
func (c *curve) part(from, to float64) curve {
	if from == 0 && to == 1 {
		return *c
	}
	start, end, third := c.at(from), c.at(to), (to-from)/3
	return curve{[4]point{start, start.plus(c.velocity(from).times(third)), end.minus(c.velocity(to).times(third)), end}, c.straight}
}

func (c *curve) toward(d *curve, part float64) curve {
	return curve{[4]point{
		c.p[0].toward(d.p[0], part), c.p[1].toward(d.p[1], part), c.p[2].toward(d.p[2], part), c.p[3].toward(d.p[3], part),
	}, c.straight && d.straight}
}
