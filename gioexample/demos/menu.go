package demos

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
)

type menuDemo struct {
	menu   overlay.Popover
	open   button
	items  [4]button
	chosen int
	color  gioanim.Color
}

func (d *menuDemo) Layout(gtx C) D {
	if d.open.Clicked(gtx) {
		d.menu.Open = true
		d.menu.FocusFirst = &d.items[d.chosen].Clickable
		d.menu.FocusAfter = &d.open.Clickable
	}
	for i := range d.items {
		if d.items[i].Clicked(gtx) {
			d.chosen, d.menu.Open = i, false
		}
	}
	// It grows out of its anchor, and flips to stay in the window.
	d.menu.Side, d.menu.Alignment = overlay.Top, layout.Middle
	d.menu.Gap = 6
	anchor := func(gtx C) D {
		return d.menu.Layout(gtx, d.open.text("Choose"), d.body)
	}
	fill := d.color.To(gtx, hue(d.chosen), gioanim.Motion{})
	return stage(gtx, tile(fill, 110, planets[d.chosen]), anchor)
}

func (d *menuDemo) body(gtx C) D {
	var rows []layout.FlexChild
	for i := range d.items {
		item := d.items[i].around(sized(170, 46, entry(i)))
		rows = append(rows, layout.Rigid(item))
	}
	d.readKeys(gtx)
	return panel(lilac, 16, pad(4, func(gtx C) D {
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx, rows...)
	}))(gtx)
}

// The arrows and Tab go round the items.
func (d *menuDemo) readKeys(gtx C) {
	n := len(d.items)
	down := presses(gtx, key.Filter{Name: key.NameDownArrow})
	up := presses(gtx, key.Filter{Name: key.NameUpArrow})
	tab := key.Filter{Name: key.NameTab}
	down += presses(gtx, tab)
	tab.Required = key.ModShift
	up += presses(gtx, tab)
	for i := range d.items {
		if down != up && gtx.Focused(&d.items[i].Clickable) {
			d.items[(i+down+up*(n-1))%n].focus(gtx, &d.items[i])
			return
		}
	}
}
