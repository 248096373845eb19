package keyed

import (
	"image"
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
	size := image.Pt(gtx.Constraints.Max.X, 0)
	for i := line * o.Columns; i < min(len(items.Slice), (line+1)*o.Columns); i++ {
		box := o.column(i, size.X)
		d := record(withWidth(gtx, box.Breadth), *v.item(items, i), items.Layout)
		draw.At(gtx.Ops, image.Pt(box.Cross, 0), d.call) // Only the search for an editor looks at whole lines.
		d.size.X, size.Y = box.Breadth, max(size.Y, d.size.Y)
		v.cells = append(v.cells, cell{i, d})
	}
	return layout.Dimensions{Size: size}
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

func withWidth(gtx layout.Context, width int) layout.Context {
	gtx.Constraints.Min, gtx.Constraints.Max.X = image.Pt(width, 0), width
	return gtx
}

// gridSize covers the cells that are still on their way, in a grid that is shorter than its room.
func (v *View[K, T]) gridSize(gtx *layout.Context) image.Point {
	height := 0
	for _, r := range v.set.Rows {
		height = max(height, nearestPixel(r.At()[0])+r.size.Y)
	}
	return gtx.Constraints.Constrain(image.Pt(gtx.Constraints.Max.X, height))
}
