package inbox

import (
	"time"

	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
)

const toastDuration = 4 * time.Second

// undoToast says what has just been done, and offers to undo it. The window sleeps until its time is up.
type undoToast struct {
	changes
	visible bool
	// notice stays as it was while the toast leaves.
	notice string

	presence gioanim.Presence
	timer    tween.Stopwatch
	hover    gesture.Hover
	undo     ui.Button
	room     gioanim.Dp
}

// above keeps w clear of the toast while the keyboard is in use, since the toast could hide the focus.
func (t *undoToast) above(w layout.Widget) layout.Widget {
	return func(gtx C) D {
		var room unit.Dp
		if t.visible && byKeys(gtx) {
			room = 68
		}
		return layout.Inset{Bottom: t.room.To(gtx, room, ui.Tint)}.Layout(gtx, w)
	}
}

// show starts the toast's time anew for a change to m, and returns the changes to add that one to.
func (t *undoToast) show(gtx C, m *mail) *changes {
	if !t.visible {
		t.changes = changes{replaced: map[int]arrangement{}}
	}
	t.visible, t.last = true, m
	t.timer.Seek(gtx.Now, 0)
	return &t.changes
}

// undone reports a click on Undo, or its shortcut.
func (t *undoToast) undone(gtx C) bool {
	if !t.visible {
		return false
	}
	t.visible = !t.undo.Clicked(gtx) && !ui.KeyPressed(gtx, key.Filter{Name: "Z", Required: key.ModShortcut})
	return !t.visible
}

// focusLeft reports a key that takes the focus from Undo back to the mail. Escape also hides the toast.
func (t *undoToast) focusLeft(gtx C) bool {
	undo := &t.undo.Clickable
	if !t.visible || !gtx.Focused(undo) {
		return false
	}
	if ui.KeyPressed(gtx, key.Filter{Focus: undo, Name: key.NameEscape}) {
		t.visible = false
		return true
	}
	return ui.KeyPressed(gtx, key.Filter{Focus: undo, Name: key.NameDownArrow}) || ui.KeyPressed(gtx, key.Filter{Focus: undo, Name: key.NameUpArrow})
}

// countDown waits while the toast is in use, and while an overlay keeps it out of reach.
func (t *undoToast) countDown(gtx C, covered bool) {
	if hovered := t.hover.Update(gtx.Source); hovered || covered || gtx.Focused(&t.undo.Clickable) {
		t.timer.Pause(gtx.Now)
		return
	}
	t.timer.Play(gtx.Now)
	t.visible = gioanim.Remaining(gtx, &t.timer, toastDuration, toastDuration) > 0
}

func (t *undoToast) layout(gtx C, covered bool) {
	if t.visible {
		t.notice = t.String()
		t.countDown(gtx, covered)
	} else {
		t.hover = gesture.Hover{} // It gets no Leave event, and would stay hovered.
	}
	line := ui.Row(8, ui.Grow(ui.Pad(8, 8, ui.Body.WithColor(ui.White).Text(t.notice))), layout.Rigid(t.undo.Pill(ui.Ink, ui.Lilac, "Undo")))
	// The hover's area also keeps clicks from the rows below.
	bar := ui.InArea(ui.Surface(ui.Ink, 12, ui.Pad(6, 8, line)), func(gtx C) { t.hover.Add(gtx.Ops) })
	rise := gioanim.Slide(0, 1.6).With(gioanim.Spring(400*ms, 0.25)).Exit(gioanim.Fade().With(ui.Tint))
	layout.S.Layout(gtx, ui.Pad(16, 16, func(gtx C) D {
		return t.presence.Layout(gtx, t.visible, rise, ui.MaxWidth(340, elevated(10, 12, bar)))
	}))
}
