package keyed

import (
	"image"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/locate"
)

// Move has the fields of a gioanim.Move, which documents them.
type Move struct{ FromList, From, ToList, To int }

// Judge says which moves are allowed.
type Judge[T any] interface {
	AllowsMove(item T, m Move) bool
}

// Board carries a row between lists. Meanwhile the lists show the move as if it were made,
// with a ghost in the row's place: an empty row of its size. The board draws the row itself, above them all.
type Board[K comparable, T any] struct {
	// Judge is nil if every move is allowed.
	Judge Judge[T]
	// lists are by number, and nil for a number that has none.
	lists []*View[K, T]
	// inside is the list that is being laid out, or nil.
	inside  *View[K, T]
	handles handles[K]
	node    grip.Node
	spot    locate.Spot
	// frame counts the frames, and dt is the latest delta.
	frame  uint64
	cursor engine.Cursor
	dt     time.Duration
	carry[K, T]
}

// carry is a row from when it is lifted until it has landed.
type carry[K comparable, T any] struct {
	lift[K]
	// active is set until it has landed, which is after the lift has ended.
	active bool
	// placed is set once it is known where the lists are. Only then does the board draw the row.
	placed      bool
	item        T
	move        Move
	constraints layout.Constraints
	size        image.Point
	// corner is where it is drawn in the scene, and start where it was when the pointer came down.
	corner engine.Driver[[2]float64]
	start  f32.Point
	// scrolling is set while it scrolls a list.
	scrolling bool
	motion    engine.Motion
	// pager is the one around its list, or nil.
	pager grip.Turner
	// turned is how many pages that has been turned by since the lift, which a cancel takes back.
	turned int
	// awaiting is set while an arrow key's step waits for the next page to come into view.
	awaiting bool
	// landing is set once it has been sent to its place for good.
	landing bool
	// drawing is set while the board lays it out.
	drawing bool
}

// Add makes a list one of the board's.
func (b *Board[K, T]) Add(number int, v *View[K, T]) {
	for len(b.lists) <= number {
		b.lists = append(b.lists, nil)
	}
	b.lists[number], v.board, v.column.number = v, b, number
}

// Layout lays out w, which holds the lists, and then any row that is being carried.
func (b *Board[K, T]) Layout(gtx layout.Context, w layout.Widget, row func(layout.Context, T) layout.Dimensions) layout.Dimensions {
	if !b.cursor.IsAt(&gtx) {
		b.frame++
	}
	b.dt = b.cursor.Advance(&gtx, b.cursor.Clock(&gtx), engine.Resumes, 0)
	b.corner.Advance(&gtx)
	scope := b.node.Enter(&gtx, (*carrier[K, T])(b), grip.Place{})
	if b.active && gtx.Enabled() {
		b.update(&gtx)
	}
	dims := w(gtx)
	if b.node.SetCarrying(b.active); b.active {
		b.spot.Mark(&gtx)
		b.draw(gtx, row)
	}
	b.handles.sweep(gtx.Enabled(), b.holder)
	scope.Exit(&gtx, image.Rectangle{Max: dims.Size})
	return dims
}

// begin lifts a row of a list, unless that is not allowed.
func (b *Board[K, T]) begin(v *View[K, T], h *handle[K], phase liftPhase) {
	r := v.rowOf(h.key)
	if b.phase != notLifted && (b.phase != byKeys || phase != byPointer) || r == nil {
		return
	}
	home := Move{v.column.number, h.index, v.column.number, h.index}
	if b.Judge == nil || b.Judge.AllowsMove(r.item, home) {
		at, caught := b.corner.Value(), b.placed && engine.SameKey(b.key, h.key)
		b.carry = carry[K, T]{lift: lift[K]{phase: phase, holder: h, key: h.key}, active: true, item: r.item, move: home}
		if caught { // It goes on from where it is in the air.
			b.placed, b.start = true, engine.PointOf(at)
			b.corner.Jump(at)
		}
		b.pager = v.column.port.Node().TurnerAround()
		b.constraints, b.size, b.motion = v.column.rowConstraints, r.size, v.frame.Motion
	}
}

// update moves the row on, before the lists are laid out.
func (b *Board[K, T]) update(gtx *layout.Context) {
	if !b.placed {
		at, known := b.ghostAt()
		if engine.Of(gtx).Wake(gtx, 0); !known {
			b.giveUpWithoutScene(gtx)
			return
		}
		b.placed, b.start = true, at
		b.corner.Jump(engine.VectorOf(at))
	}
	if b.lifted() && grip.KeyPressed(gtx, key.Filter{Name: key.NameEscape}) {
		b.phase = cancelled
	}
	switch {
	case !b.lifted() && b.phase != letGo:
	case b.pulled != [2]float64{}:
		b.followPointer(gtx)
	case b.phase != byPointer:
		b.followKeys(gtx)
	}
	switch home := b.move.FromList == b.move.ToList && b.move.From == b.move.To; {
	case b.phase == cancelled:
		b.followed.Undo()
		if b.turned != 0 {
			b.turn(gtx, -b.turned)
		}
		b.end()
	case b.phase == letGo && b.steps[1] != 0: // The keys' last steps wait for a page.
	case b.phase == letGo && home, b.phase == dropped && b.expired(gtx):
		b.end()
	case b.phase == letGo:
		b.drop(gtx)
	case b.pager != nil && b.pager.Moving(): // It stays in the air, with the focus, until its page is there.
	case b.phase == notLifted && !b.corner.Moving() && b.landing:
		b.carry = carry[K, T]{}
	}
}

