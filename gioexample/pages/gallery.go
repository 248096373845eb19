package pages

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

// Gallery opens the showcase: what brio is, a live cover for each group of demos, and then each demo beside its source.
type Gallery struct {
	page    scrollingPage
	show    show
	banner  banner
	install install
	covers  []*cover
	cards   []layout.Widget
	// sections are the groups and the demos, in the order of their cards.
	sections []*section
	// opened is the name of the section that the visitor last went to.
	opened string
}

// section is a group or a demo, as a place to go to.
type section struct {
	title string
	card  int
	// link leads to it from its cover or its group. Its heading is a link to itself.
	link, heading ui.Button
}

// name is the section's part of an address.
func (s *section) name() string { return strings.ToLower(strings.ReplaceAll(s.title, " ", "-")) }

// NewGallery returns the page with a fresh set of demos. openManual leads to the manual, and is nil where nothing can.
func NewGallery(openManual func()) *Gallery {
	demos.SetLook(demos.Look{
		Theme: ui.Theme(), White: ui.White, Ink: ui.Ink, Muted: ui.Muted, Lilac: ui.Periwinkle,
		Indigo: ui.Indigo, Coral: ui.Coral, Teal: ui.Teal, Plum: ui.Plum, Amber: ui.Amber, Mist: ui.Mist,
	})
	p := &Gallery{install: install{openManual: openManual}}
	p.cards = []layout.Widget{withReducedMotionNote("the demos jump to their ends", p.front)}
	for _, group := range demos.Groups() {
		head := p.addSection(group.Title)
		members := make([]*section, len(group.Demos))
		p.covers = append(p.covers, &cover{Group: group, link: &head.link})
		p.cards = append(p.cards, groupCard(head, members))
		for i, demo := range group.Demos {
			members[i] = p.addSection(demo.Title)
			p.cards = append(p.cards, p.demoCard(members[i], demo))
		}
	}
	return p
}

// addSection adds a section for the next card.
func (p *Gallery) addSection(title string) *section {
	s := &section{title: title, card: len(p.cards)}
	p.sections = append(p.sections, s)
	return s
}

// Layout handles input and draws the page, as large as it may be.
func (p *Gallery) Layout(gtx C) D {
	for _, s := range p.sections {
		for _, link := range [...]*ui.Button{&s.link, &s.heading} {
			if link.Clicked(gtx) {
				p.opened = s.name()
				p.page.scrollTo(gtx, s.card, link, &s.heading.Clickable)
			}
		}
	}
	return p.page.layout(gtx, p.cards...)
}

// Opened returns the name of the demo or the group that the visitor last went to, such as "shared-elements", or "" for the top.
func (p *Gallery) Opened() string { return p.opened }

// Open shows the demo or the group of that name at once, or the top for "". It reports whether there is one.
func (p *Gallery) Open(name string) bool {
	card := 0
	if name != "" {
		i := slices.IndexFunc(p.sections, func(s *section) bool { return s.name() == name })
		if i < 0 {
			return false
		}
		card = p.sections[i].card
	}
	p.opened = name
	p.page.list.ScrollTo(card)
	return true
}

// JumpTo is Open for a title.
func (p *Gallery) JumpTo(title string) { p.Open((&section{title: title}).name()) }

// front is the first screen. In a small window the covers come before most of the words.
func (p *Gallery) front(gtx C) D {
	if p.banner.drag.Released(gtx) {
		p.show.restart()
	}
	beat, isNew := p.show.update(gtx)
	if isNew {
		p.covers[beat%len(p.covers)].Play()
	}
	covers := layout.Rigid(coverGrid(p.covers))
	if gtx.Constraints.Max.X < gtx.Dp(830) || p.page.height < gtx.Dp(400) {
		words := onNight(ui.Pad(14, 14, ui.Column(10, layout.Rigid(ui.Lead.Text(pitch)), layout.Rigid(p.install.layout))))
		return ui.Column(10, layout.Rigid(p.banner.compact(beat)), covers, layout.Rigid(words))(gtx)
	}
	return ui.Column(12, layout.Rigid(p.banner.wide(beat, p.install.layout)), covers)(gtx)
}

func (s *section) headingIn(style ui.TextStyle) layout.Widget {
	const margin = 6
	face := ui.Described(s.title+" heading", ui.Pad(2, margin, style.Text(s.title)))
	return func(gtx C) D {
		// The text lines up with what is below it.
		defer op.Offset(image.Pt(-gtx.Dp(margin), 0)).Push(gtx.Ops).Pop()
		gtx.Constraints.Min.X = 0
		return s.heading.Shaped(color.NRGBA{}, 8, face)(gtx)
	}
}

// groupCard is a group's heading, and a link to each of its demos.
func groupCard(head *section, members []*section) layout.Widget {
	return func(gtx C) D {
		links := make([]layout.Widget, len(members))
		for i, s := range members {
			links[i] = s.link.Shaped(ui.White, 15, ui.Described("Go to "+s.title, ui.Pad(7, 11, ui.Small.WithColor(ui.Indigo).Text(s.title))))
		}
		title := ui.Headline
		title.Size = 26
		return layout.Inset{Top: 16, Left: 6}.Layout(gtx, ui.Column(8, layout.Rigid(head.headingIn(title)), layout.Rigid(ui.Flow(6, links...))))
	}
}

// demoCard is a demo beside its source, or above it on a phone.
//
// Gio can't scroll all of a Tab stop into view from within a clip, which a demo needs.
// So the stops before and after a demo each bring the whole of it into view.
func (p *Gallery) demoCard(s *section, demo demos.Demo) layout.Widget {
	// A heading and its hint are up to this high.
	const headingHeight unit.Dp = 76
	const gap, height = 10, headingHeight + demos.Height
	reveal := func(top, bottom unit.Dp) func(C, event.Tag) {
		return func(gtx C, tag event.Tag) { p.page.revealWith(gtx, tag, image.Rect(0, gtx.Dp(top), 1, gtx.Dp(bottom))) }
	}
	heading := func(gtx C) D {
		reveal(0, height+gap)(gtx, &s.heading.Clickable)
		return ui.Column(1, layout.Rigid(s.headingIn(ui.Headline)), layout.Rigid(ui.Body.Text(demo.Hint)))(gtx)
	}
	stage := ui.Rounded(12, ui.Described(demo.Title+" demo", ui.Canvas(demos.Height, func(gtx C, _ f32.Point) {
		paint.Fill(gtx.Ops, ui.Mist)
		demo.Layout(gtx)
	})))
	source := newSourcePane(demo)
	below, beside := source.widget(260, reveal(-gap-demos.Height, barHeight)), source.widget(height, reveal(0, height))
	narrow := ui.Outlined(ui.FullWidth(ui.Pad(10, 10, ui.Column(gap, layout.Rigid(heading), layout.Rigid(stage), layout.Rigid(below)))))
	left := ui.MaxWidth(300, ui.Column(0, layout.Rigid(ui.FixedHeight(headingHeight, heading)), layout.Rigid(stage)))
	wide := ui.Card(ui.Beside(16, layout.Rigid(left), ui.Grow(beside)))
	return func(gtx C) D {
		if gtx.Constraints.Max.X < gtx.Dp(610) {
			return narrow(gtx)
		}
		return wide(gtx)
	}
}
