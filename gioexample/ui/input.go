package ui

import (
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// Described names a widget for screen readers and tests.
func Described(name string, w layout.Widget) layout.Widget {
	return InArea(w, func(gtx C) { semantic.DescriptionOp(name).Add(gtx.Ops) })
}

// InArea draws w in an area of its own size, to which mark adds its operations.
func InArea(w layout.Widget, mark func(gtx C)) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		defer clip.Rect{Max: dims.Size}.Push(gtx.Ops).Pop()
		mark(gtx)
		content.Add(gtx.Ops)
		return dims
	}
}

// KeyPressed reads all the key events that match filter, and reports whether any was a press.
func KeyPressed(gtx C, filter key.Filter) (down bool) {
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, ok := e.(key.Event); ok && e.State == key.Press {
			down = true
		}
	}
	return down
}
