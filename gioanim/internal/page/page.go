package page

import (
	"image"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// unseen is a progress at which no pixel of the content has shown.
const unseen = 1e-6

// Page is one piece of content on its way in or out.
type Page struct {
	drive engine.Driver[Pose]
	// entrance is the pose that the content last entered from.
	entrance Pose
	// far is the hidden end of the way that it is on, which is the exit once it has begun to leave.
	far Pose
	// size and matrix are the content's, as last drawn.
	size   image.Point
	matrix f32.Affine2D
	// growth is the latest change in the room that it takes up.
	growth   image.Point
	override override
	// style is that of the half that set the page in motion. To change it on the way would be a jump.
	style Style
	// beneath is set if its latest half puts it under the other page.
	beneath bool
	hold    hold
	// since is the scene's frame in which the content last turned visible.
	since   uint64
	visible bool
	// waiting is set while an exit waits to be covered.
	waiting bool
}

// override hurries the opacity to one of its ends, whatever the pose says.
type override struct{ opacity, amount float64 }

// Visible is false for content that is leaving or gone.
func (p *Page) Visible() bool { return p.visible }

// Moving reports whether the content is between shown and gone.
func (p *Page) Moving() bool { return p.drive.Moving() || p.hold.on || p.waiting }

// Since returns the scene's frame in which the content last turned visible.
func (p *Page) Since() uint64 { return p.since }

// Matrix returns the transform that the content was last drawn with.
func (p *Page) Matrix() f32.Affine2D { return p.matrix }

// Pose returns the present pose.
func (p *Page) Pose() Pose { return p.drive.Value() }

func (p *Page) drawn() bool { return p.visible || p.Moving() }

// Progress is 0 when the content is gone, and 1 when it is fully shown.
func (p *Page) Progress() float64 {
	if !p.drawn() {
		return 0
	}
	return num.Clamp(1-p.Pose()[Away], 0, 1)
}

// ProgressAt is Progress in the frame of gtx, even if the page has yet to be laid out.
func (p *Page) ProgressAt(gtx layout.Context) float64 {
	if p.hold.on {
		return p.hold.progress
	}
	p.advanceInLayout(&gtx)
	return p.Progress()
}

// Advance moves to this frame.
func (p *Page) Advance(gtx *layout.Context) { p.drive.Advance(gtx) }

// advanceInLayout is Advance for content whose neighbours make room for it.
func (p *Page) advanceInLayout(gtx *layout.Context) {
	if !p.drive.Moving() {
		p.growth = image.Point{}
		return
	}
	before := p.Folded(p.size)
	if p.drive.Advance(gtx) {
		last := p.growth
		p.growth = p.Folded(p.size).Sub(before)
		engine.Of(gtx).NoteGrowth(p.growth, last)
	}
}

// Start makes a new page shown or gone at once.
func (p *Page) Start(visible bool) { p.visible = visible }

// Finish ends an entrance or an exit at once.
func (p *Page) Finish() { p.drive.Finish() }

// Show turns the page, already advanced to this frame, in or out.
func (p *Page) Show(gtx *layout.Context, visible bool, t *Transition) {
	if visible == p.visible {
		return
	}
	if !visible {
		p.adopt(gtx, &t.Exit)
		exit, effect := t.Exit.away(gtx)
		p.drive.Effect = effect
		p.leave(gtx, exit, t.Exit.Motion)
		return
	}
	p.adopt(gtx, &t.Enter)
	entrance, effect := t.Enter.away(gtx)
	if !p.drawn() {
		p.entrance, p.far, p.override = entrance, entrance, override{}
		p.drive.Jump(entrance)
	}
	p.drive.Effect = effect
	p.dropOverride()
	p.turn(gtx, true)
	p.drive.Retarget(gtx, Pose{}, &t.Enter.Motion)
}

// adopt takes from a half what is not in its pose.
func (p *Page) adopt(gtx *layout.Context, h *Half) {
	if p.beneath = h.Beneath; !p.Moving() {
		p.style = h.style(gtx)
	}
}

func (p *Page) leave(gtx *layout.Context, exit Pose, m engine.Motion) {
	neverShown := p.Moving() && p.far == p.entrance && p.Progress() < unseen
	p.turn(gtx, false)
	if neverShown {
		p.drive.Jump(p.entrance)
		return
	}
	p.far = exit
	m = m.With(engine.NoOvershoot) // What has gone must not bounce back into view.
	p.drive.Retarget(gtx, exit, &m)
}

func (p *Page) turn(gtx *layout.Context, visible bool) {
	if visible && !p.visible {
		p.since = engine.Of(gtx).Frame()
	}
	p.visible, p.waiting = visible, false
}

// dropOverride makes the opacity that an override has brought about the pose's own.
func (p *Page) dropOverride() {
	if p.override.amount > 0 {
		now := p.Pose()
		now[Fade] = 1 - p.opacity()
		p.drive.Jump(now)
	}
	p.override = override{}
}

func (p *Page) opacity() float64 {
	own := num.Clamp(1-p.Pose()[Fade], 0, 1)
	return own*(1-p.override.amount) + p.override.opacity*p.override.amount
}

// solid reports whether the content is opaque and in its place.
func (p *Page) solid() bool {
	now := p.Pose()
	now[Fade], now[Away] = 1-p.opacity(), 0
	return now == Pose{} && (p.style.Effect == nil || !p.drive.Moving())
}

// Wait returns how long it is until the content will be drawn differently.
func (p *Page) Wait(gtx *layout.Context) time.Duration {
	if !p.drive.Undecided(gtx) {
		return engine.Never
	}
	now, length := p.Pose(), float64(max(p.size.X, p.size.Y))
	if p.far[ShiftX] != 0 || p.far[ShiftY] != 0 || p.style.Effect != nil {
		length = max(length, ShiftUnit*engine.PixelsPerDp(gtx.Metric))
	}
	if length == 0 || engine.Of(gtx) == nil { // Without a scene, each short sleep would allocate.
		return p.drive.Wait(gtx, nil)
	}
	return p.drive.Wait(gtx, func(later Pose) bool {
		// Gio blends in linear light, where the darkest 8-bit level is 1/3,294.
		same := math.Floor(now[Fade]*4096) == math.Floor(later[Fade]*4096)
		for i := SlideX; i < len(now); i++ {
			same = same && engine.SameSixteenth(now[i]*length, later[i]*length)
		}
		return same
	})
}
