package probe

import (
	"image"

	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/semantic"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// Areas is where a recording takes pointer input.
type Areas struct {
	// Inline are the areas that are drawn in order, and Deferred those under op.Defer.
	Inline, Deferred []image.Rectangle

	ops   op.Ops
	nodes []input.SemanticNode
}

var everywhere = image.Rect(-1e6, -1e6, 1e6, 1e6)

// Find replays a recording as a frame of the router that its widgets read
// their events from. It cannot see a handler that has asked that router for none.
func (a *Areas) Find(router *input.Router, recording op.CallOp) {
	a.ops.Reset()
	// What is deferred escapes this area, and so becomes its sibling.
	inline := clip.Rect(everywhere).Push(&a.ops)
	semantic.EnabledOp(true).Add(&a.ops)
	// A handler with no area of its own must not take over the one above.
	inner := clip.Rect(everywhere).Push(&a.ops)
	event.Op(&a.ops, Inert)
	recording.Add(&a.ops)
	inner.Pop()
	inline.Pop()
	router.Frame(&a.ops)
	a.ops.Reset()

	a.nodes = router.AppendSemantics(a.nodes[:0])
	top := a.nodes[0].Children
	a.Inline = appendAreas(a.Inline[:0], top[:1])
	a.Deferred = appendAreas(a.Deferred[:0], top[1:])
}

// appendAreas appends the outermost areas with a gesture, which clip those inside them.
func appendAreas(areas []image.Rectangle, nodes []input.SemanticNode) []image.Rectangle {
	for i := range nodes {
		bounds := nodes[i].Desc.Bounds.Canon()
		switch {
		case nodes[i].Desc.Gestures == 0:
			first := len(areas)
			areas = appendAreas(areas, nodes[i].Children)
			for j := first; j < len(areas); j++ {
				areas[j] = areas[j].Intersect(bounds)
			}
		case !bounds.Empty() && bounds != everywhere:
			areas = append(areas, bounds)
		}
	}
	return areas
}
