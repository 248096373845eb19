package page

import (
	"cmp"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Pose is how content differs from being fully shown. Animating the pose, not
// a single progress, lets an entrance turn into a different exit without a jump.
type Pose = [9]float64

// The parts of a Pose. Slides and folds are in the content's own widths and heights.
const (
	Fade = iota
	SlideX
	SlideY
	Shrink
	FoldX
	FoldY
	// ShiftX and ShiftY are a slide in ShiftUnits.
	ShiftX
	ShiftY
	// Away is 1 in every hidden pose that is animated, and so tells the
	// progress. In a Transition it means that the content stays as it is.
	Away
)

// ShiftUnit is in dp. It is about a page's size, so that all parts of a pose come to rest alike.
const ShiftUnit = 512

// Style is the part of a transition that is not animated.
type Style struct {
	// Pivot is from the centre, in parts of the content's size.
	Pivot f32.Point
	// Effect, if set, draws the content.
	Effect func(gtx layout.Context, progress float32, content op.CallOp)
}

// Transition says how content enters and leaves.
type Transition struct{ Enter, Exit Half }

// Half is the entrance of a transition, or its exit.
type Half struct {
	// Hidden is the pose of content that is gone. The zero Pose stands for a fade.
	Hidden Pose
	Motion engine.Motion
	// Timed says that Motion has been set.
	Timed bool
	Style
	// Beneath puts a page under the other.
	Beneath bool
}

// Merge adds other to the half. Where both set the same thing, other wins.
func (h *Half) Merge(other *Half) {
	h.Hidden = h.pose()
	for i, part := range other.pose() {
		if part != 0 {
			h.Hidden[i] = part
		}
	}
	if other.Timed {
		h.Motion, h.Timed = other.Motion, true
	}
	if other.Effect != nil {
		h.Effect = other.Effect
	}
	h.Pivot, h.Beneath = cmp.Or(other.Pivot, h.Pivot), h.Beneath || other.Beneath
}

// empty reports whether the half sets no way to enter or leave.
func (h *Half) empty() bool { return h.Hidden == Pose{} && h.Effect == nil }

// style returns the Style to draw with. Reduced motion has only fades.
func (h *Half) style(gtx *layout.Context) Style {
	if engine.Of(gtx).Skips(engine.Movement) {
		return Style{}
	}
	return h.Style
}

func (h *Half) pose() Pose {
	if h.empty() {
		return Pose{Fade: 1}
	}
	return h.Hidden
}

// away returns the pose to animate from or to, and what reduced motion takes that for.
func (h *Half) away(gtx *layout.Context) (Pose, engine.Effect) {
	if engine.Of(gtx).Skips(engine.Movement) {
		if h.Hidden == (Pose{Away: 1}) && h.Effect == nil { // It moves nothing as it is.
			return h.Hidden, engine.Fade
		}
		return Pose{Fade: 1, Away: 1}, engine.Fade
	}
	hidden := h.pose()
	hidden[Away] = 1
	return hidden, engine.Movement
}

// stays reports whether the content is to stay while another moves, and reduced motion leaves time for that.
func (h *Half) stays(gtx *layout.Context) bool {
	return h.Hidden[Away] != 0 && !engine.Of(gtx).Skips(engine.Fade)
}

// Or gives the halves that set no way to enter or leave those of another transition.
func (t *Transition) Or(other *Transition) {
	t.Enter.or(&other.Enter)
	t.Exit.or(&other.Exit)
}

func (h *Half) or(other *Half) {
	if h.empty() {
		h.Hidden, h.Effect, h.Pivot, h.Beneath = other.Hidden, other.Effect, cmp.Or(h.Pivot, other.Pivot), h.Beneath || other.Beneath
		if !h.Timed {
			h.Motion, h.Timed = other.Motion, other.Timed
		}
	}
}

// Default gives a pose to the halves that set no way to enter or leave.
func (t *Transition) Default(hidden Pose) {
	for _, h := range [...]*Half{&t.Enter, &t.Exit} {
		if h.empty() {
			h.Hidden = hidden
		}
	}
}
