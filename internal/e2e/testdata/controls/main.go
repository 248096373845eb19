//go:build js

// Controls has a button, a text field, a second button and a Drag, each a row of
// 300 by 100. It tells the page their state after each frame, in the global "state".
package main

import (
	"image"
	"syscall/js"

	"gioui.org/app"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
)

type controls struct {
	theme       *material.Theme
	first, last widget.Clickable
	field       widget.Editor
	drag        gioanim.Drag
	// heard lists the clicks, and the keys that no widget has used.
	heard string
}

func main() {
	window, ops, scene := new(app.Window), new(op.Ops), new(gioanim.Scene)
	c := &controls{theme: material.NewTheme(), drag: gioanim.Drag{Axis: gesture.Horizontal}}
	focused := false
	for {
		switch e := window.Event().(type) {
		case app.ConfigEvent:
			focused = e.Config.Focused
			window.Invalidate()
		case app.FrameEvent:
			gtx := app.NewContext(ops, e)
			scene.Layout(gtx, c.layout)
			js.Global().Set("state", map[string]any{
				"heard": c.heard, "text": c.field.Text(), "focus": c.focus(gtx), "windowFocused": focused,
				"pressed": c.last.Pressed(), "dragging": c.drag.Dragging(), "offset": c.drag.Value().X,
			})
			e.Frame(ops)
		}
	}
}

func (c *controls) focus(gtx layout.Context) string {
	switch {
	case gtx.Focused(&c.first):
		return "first"
	case gtx.Focused(&c.field):
		return "field"
	case gtx.Focused(&c.last):
		return "last"
	}
	return ""
}

func (c *controls) layout(gtx layout.Context) layout.Dimensions {
	for c.first.Clicked(gtx) {
		c.heard += "first "
	}
	for c.last.Clicked(gtx) {
		c.heard += "last "
	}
	// A press takes the focus, as a custom widget's often does.
	if c.last.Pressed() {
		gtx.Execute(key.FocusCmd{Tag: &c.last})
	}
	dims := layout.Flex{Axis: layout.Vertical}.Layout(gtx,
		row(material.Button(c.theme, &c.first, "First").Layout),
		row(material.Editor(c.theme, &c.field, "Field").Layout),
		row(material.Button(c.theme, &c.last, "Last").Layout),
		row(func(gtx layout.Context) layout.Dimensions {
			return c.drag.Layout(gtx, material.Body1(c.theme, "Drag").Layout)
		}),
	)
	c.readKeys(gtx)
	return dims
}

func (c *controls) readKeys(gtx layout.Context) {
	for {
		e, ok := gtx.Event(key.Filter{})
		if !ok {
			return
		}
		press, isKey := e.(key.Event)
		if isKey && press.State == key.Press {
			c.heard += string(press.Name) + " "
		}
	}
}

func row(w layout.Widget) layout.FlexChild {
	return layout.Rigid(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints = layout.Exact(image.Pt(gtx.Dp(300), gtx.Dp(100)))
		return w(gtx)
	})
}
