package tween

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Player plays a [Timeline] against a clock. It starts at its first Update.
// Gio programs use gioanim.Player, which has the same controls.
//
// Each control takes the present time, and first plays up to it, so the order
// of calls within a frame does not matter.
type Player struct {
	// Timeline is what to play. Setting another starts that from zero.
	Timeline Timeline
	// CatchUp says what a stall means. If false, the player resumes where it
	// was, losing all but 50 ms. If true it keeps real time, as a [Stopwatch] does.
	CatchUp bool

	// loaded is the timeline that the rest of the state is about.
	loaded    *arrangement
	elapsed   time.Duration
	last      time.Time
	speed     float64
	started   bool
	backwards bool
	// stopped is set at the end, at a PauseMarker and by Pause; paused only by Pause.
	stopped, paused bool
	// visited is set once the markers at elapsed have been queued, and sought
	// while the player is where a seek put it.
	visited, sought bool
	events          eventQueue
	fresh           freshEvents
	// still is how much of the timeline ahead is known to change no target.
	still time.Duration
}

// Update plays up to now, and writes the timeline's state to its targets.
func (p *Player) Update(now time.Time) {
	p.advance(now)
	p.show()
}

// Advance is Update for a caller that keeps its own clock: it plays on by dt,
// and writes the timeline's state to its targets. Give the controls the zero
// time, which plays nothing.
//
// The clock decides what a stall means, so dt counts in full whatever CatchUp
// says. Less than zero counts as zero, and so does the delta in which Timeline
// was replaced: that time belongs to the old one.
func (p *Player) Advance(dt time.Duration) {
	if p.started && p.replaced() {
		dt = 0
	}
	p.load()
	p.started = true
	p.playBy(dt)
	p.show()
}

// show queues the markers that the player starts on, and writes the targets.
func (p *Player) show() {
	if p.Playing() && !p.visited {
		p.playTo(p.elapsed)
	}
	if !p.paused && p.elapsed != p.fresh.player {
		p.fresh = freshEvents{}
	}
	p.Timeline.Sample(p.elapsed)
}

func (p *Player) replaced() bool { return p.loaded != p.Timeline.arranged }

// load starts from zero if Timeline has been replaced.
func (p *Player) load() {
	if p.replaced() {
		*p = Player{Timeline: p.Timeline, CatchUp: p.CatchUp, loaded: p.Timeline.arranged, speed: p.speed}
	}
}

func (p *Player) advance(now time.Time) {
	p.load()
	dt := p.since(now)
	p.last, p.started = now, true
	p.playBy(dt)
}

// since returns how much of the time from the last call until now is to be played.
func (p *Player) since(now time.Time) time.Duration {
	if !p.started {
		return 0
	}
	if p.CatchUp {
		return nanos.Real(p.last, now)
	}
	dt := now.Sub(p.last)
	if dt > nanos.DefaultMaxDelta {
		return nanos.Clamp(dt, p.UntilChange(), 0)
	}
	return dt
}

func (p *Player) playBy(dt time.Duration) {
	if p.stopped && !p.paused && dt > 0 { // It cannot play on, so time alone makes its events old.
		p.fresh = freshEvents{}
	}
	if !p.Playing() || dt <= 0 {
		return
	}
	dt = nanos.Scale(dt, p.Speed())
	if p.backwards {
		p.playTo(max(0, p.elapsed-dt))
	} else {
		p.playTo(min(nanos.Add(p.elapsed, dt), p.Timeline.End(), Never-1))
	}
}

// playTo plays up to a time, or to a PauseMarker on the way there.
func (p *Player) playTo(to time.Duration) {
	pause, pauses := p.nextPause()
	pauses = pauses && !beyond(pause, to, p.backwards)
	if pauses {
		to = pause
	}
	done := to == p.goal()
	p.events.push(p.loaded, run{from: p.ahead(p.visited), to: to, done: done})
	if p.still != Never {
		p.still = max(0, p.still-(to-p.elapsed).Abs())
	}
	p.elapsed, p.visited, p.sought = to, true, false
	p.stopped = done || pauses
	p.paused = p.paused && p.stopped
}

// ahead returns the place of the player among markers, before or past those at its time.
func (p *Player) ahead(past bool) bookmark {
	if past {
		return bookmark{at: p.elapsed + sign(p.backwards), backwards: p.backwards}
	}
	return bookmark{at: p.elapsed, backwards: p.backwards}
}

// nextPause returns the time of the next PauseMarker that will stop the player.
func (p *Player) nextPause() (time.Duration, bool) {
	m, found := p.loaded.pauses.first(p.ahead(p.visited || p.sought))
	return m.at, found
}

// goal is the end that the player is heading for.
func (p *Player) goal() time.Duration {
	if p.backwards {
		return 0
	}
	return p.Timeline.End()
}

// Speed returns the speed, which is 1 until it is set.
func (p *Player) Speed() float64 {
	if p.speed == 0 {
		return 1
	}
	return p.speed
}

// Elapsed returns the player's place on the timeline.
func (p *Player) Elapsed() time.Duration { return p.elapsed }

// Playing reports whether the player is neither paused nor done.
func (p *Player) Playing() bool {
	return p.Timeline.arranged != nil && (!p.stopped || p.replaced())
}

// Reversed reports whether the player is heading for the start.
func (p *Player) Reversed() bool { return p.backwards }

// Event returns the next event that the player has passed, if any. Each is
// reported once and in order, however many one Update crossed. Events that are
// not polled wait, for up to 16 seeks, restarts or turns.
func (p *Player) Event() (Event, bool) {
	e, ok := p.events.pop(p.loaded)
	if ok {
		p.fresh.add(e, p.elapsed)
	}
	return e, ok
}

// UntilChange returns how long a render loop may sleep before a value changes
// or an event is due: zero during motion, and [Never] when not playing. It
// sleeps through delays, holds and, as [Timing.UntilChange] does, the flat
// parts of curves.
func (p *Player) UntilChange() time.Duration {
	if !p.Playing() {
		return Never
	}
	if p.replaced() {
		return 0
	}
	l := lookahead{at: p.elapsed, backwards: p.backwards, limit: Never}.within(0, p.Timeline.End())
	m, found := p.loaded.markers.first(p.ahead(p.visited))
	if found {
		l.limit = min(l.limit, (m.at - p.elapsed).Abs())
	}
	if p.still == 0 {
		p.still = p.loaded.stillFor(l)
	}
	return nanos.Unscale(min(p.still, l.limit), p.Speed())
}
