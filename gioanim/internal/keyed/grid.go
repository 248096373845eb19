package keyed

import (
	"image"
	"math"
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// cell is an item of a grid, as its line has laid it out.
type cell struct {
	index int
	drawing
}

// layOutLine lays out the cells of a grid's line at their final widths. It is as high as the highest.
func (v *View[K, T]) layOutLine(gtx layout.Context, o *Options, items *Items[K, T], line int) layout.Dimensions {
	axis := o.Lines.Axis
	size := image.Pt(0, axis.Convert(gtx.Constraints.Max).Y)
	for i := line * o.Columns; i < min(len(items.Slice), (line+1)*o.Columns); i++ {
		box := o.column(i, size.Y)
		v.reorder.noteRow(i)
		d := record(withBreadth(gtx, axis, box.Breadth), *v.item(items, i), items.Layout)
		draw.At(gtx.Ops, axis.Convert(image.Pt(0, box.Cross)), d.call) // Only the search for an editor looks at whole lines.
		length := axis.Convert(d.size).X
		d.size, size.X = axis.Convert(image.Pt(length, box.Breadth)), max(size.X, length)
		v.cells = append(v.cells, cell{i, d})
	}
	return layout.Dimensions{Size: axis.Convert(size)}
}

// cellAt returns the drawing of an item in this layout's lines. The cells must be in order.
func (v *View[K, T]) cellAt(index int) drawing {
	i, _ := slices.BinarySearchFunc(v.cells, index, func(c cell, index int) int { return c.index - index })
	return v.cells[i].drawing
}

// gridCells appends a cell for each of the n items that are in the lines.
func (o *Options) gridCells(cells []Cell, lines []scroll.Row, n, width int) []Cell {
	for i := range lines {
		line := &lines[i]
		for item := line.Index * o.Columns; item < min(n, (line.Index+1)*o.Columns); item++ {
			box := o.column(item, width)
			box.Place = line.Place
			cells = append(cells, Cell{Box: box, Index: item, Size: line.Size})
		}
	}
	return cells
}

// column returns the box of an item's column. The columns share out the pixels that are left over.
func (o *Options) column(item, width int) Box {
	i, gap := item%o.Columns, o.Lines.Gap
	edge := func(i int) int { return int(int64(i) * int64(width+gap) / int64(o.Columns)) }
	return Box{Cross: edge(i), Breadth: max(0, edge(i+1)-edge(i)-gap)}
}

func withBreadth(gtx layout.Context, axis layout.Axis, breadth int) layout.Context {
	length := axis.Convert(gtx.Constraints.Max).X
	gtx.Constraints = layout.Constraints{Min: axis.Convert(image.Pt(0, breadth)), Max: axis.Convert(image.Pt(length, breadth))}
	return gtx
}

// gridSize covers the cells that are still on their way, in a grid that is shorter than its room.
func (v *View[K, T]) gridSize(gtx *layout.Context, axis layout.Axis) image.Point {
	size := image.Pt(0, axis.Convert(gtx.Constraints.Max).Y)
	for _, r := range v.set.Rows {
		size.X = max(size.X, nearestPixel(r.At()[0])+axis.Convert(r.size).X)
	}
	return gtx.Constraints.Constrain(axis.Convert(size))
}

// cellUnder returns the index of the cell whose box is nearest to a lifted one that is held at a place.
func (v *View[K, T]) cellUnder(lifted *Row[K, T], place, cross float64) int {
	index, least := lifted.Index, math.Inf(1)
	for _, r := range v.set.Rows {
		// A line is taken by its start, which no order of its own cells can change.
		if distance := math.Hypot(float64(r.Place)-place, float64(r.Cross)-cross); r.Index != Gone && distance < least {
			index, least = r.Index, distance
		}
	}
	return index
}
