package tween

import "time"

// Timeline is an arrangement of clips, ready to sample. Where several tracks
// write to one target, the one that began last has it, and before any has
// begun the first shows its starting state.
//
// The zero Timeline is empty.
type Timeline struct {
	arranged *arrangement
}

// NewTimeline checks and arranges a clip, in memory linear in its size. An error
// names the clip at fault by its path, such as Sequence[2].Together[0].Track.
func NewTimeline(clip Clip) (Timeline, error) {
	a, err := arrange(clip)
	if err != nil {
		return Timeline{}, err
	}
	return Timeline{arranged: a}, nil
}

// Sample writes the state after elapsed to every target. The result depends on
// elapsed alone, not on what was sampled before. Less than zero counts as zero.
func (t Timeline) Sample(elapsed time.Duration) {
	a := t.arranged
	if a == nil {
		return
	}
	for _, l := range a.lanes {
		l.write(a.root, max(0, elapsed))
	}
}

// End returns the elapsed time at which the timeline is done, or [Never].
func (t Timeline) End() time.Duration {
	if t.arranged == nil {
		return 0
	}
	return t.arranged.root.end
}

// arrangement is what a Timeline holds.
type arrangement struct {
	root *score
	// lanes has the outermost lane of each target, in the order they were given.
	lanes           []*lane
	markers, pauses markerFinder
}

// stillFor returns how long no target changes.
func (a *arrangement) stillFor(l lookahead) time.Duration {
	// Looking along a flat curve costs more the further it goes. So look near
	// first, lest one lane is followed far when another is about to move.
	wait := l.limit
	for _, reach := range [...]time.Duration{sampleGap, 30 * sampleGap, 500 * sampleGap, Never} {
		wait = min(l.limit, reach)
		for i := 0; i < len(a.lanes) && wait > 0; i++ {
			wait = a.lanes[i].stillFor(a.root, lookahead{at: l.at, backwards: l.backwards, limit: wait})
		}
		if wait < reach {
			break
		}
	}
	return wait
}
