package gioanim

import (
	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/page"
)

// Transition says how content enters and leaves. Combine them:
//
//	gioanim.Fade().And(gioanim.Slide(0, 1)).With(motion)
//
// The zero Transition, like any that would change nothing, is a fade. Content
// leaves the way it came, unless Exit says otherwise.
type Transition struct {
	halves page.Transition
}

func hiddenAt(hidden page.Pose) Transition {
	if !engine.Finite(hidden) {
		return Transition{}
	}
	return Transition{page.Transition{Enter: page.Half{Hidden: hidden}, Exit: page.Half{Hidden: hidden}}}
}

// Fade goes from transparent to opaque.
func Fade() Transition { return hiddenAt(page.Pose{page.Fade: 1}) }

// Slide comes from an offset, given in the content's own widths and heights:
// (-1, 0) is from the left, and (0, 0.2) from a little below. It does not clip.
func Slide(x, y float32) Transition {
	return hiddenAt(page.Pose{page.SlideX: float64(x), page.SlideY: float64(y)})
}

// SlideDp is [Slide] with the offset in dp.
func SlideDp(x, y unit.Dp) Transition {
	return hiddenAt(page.Pose{page.ShiftX: float64(x) / page.ShiftUnit, page.ShiftY: float64(y) / page.ShiftUnit})
}

// Scale grows about the centre or the [Transition.Pivot], from the given scale to 1.
func Scale(from float32) Transition { return hiddenAt(page.Pose{page.Shrink: 1 - float64(from)}) }

// Expand uncovers the content along an axis, and collapses it on exit. It is
// the one transition that changes the size in the layout.
func Expand(axis layout.Axis) Transition {
	if axis == layout.Horizontal {
		return hiddenAt(page.Pose{page.FoldX: 1})
	}
	return hiddenAt(page.Pose{page.FoldY: 1})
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
func Stay() Transition { return hiddenAt(page.Pose{page.Away: 1}) }

// Custom is a transition of your own. While the content moves, draw is called to add it, as
// it should look at a progress from 0 for hidden to 1 for shown. The constraints are
// exactly the content's size. With reduced motion a fade takes its place.
func Custom(draw func(gtx layout.Context, progress float32, content op.CallOp)) (t Transition) {
	t.halves.Enter.Effect, t.halves.Exit.Effect = draw, draw
	return t
}

// Pivot sets the point that [Scale] leaves in place, as parts of the content's width and height.
func (t Transition) Pivot(x, y float32) Transition {
	pivot := finiteOr(f32.Pt(x-0.5, y-0.5), f32.Point{})
	t.halves.Enter.Pivot, t.halves.Exit.Pivot = pivot, pivot
	return t
}

// Beneath makes a page of a [Switch] enter or leave under the other. It is cut off where a
// page that slides covers it, so neither needs a background. This goes back a page:
//
//	gioanim.Slide(-0.3, 0).Beneath().Exit(gioanim.Slide(1, 0))
func (t Transition) Beneath() Transition {
	t.halves.Enter.Beneath, t.halves.Exit.Beneath = true, true
	return t
}

// Or returns t, with the fallback's way to enter or leave where t sets none. So a
// widget of your own can have a usual transition, whose motion alone a user may change.
func (t Transition) Or(fallback Transition) Transition {
	t.halves.Or(&fallback.halves)
	return t
}

// And plays both transitions at once. Where both set the same thing, other wins.
func (t Transition) And(other Transition) Transition {
	t.halves.Enter.Merge(&other.halves.Enter)
	t.halves.Exit.Merge(&other.halves.Exit)
	return t
}

// With sets the motion, for both entering and leaving.
func (t Transition) With(m Motion) Transition {
	t.halves.Enter.Motion, t.halves.Enter.Timed = m.plan, true
	t.halves.Exit.Motion, t.halves.Exit.Timed = m.plan, true
	return t
}

// Exit makes content leave by another transition, with that one's motion if it has one.
func (t Transition) Exit(exit Transition) Transition {
	t.halves.Exit.Merge(&exit.halves.Exit)
	own, other := &t.halves.Exit, &exit.halves.Exit
	own.Hidden, own.Effect, own.Beneath = other.Hidden, other.Effect, other.Beneath
	return t
}