// giveUpWithoutScene ends a lift for which no place will ever be known.
func (b *Board[K, T]) giveUpWithoutScene(gtx *layout.Context) {
	if locate.FinderOf(gtx) == nil || !b.lifted() && b.phase != letGo || b.list(b.move.FromList) == nil {
		b.end()
		b.carry = carry[K, T]{}
	}
}

// end ends the lift. The row then lands wherever the lists have it.
func (b *Board[K, T]) end() {
	b.node.Leave()
	if b.holder != nil {
		b.holder.node.Leave()
	}
	b.phase, b.scrolling = notLifted, false
}

// Moved reports, once, that the user has dropped the row in a new place.
func (b *Board[K, T]) Moved() (m Move, ok bool) {
	if b.phase != dropped {
		return m, false
	}
	b.end()
	return b.move, true
}

// Lifted reports whether the row that is being laid out is the one that the user is moving.
func (b *Board[K, T]) Lifted() bool { return b.drawing && b.lifted() }

// Moving reports whether a row is being carried, or has yet to land.
func (b *Board[K, T]) Moving() bool { return b.active }

// draw draws the row under the pointer, or on its way to its ghost.
func (b *Board[K, T]) draw(gtx layout.Context, row func(layout.Context, T) layout.Dimensions) {
	if b.phase == byPointer && gtx.Enabled() {
		b.node.TakeOver() // The handle's own list may scroll out of view.
	}
	if !b.placed {
		engine.Of(&gtx).Wake(&gtx, 0)
		return
	}
	if b.phase == byPointer {
		b.corner.Jump(engine.VectorOf(b.start.Add(b.travel())))
	} else {
		at, known := b.ghostAt()
		if !known { // Its list is out of view.
			at = b.start
		}
		b.corner.Retarget(&gtx, engine.VectorOf(at), &b.motion)
		b.corner.Request(&gtx, nil)
	}
	if b.landing = b.phase == notLifted; b.landing && !b.corner.Moving() {
		engine.Of(&gtx).Wake(&gtx, 0)
	}
	gtx.Constraints, b.drawing = b.constraints, true
	drawn := record(gtx, b.item, row)
	if b.landing { // Its buttons must not keep a press from its ghost.
		macro, pass := op.Record(gtx.Ops), pointer.PassOp{}.Push(gtx.Ops)
		drawn.call.Add(gtx.Ops)
		pass.Pop()
		drawn.call = macro.Stop()
	}
	b.size, b.drawing = drawn.size, false
	draw.Deferred(gtx.Ops, b.spot.Place().Transform.Invert().Transform(engine.PointOf(b.corner.Value())).Round(), drawn.call)
}

// Handle lays out w, inside a row, as the place by which to move that row.
func (b *Board[K, T]) Handle(gtx layout.Context, w func(layout.Context, bool) layout.Dimensions) layout.Dimensions {
	switch {
	case b.inside != nil:
		return b.inside.Handle(gtx, b.inside.column.port, b.inside.column.axis, w)
	case b.drawing && gtx.Enabled():
		// It keeps the focus, but takes no pointer: Gio would report places from this area, which moves.
		b.holder.readKeys(&gtx)
		draw.Listen(gtx.Ops, image.Rectangle{}, b.holder)
		return w(gtx, gtx.Focused(b.holder))
	}
	return w(gtx, false)
}

// carrier is a Board as gestures see it. It takes no gesture itself, but takes one over from a row's handle.
type carrier[K comparable, T any] Board[K, T]

func (c *carrier[K, T]) Traits() grip.Traits {
	return grip.Traits{Axes: [2]bool{c.phase == byPointer, c.phase == byPointer}}
}

func (c *carrier[K, T]) Advance(layout.Context) (flying bool) { return false }
func (c *carrier[K, T]) Room(int, bool) grip.Room             { return grip.Room{Free: math.MaxFloat32} }
func (c *carrier[K, T]) Hold()                                {}
func (c *carrier[K, T]) Pull(axis int, distance float64)      { c.holder.Pull(axis, distance) }

func (c *carrier[K, T]) Release(gtx layout.Context, t grip.Throw) { c.release(&gtx, t) }
