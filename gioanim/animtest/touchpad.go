package animtest

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
)

// Swipe is a swipe of two fingers on a touchpad, which Gio reports as scroll events, 60 a second.
type Swipe struct {
	// By is how far the fingers scroll, in pixels. They speed up steadily until they lift.
	By f32.Point
	// Duration is how long they take.
	Duration time.Duration
	// Drift is how far every third event strays across the swipe, in pixels, as real fingers do.
	Drift float32
	// Momentum scrolls on after the fingers lift, by a tenth less in each event, as macOS, Wayland and browsers do.
	Momentum bool
}

// touchpad is the scroll events that are yet to come.
type touchpad struct {
	events []pointer.Event
	// next is when the first of them is due, in script time.
	next time.Duration
}

const touchpadInterval = time.Second / 60

// Touchpad plans a swipe with the mouse at a place, and takes no time: its events come
// as the window runs, and wait for the next refresh. It ends the last swipe's momentum.
func (w *Window) Touchpad(at f32.Point, s Swipe) {
	w.Move(at, 0)
	pad := &w.touchpad
	pad.events, pad.next = pad.events[:0], later(w.script, touchpadInterval)
	count := int(max(1, min(s.Duration, time.Minute)/touchpadInterval))
	drift := f32.Pt(s.Drift, 0)
	if math.Abs(float64(s.By.X)) > math.Abs(float64(s.By.Y)) {
		drift = f32.Pt(0, s.Drift)
	}
	add := func(by f32.Point, number int) {
		e := w.mouse(pointer.Scroll)
		e.Scroll, e.Time = by, w.eventTime(w.script+time.Duration(number)*touchpadInterval)
		if len(pad.events)%3 == 1 {
			e.Scroll = by.Add(drift)
		}
		pad.events = append(pad.events, e)
	}
	gain := s.By.Mul(2 / float32(count*(count+1)))
	for i := 1; i <= count; i++ {
		add(gain.Mul(float32(i)), i)
	}
	const fading, mostEvents = 0.9, 600
	by := gain.Mul(float32(count) * fading)
	for ; s.Momentum && math.Hypot(float64(by.X), float64(by.Y)) >= 1 && len(pad.events) < count+mostEvents; by = by.Mul(fading) {
		if w.Wayland {
			add(by, count)
		} else {
			add(by, len(pad.events)+1)
		}
	}
}

// due returns when the touchpad next reports.
func (t *touchpad) due() time.Duration {
	if len(t.events) == 0 {
		return never
	}
	return t.next
}

func (t *touchpad) report(w *Window) {
	w.queue(t.events[0])
	t.events, t.next = t.events[1:], later(t.next, touchpadInterval)
}
