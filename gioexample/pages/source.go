package pages

import (
	"fmt"
	"image"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

const codeMargin, barHeight unit.Dp = 11, 40

// sourcePane shows a demo's file, and copies it as a whole program.
type sourcePane struct {
	demo    demos.Demo
	listing listing
	open    bool

	copy        copyButton
	unfold      ui.Button
	extraHeight gioanim.Dp
	scroller    gioanim.Scroller
	list        layout.List
	arrows      arrowScroll
}

func newSourcePane(demo demos.Demo) *sourcePane {
	s := &sourcePane{demo: demo, listing: newListing(demo.Source())}
	s.scroller.MouseDrag, s.scroller.Bar = true, newScrollbar(ui.White)
	return s
}

// widget is the pane, folded to a height until the visitor asks for the rest. It never
// scrolls up and down by itself, which would catch the wheel on its way down the page.
// It passes its first Tab stop to announce, before laying that out.
func (s *sourcePane) widget(height unit.Dp, announce func(C, event.Tag)) layout.Widget {
	return func(gtx C) D {
		if s.unfold.Clicked(gtx) {
			s.open = !s.open
		}
		room := height - barHeight
		hidden := max(0, gtx.Metric.PxToDp(s.listing.height(gtx))-room)
		if hidden > 0 {
			hidden += codeMargin
		}
		bar := []layout.FlexChild{ui.Grow(ui.Pad(0, 5, ui.Code.WithColor(ui.Slate).OneLine().Text(s.demo.File)))}
		action := "Unfold "
		label, extra := fmt.Sprintf("All %d lines", len(s.listing.lines)), unit.Dp(0)
		if s.open {
			action, label, extra = "Fold ", "Fold", hidden
		}
		first := &s.copy.Clickable
		if hidden > 0 {
			first = &s.unfold.Clickable
			face := ui.Pad(6, 10, ui.Small.WithColor(ui.Periwinkle).Text(label))
			bar = append(bar, layout.Rigid(s.unfold.Shaped(ui.Night, 8, ui.Described(action+s.demo.File, face))))
		}
		bar = append(bar, layout.Rigid(s.copy.widget(s.demo.File, s.demo.Program)))
		announce(gtx, first)
		extra = s.extraHeight.To(gtx, extra, gioanim.Spring(400*ms, 0))

		lines := ui.Canvas(room+extra, func(gtx C, _ f32.Point) { s.lines(gtx, extra < hidden) })
		top := ui.FixedHeight(barHeight, ui.Pad(6, 6, ui.Row(4, bar...)))
		// A clip around the pane would keep Gio from scrolling all of a Tab stop into view.
		return ui.Surface(ui.Night, 12, ui.Column(0, layout.Rigid(top), layout.Rigid(lines)))(gtx)
	}
}

// lines draws the listing, which scrolls sideways. If a line is cut off, it is a Tab stop and takes the arrows.
func (s *sourcePane) lines(gtx C, folded bool) {
	size := gtx.Constraints.Max
	corner := gtx.Dp(12)
	defer clip.RRect{Rect: image.Rectangle{Max: size}, SE: corner, SW: corner}.Push(gtx.Ops).Pop()
	if s.listing.width(gtx)+gtx.Dp(codeMargin) > size.X {
		event.Op(gtx.Ops, s)
		for _, more := gtx.Event(key.FocusFilter{Target: s}); more; {
			_, more = gtx.Event(key.FocusFilter{Target: s})
		}
		s.arrows.update(gtx, &s.list, s, key.NameLeftArrow, key.NameRightArrow)
	}
	s.scroller.Layout(gtx, &s.list, 1, func(gtx C, _ int) D {
		row := image.Pt(ui.Pad(0, codeMargin, s.listing.layout)(gtx).Size.X, size.Y)
		if folded {
			fadeOut(gtx, layout.FPt(row))
		}
		return D{Size: row}
	})
	ui.FocusRing(gtx, s, size, 12)
}

// fadeOut shows that the text goes on below.
func fadeOut(gtx C, size f32.Point) {
	top := size.Y - ui.Px(gtx, 36)
	defer clip.Rect(image.Rect(0, int(top), int(size.X), int(size.Y))).Push(gtx.Ops).Pop()
	paint.LinearGradientOp{
		Stop1: f32.Pt(0, top), Color1: ui.Faded(ui.Night, 0),
		Stop2: f32.Pt(0, size.Y-ui.Px(gtx, 6)), Color2: ui.Night,
	}.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}
