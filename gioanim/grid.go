package gioanim

import (
	"image"
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// Grid is a [List] with several items to a line. When the items or the number of
// columns change, cells enter, leave, and glide to their new places and widths.
// It scrolls vertically, and lays out only the lines in view.
type Grid[K comparable, T any] struct {
	// Columns is at least 1. To fit the window, set it on every frame:
	//
	//	grid.Columns = gtx.Constraints.Max.X / gtx.Dp(120)
	Columns int
	// Gap is the pixels between lines, and between columns.
	Gap int
	// Position counts lines. It is as in layout.List, and may be set.
	Position layout.Position
	// Transition is how cells enter and leave, and its motion is how they glide.
	// Unless it is set, cells grow and fade.
	Transition Transition
	// Scroller scrolls the grid by lines. Set its options, and read its Offset.
	Scroller Scroller

	lines layout.List
	set   rowSet[K, T]
	place keptPlace[K]
	// columns is as of the last layout, and cells are those that this one has laid out.
	columns int
	cells   []gridCell
	// top is the item that stays in the top line, however often the columns change.
	top int
}

type gridCell struct {
	index int
	laidOut
	height int
}

// Layout lays out items, calling w for each cell on screen with the width of its
// column. A line is as high as its highest cell. While columns change width, each
// cell is also measured at its final width. Keys and leaving cells are as in [List.Layout].
func (g *Grid[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	n, columns, s := len(items), max(1, g.Columns), &g.Scroller
	lines, width := (n+columns-1)/columns, gtx.Constraints.Max.X
	g.lines.Axis, g.lines.Gap, g.lines.Position, g.cells = layout.Vertical, g.Gap, g.Position, g.cells[:0]
	keyAt := func(i int) K { return key(items[i]) }
	reflowing := false
	line := func(gtx layout.Context, line int) layout.Dimensions {
		if reflowing {
			gtx = engine.Measuring(gtx)
		}
		height := 0
		for i := line * columns; i < min(n, (line+1)*columns); i++ {
			box := g.column(i%columns, width)
			call, dims := record(withWidth(gtx, box.Breadth), func(gtx layout.Context) layout.Dimensions { return anchored(gtx, items[i], w) })
			g.cells, height = append(g.cells, gridCell{i, laidOut{call, box.Breadth}, dims.Size.Y}), max(height, dims.Size.Y)
			addAt(gtx.Ops, image.Pt(box.Cross, 0), call) // Only a measurement draws whole lines.
		}
		return layout.Dimensions{Size: image.Pt(width, height)}
	}
	if s.passes.measuring(&gtx, &g.lines, func() bool { return g.Moving() || s.Moving() }) {
		return s.passes.measure(gtx, &g.lines, lines, line)
	}

	transition := g.Transition
	transition.orPose(pose{poseFade: 1, poseShrink: 0.4})
	last := s.position
	scope := s.begin(&gtx, &g.lines, lines, line)
	g.set.begin(&gtx, &transition, n, keyAt)
	s.seek.yield(&gtx, &g.lines, lines, line)
	recolumned := g.columns != 0 && g.columns != columns
	rekeyed := g.set.Edited(n, keyAt)
	edited, scrolled := recolumned || rekeyed, 0
	if rekeyed || g.lines.Position.First != g.top/max(1, g.columns) {
		g.top = g.lines.Position.First * g.columns
	}
	if edited {
		scrolled = holdPlace(&g.place, &g.set, s, &g.lines, edit[K]{n: n, keyAt: keyAt, last: last, wasPerLine: g.columns, perLine: columns})
	}
	if recolumned && !rekeyed && !s.jumped {
		g.lines.Position.First = g.top / columns
	}
	g.columns, reflowing = columns, recolumned || slices.ContainsFunc(g.set.Rows, widening)
	g.place.followKey(&s.seek, n, columns, keyAt, edited)
	scrolled -= wholePixels(s.seek.move(&gtx, &g.lines, lines, line))
	g.cells = g.cells[:0]
	scrolled += s.fill(&gtx, &g.lines, lines, line)
	g.Position = g.lines.Position
	if edited {
		g.set.Scroll(scrolled)
	}

	g.setCells(&gtx, n, edited)
	g.set.arrange(&gtx, layout.Vertical, &transition, n, keyAt)
	g.layOutCells(gtx, items, w, reflowing)
	scope.Settle(&gtx)

	size := s.stretched(&gtx, g.size(&gtx))
	g.set.request(&gtx, engine.Never)
	view := s.open(&gtx, scope, size)
	g.set.draw(gtx.Ops, layout.Vertical, s.drawnAt)
	s.end(&gtx, scope, view, size)
	return layout.Dimensions{Size: size}
}

// ScrollToKey is as [List.ScrollToKey].
func (g *Grid[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	g.place.scrollToKey(&gtx, &g.Scroller, key, align, m)
}

// Moving reports whether any cell is entering, leaving or gliding, or ScrollToKey is under way.
func (g *Grid[K, T]) Moving() bool { return g.Scroller.seek.moving() || g.set.moving() }

// column returns the box of a column. The columns share out the pixels that are left over.
func (g *Grid[K, T]) column(i, width int) rows.Box {
	edge := func(i int) int { return int(int64(i) * int64(width+g.Gap) / int64(max(1, g.Columns))) }
	return rows.Box{Cross: edge(i), Breadth: max(0, edge(i+1)-edge(i)-g.Gap)}
}

func withWidth(gtx layout.Context, width int) layout.Context {
	gtx.Constraints.Min, gtx.Constraints.Max.X = image.Pt(width, 0), width
	return gtx
}

func widening[K comparable, T any](r *rows.Row[K, rowData[T]]) bool {
	return r.Gliding() && nearestPixel(r.At()[2]) != r.Breadth
}

func (g *Grid[K, T]) setCells(gtx *layout.Context, n int, edited bool) {
	f := &g.set.frame
	f.Cells, f.Length, f.Gap, f.PerLine, f.Animate = f.Cells[:0], gtx.Constraints.Max.Y, g.Gap, g.columns, edited
	for _, slot := range g.Scroller.window.Slots {
		for i := slot.Index * g.columns; i < min(n, (slot.Index+1)*g.columns); i++ {
			box := g.column(i%g.columns, gtx.Constraints.Max.X)
			box.Place = slot.Place
			f.Cells = append(f.Cells, rows.Cell{Box: box, Index: i, Size: slot.Size})
		}
	}
}

// layOutCells gives each cell its drawing: the line's if that is real and of the right width, and otherwise a new one.
func (g *Grid[K, T]) layOutCells(gtx layout.Context, items []T, w func(layout.Context, T) layout.Dimensions, measured bool) {
	gtx.Constraints = rowConstraints(layout.Vertical, gtx.Constraints)
	slices.SortFunc(g.cells, func(a, b gridCell) int { return a.index - b.index })
	for _, r := range g.set.Rows {
		if r.Index != rows.Gone {
			r.Data.item = items[r.Index]
		}
		width := max(0, nearestPixel(r.At()[2]))
		if r.Placed && !measured && width == r.Breadth {
			c := &g.cells[r.Index-g.cells[0].index]
			r.Data.call, r.Data.size = c.call, image.Pt(width, c.height)
			continue
		}
		g.set.layOut(withWidth(gtx, width), r, w)
	}
}

// size covers the cells that are still on their way, in a grid that is shorter than its room.
func (g *Grid[K, T]) size(gtx *layout.Context) image.Point {
	height := 0
	for _, r := range g.set.Rows {
		height = max(height, nearestPixel(r.At()[0])+r.Data.size.Y)
	}
	return gtx.Constraints.Constrain(image.Pt(gtx.Constraints.Max.X, height))
}
