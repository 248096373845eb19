package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/tween"
)

// Player plays a timeline from Gio's frames, and sleeps through its delays and
// holds. It starts at its first Update; call Pause before that to hold it. Its
// controls are those of [tween.Player].
//
// With reduced motion it skips to the end, and endless clips hold still.
type Player struct {
	// Timeline is what to play. Setting another starts that from zero.
	Timeline tween.Timeline
	// CatchUp says what a stall means. If false, the player resumes where it
	// was. If true it keeps real time, scaled by the Scene.
	CatchUp bool

	// player is given virtual, a time that has passed through the scene and the clamp.
	player    tween.Player
	virtual   time.Time
	clamped   cursor
	unclamped realCursor
	sleep     time.Duration
}

// Update plays up to this frame, and writes the timeline's state to its
// targets. Call it on every frame that draws them.
func (p *Player) Update(gtx layout.Context) {
	s := p.sync(&gtx)
	if s.reduced() && p.player.Playing() {
		p.player.Skip(p.virtual)
	}
	p.player.Update(p.virtual)
	if p.sleep = p.player.UntilChange(); !s.reduced() {
		s.animate(&gtx, p.sleep)
	}
}

// sync brings the virtual time up to this frame.
func (p *Player) sync(gtx *layout.Context) *Scene {
	s := sceneOf(gtx)
	dt, unclamped := p.clamped.advance(gtx.Now, s, p.sleep), p.unclamped.advance(gtx.Now, s)
	if p.CatchUp {
		dt = unclamped
	}
	if !s.reduced() {
		p.virtual = p.virtual.Add(dt)
	}
	p.player.Timeline, p.player.CatchUp = p.Timeline, true
	return s
}

// control applies a change, and asks for a frame if there is something new to
// show, since Update may have run already.
func (p *Player) control(gtx *layout.Context, change func(now time.Time)) {
	s := p.sync(gtx)
	before := p.state()
	if change(p.virtual); p.state() != before {
		p.sleep = 0
		s.wake(gtx, 0)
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
func (p *Player) Play(gtx layout.Context) { p.control(&gtx, p.player.Play) }

// Pause holds the player where it is.
func (p *Player) Pause(gtx layout.Context) { p.control(&gtx, p.player.Pause) }

// Reverse turns round where the player is, and plays.
func (p *Player) Reverse(gtx layout.Context) { p.control(&gtx, p.player.Reverse) }

// Skip plays the rest at once, reporting its events. An endless timeline skips
// to where only its endless clips are left.
func (p *Player) Skip(gtx layout.Context) { p.control(&gtx, p.player.Skip) }

// Seek jumps to an elapsed time, limited to the timeline. It neither starts nor
// stops the player, and the markers it jumps over are not reported.
func (p *Player) Seek(gtx layout.Context, elapsed time.Duration) {
	p.control(&gtx, func(now time.Time) { p.player.Seek(now, elapsed) })
}

// SetSpeed sets how many seconds of the timeline pass in a second. A speed that
// is not positive and finite is ignored.
func (p *Player) SetSpeed(gtx layout.Context, speed float64) {
	p.control(&gtx, func(now time.Time) { p.player.SetSpeed(now, speed) })
}

// Event returns the next marker or end that the player has passed, if any. Each
// is reported once and in order. It may be called before or after Update.
func (p *Player) Event(gtx layout.Context) (tween.Event, bool) {
	if e, ok := p.player.Event(); ok {
		return e, true
	}
	p.Update(gtx)
	return p.player.Event()
}

// Speed returns the speed, which is 1 until it is set.
func (p *Player) Speed() float64 { return p.player.Speed() }

// Elapsed returns the player's place on the timeline.
func (p *Player) Elapsed() time.Duration { return p.player.Elapsed() }

// Playing reports whether the player has started, and is neither paused nor done.
func (p *Player) Playing() bool { return p.player.Playing() }

// Reversed reports whether the player is heading for the start.
func (p *Player) Reversed() bool { return p.player.Reversed() }
