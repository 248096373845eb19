package tween

import (
	"math"
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// score is a timeline, or the body of a repeat. It has its own time, from zero to end.
type score struct {
	end time.Duration
	// settled is when nothing but endless loops is left.
	settled time.Duration
	// loop is what plays the score. It is nil for the timeline itself.
	loop *loop
	// pauses is the markers that pause a player, which are in markers too.
	markers, pauses markerSet
}

// localTime turns a time in outer, which is s or a score around it, into a time in s.
func (s *score) localTime(outer *score, t time.Duration) time.Duration {
	if s == outer {
		return t
	}
	t = s.loop.around.localTime(outer, t)
	return s.loop.fold(nanos.Sub(t, s.loop.origin))
}

// localLookahead is localTime for a lookahead. If a loop on the way has not begun
// or is over, time in s does not run, and the limit says for how long.
func (s *score) localLookahead(outer *score, l lookahead) (local lookahead, running bool) {
	if s == outer {
		return l, true
	}
	l, running = s.loop.around.localLookahead(outer, l)
	if !running {
		return l, false
	}
	l = l.since(s.loop.origin)
	timing := &s.loop.timing
	switch {
	case l.at < 0:
		return l.within(nanos.Min, 0), false
	case timing.Done(l.at):
		return l.within(timing.End(), Never), false
	}
	return timing.inIteration(l).within(0, s.end), true
}

// loop repeats or reverses a score.
type loop struct {
	around *score
	// origin is when the loop starts, in the score around it.
	origin time.Duration
	timing Timing
}

func (l *loop) period() time.Duration { return l.timing.Duration }
func (l *loop) length() time.Duration { return l.timing.End() }

func (l *loop) lastIteration() int64 {
	switch {
	case l.period() == 0:
		return 0
	case l.timing.Iterations == Forever:
		return math.MaxInt64 - 1
	}
	return max(1, int64(l.timing.Iterations)) - 1
}

// fold turns the time since the loop's origin into the time in its body.
func (l *loop) fold(t time.Duration) time.Duration {
	iteration, inner := l.timing.locate(t)
	if l.timing.Direction.backwardsIn(iteration) {
		inner = max(1, l.period()) - inner
	}
	if l.period() == 0 {
		inner-- // A body of no length is either not yet begun, or over.
	}
	return inner
}

// lane is all that one target does in a score, in order of beginning. A score
// in which the target only appears inside one loop has no lane for it.
type lane struct {
	home    *score
	entries []entry
	end     time.Duration
	// order is the place of the target's first track among all tracks.
	order int
}

// entry is a track, or the lane of the same target inside loops.
type entry struct {
	// begin is when the entry takes over the target, and origin is a track's time zero.
	origin, begin time.Duration
	track         *track
	inner         *lane
}

func (l *lane) add(e entry, end time.Duration) {
	l.entries = append(l.entries, e)
	l.end = max(l.end, end)
}

// addInner adds a finished lane from inside loops, working out when it first
// takes over the target from one loop to the next.
func (l *lane) addInner(inner *lane) {
	begin, end := inner.entries[0].begin, inner.end
	for s := inner.home; s != l.home; s = s.loop.around {
		wait := max(0, begin)
		if s.loop.timing.Direction.backwardsIn(0) {
			wait = s.end - max(0, end)
		}
		begin = nanos.Add(s.loop.origin, wait)
		end = nanos.Add(s.loop.origin, s.loop.length())
	}
	l.add(entry{begin: begin, inner: inner}, end)
}

func (l *lane) indexAt(t time.Duration) int {
	later := l.entries[1:]
	return sort.Search(len(later), func(i int) bool { return later[i].begin > t })
}

// write sets the target to its state at a time in outer.
func (l *lane) write(outer *score, t time.Duration) {
	if l.home != outer { // Spares most lanes a call on each frame.
		t = l.home.localTime(outer, t)
	}
	e := &l.entries[l.indexAt(t)]
	if e.track != nil {
		e.track.write(nanos.Sub(t, e.origin))
	} else {
		e.inner.write(l.home, t)
	}
}

// stillFor answers a lookahead from a time in outer.
func (l *lane) stillFor(outer *score, from lookahead) time.Duration {
	from, running := l.home.localLookahead(outer, from)
	if !running {
		return from.limit
	}
	i := l.indexAt(from.at)
	e := &l.entries[i]
	if i > 0 {
		from = from.within(e.begin, Never)
	}
	if i+1 < len(l.entries) {
		from = from.within(nanos.Min, l.entries[i+1].begin)
	}
	if e.track != nil {
		return e.track.stillFor(from.since(e.origin))
	}
	return e.inner.stillFor(l.home, from)
}
