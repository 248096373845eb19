package gioanim

import (
	"image"
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// List is a layout.List whose rows enter, leave and glide to their new places.
// Edit your slice in any way between calls of Layout, though not from inside a row.
//
// Only rows on screen are laid out or animated. A frame costs the same however
// long the slice is, unless its length or the keys on screen have changed: then
// every key is read once. Edits above the view do not move it, but a list at its
// very start stays there. Position counts the items of your slice.
type List[K comparable, T any] struct {
	layout.List
	// Transition is how rows enter and leave, and its motion is how they glide.
	// Unless it is set, rows expand and fade.
	Transition Transition
	// Scroller scrolls the list. Set its options, and read its Offset.
	Scroller Scroller
	// KeepPlace holds the view still when rows are added before it even at the very
	// start, as a chat's history wants.
	KeepPlace bool
	// LongPress lets a finger that rests on a row lift it, to move it. See Reordered.
	LongPress bool

	set     rowSet[K, T]
	place   keptPlace[K]
	reorder reorder[K]
	// size follows the list's size at rest, along its axis and across it.
	size engine.Course[[2]float64]
}

// Layout lays out items, calling w for each row on screen. A row that is
// leaving is drawn from a copy of its item as last drawn, and gets no input.
//
// key identifies an item across edits. Items with the same key are told apart
// by their order: the nth before an edit is the nth after it. The first Layout
// shows the items as they are.
func (l *List[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	n, s, o := len(items), &l.Scroller, &l.reorder
	keyAt := func(i int) K { return key(items[o.source(i)]) }
	row := func(gtx layout.Context, i int) layout.Dimensions {
		o.noteRow(i)
		return w(gtx, items[o.source(i)])
	}
	keyInSlice := func(i int) K { return key(items[i]) }
	o.follow(n, keyInSlice)
	defer o.noteRow(rows.Gone)
	if s.passes.measuring(&gtx, &l.List, func() bool { return l.Moving() || s.Moving() }) {
		dims := s.passes.measure(gtx, &l.List, n, row)
		return layout.Dimensions{Size: l.shownSize(&gtx, dims.Size)}
	}

	transition, folded := l.Transition, pose{poseFade: 1}
	folded[poseFoldX+axisIndex(l.Axis)] = 1
	transition.orPose(folded)
	last := s.position
	scope := s.begin(&gtx, &l.List, n, row)
	l.set.begin(&gtx, &transition, n, keyAt)
	steered := l.steer(&gtx, n, keyInSlice)
	s.seek.yield(&gtx, &l.List, n, row)
	edited, scrolled := l.set.Edited(n, keyAt), 0
	if edited {
		scrolled = holdPlace(&l.place, &l.set, s, &l.List, edit[K]{n, keyAt, last, 1, 1, l.KeepPlace, steered})
	}
	l.place.followKey(&s.seek, n, 1, keyAt, edited)
	scrolled -= wholePixels(s.seek.move(&gtx, &l.List, n, row))
	scrolled += s.fill(&gtx, &l.List, n, row)
	if edited {
		l.set.Scroll(scrolled)
	}

	atRest := s.size(&gtx, &l.List)
	l.setCells(&gtx, atRest, edited)
	l.set.arrange(&gtx, l.Axis, &transition, n, keyAt)
	l.carry(&gtx)
	l.layOutRows(gtx, items, w)
	if gtx.Enabled() { // A disabled layout has no handles, and may be a measurement.
		o.sweep()
	}
	scope.Settle(&gtx)

	l.resize(&gtx, atRest, edited)
	size := s.stretched(&gtx, l.shownSize(&gtx, atRest))
	wait := l.size.Wait()
	if o.scrolling {
		wait = 0
	}
	l.set.request(&gtx, wait)
	view := s.open(&gtx, scope, size)
	l.set.draw(gtx.Ops, l.Axis, s.drawnAt)
	s.end(&gtx, scope, view, size)
	return layout.Dimensions{Size: size}
}

// Moving reports whether any row is entering, leaving or gliding, or ScrollToKey is under way.
func (l *List[K, T]) Moving() bool {
	return l.size.Moving() || l.Scroller.seek.moving() || l.set.moving()
}

// Dragging reports whether a finger is on the list.
func (l *List[K, T]) Dragging() bool { return l.Scroller.Dragging() }

// ScrollBy is layout.List's. In the frame of an edit, it counts from the rows that were in view.
func (l *List[K, T]) ScrollBy(rows float32) { l.place.scrollBy(&l.List, rows) }

// ScrollTo is layout.List's. In the frame of an edit, the index is in the edited slice.
func (l *List[K, T]) ScrollTo(index int) {
	l.List.ScrollTo(index)
	l.place.jumped = true
}

// ScrollToKey scrolls smoothly to the first item with that key, as [Scroller.To]
// does, starting at the next Layout. It follows the item through edits, and
// stops if there is none.
func (l *List[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	l.place.scrollToKey(&gtx, &l.Scroller, key, align, m)
}

func (l *List[K, T]) setCells(gtx *layout.Context, size image.Point, edited bool) {
	f := &l.set.frame
	slots := l.Scroller.window.Slots
	f.Cells = slices.Grow(f.Cells[:0], len(slots))[:len(slots)]
	f.Length, f.Gap, f.PerLine, f.Animate = l.Axis.Convert(gtx.Constraints.Max).X, l.Gap, 1, edited
	breadth := l.Axis.Convert(size).Y
	for i := range slots {
		slot, cell := &slots[i], &f.Cells[i]
		cell.Index, cell.Place, cell.Size = slot.Index, slot.Place, slot.Size
		cell.Cross = alignedAt(l.Alignment, breadth-slot.Content.breadth)
	}
}

// layOutRows gives each row its drawing: the layout's if it has placed the row, and otherwise a new one.
func (l *List[K, T]) layOutRows(gtx layout.Context, items []T, w func(layout.Context, T) layout.Dimensions) {
	gtx.Constraints = rowConstraints(l.Axis, gtx.Constraints)
	slots := l.Scroller.window.Slots
	for _, r := range l.set.Rows {
		l.reorder.noteRow(r.Index)
		if r.Index != rows.Gone {
			r.Data.item = items[l.reorder.source(r.Index)]
		}
		if r.Placed {
			slot := &slots[r.Index-slots[0].Index]
			r.Data.call, r.Data.size = slot.Content.call, l.Axis.Convert(image.Pt(slot.Size, slot.Content.breadth))
			continue
		}
		l.set.layOut(gtx, r, w)
		r.Size = l.Axis.Convert(r.Data.size).X
	}
}

// resize lets a list that is smaller than its room grow and shrink with its rows.
func (l *List[K, T]) resize(gtx *layout.Context, atRest image.Point, edited bool) {
	clock := l.set.cursor.Clock(gtx)
	if l.size.Moving() {
		before := l.size.Value()
		l.size.Step(l.set.dt, clock)
		clock.Travel(lengthOf(sizeOf(before).Sub(sizeOf(l.size.Value()))))
	}
	target, old := sizeVector(l.Axis.Convert(atRest)), l.size.Target()
	atOnce := [2]float64{target[0] - old[0], target[1] - old[1]}
	if edited {
		atOnce[0] = 0
	}
	if edited && alignedAt(l.Alignment, 2) != 0 { // Otherwise no row's place depends on the breadth.
		atOnce[1] = 0
	}
	l.size.Shift(atOnce)
	l.size.Retarget(target, &l.set.frame.Motion)
	if clock.Skips(engine.Movement) {
		l.size.Finish()
	}
}

func (l *List[K, T]) shownSize(gtx *layout.Context, atRest image.Point) image.Point {
	size := l.Axis.Convert(atRest).Add(sizeOf(l.size.Value()).Sub(sizeOf(l.size.Target())))
	for _, r := range l.set.Rows {
		if !r.Placed && alignedAt(l.Alignment, 2) == 0 {
			size.Y = max(size.Y, l.Axis.Convert(r.Data.size).Y)
		}
	}
	return gtx.Constraints.Constrain(l.Axis.Convert(size))
}
