package tween

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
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

	score     *score
	elapsed   time.Duration
	last      time.Time
	speed     float64
	events    eventQueue
	started   bool
	paused    bool
	backwards bool
	// visited is set once the markers at elapsed have been queued.
	visited bool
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
	if p.started && p.score != p.Timeline.score {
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
	p.Timeline.Sample(p.elapsed)
}

// load starts from zero if Timeline has been replaced.
func (p *Player) load() {
	if p.score != p.Timeline.score {
		*p = Player{Timeline: p.Timeline, CatchUp: p.CatchUp, score: p.Timeline.score, speed: p.speed}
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

func (p *Player) playTo(to time.Duration) {
	r := run{from: p.elapsed, to: to, backwards: p.backwards, done: to == p.goal()}
	if p.visited {
		r.from += r.step()
	}
	p.events.push(p.score, r)
	p.elapsed, p.visited, p.paused = to, true, r.done
}

// goal is the end that the player is heading for.
func (p *Player) goal() time.Duration {
	if p.backwards {
		return 0
	}
	return p.Timeline.End()
}

// Play resumes playing. At the end it starts over.
func (p *Player) Play(now time.Time) {
	p.advance(now)
	if p.paused && p.elapsed == p.goal() {
		p.backwards = p.backwards && p.Timeline.End() != Never
		p.elapsed, p.visited = 0, false
		if p.backwards {
			p.elapsed = p.Timeline.End()
		}
	}
	p.paused = false
}

// Pause holds the player where it is.
func (p *Player) Pause(now time.Time) {
	p.advance(now)
	p.paused = true
}

// Reverse turns round where the player is, and plays.
func (p *Player) Reverse(now time.Time) {
	p.advance(now)
	p.backwards, p.paused = !p.backwards, false
}

// Seek jumps to an elapsed time, limited to the timeline, in O(1). It neither
// starts nor stops the player, and the markers it jumps over are not reported.
func (p *Player) Seek(now time.Time, elapsed time.Duration) {
	p.advance(now)
	if elapsed = max(0, min(elapsed, p.Timeline.End(), Never-1)); elapsed != p.elapsed {
		p.elapsed, p.visited = elapsed, false
	}
}

// Skip plays the rest at once, reporting its events. An endless timeline skips
// to where only its endless clips are left, and plays on from there.
func (p *Player) Skip(now time.Time) {
	p.advance(now)
	switch goal := p.goal(); {
	case p.score == nil || p.paused && p.elapsed == goal:
	case goal != Never:
		p.playTo(goal)
	default:
		p.playTo(max(p.elapsed, p.score.settled))
	}
}

// SetSpeed sets how many seconds of the timeline pass in a second. A speed that
// is not positive and finite is ignored: use Pause and Reverse.
func (p *Player) SetSpeed(now time.Time, speed float64) {
	p.advance(now)
	if num.Positive(speed) {
		p.speed = speed
	}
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
	return p.Timeline.score != nil && (!p.paused || p.score != p.Timeline.score)
}

// Reversed reports whether the player is heading for the start.
func (p *Player) Reversed() bool { return p.backwards }

// Event returns the next event that the player has passed, if any. Each is
// reported once and in order, however many one Update crossed. Events that are
// not polled wait, for up to 16 seeks, restarts or turns.
func (p *Player) Event() (Event, bool) { return p.events.pop(p.score) }

// UntilChange returns how long a render loop may sleep before a value changes
// or an event is due: zero during motion, and [Never] when not playing.
func (p *Player) UntilChange() time.Duration {
	if !p.Playing() {
		return Never
	}
	if p.score != p.Timeline.score {
		return 0
	}
	wait, ahead := Never, run{from: p.elapsed, backwards: p.backwards}
	if goal := p.goal(); goal != Never {
		wait = (goal - p.elapsed).Abs()
	}
	for i := 0; i < len(p.score.lanes) && wait > 0; i++ {
		if still := p.score.lanes[i].stillAround(p.elapsed); p.backwards {
			wait = min(wait, still.before)
		} else {
			wait = min(wait, still.after)
		}
	}
	if p.visited {
		ahead.from += ahead.step()
	}
	if at, ok := p.score.nextMarker(ahead.from, p.backwards); ok {
		wait = min(wait, (at - p.elapsed).Abs())
	}
	return nanos.Unscale(wait, p.Speed())
}
