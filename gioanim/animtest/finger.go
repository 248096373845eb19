package animtest

import (
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
)

const defaultTouchRate = 125

// Finger is a finger on the screen, from [Window.Touch]. MoveBy, Hold, Lift and Cancel
// plan its steps, one after another, and take no time. It carries them out
// whenever time passes: in Wait, or in the window's Run, Stall and the like.
// So several fingers can move at once, and a test can look in mid-gesture.
//
// A finger reports at the window's TouchRate, and its reports wait for the next
// refresh, so a slow frame gets many. Once lifted or cancelled, it takes no more steps.
type Finger struct {
	window *Window
	id     pointer.ID
	steps  []step
	// place and end are where and when the last step ends.
	place  f32.Point
	end    time.Duration
	lifted bool
}

// step is a part of a gesture. Its times are in script time.
type step struct {
	// kind is zero for a hold, which reports nothing.
	kind             pointer.Kind
	from, to         f32.Point
	start, next, end time.Duration
}

// Touch puts a new finger on the screen.
func (w *Window) Touch(at f32.Point) *Finger {
	// The mouse is pointer 0. As on a phone, a finger takes the lowest number that is free.
	f := &Finger{window: w, id: 1, place: at}
	for slices.ContainsFunc(w.fingers, func(other *Finger) bool { return other.id == f.id }) {
		f.id++
	}
	w.fingers = append(w.fingers, f)
	return f.plan(pointer.Press, f32.Point{}, 0)
}

// MoveBy plans a straight move at a steady speed. The finger also reports at its end.
func (f *Finger) MoveBy(distance f32.Point, duration time.Duration) *Finger {
	return f.plan(pointer.Move, distance, duration)
}

// Hold plans a pause. A finger that is still reports nothing.
func (f *Finger) Hold(duration time.Duration) *Finger {
	return f.plan(0, f32.Point{}, duration)
}

// Lift plans the finger's release. Straight after a move, that is a fling.
func (f *Finger) Lift() *Finger {
	f.plan(pointer.Release, f32.Point{}, 0)
	f.lifted = true
	return f
}

// Cancel plans an interruption, as when the system takes the gesture or the
// window loses the focus. That takes every finger off the screen.
func (f *Finger) Cancel() *Finger {
	f.plan(pointer.Cancel, f32.Point{}, 0)
	f.lifted = true
	return f
}

// Wait runs the window until the finger's last step ends. If reports are then
// waiting for a refresh, it draws a frame at once, so that the widget has seen them.
func (f *Finger) Wait() {
	w := f.window
	if w == nil {
		return
	}
	if len(f.steps) > 0 {
		w.Run(f.end - w.script)
	}
	if w.inputPending {
		w.Frame()
	}
}

func (f *Finger) plan(kind pointer.Kind, distance f32.Point, duration time.Duration) *Finger {
	w := f.window
	if w == nil || f.lifted {
		return f
	}
	s := step{kind: kind, from: f.place, to: f.place.Add(distance), start: max(f.end, w.script)}
	s.end = later(s.start, duration)
	s.next = s.end
	if kind == pointer.Move {
		s.next = min(s.end, later(s.start, w.touchInterval()))
	}
	f.steps = append(f.steps, s)
	f.place, f.end = s.to, s.end
	w.reportTouches()
	return f
}

// report sends the finger's next report.
func (f *Finger) report() {
	w, s := f.window, f.steps[0]
	position := s.to
	if s.next < s.end {
		position = between(s.from, s.to, s.next-s.start, s.end-s.start)
		f.steps[0].next = min(s.end, later(s.next, w.touchInterval()))
	} else {
		f.steps = f.steps[1:]
	}
	switch s.kind {
	case 0:
		return
	case pointer.Cancel:
		w.cancelTouches()
		w.queue(pointer.Event{Kind: pointer.Cancel})
		return
	case pointer.Release:
		w.fingers = slices.DeleteFunc(w.fingers, func(other *Finger) bool { return other == f })
		if w.Wayland {
			position = w.lastTouch
		}
	default:
		w.lastTouch = position
	}
	w.queue(pointer.Event{Kind: s.kind, Source: pointer.Touch, PointerID: f.id, Position: position, Time: w.eventTime(s.next)})
}

func (w *Window) touchInterval() time.Duration {
	return time.Duration(float64(time.Second) / limitRate(w.TouchRate, defaultTouchRate))
}

// nextTouch returns the finger that reports next, or nil for the touchpad, and when: never, if nothing is planned.
func (w *Window) nextTouch() (first *Finger, at time.Duration) {
	at = w.touchpad.due()
	for _, f := range w.fingers {
		if len(f.steps) > 0 && f.steps[0].next < at {
			first, at = f, f.steps[0].next
		}
	}
	return first, at
}

// reportTouches sends the reports that are due, in order of time.
func (w *Window) reportTouches() {
	for f, at := w.nextTouch(); at <= w.script; f, at = w.nextTouch() {
		if f == nil {
			w.touchpad.report(w)
		} else {
			f.report()
		}
	}
}

// cancelTouches ends every gesture, as a system does when it sends pointer.Cancel.
func (w *Window) cancelTouches() {
	for _, f := range w.fingers {
		f.steps, f.lifted = nil, true
	}
	w.fingers = nil
}
