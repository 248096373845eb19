package gioanim

import (
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// deafener keeps input from content that is leaving. A disabled context would
// turn Gio's widgets grey, so the content gets a router that no event reaches.
type deafener struct {
	router *input.Router
	// busy is set while the router may know of handlers.
	busy, used bool
}

// record records w, without input if it is leaving.
func (m *deafener) record(gtx layout.Context, leaving bool, w layout.Widget) (op.CallOp, layout.Dimensions) {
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
func (m *deafener) endFrame(gtx *layout.Context) {
	if !m.used && !m.busy || !gtx.Enabled() {
		return
	}
	m.busy, m.used = m.used, false
	m.router.Frame(nil)
	if at, ok := m.router.WakeupTime(); ok {
		engine.Of(gtx).Wake(gtx, at.Sub(gtx.Now))
	}
}
