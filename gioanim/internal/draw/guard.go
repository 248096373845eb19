package draw

import (
	"cmp"
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Guard works round a fault in Gio v0.10.3. When an opaque colour fills the window, Gio
// drops what was drawn before it but keeps that drawing's layers. They then hide later
// drawing, or panic. A fill inside a layer is spared, so a scene that has a layer is put in one.
type Guard struct {
	// outermost is the guard of the outermost scene, which does the work. It is nil between layouts.
	outermost *Guard
	ops       *op.Ops
	size      image.Point
	// layered is set once this layout has drawn something translucent.
	layered bool
	covers  []cover
	slots   probe.Slots
}

// cover is content that is as large as the scene. It may be deferred, which takes it out of the scene's layer.
type cover struct {
	slot    *probe.Slot
	content op.CallOp
}

func (g *Guard) guard() *Guard { return g }

// GuardOf returns the guard at work for gtx, or nil. A scene's entry in gtx.Values embeds one.
func GuardOf(gtx *layout.Context) *Guard {
	if entry, ok := gtx.Values[engine.Key].(interface{ guard() *Guard }); ok {
		return entry.guard().outermost
	}
	return nil
}

// Begin starts a layout of a scene. outer is the guard around the scene, or nil.
func (g *Guard) Begin(gtx *layout.Context, outer *Guard) {
	g.outermost, g.ops, g.size, g.layered = cmp.Or(outer, g), gtx.Ops, gtx.Constraints.Max, false
}

// End ends the layout, and returns the scene's content as it is to be drawn.
func (g *Guard) End(content op.CallOp) op.CallOp {
	if g.layered {
		content = inLayer(g.ops, content)
		for _, c := range g.covers {
			c.slot.Bind(inLayer(g.ops, c.content))
		}
	}
	clear(g.covers)
	g.outermost, g.ops, g.covers = nil, nil, g.covers[:0]
	return content
}

// Protect returns opaque content of some size. If that covers the scene, it gets a layer
// of its own in a frame that has any, whether those are laid out before it or after.
func Protect(gtx *layout.Context, content op.CallOp, size image.Point) op.CallOp {
	g := GuardOf(gtx)
	switch {
	case g == nil || size.X < g.size.X || size.Y < g.size.Y:
		return content
	case g.layered:
		return inLayer(gtx.Ops, content)
	case gtx.Ops != g.ops || probe.Check() != nil:
		return content
	}
	if len(g.covers) == 0 {
		g.slots.Begin(g.ops, gtx.Now)
	}
	slot := g.slots.Next()
	g.covers = append(g.covers, cover{slot, content})
	return slot.Bind(content)
}

// pushLayer starts to draw translucently.
func pushLayer(gtx *layout.Context, opacity float32) paint.OpacityStack {
	if g := GuardOf(gtx); g != nil {
		g.layered = true
	}
	return paint.PushOpacity(gtx.Ops, opacity)
}

func inLayer(ops *op.Ops, content op.CallOp) op.CallOp {
	macro := op.Record(ops)
	layer := paint.PushOpacity(ops, 1)
	content.Add(ops)
	layer.Pop()
	return macro.Stop()
}
