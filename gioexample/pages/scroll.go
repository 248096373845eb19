package pages

import (
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

// pageWidth is the most that a page's content takes of a wide window.
const pageWidth unit.Dp = 1040

// scrollingPage is a column of cards that a finger, the wheel, the keys and a scrollbar all move.
type scrollingPage struct {
	list     layout.List
	scroller gioanim.Scroller
	bar      widget.Scrollbar
}

func (p *scrollingPage) layout(gtx C, cards ...layout.Widget) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	p.list.Axis, p.scroller.Keys, p.scroller.SmoothWheel = layout.Vertical, true, true
	// The rows span the window, so that the wheel works over the margins too.
	dims := p.scroller.Layout(gtx, &p.list, len(cards), func(gtx C, i int) D {
		margin := layout.Inset{Left: 12, Right: 12, Bottom: 12}
		if i == 0 {
			margin.Top = 12
		}
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return layout.N.Layout(gtx, ui.MaxWidth(pageWidth, func(gtx C) D { return margin.Layout(gtx, cards[i]) }))
	})
	p.scrollbar(gtx, len(cards))
	return dims
}

func (p *scrollingPage) scrollbar(gtx C, cards int) {
	length := float32(max(1, p.list.Position.Length))
	shown := float32(gtx.Constraints.Max.Y) / length
	offset, _ := p.scroller.Offset()
	start := max(0, min(float32(offset)/length, 1-shown))
	if !p.list.Position.BeforeEnd {
		start = max(0, 1-shown)
	}
	bar := material.Scrollbar(ui.Theme(), &p.bar)
	bar.Indicator.Color, bar.Indicator.HoverColor = ui.Faded(ui.Ink, 0.3), ui.Faded(ui.Ink, 0.6)
	layout.E.Layout(gtx, func(gtx C) D { return bar.Layout(gtx, layout.Vertical, start, min(1, start+shown)) })
	if moved := p.bar.ScrollDistance(); moved != 0 {
		p.list.ScrollBy(moved * float32(cards))
		gtx.Execute(op.InvalidateCmd{})
	}
}

// scrollTo scrolls a card to the top.
func (p *scrollingPage) scrollTo(gtx C, card int) {
	p.scroller.To(gtx, card, layout.Start, gioanim.Spring(500*ms, 0))
}

// withReducedMotionNote puts a note above w while motion is reduced, since a page that holds
// still looks broken.
func withReducedMotionNote(effect string, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		if !gioanim.ReducedMotion(gtx) {
			return w(gtx)
		}
		note := ui.Body.WithColor(ui.Ink).Text("Reduce motion is on, so " + effect + ". Its switch is below.")
		box := ui.Surface(ui.RGB(0xfbeed3), 12, ui.FullWidth(ui.Pad(10, 16, note)))
		return ui.Column(12, layout.Rigid(ui.Described("Why it is still", box)), layout.Rigid(w))(gtx)
	}
}
