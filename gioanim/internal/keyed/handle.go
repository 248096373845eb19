package keyed

import (
	"image"
	"math"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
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

// Handle lays out w, inside a row, as the place by which to move that row.
func (v *View[K, T]) Handle(gtx layout.Context, port *scroll.Viewport, axis layout.Axis, w func(layout.Context, bool) layout.Dimensions) layout.Dimensions {
	o := &v.reorder
	if !o.inRow || !gtx.Enabled() {
		return w(gtx, false)
	}
	h := o.handleFor(v.set.keys.current[o.row], o.source(o.row), axis)
	scope := h.enter(&gtx, port)
	h.readKeys(&gtx)
	content, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return w(gtx, gtx.Focused(h)) })
	scope.Settle(&gtx)
	area := image.Rectangle{Max: dims.Size}
	draw.Listen(gtx.Ops, area, h)
	scope.Surround(&gtx, area, content)
	scope.Exit(&gtx, area)
	return dims
}

func (o *reorder[K]) handleFor(key K, index int, axis layout.Axis) *handle[K] {
	// Of rows with the same key, each takes the first handle that is free.
	i := slices.IndexFunc(o.handles, func(h *handle[K]) bool { return engine.SameKey(h.key, key) && (!h.used || h.index == index) })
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

// endLayout frees the handles that a layout has left out, if it is sure to be drawn.
func (o *reorder[K]) endLayout(drawn bool) {
	o.handles = slices.DeleteFunc(o.handles, func(h *handle[K]) bool {
		unused := drawn && !h.used && h != o.holder
		h.used = false
		if unused {
			var none K
			h.node.Leave()
			h.key, o.spare = none, append(o.spare, h)
		}
		return unused
	})
}

func (h *handle[K]) enter(gtx *layout.Context, port *scroll.Viewport) grip.Scope {
	return h.node.Enter(gtx, h, grip.Place{Within: port.Node()})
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
	back, forward := scroll.ArrowKeys(h.axis)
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
	t.Axes[grip.Index(h.axis)] = true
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
