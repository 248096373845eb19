package page

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Pose is how content differs from being fully shown. Animating the pose, not
// a single progress, lets an entrance turn into a different exit without a jump.
type Pose = [7]float64

// The parts of a Pose. Slides and folds are in the content's own widths and heights.
const (
	Fade = iota
	SlideX
	SlideY
	Shrink
	FoldX
	FoldY
	// Away is 1 in every hidden pose that is animated, and so tells the
	// progress. In a Transition it means that the content stays as it is.
	Away
)

// Transition says how content enters and leaves.
type Transition struct{ Enter, Exit Half }

// Half is the entrance of a transition, or its exit.
type Half struct {
	// Hidden is the pose of content that is gone. The zero Pose stands for a fade.
	Hidden Pose
	Motion engine.Motion
	// Timed says that Motion has been set.
	Timed bool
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
}

func (h *Half) pose() Pose {
	if h.Hidden == (Pose{}) {
		return Pose{Fade: 1}
	}
	return h.Hidden
}

// away returns the pose to animate from or to, and what reduced motion takes that for.
func (h *Half) away(gtx *layout.Context) (Pose, engine.Effect) {
	if engine.Of(gtx).Skips(engine.Movement) {
		if h.Hidden == (Pose{Away: 1}) { // It moves nothing as it is.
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

// Default gives a pose to the halves that set none.
func (t *Transition) Default(hidden Pose) {
	for _, h := range [...]*Half{&t.Enter, &t.Exit} {
		if h.Hidden == (Pose{}) {
			h.Hidden = hidden
		}
	}
}
