package gioanim

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// faintest is the opacity at which content is no longer drawn, and so no longer
// in the way of a pointer. A spring takes as long again to cover the rest.
const faintest = 0.02

// appearance is one piece of content on its way in or out.
type appearance struct {
	engine.Driver[pose]
	// entrance is the pose that the content last entered from. far is the hidden
	// end of the way that it is on, which is the exit once it has begun to leave.
	entrance, far pose
	// size and matrix are the content's, as last drawn.
	size   image.Point
	matrix f32.Affine2D
	veil   veil
	// bend is how far the pose was from the line to far, when a finger caught it at the progress bentAt.
	bend   pose
	bentAt float64
	// since is the scene's layout in which the content last turned visible, and
	// stayedIn the latest in which neither it nor a page around it was leaving.
	since, stayedIn uint64
	visible         bool
	// held is set under a finger, and waiting while an exit waits to be covered.
	held, waiting bool
}

// veil hurries an opacity to one of its ends, over and above the transition.
type veil struct{ opacity, amount float64 }

// Moving reports whether the content is between shown and gone.
func (a *appearance) Moving() bool { return a.Driver.Moving() || a.held || a.waiting }

// Advance moves to this frame. Only a fold moves the layout, so only that counts as travel.
func (a *appearance) Advance(gtx *layout.Context) {
	if !a.Driver.Moving() {
		return
	}
	clock, before := engine.Of(gtx), a.fold(a.size)
	mark := clock.Watch()
	a.Driver.Advance(gtx)
	clock.Overlook(mark)
	clock.Travel(lengthOf(a.fold(a.size).Sub(before)))
}

func (a *appearance) drawn() bool { return a.visible || a.Moving() }

// progress is 0 when the content is gone, and 1 when it is fully shown.
func (a *appearance) progress() float64 {
	if !a.drawn() {
		return 0
	}
	return num.Clamp(1-a.Value()[poseAway], 0, 1)
}

// show turns the appearance, already advanced to this frame, in or out.
func (a *appearance) show(gtx *layout.Context, visible bool, t *Transition) {
	if visible == a.visible || engine.IsMeasuring(gtx) {
		return
	}
	if !visible {
		exit, effect := t.exit.away(gtx)
		a.Effect = effect
		a.leave(gtx, exit, t.exit.motion)
		return
	}
	entrance, effect := t.enter.away(gtx)
	if !a.drawn() {
		a.entrance, a.far, a.veil = entrance, entrance, veil{}
		a.Jump(entrance)
	}
	a.Effect = effect
	a.unveil()
	a.turn(gtx, true)
	a.Retarget(gtx, pose{}, &t.enter.motion.plan)
}

func (a *appearance) leave(gtx *layout.Context, exit pose, m Motion) {
	if a.Moving() && a.Value() == a.entrance {
		exit = a.entrance // It has not been seen, so it has nowhere to go.
	}
	a.turn(gtx, false)
	a.far = exit
	// What has gone must not bounce back into view.
	m = m.NoOvershoot()
	a.Retarget(gtx, exit, &m.plan)
}

func (a *appearance) turn(gtx *layout.Context, visible bool) {
	if s := sharedOf(gtx); s != nil && visible && !a.visible {
		a.since = s.glides.layouts
	}
	a.visible, a.waiting = visible, false
}

// unveil makes the opacity that a veil has brought about the pose's own.
func (a *appearance) unveil() {
	if a.veil.amount > 0 {
		now := a.Value()
		now[poseFade] = 1 - a.opacity()
		a.Jump(now)
	}
	a.veil = veil{}
}

// request asks for the next frame in which the content will be drawn differently.
func (a *appearance) request(gtx *layout.Context) {
	if !a.Undecided(gtx) {
		return
	}
	now, length := a.Value(), float64(max(a.size.X, a.size.Y))
	if length == 0 || engine.Of(gtx) == nil { // Without a scene, each short sleep would allocate.
		a.Request(gtx, nil)
		return
	}
	a.Request(gtx, func(later pose) bool {
		// Gio blends in linear light, where the darkest 8-bit level is 1/3,294.
		same := math.Floor(now[poseFade]*4096) == math.Floor(later[poseFade]*4096)
		for i := poseSlideX; i < len(now); i++ {
			same = same && sameSixteenth(now[i]*length, later[i]*length)
		}
		return same
	})
}

