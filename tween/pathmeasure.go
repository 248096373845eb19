package tween

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// ruler measures a shape in stretches that are short enough for quadrature to be accurate.
type ruler struct {
	shape *shape
	// tolerance is the error allowed in one stretch.
	tolerance float64
	// goal is the distance at which to stop.
	goal float64
	// last is the latest stretch measured.
	last piece
}

// stretchAt returns the stretch that holds a distance along s, or else the last one.
func (s *shape) stretchAt(distance float64) piece {
	if s.even {
		return piece{shape: s, to: 1, length: s.speed(0)}
	}
	// Below the floor a squared speed underflows, and halving would chase noise.
	const floor = 1e-150
	// The halves that are kept err far less than the whole that they are compared with.
	const precision = 1e-5
	rough := s.length(0, 1)
	r := ruler{shape: s, tolerance: precision*rough + floor, goal: distance}
	r.measure(0, 1, rough, 0)
	return r.last
}

// measure halves a stretch until its halves add up to its rough length.
func (r *ruler) measure(from, to, rough float64, depth int) {
	const maxDepth = 12
	s, middle := r.shape, (from+to)/2
	first, second := s.length(from, middle), s.length(middle, to)
	// A curve can double back nearer to its end than quadrature looks.
	velocity := s.velocity(middle)
	turnsBack := velocity.dot(s.velocity(from)) < 0 || velocity.dot(s.velocity(to)) < 0
	if depth < maxDepth && (turnsBack || math.Abs(first+second-rough) > r.tolerance) {
		r.measure(from, middle, first, depth+1)
		if r.last.end() <= r.goal {
			r.measure(middle, to, second, depth+1)
		}
		return
	}
	r.last = piece{shape: s, from: from, to: middle, distance: r.last.end(), length: first}
	if r.last.end() <= r.goal {
		r.last = piece{shape: s, from: middle, to: to, distance: r.last.end(), length: second}
	}
}

func (p piece) end() float64 { return p.distance + p.length }

// parameter returns the shape's parameter at a distance into the piece, by Newton's method.
func (p piece) parameter(distance float64) float64 {
	s := p.shape
	if p.to-p.from == 1 {
		p = s.stretchAt(distance)
		distance -= p.distance
	}
	low, high := p.from, p.to
	u := num.Clamp(low+(high-low)*distance/p.length, low, high)
	if s.even {
		return u
	}
	for range 32 {
		excess := s.length(p.from, u) - distance
		if math.Abs(excess) <= 1e-9*p.length {
			break
		}
		if excess > 0 {
			high = u
		} else {
			low = u
		}
		u -= excess / s.speed(u)
		// Where the curve nearly stops, a step can leap out of the bracket.
		if !(u > low && u < high) {
			u = (low + high) / 2
		}
	}
	return u
}
