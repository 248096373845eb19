package gioanim

import (
	"image"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// examinePress lets a finger scroll a form. Gio's editors grab a swipe in any
// direction, though a finger selects nothing by it, so over one the list goes first.
func (s *Scroller) examinePress(gtx *layout.Context, list *layout.List, w layout.ListElement) {
	at, fresh, ok := s.node.Undecided(axisIndex(s.main))
	if ok && !fresh {
		return
	}
	s.onText = false
	if !ok || !s.node.Touched() {
		return
	}
	slot := s.slotAt(at)
	if slot == nil || slot.Index >= s.length {
		return
	}
	measuring := engine.Measuring(*gtx)
	measuring.Constraints = rowConstraints(s.main, gtx.Constraints)
	row, dims := record(measuring, func(gtx layout.Context) layout.Dimensions { return w(gtx, slot.Index) })
	inRow := s.main.FConvert(at).Sub(f32.Pt(float32(slot.Place+s.drawnAt), 0))
	inRow.Y -= float32(alignedAt(list.Alignment, s.breadth(list)-s.main.Convert(dims.Size).Y))
	s.onText = probe.CursorAt(row, s.main.FConvert(inRow)) == pointer.CursorText
	if s.onText {
		s.node.Reconsider(gtx)
	}
}

// slotAt returns the row at a point of the view, or nil.
func (s *Scroller) slotAt(at f32.Point) *rows.Slot[laidOut] {
	place := s.main.Convert(at.Round()).X - s.drawnAt
	for i := range s.window.Slots {
		if slot := &s.window.Slots[i]; slot.Place <= place && place < slot.End() {
			return slot
		}
	}
	return nil
}

// pressable returns the part of the view in which a button may be under an
// undecided press: its row. The other rows stay free for a second finger.
func (s *Scroller) pressable(size image.Point) image.Rectangle {
	view := image.Rectangle{Max: size}
	at, _, resting := s.node.Resting()
	if !resting {
		return view
	}
	slot := s.slotAt(at)
	if slot == nil {
		return view
	}
	from, to := image.Pt(slot.Place+s.drawnAt, 0), image.Pt(slot.End()+s.drawnAt, s.main.Convert(size).Y)
	return view.Intersect(image.Rectangle{Min: s.main.Convert(from), Max: s.main.Convert(to)})
}
