package main

import (
	"time"

	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
)

const toastStay = 4 * time.Second

// archival is what Undo takes back.
type archival struct {
	folder int
	mail   []*mail
}

// undoToast says what has just happened. The window sleeps until its time is up.
type undoToast struct {
	visible bool
	notice  string
	last    archival

	presence gioanim.Presence
	timer    tween.Stopwatch
	hover    gesture.Hover
	undo     button
}

// show offers an Undo unless last is empty.
func (t *undoToast) show(gtx C, notice string, last archival) {
	t.visible, t.notice, t.last = true, notice, last
	t.timer.Seek(gtx.Now, 0)
}

// undone reports a click on Undo, or its shortcut.
func (t *undoToast) undone(gtx C) bool {
	if !t.visible || len(t.last.mail) == 0 {
		return false
	}
	t.visible = !t.undo.Clicked(gtx) && !pressed(gtx, key.Filter{Name: "Z", Required: key.ModShortcut})
	return !t.visible
}

// left reports a key that takes the focus from Undo back to the mail. Escape also hides the toast.
func (t *undoToast) left(gtx C) bool {
	undo := &t.undo.Clickable
	if !t.visible || !gtx.Focused(undo) {
		return false
	}
	if pressed(gtx, key.Filter{Focus: undo, Name: key.NameEscape}) {
		t.visible = false
		return true
	}
	return pressed(gtx, key.Filter{Focus: undo, Name: key.NameDownArrow}) || pressed(gtx, key.Filter{Focus: undo, Name: key.NameUpArrow})
}

// countDown waits while the toast is in use, and while an overlay keeps it out of reach.
func (t *undoToast) countDown(gtx C) {
	if !t.visible || !gtx.Enabled() {
		t.hover = gesture.Hover{} // It will not hear the pointer leave.
		t.timer.Pause(gtx.Now)
		return
	}
	if t.hover.Update(gtx.Source) || gtx.Focused(&t.undo.Clickable) {
		t.timer.Pause(gtx.Now)
		return
	}
	t.timer.Play(gtx.Now)
	t.visible = gioanim.Remaining(gtx, &t.timer, toastStay, toastStay) > 0
}

func (t *undoToast) layout(gtx C) {
	t.countDown(gtx)
	items := []layout.FlexChild{grow(pad(8, 8, body.in(white).text(t.notice)))}
	if len(t.last.mail) > 0 {
		items = append(items, rigid(t.undo.pill(ink, lilac, "Undo")))
	}
	// The hover's area also keeps clicks from the rows below.
	bar := inArea(surface(ink, 12, pad(6, 8, row(8, items...))), func(gtx C) { t.hover.Add(gtx.Ops) })
	rise := gioanim.Slide(0, 1.6).With(gioanim.Spring(400*ms, 0.25)).Exit(gioanim.Fade().With(tint))
	layout.S.Layout(gtx, pad(16, 16, func(gtx C) D {
		return t.presence.Layout(gtx, t.visible, rise, within(340, elevated(10, 12, bar)))
	}))
}
