package inbox

import (
	"image/color"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
)

var mailOrders = [...]struct {
	name string
	icon shape.Shape
}{byDate: {"Newest first", mailIcons.clock}, bySender: {"By sender", mailIcons.alphabet}, byHand: {"Your order", mailIcons.grip}}

// sortMenu is a button that shows a folder's order, and the menu that grows out of it.
type sortMenu struct {
	overlay.Popover
	button ui.Button
	icon   shape.Value
	width  gioanim.Resize
	items  [len(mailOrders)]ui.Button
}

func (s *sortMenu) open(gtx C, order mailOrder) {
	s.Open, s.FocusFirst, s.FocusAfter = true, handOn(gtx, &s.button, &s.items[order]), nil
	s.Alignment, s.Gap = layout.End, 4
}

func (s *sortMenu) update(gtx C, f *folder) {
	for order := range f.orders() {
		if s.items[order].Clicked(gtx) {
			s.Open = false
			f.sort(order)
			f.list.Scroller.To(gtx, 0, layout.Start, motion)
		}
	}
}

func (s *sortMenu) layout(gtx C, f *folder) D {
	order := mailOrders[f.order]
	label := func(gtx C) D { return s.width.Layout(gtx, motion, ui.Strong.WithColor(ui.Indigo).Text(order.name)) }
	face := ui.Row(6, layout.Rigid(mailIcon(s.icon.To(gtx, order.icon, motion), 18, ui.Indigo)), layout.Rigid(label))
	return s.Layout(gtx, s.button.Shaped(ui.Lilac, 20, ui.Described("Sort", ui.Pad(10, 14, face))), func(gtx C) D { return s.body(gtx, f) })
}

func (s *sortMenu) body(gtx C, f *folder) D {
	var buttons []*ui.Button
	var items []layout.FlexChild
	for order := range f.orders() {
		fill, text := color.NRGBA{}, ui.Ink
		if order == f.order {
			fill, text = ui.Lilac, ui.Indigo
		}
		buttons = append(buttons, &s.items[order])
		items = append(items, layout.Rigid(s.items[order].Shaped(fill, 10, iconAndLabel(mailOrders[order].icon, text, mailOrders[order].name))))
	}
	if menuFocused(gtx, buttons...) {
		s.FocusAfter = &s.button.Clickable
	}
	return ui.MaxWidth(170, elevated(12, cardRadius, ui.Surface(ui.White, cardRadius, ui.Pad(5, 5, ui.Column(0, items...)))))(gtx)
}
