package lottie

import (
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

// Play resumes playing. At the end it starts over.
func (p *Player) Play(gtx layout.Context) {
	p.load(gtx)
	p.player.Play(gtx)
	p.paused = false
}

// PlayBetween plays from one marker to another, backwards if that is the earlier, and reports
// whether both exist. An empty name means the animation's start or end. A marker that has a
// duration is played by giving its name twice.
//
// Loop and the other controls keep to that part, until the next PlayBetween.
func (p *Player) PlayBetween(gtx layout.Context, from, to string) (found bool) {
	if p.load(gtx); p.loaded == nil {
		return false
	}
	first, hasFirst := p.loaded.marker(from)
	last, hasLast := p.loaded.marker(to)
	switch {
	case !hasFirst && from != "", !hasLast && to != "":
		return false
	case to == "":
		last.At = p.loaded.Duration()
	case to == from:
		last.At += last.Duration
	}
	if between := (part{min(first.At, last.At), max(first.At, last.At)}); between != p.part {
		p.start(gtx, between)
		gtx.Execute(op.InvalidateCmd{}) // Layout may have run already.
	} else if p.Play(gtx); !p.Playing() {
		return true // Reduced motion holds a loop that is made by hand.
	}
	backwards := last.At < first.At
	if backwards != p.Reversed() {
		p.player.Reverse(gtx)
	}
	if backwards != p.Reversed() { // It does so by ignoring Reverse too. The new part's start is the goal.
		p.player.Pause(gtx)
	} else {
		p.seek(gtx, first.At)
	}
	return true
}

// Pause holds the player at the picture that it shows.
func (p *Player) Pause(gtx layout.Context) {
	p.load(gtx)
	p.player.Pause(gtx)
	if p.paused = true; p.hasStill {
		p.seek(gtx, p.still)
	}
}

// Reverse turns round where the player is, and plays.
func (p *Player) Reverse(gtx layout.Context) {
	p.load(gtx)
	p.player.Reverse(gtx)
	p.paused = false
	p.seek(gtx, p.Elapsed())
}

// Skip plays the rest at once, reporting its events. A loop has no end to skip to, and plays on.
func (p *Player) Skip(gtx layout.Context) {
	if p.load(gtx); !p.loops {
		p.player.Skip(gtx)
	}
}

// Seek jumps to an elapsed time, limited to what is being played. It neither starts nor
// stops the player, and the markers it jumps over are not reported.
func (p *Player) Seek(gtx layout.Context, elapsed time.Duration) {
	p.load(gtx)
	p.catchUp(gtx)
	p.seek(gtx, elapsed)
}

// SeekMarker is Seek to the first marker of that name, and reports whether there is one.
func (p *Player) SeekMarker(gtx layout.Context, name string) (found bool) {
	if p.Animation == nil {
		return false
	}
	m, found := p.Animation.marker(name)
	if found {
		p.Seek(gtx, m.At)
	}
	return found
}

// SetProgress pauses at a part of the way, from 0 to 1, so that a spring or a drag can drive the
// animation. Call it before Layout. Progress is limited to that range, and NaN counts as 0.
func (p *Player) SetProgress(gtx layout.Context, progress float32) {
	p.Pause(gtx)
	p.seek(gtx, p.part.start+time.Duration(num.Clamp(float64(progress), 0, 1)*float64(p.part.length())))
}

// SetSpeed sets how many seconds of the animation pass in a second. A speed that
// is not positive and finite is ignored.
func (p *Player) SetSpeed(gtx layout.Context, speed float64) {
	p.load(gtx)
	p.player.SetSpeed(gtx, speed)
}

// Event returns the next marker or end that the player has passed, if any. Each is reported
// once and in order. A loop reports its markers in every lap, and no end. It may be called before or after Layout.
func (p *Player) Event(gtx layout.Context) (tween.Event, bool) {
	p.load(gtx)
	e, ok := p.player.Event(gtx)
	if ok {
		e.At = p.inAnimation(e.At)
		if p.loops && e.At == p.part.end-1 { // The timeline keeps it just inside its lap.
			e.At++
		}
	}
	return e, ok
}

// Speed returns the speed, which is 1 until it is set.
func (p *Player) Speed() float64 { return p.player.Speed() }

// Elapsed returns the player's place in the animation as of the latest frame, from zero to its duration.
func (p *Player) Elapsed() time.Duration {
	if !p.current() {
		return 0
	}
	return p.inAnimation(p.player.Elapsed())
}

// Playing reports whether the player is neither paused nor done.
func (p *Player) Playing() bool { return p.Animation != nil && (!p.current() || p.player.Playing()) }

// Reversed reports whether the player is heading for the start.
func (p *Player) Reversed() bool { return p.current() && p.player.Reversed() }

// current reports whether the player's state is about its Animation.
func (p *Player) current() bool { return p.loaded != nil && p.loaded == p.Animation }
