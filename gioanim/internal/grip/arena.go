package grip

import (
	"image"
	"slices"

	"gioui.org/io/input"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Arena is how the nodes of one scene find each other.
type Arena struct {
	// source is the scene's. Content with another, such as content that is leaving, takes no part.
	source input.Source
	// inside is the node whose content is being laid out.
	inside  *Node
	readers []*reader
	claims  claims
}

func (a *Arena) arena() *Arena { return a }

// arenaOf returns the arena of the scene that gtx is in, or nil. A scene's entry in gtx.Values embeds it.
func arenaOf(gtx *layout.Context) *Arena {
	if entry, ok := gtx.Values[engine.Key].(interface{ arena() *Arena }); ok {
		return entry.arena()
	}
	return nil
}

// Begin starts a layout of the scene. It reads the pointer for the widgets of the
// last layout, so that they go before a plain list that lies around them.
func (a *Arena) Begin(gtx *layout.Context) {
	a.source, a.inside = gtx.Source, nil
	if !gtx.Enabled() {
		return
	}
	for _, r := range a.readers {
		r.laidOut = false
		r.reach(gtx)
		r.read(gtx)
		r.justRead = gtx.Source == r.source
	}
}

// End ends the layout, and the gestures of widgets that it left out.
func (a *Arena) End(gtx *layout.Context) {
	if !gtx.Enabled() {
		return
	}
	a.claims.end(gtx)
	a.readers = slices.DeleteFunc(a.readers, func(r *reader) bool {
		switch {
		case !r.laidOut && r.phase != idle:
			r.cancel(gtx)
			engine.Of(gtx).Wake(gtx, 0)
		case r.laidOut && r.floating:
			r.cover(gtx.Ops, image.Rect(-far, -far, far, far))
			addTag(gtx.Ops, image.Rectangle{}, &r.gesture)
		}
		r.inArena, r.justRead = r.laidOut, false
		return !r.laidOut
	})
}
