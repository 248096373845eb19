package keyed

import (
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

type liftPhase uint8

const (
	notLifted liftPhase = iota
	// A row is lifted by a pointer or by keys.
	byPointer
	byKeys
	// letGo and cancelled wait for the next layout to put the row down.
	letGo
	cancelled
	// dropped waits for the program to ask.
	dropped
)

// lift is the user's hold on a row, in a list or on a board.
type lift[K comparable] struct {
	phase  liftPhase
	key    K
	holder *handle[K]
	// pinned is set once the row follows a pointer.
	pinned bool
	// pulled is how far that has moved it, and steps are the moves that keys have asked for: along the list, and across it.
	pulled [2]float64
	steps  [2]int
	// droppedAt is the frame of the drop, which the program has until the next to ask about.
	droppedAt time.Time
	// overdue is set in that next frame.
	overdue bool
	// followed is how the keys have scrolled to keep the row in view.
	followed scroll.Nudges
}

func (l *lift[K]) lifted() bool { return l.phase == byPointer || l.phase == byKeys }

func (l *lift[K]) release(gtx *layout.Context, t grip.Throw) {
	if l.phase != byPointer {
		return
	}
	if l.phase = letGo; t.Cancelled {
		l.phase = cancelled
	}
	engine.Of(gtx).Wake(gtx, 0)
}

// drop starts to wait for the program to ask.
func (l *lift[K]) drop(gtx *layout.Context) {
	l.phase, l.droppedAt, l.overdue = dropped, gtx.Now, false
	engine.Of(gtx).Wake(gtx, 0)
}

// expired reports whether the program has let a whole frame go by without asking.
func (l *lift[K]) expired(gtx *layout.Context) bool {
	engine.Of(gtx).Wake(gtx, 0)
	if gtx.Now.Equal(l.droppedAt) {
		return false
	}
	expired := l.overdue
	l.droppedAt, l.overdue = gtx.Now, true
	return expired
}

// lifter is the list that a handle's row is in.
type lifter[K comparable] interface {
	// liftBy lifts the handle's row, if no other is lifted.
	liftBy(h *handle[K], phase liftPhase)
	// hold returns the list's lift, or its board's.
	hold() *lift[K]
	// scrollsBy reports whether a finger on the handle is to scroll the list.
	scrollsBy(h *handle[K]) bool
}

// handle is the place by which one row is moved. It is also the tag for its focus.
type handle[K comparable] struct {
	node  grip.Node
	owner lifter[K]
	key   K
	index int
	axis  layout.Axis
	// across is set if the row can also be moved across its list.
	across bool
	// used is set if the present layout has it.
	used bool
	// size is that of its widget.
	size image.Point
}

// handles are those of the rows on screen.
type handles[K comparable] struct{ live, spare []*handle[K] }

// get returns the handle for a key. Of rows with the same key, each takes the first that is free.
func (p *handles[K]) get(key K, index int) *handle[K] {
	i := slices.IndexFunc(p.live, func(h *handle[K]) bool { return engine.SameKey(h.key, key) && (!h.used || h.index == index) })
	if i < 0 {
		i = len(p.live)
		if n := len(p.spare); n > 0 {
			p.live, p.spare = append(p.live, p.spare[n-1]), p.spare[:n-1]
		} else {
			p.live = append(p.live, new(handle[K]))
		}
	}
	h := p.live[i]
	h.key, h.index, h.used = key, index, true
	return h
}

// sweep frees the handles that a layout has left out, if it is sure to be drawn.
func (p *handles[K]) sweep(drawn bool, keep *handle[K]) {
	p.live = slices.DeleteFunc(p.live, func(h *handle[K]) bool {
		unused := drawn && !h.used && h != keep
		h.used = false
		if unused {
			var none K
			h.node.Leave()
			h.key, p.spare = none, append(p.spare, h)
		}
		return unused
	})
}

// Handle lays out w, inside a row, as the place by which to move that row.
func (v *View[K, T]) Handle(gtx layout.Context, port *scroll.Viewport, axis layout.Axis, w func(layout.Context, bool) layout.Dimensions) layout.Dimensions {
	o := &v.reorder
	if !o.inRow || !gtx.Enabled() {
		return w(gtx, false)
	}
	return v.handleFor(v.set.keys.current[o.row], o.source(o.row), axis).layout(gtx, port.Node(), w)
}

func (v *View[K, T]) handleFor(key K, index int, axis layout.Axis) *handle[K] {
	pool := &v.reorder.handles
	if v.board != nil {
		pool = &v.board.handles
	}
	h := pool.get(key, index)
	h.owner, h.axis, h.across = v, axis, v.board != nil || v.perLine > 1
	return h
}

func (h *handle[K]) layout(gtx layout.Context, within *grip.Node, w func(layout.Context, bool) layout.Dimensions) layout.Dimensions {
	scope := h.node.Enter(&gtx, h, grip.Place{Within: within})
	h.readKeys(&gtx)
	content, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return w(gtx, gtx.Focused(h)) })
	scope.Settle(&gtx)
	h.size = dims.Size
	area := image.Rectangle{Max: dims.Size}
	draw.Listen(gtx.Ops, area, h)
	scope.Surround(&gtx, area, content)
	scope.Exit(&gtx, area)
	return dims
}

