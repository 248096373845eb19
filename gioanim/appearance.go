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

// appearance is one piece of content on its way in or out.
type appearance struct {
	engine.Driver[pose]
	// entrance is the pose that the content is entering from.
	entrance pose
	// size is the content's, as last drawn.
	size    image.Point
	visible bool
}

func (a *appearance) drawn() bool { return a.visible || a.Moving() }

// show turns the appearance, already advanced to this frame, in or out.
func (a *appearance) show(gtx *layout.Context, visible bool, t *Transition) {
	if visible == a.visible || engine.IsMeasuring(gtx) {
		return
	}
	entrance, exit := t.enter.pose(), t.exit.pose()
	a.Effect = engine.Movement
	if engine.Of(gtx).Skips(engine.Movement) {
		entrance, exit, a.Effect = pose{poseFade: 1}, pose{poseFade: 1}, engine.Fade
	}
	if !a.drawn() {
		a.entrance = entrance
		a.Jump(entrance)
	}
	a.visible = visible
	if visible {
		a.Retarget(gtx, pose{}, &t.enter.motion.plan)
		return
	}
	if a.Moving() && a.Value() == a.entrance {
		exit = a.entrance // It has not been seen, so it has nowhere to go.
	}
	// What has gone must not bounce back into view.
	motion := t.exit.motion.NoOvershoot()
	a.Retarget(gtx, exit, &motion.plan)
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
	folded := a.fold(size)
	if a.part(poseFoldX) != 0 || a.part(poseFoldY) != 0 {
		// Rounding up leaves no seam before what follows, which may lie on a part of a pixel.
		defer clip.Rect{Max: a.folded(size, math.Ceil)}.Push(ops).Pop()
	}
	scale := max(0, 1-a.part(poseShrink))
	transform := Transform{fade: a.part(poseFade)}.Scale(scale, scale).
		Offset(f32.Pt(a.part(poseSlideX)*float32(size.X), a.part(poseSlideY)*float32(size.Y)))
	transform.draw(ops, content, size)
	return folded
}
