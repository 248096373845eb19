package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/keyed"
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
	view  keyed.View[K, T]
}

// Layout lays out items, calling w for each cell on screen with the width of its
// column. A line is as high as its highest cell. A cell whose width is changing is
// laid out twice: at its final width, and then at the one that is drawn. Keys and leaving cells are as in [List.Layout].
func (g *Grid[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	g.lines.Axis, g.lines.Gap, g.lines.Position = layout.Vertical, g.Gap, g.Position
	options := keyed.Options{Viewport: g.Scroller.inner(), Lines: &g.lines, Transition: g.Transition.halves, Columns: max(1, g.Columns)}
	dims := g.view.Layout(gtx, &options, keyed.Items[K, T]{Slice: items, Key: key, Layout: w})
	g.Position = g.lines.Position
	return dims
}

// ScrollToKey is as [List.ScrollToKey].
func (g *Grid[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	g.view.ScrollToKey(&gtx, &g.Scroller.viewport, key, align, m.plan)
}

// Moving reports whether any cell is entering, leaving or gliding, or ScrollToKey is under way.
func (g *Grid[K, T]) Moving() bool { return g.view.Moving() || g.Scroller.viewport.Seeking() != 0 }
