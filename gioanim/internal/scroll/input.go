package scroll

import (
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

const (
	// notchSpan is how long one notch may go on. On X11 it is a button's press and release, and Gio scrolls for both.
	notchSpan = 2 * time.Millisecond
	// keyStep, in dp, is how far an arrow scrolls, and how much of a page stays in view.
	keyStep = 40
)

// readWheel reads the wheel, and tells Gio how much of the next events to send: back and ahead, and the headers' room.
func (v *Viewport) readWheel(gtx *layout.Context) {
	for {
		turn, ok := v.node.Turn(gtx, v.wheel(v.Room(false), v.Room(true)))
		if !ok {
			return
		}
		v.turn(gtx, turn)
	}
}

// wheel returns which events the list wants, if it has that room toward its end and its start.
func (v *Viewport) wheel(ahead, back float64) grip.Wheel {
	i := v.index()
	return grip.Wheel{Axis: i, AnyAxis: v.anyAxis, Back: ahead + v.node.WheelRoom(i, false), Forward: back + v.node.WheelRoom(i, true)}
}

func (v *Viewport) turn(gtx *layout.Context, turn grip.Turn) {
	if turn.Distance == 0 || !turn.Reveal && v.node.Drifts(v.index()) {
		return
	}
	if v.pointing = !turn.Reveal; turn.Reveal {
		turn.Distance = v.mendReveal(turn)
	}
	if turn.Gap >= grip.TouchpadGap {
		v.sincePause = 0
	} else {
		v.sincePause += turn.Gap
	}
	if v.SmoothWheel && v.sincePause <= notchSpan && !turn.Reveal {
		v.stepBy(gtx, turn.Distance)
	} else {
		v.scrollBy(gtx, turn.Distance)
	}
}

// Focused reports whether the list itself has the focus.
func (v *Viewport) Focused(gtx *layout.Context) bool { return gtx.Focused(v.focusTag()) }

func (v *Viewport) focusTag() event.Tag { return &v.Keys }

// readFocus makes the list focusable, by Tab or by mouse.
func (v *Viewport) readFocus(gtx *layout.Context) {
	for {
		if _, ok := gtx.Event(key.FocusFilter{Target: v.focusTag()}); !ok {
			break
		}
	}
	if v.node.MousePressed() && gtx.Focused(nil) { // Otherwise the same click may have focused an editor in a row.
		gtx.Execute(key.FocusCmd{Tag: v.focusTag()})
	}
}

func (v *Viewport) readKeys(gtx *layout.Context) {
	focus := v.focusTag()
	if gtx.Focused(nil) {
		focus = nil
	}
	back, forward := grip.ArrowKeys(v.main)
	step := float64(gtx.Dp(keyStep))
	page := max(float64(v.window.length)/2, float64(v.window.length-v.window.inset)-step)
	for {
		ev, ok := gtx.Event(
			key.Filter{Name: key.NamePageUp}, key.Filter{Name: key.NamePageDown},
			key.Filter{Focus: focus, Name: back}, key.Filter{Focus: focus, Name: forward},
			key.Filter{Focus: focus, Name: key.NameHome}, key.Filter{Focus: focus, Name: key.NameEnd},
			key.Filter{Focus: focus, Name: key.NameSpace, Optional: key.ModShift},
		)
		if !ok {
			return
		}
		switch e, _ := ev.(key.Event); {
		case e.State != key.Press:
		case e.Name == back:
			v.stepBy(gtx, step)
		case e.Name == forward:
			v.stepBy(gtx, -step)
		case e.Name == key.NameHome:
			v.To(gtx, 0, layout.Start, engine.Motion{})
		case e.Name == key.NameEnd:
			v.To(gtx, v.window.count-1, layout.End, engine.Motion{})
		case e.Name == key.NamePageUp || e.Modifiers.Contain(key.ModShift):
			v.stepBy(gtx, page)
		default:
			v.stepBy(gtx, -page)
		}
	}
}
