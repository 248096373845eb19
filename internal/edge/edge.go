// Package edge is the strip along an edge of a page from which a swipe begins, for packages overlay and nav.
package edge

import (
	"image"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
)

// width is the strip's, in dp.
const width = 20

// Strip is a handle of a Drag. Taps and other swipes pass through it. In each layout: Begin, the page, and End.
//
// Whichever is laid out first takes a swipe. For a finger that is the strip. For
// a mouse it is the page, so that text and sliders near the edge can still be dragged.
type Strip struct {
	claim gioanim.Claim
	area  image.Rectangle
	// on is set if the strip is in this layout, and recorded once its handle is.
	on, recorded bool
	handle       op.CallOp
	// mouse is set if the last pointer to enter it was one.
	mouse bool
}

// Begin claims an edge of the largest size that the constraints allow. far says that it is at the axis's far end.
// The strip is there if wanted is set, and no other has claimed that edge since.
func (s *Strip) Begin(gtx layout.Context, drag *gioanim.Drag, axis layout.Axis, far, wanted bool) {
	room, name := axis.Convert(gtx.Constraints.Max), [...]string{"left", "top"}[axis&1]
	start := 0
	if far {
		start, name = room.X-gtx.Dp(width), [...]string{"right", "bottom"}[axis&1]
	}
	latest, _ := s.claim.Make(gtx, name)
	s.on, s.recorded = wanted && (latest || drag.Dragging()), false
	s.area = image.Rectangle{Min: axis.Convert(image.Pt(start, 0)), Max: axis.Convert(image.Pt(start+gtx.Dp(width), room.Y))}
	for s.on {
		ev, ok := gtx.Event(pointer.Filter{Target: s, Kinds: pointer.Enter})
		if !ok {
			break
		}
		if e, _ := ev.(pointer.Event); e.Kind == pointer.Enter {
			s.mouse = e.Source == pointer.Mouse
		}
	}
	if s.on && (!s.mouse || drag.Dragging()) {
		s.record(gtx, drag)
	}
}

func (s *Strip) record(gtx layout.Context, drag *gioanim.Drag) {
	macro := op.Record(gtx.Ops)
	moved, pass := op.Offset(s.area.Min).Push(gtx.Ops), pointer.PassOp{}.Push(gtx.Ops)
	drag.Handle(gtx, func(gtx layout.Context) layout.Dimensions {
		defer clip.Rect{Max: s.area.Size()}.Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, s)
		return layout.Dimensions{Size: s.area.Size()}
	})
	pass.Pop()
	moved.Pop()
	s.handle, s.recorded = macro.Stop(), true
}

// End adds the strip above the page.
func (s *Strip) End(gtx layout.Context, drag *gioanim.Drag) {
	if !s.on {
		return
	}
	if !s.recorded {
		s.record(gtx, drag)
	}
	s.handle.Add(gtx.Ops)
	s.on = false
}

// Renew makes the strip's claim the latest.
func (s *Strip) Renew() { s.claim = gioanim.Claim{} }
