package demos

import (
	"image"
	"io"

	"gioui.org/f32"
	"gioui.org/io/clipboard"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/widget"
)

// This file is the part of the kit that takes input.

// button is a Clickable with a look.
type button struct{ widget.Clickable }

func (b *button) text(s string) layout.Widget {
	return func(gtx C) D {
		fill := pick(b.Hovered(), indigo, ink)
		name := layout.Inset{Top: 8, Bottom: 8, Left: 14, Right: 14}
		return b.around(panel(fill, 20, func(gtx C) D {
			return name.Layout(gtx, label(13, white, s))
		}))(gtx)
	}
}

// around makes w clickable, and rings it while it has the focus.
func (b *button) around(w layout.Widget) layout.Widget {
	return func(gtx C) D {
		dims := b.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			pointer.CursorPointer.Add(gtx.Ops)
			return w(gtx)
		})
		return outline(gtx, gtx.Focused(&b.Clickable), dims)
	}
}

// outline rings a widget that has been laid out, if it has the focus.
func outline(gtx C, focused bool, dims D) D {
	if focused {
		area := image.Rectangle{Max: dims.Size}.Inset(gtx.Dp(1))
		path := clip.UniformRRect(area, gtx.Dp(13)).Path(gtx.Ops)
		ring := clip.Stroke{Path: path, Width: px(gtx, 2)}
		paint.FillShape(gtx.Ops, amber, ring.Op())
	}
	return dims
}

// keypad makes a whole demo a Tab stop that takes the arrow keys.
type keypad struct{ _ byte }

// arrows returns the way of the arrows that were pressed, such as (1, 0) for right.
func (k *keypad) arrows(gtx C) (way image.Point) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, k)
	for {
		if _, ok := gtx.Event(key.FocusFilter{Target: k}); !ok {
			break
		}
	}
	pressed := func(name key.Name) int {
		return presses(gtx, key.Filter{Focus: k, Name: name})
	}
	way.X = pressed(key.NameRightArrow) - pressed(key.NameLeftArrow)
	way.Y = pressed(key.NameDownArrow) - pressed(key.NameUpArrow)
	return way
}

// ring shows the focus. Defer it, so that it is drawn last.
func (k *keypad) ring(gtx C) {
	outline(gtx, gtx.Focused(k), D{Size: gtx.Constraints.Max})
}

// presses counts the presses of a key.
func presses(gtx C, filter key.Filter) (n int) {
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, ok := e.(key.Event); ok && e.State == key.Press {
			n++
		}
	}
	return n
}

// focus takes the focus from another button, if that has it.
func (b *button) focus(gtx C, from *button) {
	if gtx.Focused(&from.Clickable) {
		gtx.Execute(key.FocusCmd{Tag: &b.Clickable})
	}
}

// paster is a button that reads the clipboard.
type paster struct{ button }

// pasted returns the clipboard's text, once it has come.
func (p *paster) pasted(gtx C) (text string, ok bool) {
	if p.Clicked(gtx) {
		gtx.Execute(clipboard.ReadCmd{Tag: p})
	}
	filter := transfer.TargetFilter{Target: p, Type: "application/text"}
	e, _ := gtx.Event(filter)
	if e, ok := e.(transfer.DataEvent); ok {
		data, err := io.ReadAll(e.Open())
		return string(data), err == nil && len(data) > 0
	}
	return "", false
}

// toggle is a button that turns a flag over.
type toggle struct {
	button
	state bool
}

func (t *toggle) on(gtx C) bool {
	if t.Clicked(gtx) {
		t.state = !t.state
	}
	return t.state
}

// cursor is where the pointer last was, from the middle at first. The arrow keys move it too.
type cursor struct {
	keypad
	at   f32.Point
	seen bool
}

func (c *cursor) read(gtx C, kinds pointer.Kind) f32.Point {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, c)
	filter := pointer.Filter{Target: c, Kinds: kinds}
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, ok := e.(pointer.Event); ok && e.Kind&kinds != 0 {
			c.at, c.seen = e.Position, true
		}
	}
	size := layout.FPt(gtx.Constraints.Max)
	at := pick(c.seen, c.at, size.Div(2))
	if way := c.arrows(gtx); way != (image.Point{}) {
		at = at.Add(layout.FPt(way).Mul(px(gtx, 70)))
		at = f32.Pt(max(0, min(at.X, size.X)), max(0, min(at.Y, size.Y)))
		c.at, c.seen = at, true
	}
	return at
}
