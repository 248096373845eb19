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
	// sharpTurn is the least angle that counts as a corner.
	sharpTurn = 0.3
)

// taste weighs other costs against that of turning edges.
type taste struct {
	// stretch is charged on (√a - √b)². Without it a V turns over by sliding along itself.
	stretch float64
	// travel is charged on the squared distance that points move.
	travel float64
	// corner is earned for each radian where a corner is pinned to a corner.
	corner float64
}

// pin ties a place on one route to a place on the other.
type pin struct {
	a, b float64
	// corners is the lesser of the two nodes' turns.
	corners float64
}

// station is a node as the search reads it, in a frame that leaves out the route's position and size.
type station struct {
	node
	// back[k] is the stretch that comes from k nodes back.
	back [longestStride + 1]stretch
}

type stretch struct {
	length, root float64
	// chord is divided by the root. It is shorter where the stretch bends, which counts against skipping a corner.
	chord point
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
		s.at = n.at.Minus(box.center()).Times(1 / (box.size().Length() + tiny))
		for k := 1; k <= min(i, longestStride); k++ {
			length := n.place - nodes[i-k].place
			root := math.Sqrt(length + samePlace)
			s.back[k] = stretch{length, root, n.at.Minus(nodes[i-k].at).Times(1 / (r.length * root))}
		}
	}
	return c
}

func (c chain) from(start int) []station { return c.stations[start : start+c.steps+1] }

// strides are the moves of the search, in nodes of each route. The first two shrink a stretch to a point.
var strides = [...]struct{ a, b int }{{1, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}}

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

func (s *search) run(a, b []station, t taste) pairing {
	// A margin of impossible cells, above and to the left, saves checking each stride.
	const margin = longestStride
	width := len(b) + margin
	cells := (len(a) + margin) * width
	s.costs = slices.Grow(s.costs[:0], cells)[:cells]
	s.moves = slices.Grow(s.moves[:0], len(a)*len(b))[:len(a)*len(b)]
	costs := s.costs
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	costs[margin*width+margin] = 0
	for i := range a {
		p := &a[i]
		for j := range b {
			q := &b[j]
			// No good pairing lets one route get this far ahead of the other.
			const lead = 0.3
			if i+j == 0 || math.Abs(p.place-a[0].place-q.place+b[0].place) > lead {
				continue
			}
			cell := (i+margin)*width + j + margin
			rate := 1 + t.stretch + t.travel*p.at.Minus(q.at).Squared()
			best, move := costs[cell-width]+rate*p.back[1].length, 0
			cost := costs[cell-1] + rate*q.back[1].length
			if cost < best {
				best, move = cost, 1
			}
			bonus := 0.0
			if p.corner > sharpTurn && q.corner > sharpTurn {
				bonus = t.corner * min(p.corner, q.corner)
			}
			for m := 2; m < len(strides); m++ {
				stride := strides[m]
				u, v := &p.back[stride.a], &q.back[stride.b]
				cost = costs[cell-stride.a*width-stride.b] + rate*(u.length+v.length) - 2*(u.chord.Dot(v.chord)+t.stretch*u.root*v.root) - bonus
				if cost < best {
					best, move = cost, m
				}
			}
			costs[cell], s.moves[i*len(b)+j] = best, uint8(move)
		}
	}
	return s.trace(a, b)
}

func (s *search) trace(a, b []station) pairing {
	result := pairing{cost: s.costs[len(s.costs)-1], pins: make([]pin, 0, len(a)+len(b))}
	firmest := -1.0
	for i, j := len(a)-1, len(b)-1; ; {
		p := pin{a[i].place, b[j].place, min(a[i].corner, b[j].corner)}
		result.pins = append(result.pins, p)
		if i+j == 0 {
			break
		}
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

// runClosed pairs two closed chains, and chooses where they start.
func (s *search) runClosed(ca, cb chain, t taste) pairing {
	best := pairing{cost: math.Inf(1)}
	for _, start := range likelyStarts(ca, cb, t) {
		p := s.run(ca.from(0), cb.from(start), t)
		if p.cost < best.cost {
			best = p
			best.middle.b += start
		}
	}
	// The start was a guess, but the search chose the middle freely.
	return s.run(ca.from(best.middle.a%ca.steps), cb.from(best.middle.b%cb.steps), t)
}

// likelyStarts returns the stations of b that best suit a's first, were both travelled at an even pace.
func likelyStarts(a, b chain, t taste) []int {
	costs := make([]float64, b.steps)
	for start := range costs {
		stations, j := b.from(start), 0
		for i := range a.steps {
			p := &a.stations[i+1]
			for j < b.steps && stations[j].place-stations[0].place < p.place-a.stations[0].place-samePlace {
				j++
			}
			u, v := &p.back[1], &stations[j].back[1]
			agreement := u.chord.Dot(v.chord) / (u.root*v.root + samePlace)
			costs[start] += u.length * (t.travel*p.at.Minus(stations[j].at).Squared() - agreement)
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
