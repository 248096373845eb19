package main

import (
	"slices"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// overlay is what covers the mail, and has the pointer and the keys.
type overlay int

const (
	noOverlay overlay = iota
	drawerOverlay
	dialogOverlay
	sheetOverlay
)

func (p *inboxPage) updateOverlay(gtx C) {
	switch p.overlay {
	case drawerOverlay:
		p.updateDrawer(gtx)
	case dialogOverlay:
		p.updateDialog(gtx)
	case sheetOverlay:
		p.updateSheet(gtx)
	}
}

// findOverlay asks the drawer and the sheet whether they are open, so one that is
// caught on its way out is simply open again. It reports a change, and moves the focus with it.
func (p *inboxPage) findOverlay(gtx C) (changed bool) {
	top, focus := noOverlay, p.modal.opener
	switch {
	case p.dialog.open:
		top, focus = dialogOverlay, &p.dialog.cancel.Clickable
	case p.drawer.isOpen(gtx):
		top, focus = drawerOverlay, &p.drawer.markRead.Clickable
	case p.sheet.isOpen(gtx):
		top, focus = sheetOverlay, &p.sheet.replies[0].Clickable
	}
	if top == p.overlay {
		return false
	}
	p.overlay = top
	// After a click nothing has the focus, so that no ring shows until Tab asks for one.
	if !p.modal.byKeys {
		focus = nil
	}
	focusOn(gtx, focus)
	return true
}

func (p *inboxPage) layoutOverlays(gtx C) {
	// One scrim serves all three, and follows whichever is furthest in.
	depth := max(p.drawer.depth(gtx), p.sheet.depth(gtx), p.dialog.depth(gtx))
	if depth > 0 {
		paint.Fill(gtx.Ops, faded(ink, 0.6*min(depth, 1)))
	}
	if p.overlay != noOverlay {
		p.modal.coverPage(gtx)
	}
	p.layoutDrawer(gtx)
	p.sheet.layout(gtx)
	p.dialog.layout(gtx)
}

// modalInput is what the overlays share: a scrim and Escape to close them, and
// the focus, which they take, keep and give back.
type modalInput struct {
	scrim gesture.Click
	// opener is what gets the focus when the overlay closes, if the keyboard is in use.
	opener event.Tag
	byKeys bool
}

func focusOn(gtx C, tag event.Tag) { gtx.Execute(key.FocusCmd{Tag: tag}) }

func (m *modalInput) openFrom(gtx C, opener event.Tag) {
	m.opener, m.byKeys = opener, gtx.Focused(opener)
}

// dismissed reports a press on the scrim, Escape, or Android's Back.
func (m *modalInput) dismissed(gtx C) bool {
	dismissed := pressed(gtx, key.Filter{Name: key.NameEscape}) || pressed(gtx, key.Filter{Name: key.NameBack})
	for e, ok := m.scrim.Update(gtx.Source); ok; e, ok = m.scrim.Update(gtx.Source) {
		dismissed = dismissed || e.Kind == gesture.KindPress
	}
	return dismissed
}

// step reads Tab and the arrows, and returns which of an overlay's stops is to have the focus next.
func (m *modalInput) step(gtx C, stops ...event.Tag) (next int, moved bool) {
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

// cycle keeps the focus going round stops that are all on screen.
func (m *modalInput) cycle(gtx C, stops ...event.Tag) {
	next, moved := m.step(gtx, stops...)
	if moved {
		focusOn(gtx, stops[next])
	}
}

func (m *modalInput) coverPage(gtx C) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	m.scrim.Add(gtx.Ops)
}
