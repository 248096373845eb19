package shape

import (
	"cmp"
	"math"
	"slices"
)

// This file decides which point of one contour goes to which of another.
//
// It is elastic matching. A stretch of length a that is paired with one of
// length b, at an angle θ to it, costs a + b - 2·√(ab)·cos θ: nothing for like
// stretches, and most for opposite ones, which are what would turn a shape
// inside out. Dynamic programming finds the cheapest pairing of the whole.

const (
	// longestStride is the most nodes that one stretch spans.
	longestStride = 3
	// travelCost weighs the distance that points move against the stretching of edges.
	travelCost = 1.5
	// cornerBonus favours pinning a corner to a corner.
	cornerBonus = 0.012
	// sharpTurn is the least angle that counts as a corner.
	sharpTurn = 0.3
)

// pin ties a place on one route to a place on the other.
type pin struct {
	a, b float64
	// corners is the lesser of the two nodes' turns.
	corners float64
}

// station is a node as the search reads it, in a frame that leaves out the route's position and size.
type station struct {
	node
	// strides[k] is the stretch that comes from k nodes back: its length, and its chord over the root of that.
	strides [longestStride + 1]struct {
		length float64
		chord  point
	}
}

// chain is a route's stations. Those of a closed route go round twice, so that any may be the start.
type chain struct {
	stations []station
	// steps is how many lead once from the start to the end.
	steps int
}

func newChain(r *route, n int) chain {
	nodes := r.nodes(n)
	c := chain{steps: len(nodes) - 1}
	if r.closed {
		c.steps = len(nodes)
		for i := range c.steps {
			again := nodes[i]
			again.place++
			nodes = append(nodes, again)
		}
	}
	box := bounds{nodes[0].at, nodes[0].at}
	for _, n := range nodes {
		box = box.including(n.at)
	}
	c.stations = make([]station, len(nodes))
	for i, n := range nodes {
		s := &c.stations[i]
		s.node = n
		s.at = n.at.minus(box.center()).times(1 / (box.size().length() + tiny))
		for k := 1; k <= min(i, longestStride); k++ {
			length := n.place - nodes[i-k].place
			s.strides[k].length = length
			s.strides[k].chord = n.at.minus(nodes[i-k].at).times(1 / (r.length * math.Sqrt(length+samePlace)))
		}
	}
	return c
}

func (c chain) from(start int) []station { return c.stations[start : start+c.steps+1] }

// strides are the moves of the search, in nodes of each route. Those with a 0 shrink a stretch to a point.
var strides = [...]struct{ a, b int }{{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 3}, {3, 2}, {1, 0}, {0, 1}}

// pairing is a way through two lists of stations, from their starts to their ends.
type pairing struct {
	pins []pin
	cost float64
	// middle is a firm pin far from both ends, as indexes into the lists.
	middle struct{ a, b int }
}

// search keeps its table between runs.
type search struct {
	costs []float64
	moves []uint8
}

func (s *search) run(a, b []station) pairing {
	width := len(b)
	s.costs = slices.Grow(s.costs[:0], len(a)*width)[:len(a)*width]
	s.moves = slices.Grow(s.moves[:0], len(a)*width)[:len(a)*width]
	for i := range a {
		p := &a[i]
		for j := range b {
			q := &b[j]
			travel := travelCost * p.at.minus(q.at).squared()
			best, move := math.Inf(1), 0
			if i+j == 0 {
				best = 0
			}
			for m, stride := range &strides {
				if stride.a > i || stride.b > j {
					continue
				}
				u, v := &p.strides[stride.a], &q.strides[stride.b]
				cost := s.costs[(i-stride.a)*width+j-stride.b] + (u.length+v.length)*(1+travel) - 2*u.chord.dot(v.chord)
				if stride.a*stride.b > 0 && p.corner > sharpTurn && q.corner > sharpTurn {
					cost -= cornerBonus * min(p.corner, q.corner)
				}
				if cost < best {
					best, move = cost, m
				}
			}
			s.costs[i*width+j], s.moves[i*width+j] = best, uint8(move)
		}
	}
	return s.trace(a, b)
}

func (s *search) trace(a, b []station) pairing {
	result := pairing{cost: s.costs[len(s.costs)-1], pins: make([]pin, 0, len(a)+len(b))}
	firmest := -1.0
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; {
		p := pin{a[i].place, b[j].place, min(a[i].corner, b[j].corner)}
		result.pins = append(result.pins, p)
		firmness := (p.corners + sharpTurn) * float64(min(i, len(a)-1-i))
		if firmness > firmest {
			firmest, result.middle.a, result.middle.b = firmness, i, j
		}
		stride := strides[s.moves[i*len(b)+j]]
		i, j = i-stride.a, j-stride.b
	}
	slices.Reverse(result.pins)
	return result
}

// alignOpen pairs two routes from end to end.
func (s *search) alignOpen(a, b *route, n int) pairing {
	return s.run(newChain(a, n).from(0), newChain(b, n).from(0))
}

// alignClosed pairs two closed routes, and chooses where they start.
func (s *search) alignClosed(a, b *route, n int) pairing {
	ca, cb := newChain(a, n), newChain(b, n)
	best := pairing{cost: math.Inf(1)}
	for _, start := range likelyStarts(ca, cb) {
		p := s.run(ca.from(0), cb.from(start))
		if p.cost < best.cost {
			best = p
			best.middle.b += start
		}
	}
	// The start was a guess, but the search chose the middle freely.
	return s.run(ca.from(best.middle.a%ca.steps), cb.from(best.middle.b%cb.steps))
}

// likelyStarts returns the stations of b that best suit a's first, were both travelled at an even pace.
func likelyStarts(a, b chain) []int {
	costs := make([]float64, b.steps)
	for start := range costs {
		stations, j := b.from(start), 0
		for _, p := range a.from(0)[1:] {
			for j < b.steps && stations[j].place-stations[0].place < p.place-a.stations[0].place-samePlace {
				j++
			}
			u, v := p.strides[1], stations[j].strides[1]
			agreement := u.chord.dot(v.chord) / math.Sqrt(u.length*v.length+samePlace)
			costs[start] += u.length * (2*travelCost*p.at.minus(stations[j].at).squared() - agreement)
		}
	}
	var starts []int
	for i, cost := range costs {
		if cost <= costs[(i+1)%b.steps] && cost <= costs[(i+b.steps-1)%b.steps] {
			starts = append(starts, i)
		}
	}
	slices.SortStableFunc(starts, func(i, j int) int { return cmp.Compare(costs[i], costs[j]) })
	return starts[:min(len(starts), 2)]
}
