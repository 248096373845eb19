package gioanim

import (
	"image"
	"math"
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// handle is the place by which one row is moved. It is also the tag for its focus.
type handle[K comparable] struct {
	node  grip.Node
	owner *reorder[K]
	key   K
	index int
	axis  layout.Axis
	// used is set if the present layout has it.
	used bool
}

// Handle lays out w, inside a row, as the place by which to move that row. The
// others glide aside, the list scrolls near its edges, and Escape cancels. See Reordered.
//
// It is a Tab stop: Space or Enter lifts and drops the row, and the arrows move it.
// w is told whether it has the focus.
func (l *List[K, T]) Handle(gtx layout.Context, w func(gtx layout.Context, focused bool) layout.Dimensions) layout.Dimensions {
	o := &l.reorder
	if !o.inRow || !gtx.Enabled() {
		return w(gtx, false)
	}
	h := o.handleFor(l.set.Key(o.row), o.source(o.row), l.Axis)
	scope := h.enter(&gtx, &l.Scroller)
	h.readKeys(&gtx)
	content, dims := record(gtx, func(gtx layout.Context) layout.Dimensions { return w(gtx, gtx.Focused(h)) })
	scope.Settle(&gtx)
	area := image.Rectangle{Max: dims.Size}
	focus := clip.Rect(area).Push(gtx.Ops)
	event.Op(gtx.Ops, h)
	focus.Pop()
	scope.Surround(&gtx, area, content)
	scope.Exit(&gtx, area)
	return dims
}

func (o *reorder[K]) handleFor(key K, index int, axis layout.Axis) *handle[K] {
	// Of rows with the same key, each takes the first handle that is free.
	i := slices.IndexFunc(o.handles, func(h *handle[K]) bool { return rows.SameKey(h.key, key) && (!h.used || h.index == index) })
	if i < 0 {
		i = len(o.handles)
		if n := len(o.spare); n > 0 {
			o.handles, o.spare = append(o.handles, o.spare[n-1]), o.spare[:n-1]
		} else {
			o.handles = append(o.handles, new(handle[K]))
		}
	}
	h := o.handles[i]
	h.owner, h.key, h.index, h.axis, h.used = o, key, index, axis, true
	return h
}

// sweep frees the handles that a layout has left out.
func (o *reorder[K]) sweep() {
	o.handles = slices.DeleteFunc(o.handles, func(h *handle[K]) bool {
		unused := !h.used && h != o.holder
		h.used = false
		if unused {
			var none K
			h.node.Leave()
			h.key, o.spare = none, append(o.spare, h)
		}
		return unused
	})
}

func (h *handle[K]) enter(gtx *layout.Context, s *Scroller) grip.Scope {
	return h.node.Enter(gtx, h, grip.Place{Arena: arenaOf(gtx), Within: &s.node})
}

// pressed reports whether a key has gone down. Call it until it is false to see every press.
func pressed(gtx *layout.Context, f key.Filter) bool {
	for {
		ev, ok := gtx.Event(f)
		if e, _ := ev.(key.Event); !ok || e.State == key.Press {
			return ok
		}
	}
}

func (h *handle[K]) readKeys(gtx *layout.Context) {
	o := h.owner
	back, forward := arrowKeys(h.axis)
	for {
		lifted := o.phase == byKeys && o.holder == h
		// The arrows are left to others until the row is lifted.
		first, second := key.NameSpace, key.NameSpace
		if lifted {
			first, second = back, forward
		}
		ev, ok := gtx.Event(
			key.FocusFilter{Target: h}, key.Filter{Focus: h, Name: first}, key.Filter{Focus: h, Name: second},
			key.Filter{Focus: h, Name: key.NameSpace}, key.Filter{Focus: h, Name: key.NameReturn}, key.Filter{Focus: h, Name: key.NameEnter},
		)
		if !ok {
			return
		}
		e, isKey := ev.(key.Event)
		switch {
		case lifted && !gtx.Focused(h):
			o.phase = cancelled
		case !isKey || e.State != key.Press:
			continue
		case !lifted:
			o.lift(h, byKeys)
		case e.Name == back:
			o.steps--
		case e.Name == forward:
			o.steps++
		default:
			o.phase = letGo
		}
		engine.Of(gtx).Wake(gtx, 0)
	}
}

func (h *handle[K]) Traits() (t grip.Traits) {
	t.Axes[axisIndex(h.axis)] = true
	return t
}

func (h *handle[K]) Advance(layout.Context) (flying bool) { return false }
func (h *handle[K]) Room(int, bool) grip.Room             { return grip.Room{Free: math.MaxFloat32} }
func (h *handle[K]) Hold()                                { h.owner.lift(h, byPointer) }

func (h *handle[K]) holds() bool { return h.owner.holder == h && h.owner.phase == byPointer }

func (h *handle[K]) Pull(_ int, distance float64) {
	if h.holds() {
		h.owner.pulled += distance
	}
}

func (h *handle[K]) Release(gtx layout.Context, t grip.Throw) {
	if !h.holds() {
		return
	}
	h.owner.phase = letGo
	if t.Cancelled {
		h.owner.phase = cancelled
	}
	engine.Of(&gtx).Wake(&gtx, 0)
}