// scrollsBy lets a finger scroll from a handle that is most of its row, if a long press can lift the row instead.
func (v *View[K, T]) scrollsBy(h *handle[K]) bool {
	r := v.rowOf(h.key)
	if r == nil {
		return false
	}
	if 2*h.size.X*h.size.Y > r.size.X*r.size.Y {
		return v.reorder.longPress
	}
	return r.ghost // The whole of a ghost stands in for a small handle.
}

// layOutGhost makes a ghost stand in for the handle of a row that is landing on it.
func (v *View[K, T]) layOutGhost(gtx *layout.Context, key K, index int) layout.Dimensions {
	if b := v.board; b.phase == notLifted && gtx.Enabled() {
		h, area := v.handleFor(key, index, v.column.axis), image.Rectangle{Max: b.size}
		scope := h.node.Enter(gtx, h, grip.Place{Within: v.column.port.Node()})
		scope.Settle(gtx)
		scope.Surround(gtx, area, op.CallOp{})
		scope.Exit(gtx, area)
	}
	return layout.Dimensions{Size: v.board.size}
}

func (h *handle[K]) readKeys(gtx *layout.Context) {
	o := h.owner.hold()
	back, forward := grip.ArrowKeys(h.axis)
	before, after := grip.ArrowKeys(layout.Vertical - h.axis)
	for {
		lifted := o.phase == byKeys && o.holder == h
		// The arrows are left to others until the row is lifted.
		arrows := [...]key.Name{key.NameSpace, key.NameSpace, key.NameSpace, key.NameSpace}
		if lifted {
			arrows[0], arrows[1] = back, forward
		}
		if lifted && h.across {
			arrows[2], arrows[3] = before, after
		}
		ev, ok := gtx.Event(
			key.FocusFilter{Target: h}, key.Filter{Focus: h, Name: arrows[0]}, key.Filter{Focus: h, Name: arrows[1]},
			key.Filter{Focus: h, Name: arrows[2]}, key.Filter{Focus: h, Name: arrows[3]},
			key.Filter{Focus: h, Name: key.NameSpace}, key.Filter{Focus: h, Name: key.NameReturn}, key.Filter{Focus: h, Name: key.NameEnter},
		)
		if !ok {
			return
		}
		e, isKey := ev.(key.Event)
		switch arrow := slices.Index([]key.Name{back, forward, before, after}, e.Name); {
		case lifted && !gtx.Focused(h):
			o.phase = cancelled
		case !isKey || e.State != key.Press:
			continue
		case !lifted:
			h.owner.liftBy(h, byKeys)
		case arrow >= 0:
			o.steps[arrow/2] += arrow%2*2 - 1
		default:
			o.phase = letGo
		}
		engine.Of(gtx).Wake(gtx, 0)
	}
}

func (h *handle[K]) Traits() grip.Traits {
	t := grip.Traits{Axes: [2]bool{h.across, h.across}}
	t.Axes[grip.Index(h.axis)] = true
	return t
}

func (h *handle[K]) Advance(layout.Context) (flying bool) { return false }
func (h *handle[K]) Room(int, bool) grip.Room             { return grip.Room{Free: math.MaxFloat32} }
func (h *handle[K]) DeclinesFinger() bool                 { return h.owner.scrollsBy(h) }
func (h *handle[K]) Hold()                                { h.owner.liftBy(h, byPointer) }

func (h *handle[K]) Pull(axis int, distance float64) {
	if o := h.owner.hold(); o.holder == h && o.phase == byPointer {
		o.pulled[axis^grip.Index(h.axis)] += distance
	}
}

func (h *handle[K]) Release(gtx layout.Context, t grip.Throw) {
	if o := h.owner.hold(); o.holder == h {
		o.release(&gtx, t)
	}
}

// travel returns how far a pointer has pulled the row, on screen.
func (l *lift[K]) travel() f32.Point { return l.holder.axis.FConvert(engine.PointOf(l.pulled)) }
