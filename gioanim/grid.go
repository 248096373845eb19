package gioanim

import (
	"image"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/keyed"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// Grid is a [List] with several items to a line. When the items or the number of
// columns change, cells enter, leave, and glide to their new places and widths.
// It lays out only the lines in view.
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
	// Sideways makes it scroll horizontally. Its lines then run down, and Columns counts the cells in each.
	Sideways bool
	// KeepPlace and LongPress are as in [List].
	KeepPlace, LongPress bool

	lines layout.List
	view  keyed.View[K, T]
}

// Layout lays out items, calling w for each cell on screen with the width of its
// column. A line is as high as its highest cell. A cell whose width is changing is
// laid out twice: at its final width, and then at the one that is drawn. Keys and leaving cells are as in [List.Layout].
func (g *Grid[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	g.lines.Axis, g.lines.Gap, g.lines.Position = layout.Vertical, g.Gap, g.Position
	if g.Sideways {
		g.lines.Axis = layout.Horizontal
	}
	options := keyed.Options{
		Viewport: g.Scroller.inner(), Lines: &g.lines, Transition: g.Transition.halves, Columns: max(1, g.Columns), KeepPlace: g.KeepPlace, LongPress: g.LongPress,
	}
	dims := g.view.Layout(gtx, &options, keyed.Items[K, T]{Slice: items, Key: key, Layout: w})
	g.Position = g.lines.Position
	return dims
}

// ScrollToKey is as [List.ScrollToKey].
func (g *Grid[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	g.view.ScrollToKey(&gtx, &g.Scroller.viewport, key, align, m.plan)
}

// RevealKey is as [List.RevealKey].
func (g *Grid[K, T]) RevealKey(gtx layout.Context, key K, m Motion) {
	g.ScrollToKey(gtx, key, scroll.Nearest, m)
}

// Index is as [List.Index].
func (g *Grid[K, T]) Index() int { return g.view.Index() }

// KeyBounds is as [List.KeyBounds].
func (g *Grid[K, T]) KeyBounds(key K) (image.Rectangle, bool) {
	return g.view.KeyBounds(&g.Scroller.viewport, g.lines.Axis, key)
}

// Handle is as [List.Handle]. A cell moves both ways, by the pointer and by the arrows.
func (g *Grid[K, T]) Handle(gtx layout.Context, w func(gtx layout.Context, focused bool) layout.Dimensions) layout.Dimensions {
	return g.view.Handle(gtx, &g.Scroller.viewport, g.lines.Axis, w)
}

// Reordered is as [List.Reordered].
func (g *Grid[K, T]) Reordered(layout.Context) (from, to int, ok bool) { return g.view.Reordered() }

// Lifted is as [List.Lifted].
func (g *Grid[K, T]) Lifted() bool { return g.view.Lifted() }

// Moving reports whether any cell is entering, leaving or gliding, or ScrollToKey is under way.
func (g *Grid[K, T]) Moving() bool { return g.view.Moving() || g.Scroller.viewport.Seeking() != 0 }
