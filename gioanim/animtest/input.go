package animtest

import (
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
)

type pointerState struct {
	position f32.Point
	buttons  pointer.Buttons
}

// Queue sends events of any kind, such as touches or a pointer.Cancel. If the
// widget listens for them, it draws a frame at once.
func (w *Window) Queue(events ...event.Event) {
	if w.queue(events...) {
		w.Frame()
	}
}

// queue sends events, and reports whether they need a frame.
func (w *Window) queue(events ...event.Event) bool {
	w.router.Queue(events...)
	if _, heard := w.router.WakeupTime(); heard {
		w.wake, w.inputPending = w.script, true
	}
	return w.inputPending
}

func (w *Window) mouse(kind pointer.Kind) pointer.Event {
	return pointer.Event{
		Kind: kind, Source: pointer.Mouse, Position: w.pointer.position, Buttons: w.pointer.buttons,
		Time: w.script.Truncate(time.Millisecond),
	}
}

// Move moves the mouse in a straight line at a steady speed, running the window
// meanwhile. The mouse reports every millisecond, whatever the refresh rate.
func (w *Window) Move(to f32.Point, duration time.Duration) {
	from := w.pointer.position
	for elapsed := time.Duration(0); elapsed < duration; {
		// Stopping a nanosecond short lets a frame that is due see this report.
		step := min(time.Millisecond, duration-elapsed)
		w.Run(step - 1)
		w.script++
		if elapsed += step; elapsed < duration {
			w.pointer.position = from.Add(to.Sub(from).Mul(float32(float64(elapsed) / float64(duration))))
			w.queue(w.mouse(pointer.Move))
		}
	}
	w.pointer.position = to
	w.Queue(w.mouse(pointer.Move))
}

// Press moves the mouse to a place at once, and presses its primary button.
func (w *Window) Press(at f32.Point) {
	w.Move(at, 0)
	w.pointer.buttons = pointer.ButtonPrimary
	w.Queue(w.mouse(pointer.Press))
}

// Release releases the mouse button.
func (w *Window) Release() {
	w.pointer.buttons = 0
	w.Queue(w.mouse(pointer.Release))
}

// Click presses and releases, taking no time.
func (w *Window) Click(at f32.Point) {
	w.Press(at)
	w.Release()
}

// Drag presses, moves and releases without slowing down, which is a fling.
func (w *Window) Drag(from, to f32.Point, duration time.Duration) {
	w.Press(from)
	w.Move(to, duration)
	w.Release()
}

// Scroll turns the wheel by a distance in pixels, with the mouse at a place.
func (w *Window) Scroll(at, by f32.Point) {
	w.Move(at, 0)
	e := w.mouse(pointer.Scroll)
	e.Scroll = by
	w.Queue(e)
}

// Key presses and releases a key. As in a real window, Tab and Shift-Tab move
// the focus unless a widget asks for them.
func (w *Window) Key(name key.Name, modifiers key.Modifiers) {
	e := key.Event{Name: name, Modifiers: modifiers, State: key.Press}
	if name != key.NameTab || modifiers&^key.ModShift != 0 {
		w.Queue(e)
	} else if w.inputPending = false; w.queue(input.SystemEvent{Event: e}) {
		w.Frame()
	} else {
		direction := key.FocusForward
		if modifiers == key.ModShift {
			direction = key.FocusBackward
		}
		w.router.MoveFocus(direction)
		w.Queue()
	}
	e.State = key.Release
	w.Queue(e)
}

// Type enters text into the focused editor, in place of its selection.
func (w *Window) Type(text string) {
	selection := w.router.EditorState().Selection.Range
	caret := min(selection.Start, selection.End) + len([]rune(text))
	w.Queue(key.EditEvent{Range: selection, Text: text}, key.SelectionEvent{Start: caret, End: caret})
}

// Find returns a point on the last thing drawn with that text or semantic
// description, even if it is covered, for Click and the like. For a description it is the
// centre. For text it is near the top left, since Gio does not say where text ends.
func (w *Window) Find(name string) (at f32.Point, found bool) {
	var visit func(node input.SemanticNode)
	visit = func(node input.SemanticNode) {
		corner, half := layout.FPt(node.Desc.Bounds.Min), layout.FPt(node.Desc.Bounds.Size()).Div(2)
		switch name {
		case "":
		case node.Desc.Description:
			at, found = corner.Add(half), true
		case node.Desc.Label:
			const inset = 4
			at, found = corner.Add(f32.Pt(min(half.X, inset), min(half.Y, inset))), true
		}
		for _, child := range node.Children {
			visit(child)
		}
	}
	visit(w.router.AppendSemantics(nil)[0])
	return at, found
}
