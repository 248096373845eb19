package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/tween"
)

// Player plays a timeline from Gio's frames, and sleeps through its delays and
// holds. It starts at its first Update; call Pause before that to hold it. Its
// controls are those of [tween.Player].
//
// With reduced motion it skips to the end, and endless clips hold still. So
// does a loop made by hand: Play and Reverse are ignored in the frame of a Done,
// or of a pausing marker in an endless timeline.
type Player struct {
	// Timeline is what to play. Setting another starts that from zero.
	Timeline tween.Timeline
	// CatchUp says what a stall means. If false, the player resumes where it
	// was. If true it keeps real time, scaled by the Scene.
	CatchUp bool

	// player moves only by the cursor's deltas. Its controls get the zero time, which plays nothing.
	player tween.Player
	cursor engine.Cursor
	sleep  time.Duration
	// polled is set once Event has played up to this frame, and ended once it has reported Done.
	started, polled, ended bool
}

// Update plays up to this frame, and writes the timeline's state to its
// targets. Call it on every frame that draws them.
func (p *Player) Update(gtx layout.Context) {
	clock := p.play(&gtx)
	if !clock.Skips(engine.Movement) {
		clock.Animate(&gtx, p.sleep)
	}
}

func (p *Player) play(gtx *layout.Context) *engine.Clock {
	clock := p.sync(gtx)
	if clock.Skips(engine.Movement) && p.player.Playing() {
		p.player.Skip(time.Time{})
	}
	p.player.Advance(0)
	p.sleep = p.player.UntilChange()
	return clock
}

// sync plays up to this frame, so that a control acts at the frame's time.
func (p *Player) sync(gtx *layout.Context) *engine.Clock {
	if !p.cursor.IsAt(gtx) {
		p.polled, p.ended = false, false
	}
	clock := p.cursor.Clock(gtx)
	dt := p.cursor.Advance(gtx, clock, engine.Stall(p.CatchUp), p.sleep)
	p.player.Timeline = p.Timeline
	if p.started && dt > 0 && !clock.Skips(engine.Movement) {
		p.player.Advance(dt)
		if p.player.Playing() {
			clock.NoteMotion()
		}
	}
	p.started = true
	return clock
}

// control applies a change, and asks for a frame if there is something new to
// show, since Update may have run already.
func (p *Player) control(gtx *layout.Context, change func(now time.Time)) {
	clock := p.sync(gtx)
	before := p.state()
	change(time.Time{})
	if p.state() != before {
		p.sleep = 0
		clock.Wake(gtx, 0)
	}
}

// restart is control for what would make a loop by hand, which reduced motion holds still.
func (p *Player) restart(gtx *layout.Context, change func(now time.Time)) {
	justEnded := p.ended && p.cursor.IsAt(gtx)
	if !justEnded || !engine.Of(gtx).Skips(engine.Movement) {
		p.control(gtx, change)
	}
}

type playerState struct {
	elapsed           time.Duration
	speed             float64
	playing, reversed bool
}

func (p *Player) state() playerState {
	return playerState{p.Elapsed(), p.Speed(), p.Playing(), p.Reversed()}
}

// Play resumes playing. At the end it starts over.
func (p *Player) Play(gtx layout.Context) { p.restart(&gtx, p.player.Play) }

// Pause holds the player where it is.
func (p *Player) Pause(gtx layout.Context) { p.control(&gtx, p.player.Pause) }

// Reverse turns round where the player is, and plays.
func (p *Player) Reverse(gtx layout.Context) { p.restart(&gtx, p.player.Reverse) }

// Skip plays the rest at once, reporting its events. An endless timeline skips
// to where only its endless clips are left.
func (p *Player) Skip(gtx layout.Context) { p.control(&gtx, p.player.Skip) }

// Seek jumps to an elapsed time, limited to the timeline. It neither starts nor
// stops the player, and the markers it jumps over are not reported.
func (p *Player) Seek(gtx layout.Context, elapsed time.Duration) {
	p.control(&gtx, func(now time.Time) { p.player.Seek(now, elapsed) })
}

// SeekMarker is Seek to the first marker of that name, and reports whether there is one.
func (p *Player) SeekMarker(gtx layout.Context, name string) (found bool) {
	p.control(&gtx, func(now time.Time) { found = p.player.SeekMarker(now, name) })
	return found
}

// SetSpeed sets how many seconds of the timeline pass in a second. A speed that
// is not positive and finite is ignored.
func (p *Player) SetSpeed(gtx layout.Context, speed float64) {
	p.control(&gtx, func(now time.Time) { p.player.SetSpeed(now, speed) })
}

// Event returns the next marker or end that the player has passed, if any. Each
// is reported once and in order. It may be called before or after Update.
func (p *Player) Event(gtx layout.Context) (tween.Event, bool) {
	p.sync(&gtx)
	// Playing only once a frame lets a polling loop end even if it restarts the player.
	if !p.polled {
		p.polled = true
		p.play(&gtx)
	}
	e, ok := p.player.Event()
	p.ended = p.ended || e.Done || ok && !p.player.Playing() && p.Timeline.End() == tween.Never
	return e, ok
}

// Speed returns the speed, which is 1 until it is set.
func (p *Player) Speed() float64 { return p.player.Speed() }

// Elapsed returns the player's place on the timeline.
func (p *Player) Elapsed() time.Duration { return p.player.Elapsed() }

// Playing reports whether the player is neither paused nor done.
func (p *Player) Playing() bool {
	p.player.Timeline = p.Timeline
	return p.player.Playing()
}

// Reversed reports whether the player is heading for the start.
func (p *Player) Reversed() bool { return p.player.Reversed() }
