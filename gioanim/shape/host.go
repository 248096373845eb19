package shape

import "math"

// host is a moving contour that holds others. A hole that left it would be
// painted as a solid, so each is checked on the way. A nil host holds everything.
type host struct {
	from, to *region
	flow     flow
	// between is the contour at each of the checks.
	between [len(checks)]*region
}

var checks = [...]float64{0.15, 0.3, 0.5, 0.7, 0.85}

func newHost(t *track, from, to *region) *host {
	h := &host{from: from, to: to, flow: newFlow([]track{*t})}
	for i, progress := range checks {
		h.between[i] = newRegion(pose{tracks: []track{*t}, progress: progress}.contours()[0])
	}
	return h
}

// holds reports whether a track stays inside.
func (h *host) holds(t *track) bool {
	if h == nil {
		return true
	}
	for i, progress := range checks {
		b := t.at(progress)
		if b.weight == 0 {
			continue
		}
		const samples = 24
		for j := 0; j < len(b.from); j += 1 + len(b.from)/samples {
			k := b.curve(j)
			if !h.between[i].reaches(k.p[0]) || !h.between[i].reaches(k.at(0.5)) {
				return false
			}
		}
	}
	return true
}

// reaches is contains with some slack, for contours that share an edge.
func (r *region) reaches(p point) bool {
	const slack = 0.003
	return r.contains(p) || r.contains(p.plus(point{slack, slack})) || r.contains(p.plus(point{-slack, slack})) ||
		r.contains(p.plus(point{slack, -slack})) || r.contains(p.plus(point{-slack, -slack}))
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
	carried := p.plus(flow.at(p))
	if end.contains(carried) {
		return carried
	}
	nearest := math.Inf(1)
	for _, inner := range end.inner {
		distance := inner.minus(carried).squared()
		if distance < nearest {
			p, nearest = inner, distance
		}
	}
	return p
}
