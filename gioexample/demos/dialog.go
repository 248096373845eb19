package demos

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/overlay"
)

type dialogDemo struct {
	dialog          overlay.Dialog
	sheet           overlay.Sheet
	menu            overlay.Popover
	ask, slide, pop button
}

// Set Open. Escape, or a press outside, clears it.
func (d *dialogDemo) Layout(gtx C) D {
	d.dialog.Open = d.ask.Clicked(gtx) || d.dialog.Open
	d.sheet.Open = d.slide.Clicked(gtx) || d.sheet.Open
	d.menu.Open = d.pop.Clicked(gtx) || d.menu.Open
	return d.dialog.Layout(gtx, func(gtx C) D {
		return d.sheet.Layout(gtx, d.page, card("Drag me down", 44))
	}, card("A dialog", 36))
}

func (d *dialogDemo) page(gtx C) D {
	menu := func(gtx C) D {
		return d.menu.Layout(gtx, d.pop.text("Menu"), card("A menu", 24))
	}
	return stage(gtx, disc(hue(1), 90),
		d.ask.text("Dialog"), d.slide.text("Sheet"), menu)
}

func card(text string, margin unit.Dp) layout.Widget {
	return panel(white, 12, pad(margin, label(15, muted, text)))
}
