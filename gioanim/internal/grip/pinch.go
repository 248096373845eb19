package grip

import (
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/spring"
)

// Zoomer is a Member that also takes a second finger, and taps. Places are in its own coordinates.
type Zoomer interface {
	Member
	// Pinch moves it with two fingers, which are a distance apart around a centre. first is set when they have just become two.
	Pinch(centre f32.Point, apart float64, first bool)
	// Tap reports a short press that did not move.
	Tap(gtx layout.Context, at f32.Point, when time.Duration)
}

// pinch is a gesture's second finger.
type pinch struct {
	// zoomer is the innermost link that is a Zoomer, as the press found it, or has no node.
	zoomer link
	// origin is that press in the reader's coordinates.
	origin f32.Point
	on     bool
	id     pointer.ID
	at     f32.Point
	// happened is set once the gesture has had two fingers.
	happened bool
}

// findZoomer notes which member a second finger would go to.
func (g *gesture) findZoomer() {
	for _, l := range g.links {
		if _, ok := l.member.(Zoomer); ok {
			g.pinch = pinch{zoomer: l, origin: g.press.Position}
			return
		}
	}
}

// mayPinch reports whether a second finger is welcome.
func (g *gesture) mayPinch() bool {
	n := g.pinch.zoomer.node
	return n != nil && n.inPlace() && !g.pinch.on && g.phase != idle && g.press.Source == pointer.Touch
}

// beginPinch takes the gesture from the members that have it, whatever they have made of the first finger.
func (g *gesture) beginPinch(gtx *layout.Context, second pointer.Event) {
	p := &g.pinch
	for i := range g.links {
		if l := &g.links[i]; l.held && l.node != p.zoomer.node {
			l.release(gtx, Throw{Cancelled: true, Node: l.node})
		}
	}
	if g.index(p.zoomer.node) < 0 {
		g.links = slices.Insert(g.links, 0, p.zoomer)
	}
	g.links[g.index(p.zoomer.node)].hold()
	g.grab(gtx)
	gtx.Execute(pointer.GrabCmd{Tag: g, ID: second.PointerID})
	p.on, p.happened, p.id, p.at = true, true, second.PointerID, second.Position
	g.phase, g.axes, g.confirmed = dragging, [2]bool{true, true}, true
	g.tellPinch(true)
}

func (g *gesture) tellPinch(first bool) {
	p, i := &g.pinch, g.index(g.pinch.zoomer.node)
	if g.shared = g.last; i < 0 {
		return
	}
	l := &g.links[i]
	centre := g.last.Add(p.at).Div(2).Sub(p.origin)
	centre = l.at.Add(f32.Pt(centre.X/float32(l.scale[0]), centre.Y/float32(l.scale[1])))
	if zoomer, ok := l.member.(Zoomer); ok {
		zoomer.Pinch(centre, engine.Length(g.last.Sub(p.at)), first)
	}
}

// handlePinch takes a move or a release while there are two fingers.
func (g *gesture) handlePinch(e pointer.Event) {
	p, isFirst := &g.pinch, e.PointerID == g.press.PointerID
	switch {
	case !isFirst && e.PointerID != p.id, !num.Finite(e.Position.X + e.Position.Y):
	case e.Kind == pointer.Release: // The other finger goes on as a drag, from where it is.
		if isFirst {
			g.press.PointerID, g.last = p.id, p.at
		}
		p.on, g.shared, g.trackers = false, g.last, [2]spring.Tracker{}
	case isFirst:
		g.last = e.Position
		g.tellPinch(false)
	default:
		p.at = e.Position
		g.tellPinch(false)
	}
}

// tap tells the zoomer of a release, if that ends a tap.
func (g *gesture) tap(gtx *layout.Context, release pointer.Event) {
	l := &g.pinch.zoomer
	if zoomer, ok := l.member.(Zoomer); ok && !g.pinch.happened && g.withinSlop() && release.Time-g.press.Time < 2*tapTime && l.node.inPlace() {
		zoomer.Tap(*gtx, l.at, release.Time)
	}
}
