package lottie

import (
	"image"
	"image/color"
	"math"
	"strings"
	"time"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/lottie/internal/render"
	"github.com/brio-anim/brio/tween"
)

// Player draws an [Animation], and plays it once from its first Layout; call Pause before that to
// hold it. It asks for frames only while the picture changes. Its controls are those of [gioanim.Player].
//
// With reduced motion it shows a still: the end, or the middle of a loop, or the frame of a
// marker named "reduced motion". A player that the program has paused shows where it is.
type Player struct {
	// Animation is what to play. Setting another plays that from zero, even after a Pause. Nil draws nothing.
	Animation *Animation
	// Loop plays without end, in either direction. Clearing it lets the present lap finish.
	Loop bool
	// Colors replaces colours, for a theme. Its keys are among [Animation.Colors].
	Colors map[color.NRGBA]color.NRGBA
	// CatchUp says what a stall means. If false, the player resumes where it
	// was. If true it keeps real time, scaled by the Scene.
	CatchUp bool

	// player's time starts at the part's start, and counts laps too.
	player gioanim.Player
	// loaded, part and loops are what player's timeline was made from.
	loaded *Animation
	part   part
	loops  bool
	// paused is set by the program's Pause, and not by reaching the end.
	paused bool
	// still is the time of the picture that reduced motion has drawn in place of the player's own, if hasStill is set.
	still    time.Duration
	hasStill bool
	renderer render.Renderer
}

// Layout draws the animation as large as fits the constraints, and centred if they demand more room.
func (p *Player) Layout(gtx layout.Context) layout.Dimensions {
	p.load(gtx)
	if p.Animation == nil || p.Animation.file.Root == nil {
		return layout.Dimensions{Size: gtx.Constraints.Min}
	}
	p.player.Update(gtx)
	size, shown := p.fit(gtx), p.shown(gtx)
	p.still, p.hasStill = shown, shown != p.Elapsed()
	p.renderer.Draw(gtx, &p.Animation.file, p.Animation.frame(shown), size, p.Colors)
	return layout.Dimensions{Size: size}
}

func (p *Player) fit(gtx layout.Context) image.Point {
	// A list gives this much room along its axis, to mean any.
	const unbounded = 1e6
	own, room := p.Animation.file.Size, gtx.Constraints.Max
	scale := min(float64(room.X)/own.X, float64(room.Y)/own.Y)
	if room.X >= unbounded && room.Y >= unbounded {
		scale = min(scale, float64(gtx.Dp(unit.Dp(own.X)))/own.X)
	}
	return gtx.Constraints.Constrain(image.Pt(int(math.Round(own.X*scale)), int(math.Round(own.Y*scale))))
}

// shown returns the elapsed time to draw.
func (p *Player) shown(gtx layout.Context) time.Duration {
	at := p.Elapsed()
	if p.paused || !gioanim.ReducedMotion(gtx) {
		return at
	}
	if whole := (p.part == part{end: p.Animation.Duration()}); whole && (p.loops || at == p.part.end) {
		for _, m := range p.Animation.file.Markers {
			if strings.EqualFold(m.Name, "reduced motion") {
				return p.Animation.elapsed(m.Start)
			}
		}
	}
	if p.loops && at == p.part.start { // Many loaders start from nothing.
		return at + p.part.length()/2
	}
	return at
}

// load follows the player's fields.
func (p *Player) load(gtx layout.Context) {
	p.player.CatchUp = p.CatchUp
	switch {
	case p.Animation == nil:
		p.loaded, p.player.Timeline = nil, tween.Timeline{}
	case p.Animation != p.loaded:
		p.loaded = p.Animation
		p.start(gtx, part{end: p.Animation.Duration()})
	case p.loops != (p.Loop && p.part.length() > 0):
		p.catchUp(gtx)
		at, reversed, paused := p.Elapsed(), p.Reversed(), p.paused
		p.start(gtx, p.part)
		if reversed {
			p.player.Reverse(gtx)
		}
		p.seek(gtx, at)
		if p.paused = paused; paused {
			p.player.Pause(gtx)
		}
	}
}

// catchUp takes up a new timeline, or plays up to this frame, as every control of the inner player does first.
func (p *Player) catchUp(gtx layout.Context) { p.player.SetSpeed(gtx, p.Speed()) }

// start plays a part from its start.
func (p *Player) start(gtx layout.Context, of part) {
	p.part, p.loops, p.paused, p.hasStill = of, p.Loop && of.length() > 0, false, false
	p.player.Timeline = p.loaded.timeline(of, p.loops)
	p.catchUp(gtx)
}

func (p *Player) seek(gtx layout.Context, elapsed time.Duration) {
	p.hasStill = false
	at := min(max(elapsed, p.part.start), p.part.end) - p.part.start
	if p.loops {
		at = min(at, p.part.length()-1)
		// A timeline ends at zero, so a loop that runs backwards needs laps behind it.
		const century = 100 * 365 * 24 * time.Hour
		lap := p.player.Elapsed()
		if p.Reversed() && lap < century/2 {
			lap = century
		}
		at += lap.Truncate(p.part.length())
	}
	p.player.Seek(gtx, at)
}

// inAnimation turns the inner player's time into the animation's.
func (p *Player) inAnimation(at time.Duration) time.Duration {
	if p.loops {
		at %= p.part.length()
	}
	return p.part.start + at
}
