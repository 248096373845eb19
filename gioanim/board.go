package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/keyed"
)

// Board lets the user drag rows between lists, as on a kanban board. The row is lifted above
// them all, and the nearest list makes room. Lists, and scrollers around them, scroll when it nears their
// edges. Escape sends it home. It needs a [Scene], and a key must not be in two of its lists.
//
// The program keeps a slice for each list, and edits those when Moved says so.
type Board[K comparable, T any] struct {
	// Allows, if set, may refuse a place. It is first asked about the row's own, and so may refuse to let it be lifted.
	Allows func(item T, m Move) bool

	lists []*List[K, T]
	board keyed.Board[K, T]
}

// Move is an item's way from an index in one of a [Board]'s lists to an index in the same
// or another. To is the index that it is to have, once it has been taken out at From.
type Move struct{ FromList, From, ToList, To int }

// allows is Board.Allows as the board's workings call it.
type allows[T any] func(T, Move) bool

func (a allows[T]) AllowsMove(item T, m keyed.Move) bool { return a(item, Move(m)) }

// List returns the list with a number from 0 up, to set its fields and to lay it out
// within Layout. A new one is vertical. The arrow keys move a row to the next number.
func (b *Board[K, T]) List(number int) *List[K, T] {
	for len(b.lists) <= number {
		list := &List[K, T]{List: layout.List{Axis: layout.Vertical}}
		b.board.Add(len(b.lists), &list.view)
		b.lists = append(b.lists, list)
	}
	return b.lists[number]
}

// Layout lays out w, which holds the lists in any arrangement. It calls row for the item
// that is being moved, which its list then leaves out. Give it the function that the lists have.
func (b *Board[K, T]) Layout(gtx layout.Context, w layout.Widget, row func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	if b.board.Judge = nil; b.Allows != nil {
		b.board.Judge = allows[T](b.Allows)
	}
	return b.board.Layout(gtx, w, row)
}

// Handle is [List.Handle] for a row in any of the lists, or in the air. Use it in place of theirs.
// The arrows across a list move the row to the next.
func (b *Board[K, T]) Handle(gtx layout.Context, w func(gtx layout.Context, focused bool) layout.Dimensions) layout.Dimensions {
	return b.board.Handle(gtx, w)
}

// Moved reports, once, that the user has dropped a row in a new place. Edit your slices before the next Layout, or it flies home.
func (b *Board[K, T]) Moved(layout.Context) (m Move, ok bool) {
	move, ok := b.board.Moved()
	return Move(move), ok
}

// Lifted reports whether the user is moving the row that is being laid out, so that it can look raised. Use it in place of the lists' own.
func (b *Board[K, T]) Lifted() bool { return b.board.Lifted() }

// Moving reports whether a row is being moved, or has yet to land.
func (b *Board[K, T]) Moving() bool { return b.board.Moving() }
