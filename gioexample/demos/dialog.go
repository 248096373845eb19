package demos

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/overlay"
)

type dialogDemo struct {
	dialog               overlay.Dialog
	sheet                overlay.Sheet
	ask, slide, ok, shut button
}

// Set Open. Escape, or a press outside, clears it.
func (d *dialogDemo) Layout(gtx C) D {
	if d.ask.Clicked(gtx) {
		d.dialog.Open = true
		d.dialog.FocusFirst = &d.ok.Clickable
		d.dialog.FocusAfter = &d.ask.Clickable
	}
	if d.slide.Clicked(gtx) {
		d.sheet.Open = true
		d.sheet.FocusFirst = &d.shut.Clickable
		d.sheet.FocusAfter = &d.slide.Clickable
	}
	d.dialog.Open = !d.ok.Clicked(gtx) && d.dialog.Open
	d.sheet.Open = !d.shut.Clicked(gtx) && d.sheet.Open

	// Each body has one button, so Tab has nowhere to go.
	for _, b := range []*button{&d.ok, &d.shut} {
		presses(gtx, key.Filter{
			Focus: &b.Clickable, Name: key.NameTab, Optional: key.ModShift})
	}
	return d.dialog.Layout(gtx, func(gtx C) D {
		body := card("Drag me down", d.shut.text("Close"))
		return d.sheet.Layout(gtx, d.page, body)
	}, card("A dialog", d.ok.text("OK")))
}

func (d *dialogDemo) page(gtx C) D {
	return stage(gtx, disc(hue(1), 90),
		d.ask.text("Dialog"), d.slide.text("Sheet"))
}

func card(text string, action layout.Widget) layout.Widget {
	content := column(pad(8, label(15, muted, text)), action)
	return panel(white, 12, center(pad(24, content)))
}
