package path

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// ruler measures a curve in spans that are short enough for quadrature to be accurate.
type ruler struct {
	curve *curve
	// tolerance is the error allowed in one span.
	tolerance float64
	// goal is the distance at which to stop.
	goal float64
	// last is the latest span measured.
	last span
}

// spanAt returns the span that holds a distance along c, or else the last one.
func (c *curve) spanAt(distance float64) span {
	if c.uniform {
		return span{curve: c, to: 1, length: c.speed(0)}
	}
	// Below the floor a squared speed underflows, and halving would chase noise.
	const floor = 1e-150
	// The halves that are kept err far less than the whole that they are compared with.
	const precision = 1e-5
	rough := c.length(0, 1)
	r := ruler{curve: c, tolerance: precision*rough + floor, goal: distance}
	r.measure(0, 1, rough, 0)
	return r.last
}

// measure halves a span until its halves add up to its rough length.
func (r *ruler) measure(from, to, rough float64, depth int) {
	const maxDepth = 12
	c, middle := r.curve, (from+to)/2
	first, second := c.length(from, middle), c.length(middle, to)
	// A curve can double back nearer to its end than quadrature looks.
	velocity := c.velocity(middle)
	turnsBack := velocity.Dot(c.velocity(from)) < 0 || velocity.Dot(c.velocity(to)) < 0
	if depth < maxDepth && (turnsBack || math.Abs(first+second-rough) > r.tolerance) {
		r.measure(from, middle, first, depth+1)
		if r.last.end() <= r.goal {
			r.measure(middle, to, second, depth+1)
		}
		return
	}
	r.last = span{curve: c, from: from, to: middle, distance: r.last.end(), length: first}
	if r.last.end() <= r.goal {
		r.last = span{curve: c, from: middle, to: to, distance: r.last.end(), length: second}
	}
}

func (s span) end() float64 { return s.distance + s.length }

// parameter returns the curve's parameter at a distance into the span, by Newton's method.
func (s span) parameter(distance float64) float64 {
	c := s.curve
	if s.to-s.from == 1 {
		s = c.spanAt(distance)
		distance -= s.distance
	}
	bracket := num.Bracket{Low: s.from, High: s.to}
	u := num.Clamp(s.from+(s.to-s.from)*distance/s.length, s.from, s.to)
	if c.uniform {
		return u
	}
	for range 32 {
		excess := c.length(s.from, u) - distance
		if math.Abs(excess) <= 1e-9*s.length {
			break
		}
		u = bracket.Newton(u, excess, c.speed(u))
	}
	return u
}
