package gioanim

import (
	"image"
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// deafener keeps input from content that is leaving. A disabled context would
// turn Gio's widgets grey, so the content gets a router that no event reaches.
//
// A program that polls its buttons elsewhere, with the real context, would still
// hear them. Covering them is the only way to stop that.
type deafener struct {
	// leavers are in the order of a frame's calls. used counts those calls so far, and busy those of the last frame.
	leavers    []*leaver
	used, busy int
}

// leaver is one piece of content that is leaving.
type leaver struct {
	router input.Router
	areas  probe.Areas
	// size is the content's when its areas were found. strays is set if any lies beyond it, or is deferred.
	size          image.Point
	found, strays bool
	// replayed is set if the router has had this frame.
	replayed bool
}

// record records w, without input if it is leaving.
func (m *deafener) record(gtx layout.Context, leaving bool, w layout.Widget) (op.CallOp, layout.Dimensions) {
	if !leaving {
		return record(gtx, w)
	}
	var l *leaver
	if gtx.Enabled() {
		if m.used == len(m.leavers) {
			m.leavers = append(m.leavers, new(leaver))
		}
		l = m.leavers[m.used]
		m.used++
		gtx.Source = l.router.Source()
	}
	content, dims := record(gtx, w)
	macro := op.Record(gtx.Ops)
	content.Add(gtx.Ops)
	cover(gtx.Ops, image.Rectangle{Max: dims.Size}, m)
	if l != nil {
		l.find(content, dims.Size)
		l.coverStrays(gtx.Ops)
	}
	return macro.Stop(), dims
}

// find finds the content's input areas. Most content keeps them within its
// bounds, which are covered anyway, and is not replayed again.
func (l *leaver) find(content op.CallOp, size image.Point) {
	if l.found && !l.strays && size == l.size {
		return
	}
	l.areas.Find(&l.router, content)
	l.areas.Inline = slices.DeleteFunc(l.areas.Inline, func(area image.Rectangle) bool { return area.In(image.Rectangle{Max: size}) })
	l.size, l.found, l.replayed = size, true, true
	l.strays = len(l.areas.Inline)+len(l.areas.Deferred) > 0
}

func (l *leaver) coverStrays(ops *op.Ops) {
	for _, area := range l.areas.Inline {
		cover(ops, area, l)
	}
	for _, area := range l.areas.Deferred {
		macro := op.Record(ops)
		cover(ops, area, l)
		op.Defer(ops, macro.Stop())
	}
}

// cover keeps pointers from what lies beneath an area.
func cover(ops *op.Ops, area image.Rectangle, tag event.Tag) {
	defer clip.Rect(area).Push(ops).Pop()
	event.Op(ops, tag)
}

// endFrame passes on the content's frame requests, and drops the routers of content that has gone.
func (m *deafener) endFrame(gtx *layout.Context) {
	if len(m.leavers) == 0 || !gtx.Enabled() {
		return
	}
	for _, l := range m.leavers[:m.used] {
		if !l.replayed {
			l.router.Frame(nil)
		}
		// When one has come or gone, the others may have changed places.
		l.replayed, l.found = false, l.found && (m.used == m.busy || m.busy == 0)
		if at, ok := l.router.WakeupTime(); ok {
			engine.Of(gtx).Wake(gtx, at.Sub(gtx.Now))
		}
	}
	m.leavers = slices.Delete(m.leavers, m.used, len(m.leavers))
	m.busy, m.used = m.used, 0
}
