package pages

import (
	"fmt"
	"image"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

// sourcePane shows a demo's file, and copies it.
type sourcePane struct {
	file, text string
	listing    listing
	open       bool

	copy        copyButton
	unfold      ui.Button
	extraHeight gioanim.Dp
	scroller    gioanim.Scroller
	list        layout.List
}

func newSourcePane(file string) *sourcePane {
	text := demos.Source(file)
	return &sourcePane{file: file, text: text, listing: newListing(text)}
}

// widget is the pane, folded to a height until the visitor asks for the rest. It never
// scrolls up and down by itself, which would catch the wheel on its way down the page.
func (s *sourcePane) widget(height unit.Dp) layout.Widget {
	const barHeight, margin unit.Dp = 40, 14
	return func(gtx C) D {
		if s.unfold.Clicked(gtx) {
			s.open = !s.open
		}
		room := height - barHeight
		hidden := max(0, gtx.Metric.PxToDp(s.listing.height(gtx))-room)
		if hidden > 0 {
			hidden += margin
		}
		bar := []layout.FlexChild{ui.Grow(ui.Pad(0, 8, ui.Code.WithColor(ui.Slate).OneLine().Text(s.file)))}
		action := "Unfold "
		label, extra := fmt.Sprintf("All %d lines", len(s.listing.lines)), unit.Dp(0)
		if s.open {
			action, label, extra = "Fold ", "Fold", hidden
		}
		if hidden > 0 {
			face := ui.Pad(6, 10, ui.Small.WithColor(ui.Periwinkle).Text(label))
			bar = append(bar, layout.Rigid(s.unfold.Shaped(ui.Night, 8, ui.Described(action+s.file, face))))
		}
		bar = append(bar, layout.Rigid(s.copy.widget(s.file, s.text)))
		extra = s.extraHeight.To(gtx, extra, gioanim.Spring(400*ms, 0))

		lines := ui.Canvas(room+extra, func(gtx C, size f32.Point) {
			s.scroller.Layout(gtx, &s.list, 1, func(gtx C, _ int) D { return ui.Pad(0, margin, s.listing.layout)(gtx) })
			if extra < hidden {
				fadeOut(gtx, size)
			}
		})
		top := ui.FixedHeight(barHeight, ui.Pad(6, 6, ui.Row(4, bar...)))
		return ui.Rounded(12, ui.Surface(ui.Night, 0, ui.Column(0, layout.Rigid(top), layout.Rigid(lines))))(gtx)
	}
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
