package shape

import (
	"math"
	"sort"
)

// route is a contour that is read by place: the part of its length, from 0 to 1.
// A closed route carries on past 1, round again.
type route struct {
	contour
	// places has the start of each curve, and then 1.
	places []float64
	length float64
}

func newRoute(c contour) *route {
	r := &route{contour: c, places: make([]float64, len(c.curves)+1)}
	for i := range c.curves {
		r.length += max(c.curves[i].lengthTo(1), dotLength)
		r.places[i+1] = r.length
	}
	for i := range r.places {
		r.places[i] /= r.length
	}
	return r
}

// find returns the curve at a place, counting on round a closed route.
func (r *route) find(place float64) int {
	n, laps := len(r.curves), 0.0
	if r.closed {
		laps = math.Floor(place)
	}
	return int(laps)*n + sort.Search(n-1, func(i int) bool { return r.places[i+1] > place-laps })
}

// curve returns a curve as find counts them, and the place where it starts.
func (r *route) curve(i int) (*curve, float64) {
	n := len(r.curves)
	within := (i%n + n) % n
	return &r.curves[within], r.places[within] + float64((i-within)/n)
}

// parameter returns where a place falls on a curve, or the nearer end.
func (r *route) parameter(i int, place float64) float64 {
	k, start := r.curve(i)
	_, end := r.curve(i + 1)
	if place > end-samePlace {
		return 1
	}
	if place < start+samePlace {
		return 0
	}
	return k.parameter((place-start)*r.length, (end-start)*r.length)
}

// samePlace absorbs rounding, so that a place on a joint is on it exactly.
const samePlace = 1e-12

func (r *route) at(place float64) point {
	i := r.find(place)
	k, _ := r.curve(i)
	return k.at(r.parameter(i, place))
}

// part returns the curve between two places that have no joint between them.
func (r *route) part(from, to float64) curve {
	i := r.find((from + to) / 2)
	k, _ := r.curve(i)
	return k.part(r.parameter(i, from), r.parameter(i, to))
}

// between returns the curves from one place to a later one.
func (r *route) between(from, to float64) (curves []curve) {
	for from < to-samePlace {
		next := min(r.nextJoint(from), to)
		curves, from = append(curves, r.part(from, next)), next
	}
	return curves
}

// nextJoint returns the first place after the given one where a curve ends.
func (r *route) nextJoint(place float64) float64 {
	_, end := r.curve(r.find(place+samePlace) + 1)
	return end
}

// turn returns how sharply the route bends within a distance of a place, in radians.
func (r *route) turn(place, within float64) float64 {
	here := r.at(place)
	return angleBetween(here.Minus(r.at(place-within)), r.at(place+within).Minus(here))
}

// node is a place at which two routes may be pinned together.
type node struct {
	place float64
	at    point
	// corner is how sharply the route turns at a joint here, in radians.
	corner float64
}

// nodes returns about n evenly spread places, and up to as many again to take
// in the joints, of which the sharpest come first. An open route has both its ends.
func (r *route) nodes(n int) []node {
	gap := 1 / float64(n)
	joints := make([]node, 0, 2*n+1)
	for i, place := range r.places[:len(r.curves)] {
		joint := node{place, r.curves[i].p[0], r.turn(place, gap/3)}
		last := len(joints) - 1
		switch {
		case last < 0 || len(r.curves) <= n || int(place/gap*2) != int(joints[last].place/gap*2):
			joints = append(joints, joint)
		case joint.corner > joints[last].corner && (last > 0 || r.closed):
			joints[last] = joint
		}
	}
	end := node{place: 1, at: r.end()}
	if r.closed {
		end.place += joints[0].place
	}
	joints = append(joints, end)

	nodes := make([]node, 0, n+len(joints))
	for i, next := range joints[1:] {
		nodes = append(nodes, joints[i])
		stretch := next.place - joints[i].place
		parts := math.Round(stretch / gap)
		for part := 1.0; part < parts; part++ {
			place := joints[i].place + stretch*part/parts
			nodes = append(nodes, node{place: place, at: r.at(place)})
		}
	}
	if !r.closed {
		nodes = append(nodes, end)
	}
	return nodes
}
