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
type pose = [7]float64

const (
	poseFade = iota
	poseSlideX
	poseSlideY
	poseShrink
	poseFoldX
	poseFoldY
	// poseAway is 1 in every hidden pose that is animated, and so tells the
	// progress. In a Transition, only Stay sets it.
	poseAway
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

// Stay leaves content as it is, while the other page of a [Switch] moves above
// it. As an exit it lasts until the new page has arrived, so that nothing shows
// through between opaque pages. As an entrance it is there from the start,
// beneath the page that leaves:
//
//	gioanim.Fade().Exit(gioanim.Stay())      // fade in over the old page
//	gioanim.Stay().Exit(gioanim.Slide(1, 0)) // slide off, and uncover the new one
//
// Elsewhere it lasts as long as its motion, for content that draws its own
// transition from [Presence.Progress].
func Stay() Transition { return hiddenAt(pose{poseAway: 1}) }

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

// away returns the pose to animate from or to, and what reduced motion takes that for.
func (h *half) away(gtx *layout.Context) (pose, engine.Effect) {
	if engine.Of(gtx).Skips(engine.Movement) {
		if h.hidden == (pose{poseAway: 1}) { // Stay moves nothing as it is.
			return h.hidden, engine.Fade
		}
		return pose{poseFade: 1, poseAway: 1}, engine.Fade
	}
	hidden := h.pose()
	hidden[poseAway] = 1
	return hidden, engine.Movement
}

// stays reports whether the half has Stay in it, and reduced motion leaves time for that.
func (h *half) stays(gtx *layout.Context) bool {
	return h.hidden[poseAway] != 0 && !engine.Of(gtx).Skips(engine.Fade)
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
