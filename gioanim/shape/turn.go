package shape

import (
	"cmp"
	"math"
	"slices"
)

// turn is a rotation about a pivot. A shape that is only another
// one turned, like an arrow that points the other way, is morphed by turning
// it, since points that went straight there would pass through each other.
type turn struct {
	angle float64
	pivot point
}

// rotation is a turn at one moment. The zero rotation changes nothing.
type rotation struct {
	pivot point
	// sin and versine are the angle's sine, and 1 less its cosine.
	sin, versine float64
}

func (t turn) at(progress float64) rotation {
	if t.angle == 0 {
		return rotation{}
	}
	// A spring may carry the turn on by as much again.
	sin, cos := math.Sincos(t.angle * min(max(progress, -1), 2))
	return rotation{t.pivot, sin, 1 - cos}
}

func (r rotation) apply(p point) point {
	arm := p.Minus(r.pivot)
	return p.Plus(pt(-arm.Y, arm.X).Times(r.sin)).Minus(arm.Times(r.versine))
}

// undo returns the layers that the whole turn brings to the given ones.
func (t turn) undo(layers []layer) []layer {
	if t.angle == 0 {
		return layers
	}
	back := t.at(-1)
	undone := make([]layer, len(layers))
	for i, l := range layers {
		undone[i].coat = l.coat
		for _, c := range l.contours {
			undone[i].contours = append(undone[i].contours, c.moved(back.apply))
		}
	}
	return undone
}

// profile is the edges of some contours, centred on their centre of mass, and
// scaled so that the farthest corner is 1 away.
type profile struct {
	edges    [][2]point
	center   point
	farthest point
	length   float64
}

func newProfile(contours []contour) profile {
	var o profile
	for _, c := range contours {
		points := c.polygon()
		for i, p := range points[1:] {
			length := p.Minus(points[i]).Length() + dotLength
			o.edges = append(o.edges, [2]point{points[i], p})
			o.length += length
			o.center = o.center.Toward(p.Toward(points[i], 0.5), length/o.length)
		}
	}
	for _, edge := range o.edges {
		for _, p := range edge {
			if p.Minus(o.center).Squared() > o.farthest.Squared() {
				o.farthest = p.Minus(o.center)
			}
		}
	}
	scale := 1 / (o.farthest.Length() + tiny)
	for i, edge := range o.edges {
		o.edges[i] = [2]point{edge[0].Minus(o.center).Times(scale), edge[1].Minus(o.center).Times(scale)}
	}
	o.length *= scale
	return o
}

// alike is how far apart two profiles may be and still count as the same.
const alike = 0.025

// findTurn returns the least turn that makes one shape the other, but for size and place, if there is one.
func findTurn(from, to []contour) turn {
	if len(from) != len(to) {
		return turn{}
	}
	a, b := newProfile(from), newProfile(to)
	if math.Abs(a.length-b.length) >= alike*a.length {
		return turn{}
	}
	// This bias settles ties, as between the two half turns.
	const clockwise = 0.01
	// The farthest corner of one must go to a farthest corner of the other.
	angles := []float64{0}
	for _, edge := range b.edges {
		for _, p := range edge {
			if p.Length() > 1-alike/4 {
				angle := math.Atan2(a.farthest.Cross(p), a.farthest.Dot(p))
				angles = append(angles, clockwise+math.Remainder(angle-clockwise, 2*math.Pi))
			}
		}
	}
	slices.SortFunc(angles, func(x, y float64) int { return cmp.Compare(math.Abs(x-clockwise), math.Abs(y-clockwise)) })
	const mostTries = 64
	angles = slices.Compact(angles)
	for _, angle := range angles[:min(len(angles), mostTries)] {
		if a.liesOn(b, angle) && b.liesOn(a, -angle) {
			return turnBetween(a.center, b.center, angle)
		}
	}
	return turn{}
}

// turnBetween finds the pivot about which an angle takes one point to another.
func turnBetween(from, to point, angle float64) turn {
	if math.Abs(angle) < alike {
		return turn{}
	}
	half := to.Minus(from).Times(0.5)
	return turn{angle, from.Plus(half).Plus(pt(-half.Y, half.X).Times(1 / math.Tan(angle/2)))}
}

// liesOn reports whether a sample of the profile, when turned, is near the other.
func (o profile) liesOn(other profile, angle float64) bool {
	const samples = 48
	r := turn{angle: angle}.at(1)
	for i := 0; i < len(o.edges); i += 1 + len(o.edges)/samples {
		edge := o.edges[i]
		if !other.near(r.apply(edge[0])) || !other.near(r.apply(edge[0].Toward(edge[1], 0.5))) {
			return false
		}
	}
	return true
}

func (o profile) near(p point) bool {
	return slices.ContainsFunc(o.edges, func(edge [2]point) bool {
		along := edge[1].Minus(edge[0])
		part := min(max(p.Minus(edge[0]).Dot(along)/(along.Squared()+tiny*tiny), 0), 1)
		return edge[0].Toward(edge[1], part).Minus(p).Squared() < alike*alike
	})
}
