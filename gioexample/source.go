package main

import (
	"fmt"
	"image"
	"io"
	"strings"

	"gioui.org/f32"
	"gioui.org/io/clipboard"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/tween"
)

// sourcePane shows a demo's file, and copies it.
type sourcePane struct {
	file, text string
	listing    listing
	open       bool

	copy     copyButton
	unfold   button
	height   gioanim.Dp
	sideways gioanim.Scroller
	list     layout.List
}

func newSourcePane(file string) *sourcePane {
	text := demos.Source(file)
	return &sourcePane{file: file, text: text, listing: newListing(text)}
}

// folded is the pane at a height, until the visitor asks for the rest. It never
// scrolls up and down by itself, which would catch the wheel on its way down the page.
func (s *sourcePane) folded(height unit.Dp) layout.Widget {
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
		bar := []layout.FlexChild{grow(pad(0, 8, code.in(slate).oneLine().text(s.file)))}
		action := "Unfold "
		label, extra := fmt.Sprintf("All %d lines", len(s.listing.lines)), unit.Dp(0)
		if s.open {
			action, label, extra = "Fold ", "Fold", hidden
		}
		if hidden > 0 {
			bar = append(bar, rigid(s.unfold.shaped(night, 8, described(action+s.file, pad(6, 10, small.in(periwinkle).text(label))))))
		}
		bar = append(bar, rigid(s.copy.of(s.file, s.text)))
		extra = s.height.To(gtx, extra, gioanim.Spring(400*ms, 0))

		lines := canvas(room+extra, func(gtx C, size f32.Point) {
			s.sideways.Layout(gtx, &s.list, 1, func(gtx C, _ int) D { return pad(0, margin, s.listing.layout)(gtx) })
			if extra < hidden {
				fadeOut(gtx, size)
			}
		})
		return rounded(12, surface(night, 0, column(0, rigid(canvasFor(barHeight, pad(6, 6, row(4, bar...)))), rigid(lines))))(gtx)
	}
}

// fadeOut shows that the text goes on below.
func fadeOut(gtx C, size f32.Point) {
	top := size.Y - px(gtx, 36)
	defer clip.Rect(image.Rect(0, int(top), int(size.X), int(size.Y))).Push(gtx.Ops).Pop()
	paint.LinearGradientOp{Stop1: f32.Pt(0, top), Stop2: f32.Pt(0, size.Y-px(gtx, 6)), Color1: faded(night, 0), Color2: night}.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}

// copyButton puts a text on the clipboard, and says so for a moment.
type copyButton struct {
	button
	since tween.Stopwatch
}

func (b *copyButton) of(name, text string) layout.Widget {
	const moment = 1500 * ms
	return func(gtx C) D {
		if b.Clicked(gtx) {
			gtx.Execute(clipboard.WriteCmd{Type: "application/text", Data: io.NopCloser(strings.NewReader(text))})
			b.since.Seek(gtx.Now, 0)
			b.since.Play(gtx.Now)
		}
		label, fill := "Copy", indigo
		if b.since.Playing() && gioanim.Remaining(gtx, &b.since, moment, moment) > 0 {
			label, fill = "Copied", teal
		}
		face := centred(small.in(white).text(label))
		return b.shaped(fill, 8, described("Copy "+name, within(58, canvasFor(28, face))))(gtx)
	}
}
