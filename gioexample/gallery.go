package main

import (
	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioexample/demos"
)

// galleryPage opens the showcase: what brio is, and then each demo beside its source.
type galleryPage struct {
	page     scrollingPage
	opening  opening
	exhibits []*exhibit
	kit      *sourcePane
	cards    []layout.Widget
}

type exhibit struct {
	demos.Demo
	link   button
	source *sourcePane
}

// firstExhibit is the number of cards that come before the demos.
const firstExhibit = 2

func newGalleryPage() *galleryPage {
	demos.Theme = theme()
	p := &galleryPage{kit: newSourcePane(demos.KitFile)}
	p.cards = []layout.Widget{whyStill("the demos jump to their ends, and loops hold still", p.opening.layout), p.index}
	for _, demo := range demos.All() {
		e := &exhibit{Demo: demo, source: newSourcePane(demo.File)}
		p.exhibits, p.cards = append(p.exhibits, e), append(p.cards, e.layout)
	}
	p.cards = append(p.cards, p.kitCard)
	return p
}

func (p *galleryPage) layout(gtx C) D {
	for i, e := range p.exhibits {
		if e.link.Clicked(gtx) {
			p.page.show(gtx, firstExhibit+i)
		}
	}
	return p.page.layout(gtx, p.cards...)
}

func (p *galleryPage) index(gtx C) D {
	links := make([]layout.Widget, len(p.exhibits))
	for i, e := range p.exhibits {
		links[i] = e.link.shaped(white, 15, described("Go to "+e.Title, pad(7, 11, small.in(indigo).text(e.Title))))
	}
	return flow(6, links...)(gtx)
}

func (e *exhibit) layout(gtx C) D {
	heading := column(3, rigid(headline.text(e.Title)), rigid(body.text(e.Hint)))
	stage := rounded(12, described(e.Title+" demo", canvas(demos.Height, func(gtx C, _ f32.Point) {
		paint.Fill(gtx.Ops, mist)
		e.Layout(gtx)
	})))
	if gtx.Constraints.Max.X < gtx.Dp(610) {
		return card(column(12, rigid(heading), rigid(stage), rigid(e.source.folded(260))))(gtx)
	}
	// The source is as high as the heading and the demo together.
	const headingHeight = 76
	heading = canvasFor(headingHeight, heading)
	return card(beside(16, rigid(within(300, column(0, rigid(heading), rigid(stage)))), grow(e.source.folded(headingHeight+demos.Height))))(gtx)
}

func (p *galleryPage) kitCard(gtx C) D {
	return card(column(12,
		rigid(column(3, rigid(headline.text("The kit")),
			rigid(body.text("The demos draw with these helpers. Copy this file beside any of them, and it builds.")))),
		rigid(p.kit.folded(260))))(gtx)
}
