package gioanim

import (
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// muffler keeps input from content that is leaving. A disabled context would
// turn Gio's widgets grey, so the content gets a router that no event reaches.
type muffler struct {
	router *input.Router
	// busy is set while the router may know of handlers.
	busy, used bool
}

// record records w, muffled if it is leaving.
func (m *muffler) record(gtx layout.Context, leaving bool, w layout.Widget) (op.CallOp, layout.Dimensions) {
	if !leaving {
		return record(gtx, w)
	}
	if gtx.Enabled() {
		if m.router == nil {
			m.router = new(input.Router)
		}
		gtx.Source, m.used = m.router.Source(), true
	}
	macro := op.Record(gtx.Ops)
	dims := w(gtx)
	// A program that polls its buttons elsewhere, with the real context, would
	// still hear them. Covering them is the only way to stop that.
	cover := clip.Rect{Max: dims.Size}.Push(gtx.Ops)
	event.Op(gtx.Ops, m)
	cover.Pop()
	return macro.Stop(), dims
}

// endFrame passes on the content's frame request. The frame after the last use
// makes the router forget the content.
func (m *muffler) endFrame(gtx *layout.Context) {
	if !m.used && !m.busy || !gtx.Enabled() {
		return
	}
	m.busy, m.used = m.used, false
	m.router.Frame(nil)
	if at, ok := m.router.WakeupTime(); ok {
		sceneOf(gtx).wake(gtx, at.Sub(gtx.Now))
	}
}
