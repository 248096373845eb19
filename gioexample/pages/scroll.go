package pages

import (
	"image"
	"image/color"
	"math"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/scrollbar"
	"github.com/brio-anim/brio/gioexample/ui"
)

// pageWidth is the most that a page's content takes of a wide window.
const pageWidth unit.Dp = 1040

// scrollingPage is a column of cards that a finger, the wheel, the keys and a scrollbar all move.
type scrollingPage struct {
	list     layout.List
	scroller gioanim.Scroller
	ring     keyboardRing
	// height is that of the view, in pixels.
	height int
	// arrows scroll while a card has the focus, which the Scroller's own keys do not.
	arrows arrowScroll
	// arriving is the focus that waits for its card to be scrolled to.
	arriving struct {
		card int
		tag  event.Tag
	}
}

func (p *scrollingPage) layout(gtx C, cards ...layout.Widget) D {
	gtx.Constraints.Min, p.height = gtx.Constraints.Max, gtx.Constraints.Max.Y
	if p.scroller.Bar == nil {
		p.list.Axis, p.scroller.Keys, p.scroller.SmoothWheel = layout.Vertical, true, true
		p.scroller.Bar = newScrollbar(ui.Ink)
	}
	// The rows span the window, so that the wheel works over the margins too.
	row := func(gtx C, i int) D {
		if p.arriving.tag != nil && p.arriving.card == i {
			gtx.Execute(key.FocusCmd{Tag: p.arriving.tag})
			p.arriving.tag = nil
		}
		margin := layout.Inset{Left: 12, Right: 12, Bottom: 12}
		if i == 0 {
			margin.Top = 12
		}
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return layout.N.Layout(gtx, ui.MaxWidth(pageWidth, func(gtx C) D { return margin.Layout(gtx, cards[i]) }))
	}
	dims := p.ring.layout(gtx, &p.scroller, func(gtx C) D { return p.scroller.Layout(gtx, &p.list, len(cards), row) })
	if !p.scroller.Moving() {
		p.arriving.tag = nil // The visitor has scrolled elsewhere.
	}
	p.arrows.update(gtx, &p.list, nil, key.NameUpArrow, key.NameDownArrow)
	return dims
}

// arrowScroll scrolls a list smoothly by two keys.
type arrowScroll struct{ distance gioanim.Float }

// update reads the keys while focus has the focus or, if that is nil, when no other widget has taken them.
func (a *arrowScroll) update(gtx C, list *layout.List, focus event.Tag, back, forward key.Name) {
	from, target := a.distance.Value(), a.distance.Target()
	if ui.KeyPressed(gtx, key.Filter{Focus: focus, Name: back}) {
		target -= ui.Px(gtx, 40)
	}
	if ui.KeyPressed(gtx, key.Filter{Focus: focus, Name: forward}) {
		target += ui.Px(gtx, 40)
	}
	to := a.distance.To(gtx, target, gioanim.Spring(200*ms, 0))
	if step := int(math.Round(float64(to)) - math.Round(float64(from))); step != 0 {
		list.Position.Offset += step
		gtx.Execute(op.InvalidateCmd{})
	}
}

// scrollTo scrolls a card to the top. If the link that led there has the focus, that goes to tag, which is in the card.
func (p *scrollingPage) scrollTo(gtx C, card int, link *ui.Button, tag event.Tag) {
	p.scroller.To(gtx, card, layout.Start, gioanim.Spring(500*ms, 0))
	p.arriving.card, p.arriving.tag = card, nil
	if gtx.Focused(&link.Clickable) {
		p.arriving.tag = tag
	}
}

// revealWith makes Tab bring a whole area into view, if it fits, when it reaches tag. Call it just before tag's widget.
// Gio scrolls to the first area that a tag has in a frame.
func (p *scrollingPage) revealWith(gtx C, tag event.Tag, area image.Rectangle) {
	if area.Dy() <= p.height {
		defer pointer.PassOp{}.Push(gtx.Ops).Pop()
		defer clip.Rect(area).Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, tag)
	}
}

// newScrollbar returns a bar that lies over what it scrolls.
func newScrollbar(c color.NRGBA) *scrollbar.Bar {
	bar := scrollbar.New(ui.Theme())
	bar.AnchorStrategy = material.Overlay
	bar.Indicator.Color, bar.Indicator.HoverColor = ui.Faded(c, 0.3), ui.Faded(c, 0.6)
	return bar
}

// keyboardRing rings a Scroller that has the focus, unless it was a pointer that gave it that.
type keyboardRing struct{ byPointer, focused bool }

func (r *keyboardRing) layout(gtx C, s *gioanim.Scroller, w layout.Widget) D {
	filter := pointer.Filter{Target: r, Kinds: pointer.Press}
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, _ := e.(pointer.Event); e.Kind == pointer.Press && (gtx.Focused(nil) || r.focused) {
			r.byPointer = true
		}
	}
	area := clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops)
	event.Op(gtx.Ops, r)
	dims := w(gtx)
	area.Pop()
	if r.focused = s.Focused(gtx); !r.focused && !gtx.Focused(nil) {
		r.byPointer = false
	}
	if r.focused && !r.byPointer {
		ui.Ring(gtx, dims.Size, 10)
	}
	return dims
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
