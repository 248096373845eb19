package tween

import (
	"time"

	"github.com/brio-anim/brio/internal/num"
)

// Play resumes playing. At the end it starts over.
func (p *Player) Play(now time.Time) {
	p.advance(now)
	if p.stopped && p.elapsed == p.goal() {
		p.backwards = p.backwards && p.Timeline.End() != Never
		p.jump(p.start())
	}
	p.stopped, p.paused = false, false
}

// start is the end that the player is heading away from.
func (p *Player) start() time.Duration {
	if p.backwards {
		return p.Timeline.End()
	}
	return 0
}

// jump moves the player without playing, and forgets what it knew of its old place.
func (p *Player) jump(to time.Duration) {
	p.elapsed, p.still, p.fresh = to, 0, freshEvents{}
	p.visited, p.sought = false, false
}

// Pause holds the player where it is. To stop at an exact time, put a
// [PauseMarker] there.
func (p *Player) Pause(now time.Time) {
	p.advance(now)
	p.stopped, p.paused = true, true
}

// Reverse turns round where the player is, and plays.
func (p *Player) Reverse(now time.Time) {
	p.advance(now)
	p.backwards, p.still = !p.backwards, 0
	p.stopped, p.paused = false, false
}

// Seek jumps to an elapsed time, limited to the timeline, in O(1). It neither
// starts nor stops the player, and the markers it jumps over are not reported.
//
// A marker that it lands on is reported when the player plays, unless Event has
// only just reported it. Seeking to an event's time, before the player plays
// on, takes back the part of the frame that went past it.
func (p *Player) Seek(now time.Time, elapsed time.Duration) {
	p.advance(now)
	elapsed = max(0, min(elapsed, p.Timeline.End(), Never-1))
	if elapsed == p.elapsed {
		return
	}
	returning := p.justReported(elapsed)
	if returning && p.events.takeBack(elapsed, p.elapsed) {
		p.stopped = p.paused // The end, or a PauseMarker, is ahead again.
	}
	p.jump(elapsed)
	p.visited, p.sought = returning, true
}

// justReported reports whether a seek to the given time returns to an event
// that the program is acting on, rather than replaying it.
func (p *Player) justReported(at time.Duration) bool {
	f := &p.fresh
	switch {
	case !f.some, f.last.Done && at == p.start():
		return false
	case p.paused: // The program may have polled all events before it acted on one.
		return f.earliest <= at && at <= f.latest
	}
	return at == f.last.At
}

// SeekMarker is Seek to the earliest marker of the given name. It reports
// whether there is one; if not, the player stays where it is.
func (p *Player) SeekMarker(now time.Time, name string) bool {
	p.advance(now)
	if p.loaded == nil {
		return false
	}
	m, found := p.loaded.markers.named(name)
	if found {
		p.Seek(now, m.at)
	}
	return found
}

// Skip plays the rest at once, reporting its events. Like playing, it stops at
// a [PauseMarker]. An endless timeline without one skips to where only its
// endless clips are left, and plays on from there.
func (p *Player) Skip(now time.Time) {
	p.advance(now)
	goal := p.goal()
	if p.loaded == nil || p.stopped && p.elapsed == goal {
		return
	}
	_, pauses := p.nextPause()
	if goal == Never && !pauses {
		goal = max(p.elapsed, p.loaded.root.settled)
	}
	p.playTo(goal)
}

// SetSpeed sets how many seconds of the timeline pass in a second. A speed that
// is not positive and finite is ignored: use Pause and Reverse.
func (p *Player) SetSpeed(now time.Time, speed float64) {
	p.advance(now)
	if num.Positive(speed) {
		p.speed = speed
	}
}
