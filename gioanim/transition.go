package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Transition says how content enters and leaves. Combine them:
//
//	gioanim.Fade().And(gioanim.Slide(0, 1)).With(motion)
//
// The zero Transition, like any that would change nothing, is a fade. Content
// leaves the way it came, unless Exit says otherwise.
type Transition struct {
	enter, exit half
}

// half is the entrance of a transition, or its exit.
type half struct {
	hidden pose
	motion Motion
	// timed says that motion has been set.
	timed bool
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
	if !engine.Finite(hidden) {
		return Transition{}
	}
	return Transition{enter: half{hidden: hidden}, exit: half{hidden: hidden}}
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

func (h *half) merge(other *half) {
	h.hidden = h.pose()
	for i, part := range other.pose() {
		if part != 0 {
			h.hidden[i] = part
		}
	}
	if other.timed {
		h.motion, h.timed = other.motion, true
	}
}

func (h *half) pose() pose {
	if h.hidden == (pose{}) {
		return pose{poseFade: 1}
	}
	return h.hidden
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
