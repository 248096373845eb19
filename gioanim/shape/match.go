package shape

import (
	"cmp"
	"math"
	"slices"
)

// This file decides which contour of one shape becomes which of another.

// planner collects the tracks of a morph, for one style at a time.
type planner struct {
	search
	// joined keeps tracks between closed contours, by their first curves, since fill and stroke mostly want the same ones.
	joined map[[2]*curve]track
	style  style
	// round is set unless one of the layers is a stroke whose caps or joins are not round.
	round bool
	// tracks has a place for each of the first shape's contours, and then those that grow.
	tracks []track
}

func (p *planner) plan(from, to []contour, how style) []track {
	p.style, p.tracks = how, make([]track, len(from), len(from)+len(to))
	p.match(p.roots(from), p.roots(to), nil)
	return slices.DeleteFunc(p.tracks, func(t track) bool { return t.from.curves == nil })
}

// roots returns the regions to match first. Only a fill has regions within regions.
func (p *planner) roots(contours []contour) []*region {
	regions := newRegions(contours)
	if p.style == stroked {
		return regions
	}
	regions = slices.DeleteFunc(regions, func(r *region) bool { return len(r.inner) == 0 })
	for _, r := range regions {
		r.contour = r.sealed()
	}
	return nest(regions)
}

// directed turns only a fill's contours round.
func (p *planner) directed(r *region) contour {
	if p.style != stroked {
		return r.directed()
	}
	return r.contour
}

// match makes tracks for two lists of siblings, and for everything in them.
// The host is the track of the contours that hold them, if any do.
func (p *planner) match(from, to []*region, host *host) {
	partners := p.partners(from, to)
	taken := make([]bool, len(to))
	for i, j := range partners {
		if j >= 0 {
			taken[j] = p.pair(from[i], to[j], host)
		}
	}
	for i, j := range partners {
		if j < 0 || !taken[j] {
			p.vanish(from[i], host, false)
		}
	}
	for j, b := range to {
		if !taken[j] {
			p.vanish(b, host, true)
		}
	}
}

// pair makes the track from a to b, unless it would not fit in its host.
func (p *planner) pair(a, b *region, around *host) bool {
	t := p.join(a, b)
	if !around.admit(&t) {
		return false
	}
	p.tracks[a.index] = t
	if len(a.children)+len(b.children) > 0 {
		p.match(a.children, b.children, newHost(&t, a, b))
	}
	return true
}

func (p *planner) join(a, b *region) track {
	if !a.closed || !b.closed {
		return p.joinOpen(a.contour, b.contour, p.round)
	}
	key := [2]*curve{&a.curves[0], &b.curves[0]}
	t, known := p.joined[key]
	if !known {
		// The track may serve layers in which the contours have other origins.
		from, to := a.contour, b.contour
		from.origin, to.origin = origin{scale: 1}, origin{scale: 1}
		if a.area*b.area < 0 {
			to = to.reversed()
		}
		t = p.joinClosed(from, to)
		p.joined[key] = t
	}
	t.from.origin = a.origin.placed(t.from.origin.start, t.from.origin.scale)
	t.to.origin = b.origin.placed(t.to.origin.start, t.to.origin.scale)
	if p.style != stroked && a.outermost.area < 0 {
		return t.reversed()
	}
	return t
}

// vanish shrinks a region, and everything in it, to a point; or grows it from one.
func (p *planner) vanish(r *region, around *host, grows bool) {
	center := r.bounds.center()
	if p.style != stroked && !r.contains(center) && around != nil {
		center = r.inner[0]
	}
	target := around.carry(center, grows)
	shrink := func(r *region, duration float64) track {
		c := p.directed(r)
		spot := center.Toward(target, duration)
		dot := c.moved(func(point) point { return spot })
		dot.weight = 0
		if grows {
			return track{dot, c, 1 - duration, 1}
		}
		return track{c, dot, 0, duration}
	}
	// A hole that would not fit in its host has less time.
	duration := 1.0
	for _, shorter := range []float64{0.7, 0.5, 0.3} {
		t := shrink(r, duration)
		if around.admit(&t) {
			break
		}
		duration = shorter
	}
	for family := []*region{r}; len(family) > 0; {
		member := family[0]
		family = append(family[1:], member.children...)
		if grows {
			p.tracks = append(p.tracks, shrink(member, duration))
		} else {
			p.tracks[member.index] = shrink(member, duration)
		}
	}
}

// mismatch is the cost of turning one region into another: how far it moves and how its size changes.
func (p *planner) mismatch(a, b *region) float64 {
	if p.style != stroked && a.hole() != b.hole() {
		return math.Inf(1)
	}
	cost := a.bounds.center().Minus(b.bounds.center()).Squared() + a.bounds.size().Minus(b.bounds.size()).Squared()/2
	if p.style != stroked {
		change := math.Sqrt(math.Abs(a.area)) - math.Sqrt(math.Abs(b.area))
		return cost + change*change
	}
	if a.closed != b.closed {
		cost += 0.1
	}
	return cost
}

// partners returns, for each region of from, the index of its partner in to, or -1.
func (p *planner) partners(from, to []*region) []int {
	type offer struct {
		a, b int
		cost float64
	}
	// Leaving a region alone costs more the larger it is, so large ones find partners first.
	cost := func(a, b int) float64 {
		if b < 0 {
			return 0
		}
		return p.mismatch(from[a], to[b]) - (from[a].bounds.size().Squared()+to[b].bounds.size().Squared())/2
	}
	// Each region bids for its best few, which keeps the list short when there are thousands.
	const bids = 16
	byCost := func(x, y offer) int { return cmp.Compare(x.cost, y.cost) }
	var offers, best []offer
	for a := range from {
		best = best[:0]
		for b := range to {
			o := offer{a, b, cost(a, b)}
			if o.cost < math.Inf(1) && (len(best) < bids || o.cost < best[bids-1].cost) {
				at, _ := slices.BinarySearchFunc(best, o, byCost)
				best = slices.Insert(best, at, o)
				best = best[:min(len(best), bids)]
			}
		}
		offers = append(offers, best...)
	}
	slices.SortStableFunc(offers, byCost)

	partners, owners := slices.Repeat([]int{-1}, len(from)), slices.Repeat([]int{-1}, len(to))
	for _, o := range offers {
		if partners[o.a] < 0 && owners[o.b] < 0 {
			partners[o.a], owners[o.b] = o.b, o.a
		}
	}
	// Taking the cheapest first can leave the last to cross the others. Swaps undo that.
	const rounds = 4
	for range rounds {
		for _, o := range offers {
			rival, given := owners[o.b], partners[o.a]
			if rival < 0 || o.cost+cost(rival, given) >= cost(o.a, given)+cost(rival, o.b)-samePlace {
				continue
			}
			partners[o.a], owners[o.b], partners[rival] = o.b, o.a, given
			if given >= 0 {
				owners[given] = rival
			}
		}
	}
	return partners
}
