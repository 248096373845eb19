package shape

import (
	"math"
	"slices"
)

// host is a moving contour that holds others. A hole would be painted solid
// where it left the host or met another hole, so each is checked on the way.
// A nil host admits everything.
type host struct {
	from, to *region
	flow     flow
	self     snapshots
	guests   []snapshots
}

var checks = [...]float64{0.1, 0.3, 0.5, 0.7, 0.9}

// snapshots is a track at each of the checks, or nil where it has vanished.
type snapshots [len(checks)]*region

func (t *track) snapshots() (s snapshots) {
	for i, progress := range checks {
		b := t.at(progress)
		if b.weight > 0 {
			s[i] = regionWithin(b.sketch(make([]point, 0, min(2*len(b.from), 100)+1)))
		}
	}
	return s
}

func newHost(t *track, from, to *region) *host {
	return &host{from: from, to: to, flow: newFlow([]track{*t}), self: t.snapshots()}
}

// admit takes a track in, if it stays inside and clear of the others.
func (h *host) admit(t *track) bool {
	if h == nil {
		return true
	}
	guest := t.snapshots()
	for i, r := range guest {
		if r == nil {
			continue
		}
		if r.strays(h.self[i], false) {
			return false
		}
		for _, other := range h.guests {
			if other[i] != nil && r.bounds.touches(other[i].bounds) && (r.strays(other[i], true) || other[i].strays(r, true)) {
				return false
			}
		}
	}
	// Past this many, holes are too small for a meeting to show, and checking would be quadratic.
	const mostGuests = 64
	if len(h.guests) < mostGuests {
		h.guests = append(h.guests, guest)
	}
	return true
}

// strays reports whether some point of r is well inside another region, or well outside.
// Being just so is no fault, since contours may share an edge.
func (r *region) strays(other *region, inside bool) bool {
	const slack = 0.006
	return slices.ContainsFunc(r.points, func(p point) bool {
		for _, nudge := range [...]point{{}, pt(slack, slack), pt(-slack, slack), pt(slack, -slack), pt(-slack, -slack)} {
			if other.contains(p.Plus(nudge)) != inside {
				return false
			}
		}
		return true
	})
}

// carry returns where the host takes a point inside it, or with back, where it brings it from.
func (h *host) carry(p point, back bool) point {
	if h == nil {
		return p
	}
	flow, end := h.flow, h.to
	if back {
		flow, end = flow.reversed(), h.from
	}
	carried := p.Plus(flow.at(p))
	if end.contains(carried) {
		return carried
	}
	nearest := math.Inf(1)
	for _, inner := range end.inner {
		distance := inner.Minus(carried).Squared()
		if distance < nearest {
			p, nearest = inner, distance
		}
	}
	return p
}
