package animtest

import (
	"image"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/layout"
)

// Find returns a point on the last thing drawn with that text or semantic
// description, even if it is covered, for Click and the like. For a description it is the
// centre. For text it is near the top left, since Gio does not say where text ends.
func (w *Window) Find(name string) (at f32.Point, found bool) {
	element, found := w.element(name)
	inset := layout.FPt(element.Bounds.Size()).Div(2)
	if element.Description != name {
		const intoText = 4
		inset = f32.Pt(min(inset.X, intoText), min(inset.Y, intoText))
	}
	return layout.FPt(element.Bounds.Min).Add(inset), found
}

// Bounds returns the area of what [Window.Find] finds, in the window's pixels,
// rounded outward. It includes any part that is clipped or covered. For text it
// is all the room that the text had. For a rotated area, Gio gives only the
// places of its top left and bottom right corners.
func (w *Window) Bounds(name string) (bounds image.Rectangle, found bool) {
	element, found := w.element(name)
	return element.Bounds.Canon(), found
}

func (w *Window) element(name string) (last input.SemanticDesc, found bool) {
	if name == "" {
		return last, false
	}
	var visit func(node input.SemanticNode)
	visit = func(node input.SemanticNode) {
		if hidden := node.Desc.Disabled && node.Desc.Bounds.Empty(); hidden {
			return
		}
		if node.Desc.Description == name || node.Desc.Label == name {
			last, found = node.Desc, true
		}
		for _, child := range node.Children {
			visit(child)
		}
	}
	visit(w.router.AppendSemantics(nil)[0])
	return last, found
}
