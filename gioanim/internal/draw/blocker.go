package draw

import (
	"image"
	"slices"
	"weak"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Blocker keeps input from content that is leaving. A disabled context would
// turn Gio's widgets grey, so the content gets a router that no event reaches.
//
// A program that polls its buttons elsewhere, with the real context, would still
// hear them. Covering them is the only way to stop that.
type Blocker struct {
	// leavers are in the order of a layout's calls.
	leavers []*leaver
	// used counts this layout's calls so far, and lastUsed those of the last.
	used, lastUsed int
	// spare is held weakly, because an idle router still refers to the tags that it has seen.
	spare []weak.Pointer[leaver]
}

// leaver is one piece of content that is leaving.
type leaver struct {
	self   weak.Pointer[leaver]
	router input.Router
	areas  probe.Areas
	// size is the content's when its areas were found.
	size  image.Point
	found bool
	// outside is set if any area lies beyond that size, or is deferred.
	outside bool
	// replayed is set if the router has had this frame.
	replayed bool
}

// Record lays out w without input, and returns what it drew with a cover over it.
func (b *Blocker) Record(gtx layout.Context, w layout.Widget) (op.CallOp, layout.Dimensions) {
	var l *leaver
	if gtx.Enabled() {
		l = b.next()
		gtx.Source = l.router.Source()
	}
	content, dims := Record(gtx, w)
	macro := op.Record(gtx.Ops)
	content.Add(gtx.Ops)
	Cover(gtx.Ops, image.Rectangle{Max: dims.Size})
	if l != nil {
		l.find(content, dims.Size)
		l.coverOutside(gtx.Ops)
	}
	return macro.Stop(), dims
}

// Layout lays out one piece of content, without input if it is blocked.
func (b *Blocker) Layout(gtx layout.Context, blocked bool, w layout.Widget) layout.Dimensions {
	defer b.End(&gtx)
	if !blocked {
		return w(gtx)
	}
	content, dims := b.Record(gtx, w)
	content.Add(gtx.Ops)
	return dims
}

func (b *Blocker) next() *leaver {
	for b.used == len(b.leavers) {
		last := len(b.spare) - 1
		if last < 0 {
			l := new(leaver)
			l.self, b.leavers = weak.Make(l), append(b.leavers, l)
			break
		}
		if l := b.spare[last].Value(); l != nil {
			b.leavers = append(b.leavers, l)
		}
		b.spare = b.spare[:last]
	}
	b.used++
	return b.leavers[b.used-1]
}

// find finds the content's input areas. Most content keeps them within its
// bounds, which are covered anyway, and is not replayed again.
func (l *leaver) find(content op.CallOp, size image.Point) {
	if l.found && !l.outside && size == l.size {
		return
	}
	l.areas.Find(&l.router, content)
	l.areas.Inline = slices.DeleteFunc(l.areas.Inline, func(area image.Rectangle) bool { return area.In(image.Rectangle{Max: size}) })
	l.size, l.found, l.replayed = size, true, true
	l.outside = len(l.areas.Inline)+len(l.areas.Deferred) > 0
}

// idle ends the router's frame without the content. Unlike an empty frame, that keeps what the next find would allocate.
func (l *leaver) idle() {
	inline, deferred := l.areas.Inline, l.areas.Deferred
	l.areas.Find(&l.router, op.CallOp{})
	l.areas.Inline, l.areas.Deferred = inline, deferred
}

func (l *leaver) coverOutside(ops *op.Ops) {
	for _, area := range l.areas.Inline {
		Cover(ops, area)
	}
	for _, area := range l.areas.Deferred {
		macro := op.Record(ops)
		Cover(ops, area)
		op.Defer(ops, macro.Stop())
	}
}

// End ends a layout. It passes on the content's frame requests, and frees the routers of content that has gone.
func (b *Blocker) End(gtx *layout.Context) {
	if len(b.leavers) == 0 || !gtx.Enabled() {
		return
	}
	for _, l := range b.leavers[:b.used] {
		if !l.replayed {
			l.idle()
		}
		// When one has come or gone, the others may have changed places.
		l.replayed, l.found = false, l.found && (b.used == b.lastUsed || b.lastUsed == 0)
		if at, ok := l.router.WakeupTime(); ok {
			engine.Of(gtx).Wake(gtx, at.Sub(gtx.Now))
		}
	}
	b.keep(b.used)
}

// Reset frees every router, for when all the content has gone.
func (b *Blocker) Reset() { b.keep(0) }

func (b *Blocker) keep(n int) {
	for _, l := range b.leavers[n:] {
		l.idle() // It forgets its handlers, so the next content is told that it has no focus and no pointer.
		l.found, b.spare = false, append(b.spare, l.self)
	}
	b.leavers = slices.Delete(b.leavers, n, len(b.leavers))
	b.lastUsed, b.used = n, 0
}
