package keyed

import (
	"image"
	"slices"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/page"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// Options are what a List or a Grid is laid out with.
type Options struct {
	Viewport *scroll.Viewport
	// Lines gives the axis, the gap and the position.
	Lines      *layout.List
	Transition page.Transition
	// Columns is zero for a list, whose rows choose their own breadth.
	Columns              int
	KeepPlace, LongPress bool
}

func (o *Options) perLine() int { return max(1, o.Columns) }

// View shows a slice as rows that enter, leave and glide.
type View[K comparable, T any] struct {
	set Set[K, T]
	viewState
	rehearsal engine.Rehearsal[snapshot[K, T]]

	cursor engine.Cursor
	// dt is this frame's delta, and sleep the wait that the glides last asked for.
	dt, sleep time.Duration
	frame     Frame
	// cells are those of a grid that this layout's lines have laid out.
	cells   []cell
	excerpt excerpt[T]
	blocker draw.Blocker
	anchors glide.Owner
	sought  soughtKey[K]
	reorder reorder[K]
	headers headers[K, T]
	// board is nil unless the list is one of a board's.
	board  *Board[K, T]
	column column
}

// viewState is what a layout alters, besides the rows.
type viewState struct {
	started bool
	// perLine is as of the last layout.
	perLine int
	// top is the item that stays in the top line, however often the columns change.
	top int
	// byLines is how many whole lines ScrollBy has moved since the last layout, and jumped says that ScrollTo was called.
	byLines int
	jumped  bool
	// size follows a list's size at rest, along its axis and across it.
	size engine.Course[[2]float64]
	// growth is the latest step of that.
	growth image.Point
	flood  flood
	// calm is set while every row rests in its cell, as in most frames. Much of the work can then be skipped.
	calm bool
}

// Layout lays out the items that are on screen.
func (v *View[K, T]) Layout(gtx layout.Context, o *Options, items Items[K, T]) layout.Dimensions {
	perLine, port, order := o.perLine(), o.Viewport, &v.reorder
	keyInSlice := func(i int) K { return items.Key(items.Slice[i]) }
	keyAt := func(i int) K { return items.Key(*v.liveItem(&items, i)) }
	if v.board != nil {
		v.joinBoard(&gtx, o, len(items.Slice), keyInSlice)
	}
	order.follow(len(items.Slice), keyInSlice)
	n := order.shown(len(items.Slice))
	lines, transition := (n+perLine-1)/perLine, o.transition()
	line := func(gtx layout.Context, i int) layout.Dimensions {
		if o.Columns > 0 {
			return v.layOutLine(gtx, o, &items, i)
		}
		order.noteRow(i)
		item := v.item(&items, i)
		if v.board != nil {
			v.column.rowConstraints = gtx.Constraints
			if key := items.Key(*item); v.isGhost(key) {
				return v.layOutGhost(&gtx, key, i)
			}
		}
		return items.Layout(gtx, *item)
	}
	defer v.endLayout()

	v.advance(&gtx, o.Lines.Axis, &transition)
	frame := port.Begin(&gtx, o.Lines, lines, line)
	if frame.Kept {
		v.rehearsal.Keep(v)
	}
	take := v.rehearsal.Begin(&gtx, v, frame.Resized)
	first := !v.started
	if first {
		v.started, v.perLine = true, perLine
		v.set.read(n, keyAt)
	}
	v.set.Begin()
	// Rows make room for one that the user moves by their indexes, and the view stays as it is.
	steered := v.steer(&gtx, o, n, keyInSlice) || v.board != nil && v.board.active

	edited, scrolled := v.applyEdit(o, frame.Last, n, keyAt, steered)
	v.sought.follow(port, n, perLine, keyAt, edited)
	if items.Sticky != nil {
		v.findHeaders(&items, n, edited)
		port.SetInsets(v.headers.inset(port.Sought()), v.headers.size())
	} else if v.headers.known {
		v.headers = headers[K, T]{}
		port.SetInsets(0, 0)
	}
	v.readItems(o, &frame, &items, first || edited)
	v.cells = v.cells[:0]
	scrolled += port.Fill(&gtx, &frame, o.Lines, lines, edited, line)
	if edited {
		v.set.Scroll(scrolled)
	}

	atRest := port.Size(&gtx, o.Lines)
	v.setBoxes(&gtx, o, n, edited)
	if v.calm = v.calm && !edited && !order.lifted() && v.set.Keep(&v.frame); !v.calm {
		v.arrange(&gtx, o.Lines.Axis, &transition, func(i int) K { return items.Key(*v.item(&items, i)) })
		v.carry(&gtx, o, take.Again)
	}
	v.layOutRows(gtx, o, &items)
	if v.headers.pinned = nil; items.Sticky != nil {
		v.pinHeader(gtx, o, &items)
	}
	if last := len(v.frame.Cells) - 1; last >= 0 && gtx.Enabled() {
		if i := v.frame.Cells[last].Index; order.source(i) != Gone && !items.holds(order.source(i), v.set.keys.current[i]) {
			engine.Of(&gtx).Wake(&gtx, 0) // A row has edited the slice.
		}
	}
	order.handles.sweep(gtx.Enabled() && !frame.Resized, order.holder)

	size := v.resize(&gtx, o, atRest, edited)
	v.request(&gtx)
	dims := port.Draw(&gtx, &frame, o.Lines, size, func(shift int) { v.draw(&gtx, port, o.Lines.Axis, shift) })
	v.rehearsal.End(v, take)
	return dims
}

// readItems takes what the layout needs of the slice, before any row can edit it.
func (v *View[K, T]) readItems(o *Options, frame *scroll.Frame, items *Items[K, T], changed bool) {
	margin, known := o.Viewport.Reach(frame)
	if changed || !known {
		margin = farMargin
	}
	margin, inView := (margin+nearMargin)*o.perLine(), frame.Last.Count*o.perLine()
	v.excerpt.drop()
	v.excerpt.before, v.excerpt.after = margin, margin+inView
	if o.Lines.ScrollToEnd && !o.Lines.Position.BeforeEnd { // It is laid out from its end.
		v.excerpt.before += inView
	}
	if v.calm && !changed {
		return
	}
	for _, r := range v.set.Rows {
		if r.Index != Gone && (changed || r.Gliding() || r.Held) {
			r.item = *v.liveItem(items, r.Index)
		}
	}
}

// item returns the one that is shown at an index, as it was before any row was laid out.
func (v *View[K, T]) item(items *Items[K, T], index int) *T {
	if e := &v.excerpt; v.reorder.from == v.reorder.to && uint(index-e.first) < uint(len(e.items)) {
		return &e.items[index-e.first]
	}
	return v.movedItem(items, index)
}

func (v *View[K, T]) movedItem(items *Items[K, T], index int) *T {
	if index = v.reorder.source(index); index == Gone {
		return &v.board.item
	}
	return v.excerpt.at(items.Slice, index)
}

// liveItem is item for before the rows are laid out.
func (v *View[K, T]) liveItem(items *Items[K, T], index int) *T {
	if index = v.reorder.source(index); index == Gone {
		return &v.board.item
	}
	return &items.Slice[index]
}

func (v *View[K, T]) endLayout() {
	v.reorder.noteRow(Gone)
	v.excerpt.drop()
	if v.board != nil {
		v.board.inside = nil
	}
}

// transition returns the program's, or where that sets no pose, the usual one.
func (o *Options) transition() page.Transition {
	t, hidden := o.Transition, page.Pose{page.Fade: 1, page.Shrink: 0.4}
	if o.Columns == 0 {
		hidden = page.Pose{page.Fade: 1}
		hidden[foldAlong(o.Lines.Axis)] = 1
	}
	t.Default(hidden)
	return t
}

// advance moves every row to this frame.
func (v *View[K, T]) advance(gtx *layout.Context, axis layout.Axis, t *page.Transition) {
	clock := v.cursor.Clock(gtx)
	v.dt = v.cursor.Advance(gtx, clock, engine.Stall(t.Enter.Motion.Has(engine.CatchUp)), v.sleep)
	if !v.calm {
		v.set.Step(v.dt, clock)
		for _, r := range v.set.Rows {
			r.page.Advance(gtx)
		}
	}
	if v.dt > 0 && (v.size.Moving() || v.growth != image.Point{}) {
		before, last := engine.SizeOf(v.size.Value()), v.growth
		v.size.Step(v.dt, clock)
		v.growth = axis.Convert(engine.SizeOf(v.size.Value()).Sub(before))
		clock.NoteGrowth(v.growth, last)
	}
}

// request asks for the frames that the rows need.
func (v *View[K, T]) request(gtx *layout.Context) {
	v.blocker.End(gtx)
	if v.sleep = v.size.Wait(); v.calm {
		v.rehearsal.Request(gtx, v.sleep)
		return
	}
	v.sleep = min(v.sleep, v.set.Wait())
	v.calm = !slices.ContainsFunc(v.set.Rows, func(r *Row[K, T]) bool { return !r.Placed || r.Raised || r.Gliding() || r.page.Moving() })
	if v.reorder.scrolling {
		v.sleep = 0
	}
	wait := v.sleep
	for _, r := range v.set.Rows {
		if wait > 0 && r.page.Moving() {
			wait = min(wait, r.page.Wait(gtx))
		}
	}
	v.rehearsal.Request(gtx, wait)
}

// Moving reports whether any row is entering, leaving or gliding.
func (v *View[K, T]) Moving() bool {
	return v.size.Moving() || slices.ContainsFunc(v.set.Rows, func(r *Row[K, T]) bool { return r.Gliding() || r.page.Moving() })
}
