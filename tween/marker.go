package tween

import (
	"container/heap"
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Markers inside loops are never listed, so that crossing a million iterations
// costs nothing until they are polled. Instead each set of markers has a
// cursor, which merges the set's own markers with those of its loops.

type marker struct {
	at   time.Duration
	name string
	// order is the place among the markers and loops of its set, as they were given.
	order int
}

// metBefore reports whether playing in the given direction meets m before o.
func (m marker) metBefore(o marker, backwards bool) bool {
	if m.at == o.at {
		return (m.order < o.order) != backwards
	}
	return beyond(o.at, m.at, backwards)
}

// beyond reports whether t is further on than mark, in the given direction.
func beyond(t, mark time.Duration, backwards bool) bool {
	if backwards {
		return t < mark
	}
	return t > mark
}

// sign is 1 for forwards and -1 for backwards.
func sign(backwards bool) time.Duration {
	if backwards {
		return -1
	}
	return 1
}

// markerSet is the markers of one score, and a cursor that walks them in order.
type markerSet struct {
	own   []marker // In order of time.
	loops []*markedLoop

	// index is the cursor's place in own.
	index int
	ahead loopHeap
	// seeks lets tests count the work done.
	seeks int
}

func (s *markerSet) size() int { return len(s.own) + len(s.loops) }

func (s *markerSet) add(at time.Duration, name string) {
	s.own = append(s.own, marker{at: at, name: name, order: s.size()})
}

// addLoop adds a loop whose body has the given markers.
func (s *markerSet) addLoop(l *loop, body *markerSet) {
	if body.size() == 0 {
		return
	}
	marked := &markedLoop{loop: l, markers: body, current: marker{order: s.size()}}
	s.loops = append(s.loops, marked)
	s.ahead.loops = append(s.ahead.loops, marked) // Makes room, so that playing allocates nothing.
}

// seek puts the cursor on the first marker at t or beyond it. If name is not
// nil, it is the first of that name.
func (s *markerSet) seek(t time.Duration, backwards bool, name *string) {
	s.seeks++
	if backwards {
		s.index = sort.Search(len(s.own), func(i int) bool { return s.own[i].at > t }) - 1
	} else {
		t = max(0, t)
		s.index = sort.Search(len(s.own), func(i int) bool { return s.own[i].at >= t })
	}
	for name != nil && s.hasOwn() && s.own[s.index].name != *name {
		s.index += int(sign(backwards))
	}
	s.ahead = loopHeap{loops: s.ahead.loops[:0], backwards: backwards}
	for _, l := range s.loops {
		if l.seek(t, backwards, name) {
			heap.Push(&s.ahead, l)
		}
	}
}

func (s *markerSet) hasOwn() bool { return s.index >= 0 && s.index < len(s.own) }

// inLoop reports whether the marker at the cursor is a loop's.
func (s *markerSet) inLoop() bool {
	if s.ahead.Len() == 0 {
		return false
	}
	return !s.hasOwn() || s.ahead.loops[0].current.metBefore(s.own[s.index], s.ahead.backwards)
}

// current returns the marker at the cursor, if any is left.
func (s *markerSet) current() (marker, bool) {
	switch {
	case s.inLoop():
		return s.ahead.loops[0].current, true
	case s.hasOwn():
		return s.own[s.index], true
	}
	return marker{}, false
}

// next moves the cursor on by one marker.
func (s *markerSet) next() {
	if !s.inLoop() {
		s.index += int(sign(s.ahead.backwards))
		return
	}
	l := s.ahead.loops[0]
	l.markers.next()
	if l.findCurrent(nil) {
		heap.Fix(&s.ahead, 0)
	} else {
		heap.Pop(&s.ahead)
	}
}

// loopHeap holds the loops that have markers left, with the nearest on top.
type loopHeap struct {
	loops     []*markedLoop
	backwards bool
}

func (h *loopHeap) Len() int      { return len(h.loops) }
func (h *loopHeap) Swap(i, j int) { h.loops[i], h.loops[j] = h.loops[j], h.loops[i] }
func (h *loopHeap) Push(l any)    { h.loops = append(h.loops, l.(*markedLoop)) }

func (h *loopHeap) Less(i, j int) bool {
	return h.loops[i].current.metBefore(h.loops[j].current, h.backwards)
}

func (h *loopHeap) Pop() any {
	last := h.loops[len(h.loops)-1]
	h.loops = h.loops[:len(h.loops)-1]
	return last
}

// markedLoop is a cursor on the markers of a loop, through all its iterations.
type markedLoop struct {
	*loop
	markers *markerSet

	backwards bool
	iteration int64
	// whole is set if the cursor entered the iteration at its edge, and so has missed nothing.
	whole bool
	// current has its time in the score around the loop.
	current marker
}

// seek is markerSet.seek for a loop. It reports whether there is such a marker.
func (l *markedLoop) seek(t time.Duration, backwards bool, name *string) bool {
	t = nanos.Sub(t, l.origin)
	inside := max(0, min(t, l.length()))
	if beyond(t, inside, backwards) {
		return false
	}
	// Two iterations touch a boundary. Start in the one that is met first.
	period := max(1, l.period())
	if backwards {
		l.iteration = min(int64(inside/period), l.lastIteration())
	} else {
		l.iteration = int64(max(0, inside-1) / period)
	}
	l.backwards = backwards
	l.enter(inside-nanos.Times(period, l.iteration), name)
	return l.findCurrent(name)
}

// enter seeks to a time since the start of the iteration.
func (l *markedLoop) enter(t time.Duration, name *string) {
	l.whole = t == l.edge()
	flipped := l.timing.Direction.backwardsIn(l.iteration)
	if flipped {
		t = l.period() - t
	}
	l.markers.seek(t, l.backwards != flipped, name)
}

// edge is the time in an iteration at which the cursor comes into it.
func (l *markedLoop) edge() time.Duration {
	if l.backwards {
		return l.period()
	}
	return 0
}

// findCurrent goes on to further iterations until the cursor is on a marker,
// and reports whether it is.
func (l *markedLoop) findCurrent(name *string) bool {
	m, found := l.markers.current()
	// If the only markers are where an alternating loop turns, every second
	// iteration has none. So two more are worth a look, and no more.
	for tries := 0; !found; tries++ {
		next := l.iteration + int64(sign(l.backwards))
		if tries == 2 || l.whole || next < 0 || next > l.lastIteration() {
			return false
		}
		start := l.edge()
		if l.timing.Direction.alternates() {
			start += sign(l.backwards) // The markers at the turn were met on the way to it.
		}
		l.iteration = next
		l.enter(start, name)
		m, found = l.markers.current()
	}
	l.whole = false
	if l.timing.Direction.backwardsIn(l.iteration) {
		m.at = l.period() - m.at
	}
	sinceOrigin := nanos.Add(nanos.Times(l.period(), l.iteration), m.at)
	l.current.at, l.current.name = nanos.Add(l.origin, sinceOrigin), m.name
	// What falls before zero is cut off, and what overflows never comes.
	return l.current.at >= 0 && max(sinceOrigin, l.current.at) != Never
}
