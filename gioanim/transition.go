package gioanim

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/internal/num"
)

// Transition says how content enters and leaves. Combine them:
//
//	gioanim.Fade().And(gioanim.Slide(0, 1)).With(motion)
//
// The zero Transition, like any that would change nothing, is a fade. Content
// leaves the way it came, unless Exit says otherwise.
type Transition struct {
	enter, exit passage
}

// passage is one half of a transition.
type passage struct {
	hidden pose
	motion Motion
	timed  bool
}

// pose is how content differs from being fully shown. Animating the pose, not
// a single progress, lets an entrance turn into a different exit without a jump.
type pose = [6]float64

const (
	poseFade = iota
	poseSlideX
	poseSlideY
	poseShrink
	poseFoldX
	poseFoldY
)

func hiddenAt(hidden pose) Transition {
	if !finite(&hidden) {
		return Transition{}
	}
	return Transition{enter: passage{hidden: hidden}, exit: passage{hidden: hidden}}
}

// Fade goes from transparent to opaque.
func Fade() Transition { return hiddenAt(pose{poseFade: 1}) }

// Slide comes from an offset, given in the content's own widths and heights:
// (-1, 0) is from the left, and (0, 0.2) from a little below. It does not clip.
func Slide(x, y float32) Transition {
	return hiddenAt(pose{poseSlideX: float64(x), poseSlideY: float64(y)})
}

// Scale grows about the centre, from the given scale to 1.
func Scale(from float32) Transition { return hiddenAt(pose{poseShrink: 1 - float64(from)}) }

// Expand uncovers the content along an axis, and collapses it on exit. It is
// the one transition that changes the size in the layout.
func Expand(axis layout.Axis) Transition {
	if axis == layout.Horizontal {
		return hiddenAt(pose{poseFoldX: 1})
	}
	return hiddenAt(pose{poseFoldY: 1})
}

// And plays both transitions at once. Where both set the same thing, other wins.
func (t Transition) And(other Transition) Transition {
	t.enter.merge(&other.enter)
	t.exit.merge(&other.exit)
	return t
}

func (p *passage) merge(other *passage) {
	p.hidden = p.pose()
	for i, part := range other.pose() {
		if part != 0 {
			p.hidden[i] = part
		}
	}
	if other.timed {
		p.motion, p.timed = other.motion, true
	}
}

func (p *passage) pose() pose {
	if p.hidden == (pose{}) {
		return pose{poseFade: 1}
	}
	return p.hidden
}

// With sets the motion, for both entering and leaving.
func (t Transition) With(m Motion) Transition {
	t.enter.motion, t.enter.timed = m, true
	t.exit.motion, t.exit.timed = m, true
	return t
}

// Exit makes content leave by another transition, with that one's motion if it has one.
func (t Transition) Exit(exit Transition) Transition {
	t.exit.merge(&exit.exit)
	t.exit.hidden = exit.exit.hidden
	return t
}

// appearance is one piece of content on its way in or out.
type appearance struct {
	driver[pose]
	goal    pose
	visible bool
}

func (a *appearance) drawn() bool { return a.visible || a.moving }

// show turns the appearance, already advanced to this frame, in or out.
func (a *appearance) show(gtx *layout.Context, s *Scene, visible bool, t *Transition) {
	if visible == a.visible {
		return
	}
	if !a.drawn() {
		a.goal = t.enter.pose()
	}
	goal, motion := pose{}, &t.enter.motion
	if !visible {
		goal, motion = t.exit.pose(), &t.exit.motion
	}
	for i := range goal {
		a.offset[i] += a.goal[i] - goal[i]
	}
	a.goal, a.visible = goal, visible
	a.launch(gtx, s, motion)
}

func (a *appearance) part(i int) float32 { return num.Float32(a.goal[i] + a.offset[i]) }

// fold returns the size that content takes up in the layout.
func (a *appearance) fold(size image.Point) image.Point {
	left := func(length, part int) int {
		return int(math.Round(float64(length) * num.Clamp(1-float64(a.part(part)), 0, 2)))
	}
	return image.Pt(left(size.X, poseFoldX), left(size.Y, poseFoldY))
}

// draw draws content in its present pose, and returns the size it takes up.
func (a *appearance) draw(ops *op.Ops, content op.CallOp, size image.Point) image.Point {
	if !a.moving {
		content.Add(ops)
		return size
	}
	a.spans(float64(max(size.X, size.Y)))
	folded := a.fold(size)
	if a.part(poseFoldX) != 0 || a.part(poseFoldY) != 0 {
		defer clip.Rect{Max: folded}.Push(ops).Pop()
	}
	scale := max(0, 1-a.part(poseShrink))
	transform := Transform{fade: a.part(poseFade)}.Scale(scale, scale).
		Offset(f32.Pt(a.part(poseSlideX)*float32(size.X), a.part(poseSlideY)*float32(size.Y)))
	transform.draw(ops, content, size)
	return folded
}
