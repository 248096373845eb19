package pages

import (
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

// Gallery opens the showcase: what brio is, and then each demo beside its source.
type Gallery struct {
	page      scrollingPage
	banner    banner
	demoCards []*demoCard
	// kit is the source of the helpers that the demos share.
	kit   *sourcePane
	cards []layout.Widget
}

// demoCard is a demo, its source, and the link to it in the index.
type demoCard struct {
	demos.Demo
	link   ui.Button
	source *sourcePane
}

// firstDemoCard is the number of cards that come before the demos.
const firstDemoCard = 2

// NewGallery returns the page with a fresh set of demos.
func NewGallery() *Gallery {
	demos.Theme = ui.Theme()
	p := &Gallery{kit: newSourcePane(demos.KitFile)}
	p.cards = []layout.Widget{withReducedMotionNote("the demos jump to their ends, and loops hold still", p.banner.layout), p.index}
	for _, demo := range demos.All() {
		d := &demoCard{Demo: demo, source: newSourcePane(demo.File)}
		p.demoCards, p.cards = append(p.demoCards, d), append(p.cards, d.layout)
	}
	p.cards = append(p.cards, p.kitCard)
	return p
}

// Layout handles input and draws the page, as large as it may be.
func (p *Gallery) Layout(gtx C) D {
	for i, d := range p.demoCards {
		if d.link.Clicked(gtx) {
			p.page.scrollTo(gtx, firstDemoCard+i)
		}
	}
	return p.page.layout(gtx, p.cards...)
}

// JumpTo puts the demo with that title at the top, without scrolling to it.
func (p *Gallery) JumpTo(title string) {
	p.page.list.ScrollTo(firstDemoCard + slices.IndexFunc(p.demoCards, func(d *demoCard) bool { return d.Title == title }))
}

// index is a link to each demo.
func (p *Gallery) index(gtx C) D {
	links := make([]layout.Widget, len(p.demoCards))
	for i, d := range p.demoCards {
		links[i] = d.link.Shaped(ui.White, 15, ui.Described("Go to "+d.Title, ui.Pad(7, 11, ui.Small.WithColor(ui.Indigo).Text(d.Title))))
	}
	return ui.Flow(6, links...)(gtx)
}

func (d *demoCard) layout(gtx C) D {
	heading := ui.Column(3, layout.Rigid(ui.Headline.Text(d.Title)), layout.Rigid(ui.Body.Text(d.Hint)))
	stage := ui.Rounded(12, ui.Described(d.Title+" demo", ui.Canvas(demos.Height, func(gtx C, _ f32.Point) {
		paint.Fill(gtx.Ops, ui.Mist)
		d.Layout(gtx)
	})))
	if gtx.Constraints.Max.X < gtx.Dp(610) {
		return ui.Card(ui.Column(12, layout.Rigid(heading), layout.Rigid(stage), layout.Rigid(d.source.widget(260))))(gtx)
	}
	// The source is as high as the heading and the demo together.
	const headingHeight = 76
	heading = ui.FixedHeight(headingHeight, heading)
	demo := ui.MaxWidth(300, ui.Column(0, layout.Rigid(heading), layout.Rigid(stage)))
	return ui.Card(ui.Beside(16, layout.Rigid(demo), ui.Grow(d.source.widget(headingHeight+demos.Height))))(gtx)
}

func (p *Gallery) kitCard(gtx C) D {
	return ui.Card(ui.Column(12,
		layout.Rigid(ui.Column(3, layout.Rigid(ui.Headline.Text("The kit")),
			layout.Rigid(ui.Body.Text("The demos draw with these helpers. Copy this file beside any of them, and it builds.")))),
		layout.Rigid(p.kit.widget(260))))(gtx)
}
