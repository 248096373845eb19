// Package animtest tests Gio widgets in virtual time. It needs no cgo, no
// display and no sleeping, and works for any widget, animated by brio or not.
//
// A [Window] runs a widget through a real input router, and draws only the
// frames that it asks for. [CheckRates] and [CheckNoJumps] run a scenario in
// many Windows and compare what they see. Package film records one.
package animtest

import (
	"cmp"
	"image"
	"math/rand/v2"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/virtual"
)

// TB is what this package needs of a *testing.T.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

const (
	defaultRate = 60
	// waitLimit is how long RunUntil waits, in virtual time.
	waitLimit = time.Minute
	never     = nanos.Max
)

// Window is a window in virtual time. Set its fields, call Show, and then act
// on it as a user would. The fields may be changed between calls.
//
// The machine's own setting for reduced motion is not read: set the Scene's field to test that.
//
// Only the last frame's requests count. An app.Window differs: when a frame
// asks for a timed wake-up and a later one no longer does, its timer still
// fires, and draws one spare frame. No widget should rely on that frame, and
// none can prevent it, so a Window leaves it out.
type Window struct {
	// Size is in pixels. The first frame makes it 800 by 600 if it is zero.
	Size image.Point
	// Metric converts dp and sp to pixels. Zero means one to one.
	Metric unit.Metric
	// Start is the time of the first frame. Zero means noon UTC on 1 January 2030.
	Start time.Time
	// Rate is the refresh rate, in frames per second, limited to [1, 10000].
	// Anything but a positive, finite number means 60.
	Rate float64
	// TouchRate is how many times a second a moving [Finger] reports. It has
	// Rate's limits, and its default is 125.
	TouchRate float64
	// TimeTick makes the times of pointer events coarser than a millisecond. On Windows they tick every 15.6 ms.
	TimeTick time.Duration
	// Wayland gives input the two flaws that it has there. A [Finger] lifts at the place of
	// whichever finger reported last, and all of a [Swipe]'s momentum carries one time.
	Wayland bool
	// Jitter varies each frame at random, by up to this part of it. It is limited to [0, 0.9].
	Jitter float64
	// StallChance is the probability that a frame the widget asked for comes a
	// second late. That second is added to the time given to Run.
	StallChance float64
	// Seed selects the jitter and the stalls. The same seed gives the same run.
	Seed uint64
	// OnFrame, if set, is called after each frame with what was drawn.
	OnFrame func(ops *op.Ops)

	widget layout.Widget
	router input.Router
	ops    op.Ops
	random rand.PCG
	seeded bool
	frames int
	// drawn and viewport are the last frame's content and area.
	drawn    op.CallOp
	viewport image.Rectangle

	// script is the time that the test has let pass, and stalled what stalls
	// have added to it. The other times are in script time.
	script, stalled time.Duration
	// refresh is when the display can next show a frame, and wake is when one is wanted.
	refresh, wake time.Duration
	inputPending  bool
	// drawnAt is the last frame's gtx.Now.
	drawnAt time.Time
	// alarm is the latest timed request, and alarmDue the same in script time.
	alarm    time.Time
	alarmDue time.Duration
	// skew is the nanoseconds that the widget's clock has gained, to keep frames apart.
	skew time.Duration

	pointer pointerState
	fingers []*Finger
	// lastTouch is where a finger last reported.
	lastTouch f32.Point
	touchpad  touchpad
	watches   []watch
	// extra lists more times to draw at, for comparing runs frame by frame.
	extra []time.Duration
}

// Show makes widget the window's content, and draws the first frame.
func (w *Window) Show(widget layout.Widget) {
	w.widget = widget
	w.Frame()
}

// Frame draws a frame now, as app.Window.Invalidate would. Call it after
// changing the widget's state from the test.
//
// As on a real screen, no two frames share a time: if none has passed, the
// widget's clock gains a nanosecond.
func (w *Window) Frame() {
	for len(w.extra) > 0 && w.extra[0] <= w.script {
		w.extra = w.extra[1:]
	}
	if w.widget == nil {
		return
	}
	if w.Size == (image.Point{}) {
		w.Size = image.Pt(800, 600)
	}
	virtual.Enter()
	defer virtual.Exit()
	w.resize()
	if w.frames > 0 && w.Now().Equal(w.drawnAt) {
		w.skew++
	}
	w.drawnAt = w.Now()
	w.ops.Reset()
	recording := op.Record(&w.ops)
	w.widget(layout.Context{Ops: &w.ops, Now: w.Now(), Source: w.router.Source(), Metric: w.metric(), Constraints: layout.Exact(w.Size)})
	w.drawn = recording.Stop()
	w.drawn.Add(&w.ops)
	w.router.Frame(&w.ops)
	w.frames++
	w.refresh, w.inputPending = nanos.Add(w.script, w.interval()), false
	w.schedule()
	w.observe()
	if w.OnFrame != nil {
		w.OnFrame(&w.ops)
	}
}

