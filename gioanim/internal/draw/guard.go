package draw

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Guard works round a fault in Gio v0.10.3. When an opaque colour fills the window, Gio
// drops what was drawn before it but keeps that drawing's layers. They then hide later
// drawing, or panic. A fill inside a layer is spared, so a page that covers a fade gets one.
//
// Its methods accept nil, which stands for no scene.
type Guard struct {
	// layered is set once this layout may have drawn something translucent.
	layered bool
	size    image.Point
}

func (g *Guard) guard() *Guard { return g }

// GuardOf returns the guard of the scene that gtx is in, or nil. A scene's entry in gtx.Values embeds it.
func GuardOf(gtx *layout.Context) *Guard {
	if entry, ok := gtx.Values[engine.Key].(interface{ guard() *Guard }); ok {
		return entry.guard()
	}
	return nil
}

// Begin starts a layout of a scene of that size.
func (g *Guard) Begin(size image.Point) { g.layered, g.size = false, size }

// NoteLayer says that something may have been drawn in a layer.
func (g *Guard) NoteLayer() {
	if g != nil {
		g.layered = true
	}
}

// Protect returns opaque content, in a layer if it covers the scene and a layer lies beneath.
func (g *Guard) Protect(ops *op.Ops, content op.CallOp, size image.Point) op.CallOp {
	if g == nil || !g.layered || size.X < g.size.X || size.Y < g.size.Y {
		return content
	}
	macro := op.Record(ops)
	layer := paint.PushOpacity(ops, 1)
	content.Add(ops)
	layer.Pop()
	return macro.Stop()
}
