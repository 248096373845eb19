package tween

import (
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Timeline is an arrangement of clips, ready to sample. Where several tracks
// write to one target, the one that began last has it, and before any has
// begun the first shows its starting state.
//
// The zero Timeline is empty.
type Timeline struct {
	score *score
}

// NewTimeline checks and arranges a clip, in time linear in its size. An error
// names the clip at fault by its path, such as Sequence[2].Together[0].Track.
func NewTimeline(clip Clip) (Timeline, error) {
	s, err := buildScore(clip)
	if err != nil {
		return Timeline{}, err
	}
	return Timeline{score: s}, nil
}

// Sample writes the state after elapsed to every target. The result depends on
// elapsed alone, not on what was sampled before. Less than zero counts as zero.
func (t Timeline) Sample(elapsed time.Duration) {
	if t.score == nil {
		return
	}
	for i := range t.score.lanes {
		t.score.lanes[i].write(max(0, elapsed))
	}
}

// End returns the elapsed time at which the timeline is done, or [Never].
func (t Timeline) End() time.Duration {
	if t.score == nil {
		return 0
	}
	return t.score.end
}

// score is a timeline, or the body of a repeat, with every time made absolute.
type score struct {
	end time.Duration
	// settled is when nothing but endless loops is left.
	settled time.Duration
	lanes   []lane
	markers []marker
	// marked holds the loops that contain markers, in the order they were given.
	marked []*loop
}

// lane is all that one target does, in order of beginning.
type lane struct {
	target  any
	entries []entry
	end     time.Duration
}

// entry is a track, or the lane of the same target inside a loop.
type entry struct {
	// origin is the entry's own time zero, and begin is when it takes over the target.
	origin, begin time.Duration
	track         *track
	loop          *loop
	inner         *lane
}

func (l *lane) indexAt(t time.Duration) int {
	later := l.entries[1:]
	return sort.Search(len(later), func(i int) bool { return later[i].begin > t })
}

func (l *lane) write(t time.Duration) {
	e := &l.entries[l.indexAt(t)]
	if t = nanos.Sub(t, e.origin); e.track != nil {
		e.track.write(t)
		return
	}
	inner, _ := e.loop.fold(t)
	e.inner.write(inner)
}

func (l *lane) stillAround(t time.Duration) stillness {
	i := l.indexAt(t)
	e := &l.entries[i]
	still := stillness{before: Never, after: Never}
	if i > 0 {
		still.before = nanos.Sub(t, e.begin)
	}
	if i+1 < len(l.entries) {
		still.after = nanos.Sub(l.entries[i+1].begin, t)
	}
	if t = nanos.Sub(t, e.origin); e.track != nil {
		return still.and(e.track.stillAround(t))
	}
	return still.and(e.loop.stillAround(e.inner, t))
}

// loop is a repeated or reversed score.
type loop struct {
	origin time.Duration
	timing Timing
	body   *score
}

func (l *loop) length() time.Duration { return l.timing.End() }

// fold turns the time since the loop's origin into the time in its body.
func (l *loop) fold(t time.Duration) (inner time.Duration, backwards bool) {
	iteration, inner := l.timing.locate(t)
	if backwards = l.timing.Direction.backwardsIn(iteration); backwards {
		inner = max(1, l.body.end) - inner
	}
	if l.body.end == 0 {
		inner-- // A body of no length is either not yet begun, or over.
	}
	return inner, backwards
}

func (l *loop) stillAround(inner *lane, t time.Duration) stillness {
	if t < 0 || l.timing.Done(t) {
		return l.timing.stillAround(t)
	}
	at, backwards := l.fold(t)
	still := inner.stillAround(at).and(stillness{before: at, after: l.body.end - at})
	if backwards {
		still.before, still.after = still.after, still.before
	}
	return still
}
