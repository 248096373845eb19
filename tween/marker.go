package tween

import (
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Markers inside loops are never listed: they are found by arithmetic, one at a
// time, so that crossing a million iterations costs nothing until they are polled.

type marker struct {
	at   time.Duration
	name string
	// loopsBefore counts the marked loops given before it, to keep ties in order.
	loopsBefore int
}

// nextMarker returns the time of the nearest marker at t or beyond it, looking
// forwards or backwards.
func (s *score) nextMarker(t time.Duration, backwards bool) (at time.Duration, found bool) {
	if backwards {
		if i := sort.Search(len(s.markers), func(i int) bool { return s.markers[i].at > t }); i > 0 {
			at, found = s.markers[i-1].at, true
		}
	} else if i := s.firstMarkerFrom(t); i < len(s.markers) {
		at, found = s.markers[i].at, true
	}
	for _, l := range s.marked {
		local, ok := l.nextMarker(nanos.Sub(t, l.origin), backwards)
		if other := nanos.Add(l.origin, local); ok && other >= 0 && (!found || (other > at) == backwards) {
			at, found = other, true
		}
	}
	return at, found
}

func (s *score) firstMarkerFrom(t time.Duration) int {
	return sort.Search(len(s.markers), func(i int) bool { return s.markers[i].at >= t })
}

func (l *loop) nextMarker(t time.Duration, backwards bool) (time.Duration, bool) {
	if backwards && t < 0 || !backwards && t > l.length() {
		return 0, false
	}
	period := l.body.end
	if period == 0 {
		return 0, true
	}
	t = max(0, min(t, l.length()))
	// On a boundary two iterations touch t, and the next marker may be one further on.
	first, step := int64(t/period)-1, int64(1)
	if backwards {
		first, step = int64(t/period), -1
	}
	for n := range int64(3) {
		iteration := first + n*step
		if !l.has(iteration) {
			continue
		}
		start, flipped := nanos.Times(period, iteration), l.timing.Direction.backwardsIn(iteration)
		local := t - start
		if flipped {
			local = nanos.Sub(period, local)
		}
		if at, ok := l.body.nextMarker(local, backwards != flipped); ok {
			if flipped {
				at = period - at
			}
			at = nanos.Add(start, at)
			return at, at != Never
		}
	}
	return 0, false
}

func (l *loop) has(iteration int64) bool {
	return iteration >= 0 && (l.timing.Iterations == Forever || iteration < max(1, int64(l.timing.Iterations)))
}

// markerAt looks among the markers at exactly t, in the order that playing
// forwards or backwards meets them. It passes over *skip of them, counting it
// down, and returns the next.
func (s *score) markerAt(t time.Duration, backwards bool, skip *int) (string, bool) {
	own := s.markers[s.firstMarkerFrom(t):]
	own = own[:sort.Search(len(own), func(i int) bool { return own[i].at > t })]
	// Own markers and loops interleave: each round takes the markers given
	// before loop i and, on the side that is met later, a loop.
	for round := 0; round <= len(s.marked); round++ {
		i, next := round, round
		if backwards {
			i = len(s.marked) - round
			next = i - 1
		}
		from := sort.Search(len(own), func(j int) bool { return own[j].loopsBefore >= i })
		to := sort.Search(len(own), func(j int) bool { return own[j].loopsBefore > i })
		if *skip < to-from {
			if backwards {
				return own[to-1-*skip].name, true
			}
			return own[from+*skip].name, true
		}
		*skip -= to - from
		if next >= 0 && next < len(s.marked) {
			l := s.marked[next]
			if name, ok := l.markerAt(nanos.Sub(t, l.origin), backwards, skip); ok {
				return name, true
			}
		}
	}
	return "", false
}

func (l *loop) markerAt(t time.Duration, backwards bool, skip *int) (string, bool) {
	period := l.body.end
	if t < 0 || t > l.length() {
		return "", false
	}
	if period == 0 {
		return l.body.markerAt(0, backwards != l.timing.Direction.backwardsIn(0), skip)
	}
	touching := [2]int64{int64(t/period) - 1, int64(t / period)}
	if backwards {
		touching[0], touching[1] = touching[1], touching[0]
	}
	for _, iteration := range touching {
		if !l.has(iteration) {
			continue
		}
		local, flipped := t-period*time.Duration(iteration), l.timing.Direction.backwardsIn(iteration)
		if local < 0 || local > period {
			continue
		}
		if flipped {
			local = period - local
		}
		// Where an alternating loop turns, both iterations touch the same markers.
		if name, ok := l.body.markerAt(local, backwards != flipped, skip); ok || l.timing.Direction.alternates() {
			return name, ok
		}
	}
	return "", false
}
