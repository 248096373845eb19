package main

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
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
		return layout.N.Layout(gtx, within(pageWidth, func(gtx C) D { return margin.Layout(gtx, cards[i]) }))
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
	bar := material.Scrollbar(theme(), &p.bar)
	bar.Indicator.Color, bar.Indicator.HoverColor = faded(ink, 0.3), faded(ink, 0.6)
	layout.E.Layout(gtx, func(gtx C) D { return bar.Layout(gtx, layout.Vertical, start, min(1, start+shown)) })
	if moved := p.bar.ScrollDistance(); moved != 0 {
		p.list.ScrollBy(moved * float32(cards))
		gtx.Execute(op.InvalidateCmd{})
	}
}

// show scrolls a card to the top.
func (p *scrollingPage) show(gtx C, card int) {
	p.scroller.To(gtx, card, layout.Start, gioanim.Spring(500*ms, 0))
}

// whyStill puts a note above w while motion is reduced, since a page that holds still looks broken.
func whyStill(effect string, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		if !gioanim.ReducedMotion(gtx) {
			return w(gtx)
		}
		note := body.in(ink).text("Reduce motion is on, so " + effect + ". Its switch is below.")
		return column(12, rigid(described("Why it is still", surface(rgb(0xfbeed3), 12, wide(pad(10, 16, note))))), rigid(w))(gtx)
	}
}

// flow lays widgets out in lines, as words are.
func flow(gap unit.Dp, widgets ...layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		var next image.Point
		var bottom int
		for _, w := range widgets {
			macro := op.Record(gtx.Ops)
			size := w(gtx).Size
			drawn := macro.Stop()
			if next.X > 0 && next.X+size.X > gtx.Constraints.Max.X {
				next = image.Pt(0, bottom+gtx.Dp(gap))
			}
			place := op.Offset(next).Push(gtx.Ops)
			drawn.Add(gtx.Ops)
			place.Pop()
			next.X, bottom = next.X+size.X+gtx.Dp(gap), max(bottom, next.Y+size.Y)
		}
		return D{Size: image.Pt(gtx.Constraints.Max.X, bottom)}
	}
}

// rounded clips w to its own size, with round corners.
func rounded(radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		defer clip.UniformRRect(image.Rectangle{Max: dims.Size}, gtx.Dp(radius)).Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
		return dims
	}
}

// beside puts two widgets side by side, with their tops level.
func beside(gap unit.Dp, left, right layout.FlexChild) layout.Widget {
	return func(gtx C) D { return layout.Flex{Gap: gtx.Dp(gap)}.Layout(gtx, left, right) }
}

func centred(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.Center.Layout(gtx, w) }
}

// centredAt draws w with the middle of its top edge at a place.
func centredAt(gtx C, place f32.Point, w layout.Widget) {
	at(gtx, place, func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		defer op.Offset(image.Pt(-dims.Size.X/2, 0)).Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
		return dims
	})
}

// post is a vertical line, centred on x.
func post(gtx C, c color.NRGBA, x, from, to float32, thickness unit.Dp) {
	left := int(x - px(gtx, thickness)/2)
	roundRect(gtx, c, image.Rect(left, int(from), left+gtx.Dp(thickness), int(to)), thickness)
}

// canvasFor gives w the full width, and a height.
func canvasFor(height unit.Dp, w layout.Widget) layout.Widget {
	return canvas(height, func(gtx C, _ f32.Point) { w(gtx) })
}
