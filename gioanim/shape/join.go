package shape

import (
	"math"
	"slices"
)

// Tastes are tried in turn, until one gives a track with no flaw to speak of.
var (
	closedTastes = []taste{{stretch: 0.7, travel: 4, corner: 0.04}, {travel: 20, corner: 0.012}, {stretch: 4, travel: 1, corner: 0.05}}
	openTastes   = []taste{{stretch: 4, travel: 3, corner: 0.12}, {stretch: 0.5, travel: 3, corner: 0.012}}
)

func leastFlawed(tastes []taste, try func(taste) track) track {
	const slight = 0.01
	var best track
	least := math.Inf(1)
	for i, taste := range tastes {
		t := try(taste)
		flaw := t.flaw()
		if i == 0 || flaw < least-slight {
			best, least = t, flaw
		}
		if least < slight {
			break
		}
	}
	return best
}

// nodeCount is higher for longer routes, which have more to match and show a poor match more.
func nodeCount(a, b *route) int {
	return int(min(max(11*math.Sqrt(a.length+b.length+tiny), 12), 32))
}

// joinClosed returns the track between two contours that run the same way round.
func (s *search) joinClosed(from, to contour) track {
	a, b := newRoute(from), newRoute(to)
	n := nodeCount(a, b)
	ca, cb := newChain(a, n), newChain(b, n)
	return leastFlawed(closedTastes, func(t taste) track { return cut(a, b, s.runClosed(ca, cb, t).pins, n) })
}

// joinOpen returns the track between two contours of which at least one is open.
// round says whether the stroke has round caps and joins at both ends of the morph.
func (s *search) joinOpen(from, to contour, round bool) track {
	if from.closed {
		return s.joinOpen(to, from, round).backward()
	}
	if to.closed {
		to = to.openedNear(from.start().Toward(from.end(), 0.5), from, round)
	}
	a, ways := newRoute(from), [...]*route{newRoute(to), newRoute(to.reversed())}
	n := nodeCount(a, ways[0])
	stations := newChain(a, n).stations
	return leastFlawed(openTastes, func(t taste) track {
		var best pairing
		var b *route
		for _, way := range ways {
			p := s.run(stations, newChain(way, n).stations, t)
			if b == nil || p.cost < best.cost {
				best, b = p, way
			}
		}
		return cut(a, b, best.pins, n)
	})
}

// openedNear cuts a closed contour where an open one has its gap, so that the gap closes on the cut.
func (c contour) openedNear(gap point, open contour, round bool) contour {
	r := newRoute(c)
	theirs, ours := boundsOf(open.polygon()), boundsOf(c.polygon())
	gap = ours.center().Plus(gap.Minus(theirs.center()).Times(ours.size().Length() / (theirs.size().Length() + tiny)))
	place, nearest := 0.0, math.Inf(1)
	for _, n := range r.nodes(32) {
		// A corner hides the cut best, unless two caps would not look like its join.
		distance := n.at.Minus(gap).Length() / (1 + n.corner/4)
		if !round && n.corner > sharpTurn {
			distance += farthest
		}
		if distance < nearest {
			place, nearest = n.place, distance
		}
	}
	return contour{curves: r.between(place, place+1), weight: c.weight, origin: c.origin.placed(-place, 1)}
}

// simplify appends the pins that matter, but not the first. The search's changes
// of pace from node to node would show as ripples, so it keeps only the corners,
// and pins that an even pace would miss by more than the tolerance.
func simplify(kept, pins []pin, tolerance float64) []pin {
	first, last := pins[0], pins[len(pins)-1]
	chord := pt(last.a-first.a, last.b-first.b)
	split, worst := 0, tolerance
	for i := 1; i < len(pins)-1; i++ {
		miss := math.Abs(chord.Cross(pt(pins[i].a-first.a, pins[i].b-first.b))) / (chord.Length() + samePlace)
		if pins[i].corners > sharpTurn {
			// Among equals the middle one keeps the recursion shallow.
			miss += 1 + float64(min(i, len(pins)-i))
		}
		if miss > worst {
			split, worst = i, miss
		}
	}
	if split == 0 {
		return append(kept, last)
	}
	return simplify(simplify(kept, pins[:split+1], tolerance), pins[split:], tolerance)
}

// cut splits two routes at each other's joints, so that neither changes its form.
func cut(a, b *route, pins []pin, nodes int) track {
	most := len(a.curves) + len(b.curves) + len(pins)/4
	t := track{end: 1, from: a.contour, to: b.contour}
	t.from.curves, t.to.curves = make([]curve, 0, most), make([]curve, 0, most)
	here, start, first := pins[0], pins[0], 0
	for _, goal := range simplify(nil, pins, 0.6/float64(nodes)) {
		for here.a < goal.a-samePlace || here.b < goal.b-samePlace {
			if math.Abs(here.a-1) < 2*samePlace && a.closed {
				start, first = here, len(t.from.curves)
			}
			next := nextCut(a, b, here, goal)
			t.from.curves = append(t.from.curves, a.part(here.a, next.a))
			t.to.curves = append(t.to.curves, b.part(here.b, next.b))
			here = next
		}
	}
	// A closed track starts where its first contour does.
	t.from.origin, t.to.origin = a.origin.placed(-start.a, 1), b.origin.placed(-start.b, 1)
	t.from.curves = slices.Concat(t.from.curves[first:], t.from.curves[:first])
	t.to.curves = slices.Concat(t.to.curves[first:], t.to.curves[:first])
	return t
}

// nextCut goes from here toward the goal at an even pace, as far as the first joint of either route.
func nextCut(a, b *route, here, goal pin) pin {
	reach := func(r *route, from, to float64) (joint, part float64) {
		joint = r.nextJoint(from)
		if joint >= to-samePlace {
			return to, 1
		}
		return joint, (joint - from) / (to - from)
	}
	jointA, partA := reach(a, here.a, goal.a)
	jointB, partB := reach(b, here.b, goal.b)
	// Joints that nearly meet are made to, which saves a sliver of a curve.
	const nearly = 0.004
	apart := math.Abs(partA-partB) * max(goal.a-here.a, goal.b-here.b)
	switch {
	case apart < nearly:
		return pin{a: jointA, b: jointB}
	case partA < partB:
		return pin{a: jointA, b: here.b + (goal.b-here.b)*partA}
	default:
		return pin{a: here.a + (goal.a-here.a)*partB, b: jointB}
	}
}
