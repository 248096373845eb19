package animtest

import (
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
)

type pointerState struct {
	position f32.Point
	buttons  pointer.Buttons
}

// Queue sends events of any kind. If the widget listens for them, it draws a
// frame at once. A pointer.Cancel also takes every [Finger] off the screen.
func (w *Window) Queue(events ...event.Event) {
	for _, e := range events {
		if p, ok := e.(pointer.Event); ok && p.Kind == pointer.Cancel {
			w.cancelTouches()
		}
	}
	w.queue(events...)
	if w.inputPending {
		w.Frame()
	}
}

// queue sends events, and reports whether the widget has any to read. They wait for the next frame.
func (w *Window) queue(events ...event.Event) (heard bool) {
	w.router.Queue(events...)
	_, heard = w.router.WakeupTime()
	if heard {
		w.wake, w.inputPending = w.script, true
	}
	return heard
}

func (w *Window) eventTime(at time.Duration) time.Duration {
	return at.Truncate(w.TimeTick).Truncate(time.Millisecond)
}

// between returns the place of a pointer that is partway through a steady move.
func between(from, to f32.Point, elapsed, duration time.Duration) f32.Point {
	return from.Add(to.Sub(from).Mul(float32(float64(elapsed) / float64(duration))))
}

func (w *Window) mouse(kind pointer.Kind) pointer.Event {
	return pointer.Event{
		Kind: kind, Source: pointer.Mouse, Position: w.pointer.position, Buttons: w.pointer.buttons,
		Time: w.eventTime(w.script),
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
		w.reportTouches()
		elapsed += step
		if elapsed < duration {
			w.pointer.position = between(from, to, elapsed, duration)
			w.queue(w.mouse(pointer.Move))
		}
	}
	w.pointer.position = to
	w.Queue(w.mouse(pointer.Move))
}

// Press moves the mouse to a place at once, and presses its primary button.
func (w *Window) Press(at f32.Point) { w.press(at, pointer.ButtonPrimary) }

func (w *Window) press(at f32.Point, button pointer.Buttons) {
	w.Move(at, 0)
	w.pointer.buttons = button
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

// SecondaryClick is Click with the secondary button, which is usually the right one.
func (w *Window) SecondaryClick(at f32.Point) {
	w.press(at, pointer.ButtonSecondary)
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
// the focus and scroll it into view, unless a widget asks for them.
func (w *Window) Key(name key.Name, modifiers key.Modifiers) {
	e := key.Event{Name: name, Modifiers: modifiers, State: key.Press}
	switch {
	case name == key.NameTab && modifiers == 0:
		w.tab(e, key.FocusForward)
	case name == key.NameTab && modifiers == key.ModShift:
		w.tab(e, key.FocusBackward)
	default:
		w.Queue(e)
	}
	e.State = key.Release
	w.Queue(e)
}

func (w *Window) tab(press key.Event, direction key.FocusDirection) {
	// Unread events would look like a widget that wants the key: a finger's reports, and
	// then the mouse's entering or leaving whatever the frame for those has moved.
	w.Queue()
	w.Queue()
	wanted := w.queue(input.SystemEvent{Event: press})
	if !wanted {
		w.router.MoveFocus(direction)
		moved := w.queue()
		if moved {
			w.router.RevealFocus(w.viewport)
		}
	}
	w.Queue()
}

// Type enters text into the focused editor, in place of its selection.
func (w *Window) Type(text string) {
	selection := w.router.EditorState().Selection.Range
	caret := min(selection.Start, selection.End) + len([]rune(text))
	w.Queue(key.EditEvent{Range: selection, Text: text}, key.SelectionEvent{Start: caret, End: caret})
}
