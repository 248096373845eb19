package gioanim

import (
	"image"
	"math"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// A Scroller's layout has these steps, which List and Grid also take: begin, fill,
// open, draw the rows, and end.

// laidOut is a row's drawing, and its size across the list.
type laidOut struct {
	call    op.CallOp
	breadth int
}

// rowConstraints are those that layout.List gives its rows.
func rowConstraints(axis layout.Axis, cs layout.Constraints) layout.Constraints {
	const unbounded = 1e6
	return layout.Constraints{
		Min: axis.Convert(image.Pt(0, axis.Convert(cs.Min).Y)),
		Max: axis.Convert(image.Pt(unbounded, axis.Convert(cs.Max).Y)),
	}
}

// begin advances to this frame and handles input.
func (s *Scroller) begin(gtx *layout.Context, list *layout.List, length int, w layout.ListElement) grip.Scope {
	if !s.ready {
		s.reach, s.axis.Elastic = axis.Open(), true
	}
	s.jumped = list.Position != s.position
	if !s.ready || length != s.length || s.jumped {
		tellLength(*gtx, list, length)
	}
	room := list.Axis.Convert(gtx.Constraints.Max)
	if room.Y != s.across { // The rows that have passed may have other sizes now.
		s.window.Forget()
	}
	extent := float64(room.X)
	s.across = room.Y
	s.noteExtent(gtx, list, extent)
	s.main, s.anyAxis, s.length, s.ready, s.axis.Extent = list.Axis, list.ScrollAnyAxis, length, true, extent
	s.opening = max(0, float64(gtx.Dp(s.RefreshAt)))
	s.advance(gtx)
	scope := s.node.Enter(gtx, (*scrollMember)(s), grip.Place{Arena: arenaOf(gtx), View: true})
	s.readWheel(gtx)
	s.examinePress(gtx, list, w)
	if s.Keys {
		s.readFocus(gtx)
	}
	if s.node.Pressed() {
		s.seek.drive.Finish()
	}
	// A position that was made anew is a jump, not an adjustment.
	if s.seek.pending || list.Position.Length == 0 && s.position.Length != 0 {
		s.halt()
	}
	return scope
}

// noteExtent takes back what an earlier layout in this frame did at another length. A Glide that starts
// to resize first lays its content out at the final size, which must not scroll the list or use up its stretch.
func (s *Scroller) noteExtent(gtx *layout.Context, list *layout.List, extent float64) {
	growth := extent - s.axis.Extent
	if !s.ready {
		growth = 0
	}
	if growth*s.growth < 0 && gtx.Now.Equal(s.laidOutAt) {
		s.reach = s.oldReach
		if growth < 0 && s.window.PulledBack > 0 && list.Position == s.position {
			list.Position.Offset += s.window.PulledBack
			list.Position.BeforeEnd = true
		}
	}
	s.growth, s.oldReach, s.laidOutAt = growth, s.reach, gtx.Now
}

// halt ends a fling, and the wheel's glide.
func (s *Scroller) halt() {
	if s.axis.Coasting() {
		s.axis.Jump(s.applied + float64(s.Stretch()))
	}
	s.glide.Finish()
}

// tellLength gives the list its length, which ScrollBy needs and only a layout can set.
func tellLength(gtx layout.Context, list *layout.List, length int) {
	position := list.Position
	list.Position = layout.Position{BeforeEnd: true}
	gtx.Constraints = layout.Exact(image.Pt(1, 1))
	discarded := op.Record(gtx.Ops)
	list.Layout(gtx.Disabled(), length, func(layout.Context, int) layout.Dimensions { return layout.Dimensions{Size: image.Pt(1, 1)} })
	discarded.Stop()
	list.Position = position
}

// pending returns the pixels that the rows have yet to be moved by.
func (s *Scroller) pending() int {
	return wholePixels(math.Round(s.reach.Limit(s.axis.Position())) - s.applied)
}

// fill scrolls the list and lays out its rows. It returns how far they have moved.
func (s *Scroller) fill(gtx *layout.Context, list *layout.List, length int, w layout.ListElement) (moved int) {
	rowContext := *gtx
	rowContext.Constraints = rowConstraints(list.Axis, gtx.Constraints)
	view := rows.View{Rows: length, Length: list.Axis.Convert(gtx.Constraints.Max).X, Gap: list.Gap, ToEnd: list.ScrollToEnd}
	position, distance := rows.Position(list.Position), s.pending()
	region := regionOf(gtx)
	unused := s.window.Fill(&position, view, distance, func(i int) (int, laidOut) {
		sightings := region.beginRow()
		macro := op.Record(gtx.Ops)
		size := list.Axis.Convert(w(rowContext, i).Size)
		return size.X, laidOut{region.endRow(sightings, macro.Stop()), size.Y}
	})
	jumped := s.sought != 0 || s.jumped
	list.Position = layout.Position(position)
	s.position, s.seek.left, s.sought = list.Position, spotOf(list), 0

	s.applied += float64(distance - unused)
	before := s.reach
	s.reach = axis.Span{Lo: s.applied - s.window.Ahead, Hi: s.applied + s.window.Back}
	if jumped && !s.held && !s.axis.Coasting() { // The program has scrolled away from a stretch, which must not add to that.
		s.axis.Shift(-float64(s.pending()))
	}
	s.meetEnds(gtx, unused != 0)
	// If an edit has put rows where the list was stretched, they scroll in only in the next frame.
	s.drawnAt = s.Stretch() + s.pending()
	if s.reach != before {
		s.readWheel(gtx) // Gio routes the next events by the room that it was last told.
	}
	return distance - unused
}

// breadth returns that of the broadest row in view.
func (s *Scroller) breadth(list *layout.List) (breadth int) {
	for i := range s.window.Slots {
		slot := &s.window.Slots[i]
		if slot.Index >= list.Position.First && slot.Index < list.Position.First+list.Position.Count {
			breadth = max(breadth, slot.Content.breadth)
		}
	}
	return breadth
}

// size returns the list's, as layout.List reckons it.
func (s *Scroller) size(gtx *layout.Context, list *layout.List) image.Point {
	length := 0
	if n := len(s.window.Slots); n > 0 {
		length = s.window.Slots[n-1].End()
	}
	if list.ScrollToEnd {
		length = list.Axis.Convert(gtx.Constraints.Max).X
	}
	return gtx.Constraints.Constrain(list.Axis.Convert(image.Pt(length, s.breadth(list))))
}

// stretched adds the room that a pull takes up to the size of a list that is shorter than its room.
func (s *Scroller) stretched(gtx *layout.Context, size image.Point) image.Point {
	return gtx.Constraints.Constrain(size.Add(s.main.Convert(image.Pt(max(0, s.drawnAt), 0))))
}

// open starts the view: the clip, and the area for input that encloses the rows.
func (s *Scroller) open(gtx *layout.Context, scope grip.Scope, size image.Point) clip.Stack {
	view := clip.Rect{Max: size}.Push(gtx.Ops)
	if s.Keys {
		event.Op(gtx.Ops, &s.Keys)
	}
	scope.Listen(gtx.Ops)
	return view
}

func alignedAt(a layout.Alignment, free int) int {
	switch a {
	case layout.End:
		return free
	case layout.Middle:
		return free / 2
	default:
		return 0
	}
}

func (s *Scroller) drawRows(ops *op.Ops, list *layout.List) {
	breadth := s.breadth(list)
	for i := range s.window.Slots {
		slot := &s.window.Slots[i]
		at := image.Pt(slot.Place+s.drawnAt, alignedAt(list.Alignment, breadth-slot.Content.breadth))
		addAt(ops, list.Axis.Convert(at), slot.Content.call)
	}
}

func addAt(ops *op.Ops, at image.Point, call op.CallOp) {
	moved := op.Offset(at).Push(ops)
	call.Add(ops)
	moved.Pop()
}

// anchored lays out a row so that the Glides in it ignore its movement.
func anchored[T any](gtx layout.Context, item T, w func(layout.Context, T) layout.Dimensions) layout.Dimensions {
	return Anchor(gtx, func(gtx layout.Context) layout.Dimensions { return w(gtx, item) })
}

func (s *Scroller) end(gtx *layout.Context, scope grip.Scope, view clip.Stack, size image.Point) {
	view.Pop()
	scope.Exit(gtx, s.pressable(size))
	if s.Keys {
		s.readKeys(gtx) // After the rows, so that an editor among them keeps its keys.
	}
	clock := s.cursor.Clock(gtx)
	// What was drawn from Offset before this layout may be out of date.
	if s.pending() != 0 || s.asked && s.told != s.window.Offset {
		clock.Wake(gtx, 0)
	}
	s.asked = false
	if s.axis.Moving() || s.glide.Moving() {
		clock.Animate(gtx, 0)
	}
}