// schedule notes when the frame that was just drawn wants the next.
func (w *Window) schedule() {
	switch at, wanted := w.router.WakeupTime(); {
	case !wanted:
		w.wake = never
	case !at.After(w.Now()):
		w.wake = w.script
	default:
		// An alarm that is set again keeps its place in the script, whatever the skew.
		if !at.Equal(w.alarm) {
			w.alarm, w.alarmDue = at, nanos.Add(w.script, at.Sub(w.Now()))
		}
		w.wake = w.alarmDue
	}
}

// resize keeps the focus in view when the window shrinks, as app.Window does.
func (w *Window) resize() {
	shrinks := w.Size.X < w.viewport.Dx() || w.Size.Y < w.viewport.Dy()
	w.viewport = image.Rectangle{Max: w.Size}
	if shrinks {
		w.router.RevealFocus(w.viewport)
	}
}

// metric fills in the zeros, for widgets that read the factors themselves.
func (w *Window) metric() unit.Metric {
	return unit.Metric{PxPerDp: cmp.Or(w.Metric.PxPerDp, 1), PxPerSp: cmp.Or(w.Metric.PxPerSp, 1)}
}

// Drawn returns what the last frame drew, for a renderer such as package film.
// It is valid until the next frame.
func (w *Window) Drawn() op.CallOp { return w.drawn }

func limitRate(rate, fallback float64) float64 {
	if !num.Positive(rate) {
		return fallback
	}
	return num.Clamp(rate, 1, 10000)
}

// later returns the time a duration after start. It is not before start, and is short of never.
func later(start, duration time.Duration) time.Duration {
	return min(nanos.Add(start, max(0, duration)), never-1)
}

func (w *Window) interval() time.Duration {
	rate := limitRate(w.Rate, defaultRate)
	jitter := num.Clamp(w.Jitter, 0, 0.9) * (2*w.chance() - 1)
	return time.Duration(float64(time.Second) / rate * (1 + jitter))
}

func (w *Window) chance() float64 {
	if !w.seeded {
		w.random.Seed(w.Seed, 0x6272696f)
		w.seeded = true
	}
	return float64(w.random.Uint64()>>11) / (1 << 53)
}

// due returns when the next frame is to be drawn.
func (w *Window) due() time.Duration {
	if w.widget == nil {
		return never
	}
	return max(w.wake, w.refresh, w.script)
}

// nextEvent returns when a frame is next drawn, or a finger next reports.
func (w *Window) nextEvent() time.Duration {
	_, touch := w.nextTouch()
	return min(w.due(), touch)
}

// Run lets time pass, drawing the frames that the widget asks for, and returns
// how many those were. To prove that a widget sleeps, check that it returns zero.
func (w *Window) Run(duration time.Duration) (frames int) {
	before, end := w.frames, later(w.script, duration)
	for {
		next := w.due()
		if len(w.extra) > 0 {
			next = min(next, max(w.extra[0], w.script))
		}
		// A report goes before a frame of the same moment.
		if _, touch := w.nextTouch(); touch <= min(next, end) {
			w.script = touch
			w.reportTouches()
			continue
		}
		if next > end {
			w.script = end
			return w.frames - before
		}
		w.script = next
		if !w.inputPending && w.StallChance > 0 && w.chance() < w.StallChance {
			w.stalled += time.Second
		}
		w.Frame()
	}
}

// RunUntil runs until done reports true after a frame, and returns how long
// that took. It fails the test if that has not happened after a minute.
//
// The time differs with the rate, so in a scenario that goes on afterwards, use Run.
func (w *Window) RunUntil(t TB, done func() bool) time.Duration {
	t.Helper()
	return w.runUntil(t, done, "the condition is still false")
}

// RunUntilIdle is RunUntil for the widget asking for no more frames.
func (w *Window) RunUntilIdle(t TB) time.Duration {
	t.Helper()
	return w.runUntil(t, w.Idle, "never idle: the widget still asks for a frame")
}

func (w *Window) runUntil(t TB, done func() bool, failure string) time.Duration {
	t.Helper()
	start, frames := w.script, w.frames
	for !done() {
		if w.Idle() || w.nextEvent()-start > waitLimit {
			t.Fatalf("animtest: %s after %v and %d frames", failure, waitLimit, w.frames-frames)
			break
		}
		w.Run(w.nextEvent() - w.script)
	}
	return w.script - start
}

// Stall lets time pass with no frame, as when the program blocks. It then draws
// the frame that the widget was waiting for, if that is due. Fingers go on meanwhile.
func (w *Window) Stall(duration time.Duration) {
	w.script = later(w.script, duration)
	w.reportTouches()
	if w.due() <= w.script {
		w.Frame()
	}
}

// Idle reports whether the widget has asked for no frame, now or later, and no
// finger or swipe has a step left.
func (w *Window) Idle() bool { return w.nextEvent() == never }

// Frames returns how many frames have been drawn.
func (w *Window) Frames() int { return w.frames }

// Elapsed returns the virtual time since the first frame.
func (w *Window) Elapsed() time.Duration { return nanos.Add(w.script, w.stalled) }

// Now returns the virtual time, as the widget sees it in gtx.Now.
func (w *Window) Now() time.Time {
	start := w.Start
	if start.IsZero() {
		const noon2030 = 1893499200
		start = time.Unix(noon2030, 0).UTC()
	}
	return start.Add(w.Elapsed()).Add(w.skew)
}
