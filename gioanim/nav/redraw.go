package nav

import (
	"image"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// redraw asks for one more frame after a click or a tap, since a page may have answered that by
// editing the program's slice. The stack sees such an edit only in its next layout. Gio lets nobody overhear a key.
type redraw struct{ _ byte }

// layout follows that of the pages, which have that size.
func (r *redraw) layout(gtx layout.Context, size image.Point) {
	for {
		if _, ok := gtx.Event(pointer.Filter{Target: r, Kinds: pointer.Press | pointer.Release}); !ok {
			break
		}
		gtx.Execute(op.InvalidateCmd{})
	}
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	// A tag's last area is the one that accessibility sees. An empty one leaves the pages to be found.
	for _, area := range [...]clip.Rect{{Max: size}, {}} {
		stack := area.Push(gtx.Ops)
		event.Op(gtx.Ops, r)
		stack.Pop()
	}
}