func (a *appearance) part(i int) float32 { return num.Float32(a.Value()[i]) }

func (a *appearance) opacity() float64 {
	own := num.Clamp(1-a.Value()[poseFade], 0, 1)
	return own*(1-a.veil.amount) + a.veil.opacity*a.veil.amount
}

// fold returns the size that content takes up in the layout.
func (a *appearance) fold(size image.Point) image.Point { return a.folded(size, math.Round) }

func (a *appearance) folded(size image.Point, round func(float64) float64) image.Point {
	left := func(length, part int) int {
		const noise = 1e-6 // Rounding errors must not add a pixel.
		return int(round(float64(length)*num.Clamp(1-a.Value()[part], 0, 2) - noise))
	}
	return image.Pt(left(size.X, poseFoldX), left(size.Y, poseFoldY))
}

// draw draws content in its present pose, and returns the size it takes up.
func (a *appearance) draw(ops *op.Ops, content op.CallOp, size image.Point) image.Point {
	a.size = size
	if !a.Moving() {
		content.Add(ops)
		return size
	}
	a.SetUnit(float32(max(size.X, size.Y)))
	scale := max(0, 1-a.part(poseShrink))
	transform := Transform{}.Scale(scale, scale).
		Offset(f32.Pt(a.part(poseSlideX)*float32(size.X), a.part(poseSlideY)*float32(size.Y)))
	matrix, ok := transform.matrix(size)
	a.matrix = matrix
	// The opacity runs down to nothing at faintest, from twice that.
	opacity := min(a.opacity(), 2*(a.opacity()-faintest))
	switch {
	case (!ok || opacity <= 0) && !a.visible && !a.held:
		return a.fold(size) // What it defers would escape a clip, and block the pointer unseen.
	case !ok || opacity <= 0:
		// Content that is missing from the operations would lose the focus.
		// In an empty clip it keeps it, and can be neither seen nor hit.
		defer clip.Rect{}.Push(ops).Pop()
		opacity = 1
	case a.part(poseFoldX) != 0 || a.part(poseFoldY) != 0:
		// Rounding up leaves no seam before what follows, which may lie on a part of a pixel.
		defer clip.Rect{Max: a.folded(size, math.Ceil)}.Push(ops).Pop()
	}
	drawAt(ops, content, matrix, float32(opacity))
	return a.fold(size)
}

// layout lays out and draws the content of a Presence, or a page of a Switch.
// If echo is not nil, the content is also drawn beneath, as that is posed.
func (a *appearance) layout(gtx layout.Context, deaf *deafener, echo *appearance, w layout.Widget) layout.Dimensions {
	defer deaf.endFrame(&gtx)
	if !a.drawn() {
		return layout.Dimensions{}
	}
	inPage := func(gtx layout.Context) layout.Dimensions {
		dims, _ := regionOf(&gtx).within(gtx, space{kind: pageSpace, page: a}, w)
		return dims
	}
	scene := sharedOf(&gtx)
	if !a.Moving() && echo == nil {
		return scene.shield(gtx, inPage)
	}
	if echo != nil || a.opacity() < 1 {
		scene.noteLayer()
	}
	covers := a.opacity() == 1 && scene.hasLayer()
	content, dims := deaf.record(gtx, !a.visible, inPage)
	if covers {
		content = scene.shielded(gtx.Ops, content, dims.Size)
	}
	if echo != nil {
		macro := op.Record(gtx.Ops)
		content.Add(gtx.Ops)
		cover(gtx.Ops, image.Rectangle{Max: dims.Size}, deaf)
		echo.draw(gtx.Ops, macro.Stop(), dims.Size)
	}
	size := a.draw(gtx.Ops, content, dims.Size)
	return layout.Dimensions{Size: size, Baseline: dims.Baseline + size.Y - dims.Size.Y}
}
