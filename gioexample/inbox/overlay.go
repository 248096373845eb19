package inbox

import (
	"slices"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioexample/ui"
)

// overlay is what covers the mail, and has the pointer and the keys.
type overlay int

const (
	noOverlay overlay = iota
	drawerOverlay
	dialogOverlay
	sheetOverlay
)

func (a *App) updateOverlay(gtx C) {
	switch a.overlay {
	case drawerOverlay:
		a.updateDrawer(gtx)
	case dialogOverlay:
		a.updateDialog(gtx)
	case sheetOverlay:
		a.updateSheet(gtx)
	}
}

// syncOverlay sets a.overlay to whichever overlay is open, so one that is caught while closing
// has the input again. It reports a change, and moves the focus with it.
func (a *App) syncOverlay(gtx C) (changed bool) {
	top, focus := noOverlay, a.modal.opener
	switch {
	case a.dialog.open:
		top, focus = dialogOverlay, &a.dialog.cancel.Clickable
	case a.drawer.isOpen(gtx):
		top, focus = drawerOverlay, &a.drawer.markRead.Clickable
	case a.sheet.isOpen(gtx):
		top, focus = sheetOverlay, &a.sheet.replies[0].Clickable
	}
	if top == a.overlay {
		return false
	}
	a.overlay = top
	// After a click nothing has the focus, so that no ring shows until Tab asks for one.
	if !a.modal.byKeys {
		focus = nil
	}
	focusOn(gtx, focus)
	return true
}

func (a *App) layoutOverlays(gtx C) {
	// One scrim serves all three, and follows whichever is furthest in.
	depth := max(a.drawer.openness(gtx), a.sheet.openness(gtx), a.dialog.openness(gtx))
	if depth > 0 {
		paint.Fill(gtx.Ops, ui.Faded(ui.Ink, 0.6*min(depth, 1)))
	}
	if a.overlay != noOverlay {
		a.modal.coverPage(gtx)
	}
	a.layoutDrawer(gtx)
	a.sheet.layout(gtx)
	a.dialog.layout(gtx)
}

// modalInput is what the overlays share: a scrim and Escape to close them, and
// the focus, which they take, keep and give back.
type modalInput struct {
	scrim gesture.Click
	// opener is what gets the focus when the overlay closes, if the keyboard is in use.
	opener event.Tag
	// byKeys is set if the keyboard opened the overlay, or has moved the focus in it.
	byKeys bool
}

func focusOn(gtx C, tag event.Tag) { gtx.Execute(key.FocusCmd{Tag: tag}) }

func (m *modalInput) openFrom(gtx C, opener event.Tag) {
	m.opener, m.byKeys = opener, gtx.Focused(opener)
}

// dismissed reports a press on the scrim, Escape, or Android's Back.
func (m *modalInput) dismissed(gtx C) bool {
	dismissed := ui.KeyPressed(gtx, key.Filter{Name: key.NameEscape}) || ui.KeyPressed(gtx, key.Filter{Name: key.NameBack})
	for e, ok := m.scrim.Update(gtx.Source); ok; e, ok = m.scrim.Update(gtx.Source) {
		dismissed = dismissed || e.Kind == gesture.KindPress
	}
	return dismissed
}

// nextFocus reads Tab and the arrows, and returns the index of the tab stop that they lead to.
func (m *modalInput) nextFocus(gtx C, stops ...event.Tag) (next int, moved bool) {
	next = slices.IndexFunc(stops, gtx.Focused)
	for {
		ev, ok := gtx.Event(key.Filter{Name: key.NameTab, Optional: key.ModShift}, key.Filter{Name: key.NameUpArrow}, key.Filter{Name: key.NameDownArrow})
		if !ok {
			return next, moved
		}
		switch e, _ := ev.(key.Event); {
		case e.State != key.Press:
			continue
		case e.Name == key.NameUpArrow || e.Modifiers.Contain(key.ModShift):
			next = (max(next, 0) + len(stops) - 1) % len(stops)
		default:
			next = (next + 1) % len(stops)
		}
		m.byKeys, moved = true, true
	}
}

// cycleFocus moves the focus round tab stops that are all on screen.
func (m *modalInput) cycleFocus(gtx C, stops ...event.Tag) {
	next, moved := m.nextFocus(gtx, stops...)
	if moved {
		focusOn(gtx, stops[next])
	}
}

// coverPage takes the pointer from the page, so that a press there dismisses the overlay.
func (m *modalInput) coverPage(gtx C) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	m.scrim.Add(gtx.Ops)
}
