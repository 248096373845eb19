package keyed

import (
	"image"
	"slices"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/page"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// content is what a row shows.
type content[T any] struct {
	item T
	page page.Page
	drawing
	// known is set from the row's first layout on.
	known bool
	// ghost is set if a board draws the item, or did when the row left.
	ghost bool
}

// drawing is one layout of an item.
type drawing struct {
	call   op.CallOp
	size   image.Point
	glides glide.Row
	// push is how far the Glides in other rows have moved it.
	push int
}

// take takes the drawing of a list's line.
func (d *drawing) take(line *scroll.Row, axis layout.Axis) {
	d.call, d.size, d.glides, d.push = line.Content, axis.Convert(image.Pt(line.Size, line.Breadth)), line.Glides, line.Push
}

func foldAlong(axis layout.Axis) int { return page.FoldX + grip.Index(axis) }

// record lays out an item as an anchor for its Glides.
func record[T any](gtx layout.Context, item T, w func(layout.Context, T) layout.Dimensions) (d drawing) {
	region := glide.RegionOf(&gtx)
	start, macro := region.BeginRow(), op.Record(gtx.Ops)
	d.size = w(gtx, item).Size
	d.call, d.glides = region.EndRow(start, macro.Stop())
	return d
}

// setBoxes gives the frame a cell for each item in the viewport's lines.
func (v *View[K, T]) setBoxes(gtx *layout.Context, o *Options, n int, edited bool) {
	f, list, lines := &v.frame, o.Lines, o.Viewport.Rows()
	f.Length, f.Gap, f.PerLine, f.Animate = list.Axis.Convert(gtx.Constraints.Max).X, list.Gap, o.perLine(), edited
	if o.Columns > 0 {
		f.Cells = o.gridCells(f.Cells[:0], lines, n, list.Axis.Convert(gtx.Constraints.Max).Y)
		return
	}
	f.Cells = slices.Grow(f.Cells[:0], len(lines))[:len(lines)]
	breadth := 0
	if list.Alignment != layout.Start {
		breadth = o.Viewport.Breadth()
	}
	for i := range lines {
		line, cell := &lines[i], &f.Cells[i]
		cell.Index, cell.Place, cell.Size = line.Index, line.Place, line.Size
		cell.Cross = scroll.AlignedAt(list.Alignment, breadth-line.Breadth)
	}
}

// arrange places the rows in the frame's cells, and turns them in and out.
func (v *View[K, T]) arrange(gtx *layout.Context, axis layout.Axis, t *page.Transition, keyAt func(int) K) {
	s, f, fold := &v.set, &v.frame, foldAlong(axis)
	f.Motion, f.EntryPart, f.Folding = t.Enter.Motion, 1-t.Enter.Hidden[fold], t.Exit.Hidden[fold] != 0 && f.PerLine == 1
	for _, r := range s.Rows {
		if f.Animate {
			r.page.SetSize(r.size)
			r.page.Show(gtx, r.Index != Gone, t)
			r.Taken = axis.Convert(r.page.Folded(r.size)).X
		}
		r.Leaving = r.page.Moving()
	}
	s.Arrange(f, keyAt)
	for _, r := range s.Rows {
		if !r.known {
			r.known = true
			r.page.Start(!r.Entering)
			r.page.Show(gtx, true, t)
		}
	}
	if f.Animate && v.flooded(gtx.Now) {
		for _, r := range s.Rows {
			r.page.Finish()
			r.Leaving = false
		}
		s.Step(engine.Never, nil)
	}
	if v.cursor.Clock(gtx).Skips(engine.Movement) {
		s.Step(engine.Never, nil)
	}
	s.Retire(f.Length)
}

// flood is a stream of edits that adds rows faster than they can enter.
type flood struct {
	lastEdit time.Time
	added    int
	on       bool
}

// flooded reports whether to show an edit at once, because the view would otherwise stay blank.
func (v *View[K, T]) flooded(now time.Time) bool {
	const manyRows = 24
	f := &v.flood
	if now.Sub(f.lastEdit) > engine.StreamGap {
		*f = flood{}
	}
	streaming := f.added > 0
	var hidden float64
	for _, r := range v.set.Rows {
		if r.Entering {
			f.added++
		}
		if r.Placed {
			pose := r.page.Pose()
			hidden += float64(r.Size) * slices.Max(pose[:])
		}
	}
	f.lastEdit = now
	f.on = f.on || streaming && f.added > manyRows*v.perLine && hidden > float64(v.frame.Length*v.perLine)/3
	return f.on
}

// layOutRows gives each row its drawing: its line's if that has it at the right breadth, and otherwise a new one.
func (v *View[K, T]) layOutRows(gtx layout.Context, o *Options, items *Items[K, T]) {
	axis, lines := o.Lines.Axis, o.Viewport.Rows()
	gtx.Constraints = scroll.RowConstraints(axis, gtx.Constraints)
	if v.calm && o.Columns == 0 && v.board == nil {
		for i, r := range v.set.Rows {
			r.item = *v.item(items, r.Index)
			r.take(&lines[i], axis)
		}
		return
	}
	slices.SortFunc(v.cells, func(a, b cell) int { return a.index - b.index })
	for _, r := range v.set.Rows {
		v.reorder.noteRow(r.Index)
		if r.Placed {
			r.item = *v.item(items, r.Index)
		}
		if v.board != nil {
			r.ghost = v.isGhost(r.Key) || r.ghost && r.Index == Gone
		}
		if r.ghost && !r.Placed {
			r.drawing = drawing{size: r.size}
			continue
		}
		if r.Placed && o.Columns == 0 {
			r.take(&lines[r.Index-lines[0].Index], axis)
			continue
		}
		if o.Columns > 0 {
			width := max(0, nearestPixel(r.At()[2]))
			if r.Placed && width == r.Breadth {
				r.drawing = v.cellAt(r.Index)
				r.push = lines[r.Index/o.Columns-lines[0].Index].Push
				continue
			}
			gtx = withBreadth(gtx, axis, width)
		}
		if r.Index != Gone {
			r.drawing = record(gtx, r.item, items.Layout)
		} else {
			r.call, _ = v.blocker.Record(gtx, func(gtx layout.Context) layout.Dimensions {
				r.drawing = record(gtx, r.item, items.Layout)
				r.call.Add(gtx.Ops)
				return layout.Dimensions{Size: r.size}
			})
		}
		if o.Columns == 0 {
			r.Size = axis.Convert(r.size).X
		}
	}
}

// draw draws the rows, and above them any that the user is moving.
func (v *View[K, T]) draw(gtx *layout.Context, port *scroll.Viewport, axis layout.Axis, shift int) {
	var region *glide.Region
	raised, plain := false, v.calm && v.headers.pinned == nil && !port.HidesRows()
	for _, r := range v.set.Rows {
		if plain && !r.glides.Any() {
			draw.At(gtx.Ops, axis.Convert(image.Pt(r.Place+shift, r.Cross)), r.call)
			continue
		}
		strays := false
		if r.glides.Any() {
			if region == nil {
				region = glide.RegionOf(gtx)
			}
			strays = region.Name(r.glides, &v.anchors, r.serial, axis.Convert(image.Pt(r.push, 0)))
		}
		if raised = raised || r.Raised; !r.Raised && r != v.headers.pinned {
			r.draw(gtx, port, axis, shift, strays)
		}
	}
	if v.headers.pinned != nil {
		v.drawHeader(gtx, axis)
	}
	for i := 0; raised && i < len(v.set.Rows); i++ {
		if r := v.set.Rows[i]; r.Raised {
			r.draw(gtx, port, axis, shift, true)
		}
	}
}

// drawnAt returns where the row is drawn, along the list and across it. That is
// on whole pixels, since two edges that meet within a pixel show a seam.
func (r *Row[K, T]) drawnAt(shift int) image.Point {
	if r.Gliding() || r.Raised {
		return image.Pt(nearestPixel(r.At()[0])+shift, nearestPixel(r.At()[1]))
	}
	return image.Pt(r.Place+shift, r.Cross)
}

// KeyBounds returns where the row with a key was drawn in the view, if it was.
func (v *View[K, T]) KeyBounds(port *scroll.Viewport, axis layout.Axis, key K) (bounds image.Rectangle, drawn bool) {
	r, h := v.rowOf(key), &v.headers
	switch {
	case h.pinned != nil && engine.SameKey(h.pinned.Key, key):
		return image.Rectangle{Max: h.pinned.size}.Add(axis.Convert(image.Pt(h.place, h.pinned.Cross))), true
	case r == nil:
		return bounds, false
	}
	at := r.drawnAt(port.Shift())
	return image.Rectangle{Max: r.size}.Add(axis.Convert(at)), at.X < v.frame.Length && at.X+r.Size > 0
}

func (r *Row[K, T]) draw(gtx *layout.Context, port *scroll.Viewport, axis layout.Axis, shift int, strays bool) {
	at := r.drawnAt(shift)
	if !r.page.Moving() {
		port.AddRow(gtx.Ops, at, r.Size, strays || r.Gliding(), r.call)
		return
	}
	moved := op.Offset(axis.Convert(at)).Push(gtx.Ops)
	r.page.Draw(gtx, r.call, r.size)
	moved.Pop()
}

// nearestPixel rounds halves the same way on both sides of zero, which keeps neighbours together.
func nearestPixel(x float64) int { return engine.WholePixels(x + 1e-6) }

// resize returns the size to draw. A view that is smaller than its room grows and shrinks with its rows.
func (v *View[K, T]) resize(gtx *layout.Context, o *Options, atRest image.Point, edited bool) image.Point {
	if o.Columns > 0 {
		return v.gridSize(gtx, o.Lines.Axis)
	}
	axis, aligned := o.Lines.Axis, scroll.AlignedAt(o.Lines.Alignment, 2) != 0
	size := axis.Convert(atRest)
	target, old := [2]float64{float64(size.X), float64(size.Y)}, v.size.Target()
	atOnce := [2]float64{target[0] - old[0], target[1] - old[1]}
	if edited {
		atOnce[0] = 0
	}
	if edited && aligned { // Otherwise no row's place depends on the breadth.
		atOnce[1] = 0
	}
	v.size.Shift(atOnce)
	v.size.Retarget(target, &v.frame.Motion)
	if v.cursor.Clock(gtx).Skips(engine.Movement) {
		v.size.Finish()
	}

	size = size.Add(engine.SizeOf(v.size.Value()).Sub(engine.SizeOf(v.size.Target())))
	for i := 0; i < len(v.set.Rows) && !v.calm && !aligned; i++ {
		if r := v.set.Rows[i]; !r.Placed {
			size.Y = max(size.Y, axis.Convert(r.size).Y)
		}
	}
	return gtx.Constraints.Constrain(axis.Convert(size))
}
