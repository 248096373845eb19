package main

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/inbox"
	"github.com/brio-anim/brio/gioexample/pages"
	"github.com/brio-anim/brio/gioexample/ui"
)

type (
	// C is what every widget takes.
	C = layout.Context
	// D is what every widget returns.
	D = layout.Dimensions
)

const ms = time.Millisecond

var pageNames = []string{"Gallery", "Inbox", "Curves", "Springs", "Time", "Timeline"}

// showcase is the window's content: the pages, and the bars above and below them.
type showcase struct {
	scene      gioanim.Scene
	nav        ui.Tabs
	pageSwitch gioanim.Switch[int]
	// pages is in the order of pageNames.
	pages []layout.Widget

	// These two have places in them, which an address can name.
	gallery *pages.Gallery
	inbox   *inbox.App

	meter         ui.FrameMeter
	slow, reduced ui.Toggle
	stall         ui.Button
	stallDue      bool
	// sleep is time.Sleep, except in virtual time.
	sleep func(time.Duration)
	// systemReduced is the system's setting when it was last seen.
	systemReduced bool
}

func newShowcase(page int) *showcase {
	s := &showcase{gallery: pages.NewGallery(manualOpener()), inbox: inbox.New(), sleep: time.Sleep}
	s.scene.Meter.Window, s.nav.Selected = 15, page
	s.pages = []layout.Widget{
		s.gallery.Layout, s.inbox.Layout, pages.NewCurves().Layout, pages.NewSprings().Layout,
		pages.NewTime(&s.scene, s.stallNext).Layout, pages.NewTimeline().Layout,
	}
	return s
}

// places is a page with several places to be at, each with a name. The name "" is where it starts.
type places interface {
	Opened() string
	Open(name string) bool
}

// places returns the present page, if it has places.
func (s *showcase) places() (places, bool) {
	page, ok := map[string]places{"Gallery": s.gallery, "Inbox": s.inbox}[pageNames[s.nav.Selected]]
	return page, ok
}

// address names what is shown: a page, as in "curves", or a place in it, as in "gallery/morph".
func (s *showcase) address() string {
	address := strings.ToLower(pageNames[s.nav.Selected])
	if page, ok := s.places(); ok && page.Opened() != "" {
		address += "/" + page.Opened()
	}
	return address
}

// open goes to an address, in any case, or as near to it as there is a way.
func (s *showcase) open(address string) {
	name, place, _ := strings.Cut(strings.ToLower(address), "/")
	i := slices.IndexFunc(pageNames, func(n string) bool { return strings.EqualFold(n, name) })
	if i < 0 {
		return
	}
	// A visitor who comes back to a page finds it scrolled as it was.
	returning := i != s.nav.Selected
	s.nav.Select(i)
	if page, ok := s.places(); ok && (!returning || place != page.Opened()) && !page.Open(place) {
		page.Open("")
	}
}

// followSystem takes the system's reduced-motion setting, on each frame. Only
// a change of it sets the switch, so that the visitor can still override it.
func (s *showcase) followSystem(reduced bool) {
	s.scene.FullMotion = true
	if reduced != s.systemReduced {
		s.systemReduced, s.reduced.Value = reduced, reduced
	}
}

// Layout draws one frame.
func (s *showcase) Layout(gtx C) D {
	s.update(gtx)
	paint.Fill(gtx.Ops, ui.Paper)
	return s.scene.Layout(gtx, ui.Column(0,
		layout.Rigid(s.header), layout.Rigid(ui.Divider),
		ui.Grow(s.page),
		layout.Rigid(ui.Divider), layout.Rigid(s.footer),
	))
}

// stallNext blocks the program at the start of the next frame, as slow work would.
func (s *showcase) stallNext(gtx C) {
	s.stallDue = true
	gtx.Execute(op.InvalidateCmd{})
}

func (s *showcase) update(gtx C) {
	if s.stallDue {
		s.stallDue = false
		s.sleep(pages.StallLength)
	}
	if s.stall.Clicked(gtx) {
		s.stallNext(gtx)
	}
	if s.nav.Update(gtx) {
		s.open(pageNames[s.nav.Selected]) // The tab of the present page leads back to its start.
	}
	s.updateShortcuts(gtx)
	s.slow.Update(gtx)
	s.reduced.Update(gtx)
	s.scene.Speed, s.scene.ReducedMotion = 1, s.reduced.Value
	if s.slow.Value {
		s.scene.Speed = 0.2
	}
}

// updateShortcuts turns to a page on Ctrl and its digit. The gallery is page 0.
func (s *showcase) updateShortcuts(gtx C) {
	if runtime.GOOS == "js" {
		return // A browser keeps these keys for its tabs.
	}
	for page := range pageNames {
		if ui.KeyPressed(gtx, key.Filter{Name: key.Name(strconv.Itoa(page)), Required: key.ModShortcut}) {
			s.nav.Select(page)
		}
	}
}

func (s *showcase) header(gtx C) D {
	nav := layout.Rigid(s.nav.Labelled(pageNames))
	content := ui.Pad(6, 16, ui.Row(0, layout.Rigid(ui.Headline.WithColor(ui.Indigo).Text("brio")), ui.Grow(ui.Blank), nav))
	if ui.IsNarrow(gtx) {
		content = ui.Pad(6, 0, ui.Row(0, ui.Grow(ui.Blank), nav, ui.Grow(ui.Blank)))
	}
	return ui.Surface(ui.White, 0, ui.FullWidth(content))(gtx)
}

func (s *showcase) page(gtx C) D {
	d := s.nav.Direction * 0.06
	turn := gioanim.Fade().And(gioanim.Slide(d, 0)).With(gioanim.Spring(300*ms, 0).After(60 * ms)).
		Exit(gioanim.Fade().And(gioanim.Slide(-d, 0)).With(gioanim.Tween(100*ms, nil)))
	return s.pageSwitch.Layout(gtx, s.nav.Selected, turn, func(gtx C, page int) D { return s.pages[page](gtx) })
}

func (s *showcase) footer(gtx C) D {
	meter := s.meter.Widget(&s.scene)
	settings := ui.Row(4, layout.Rigid(s.slow.Labelled("Slow motion")), layout.Rigid(s.reduced.Labelled("Reduce motion")))
	stall := s.stall.Quiet("Stall 2 s")
	content := ui.Row(8, ui.Grow(meter), layout.Rigid(settings), layout.Rigid(stall))
	if ui.IsNarrow(gtx) {
		content = ui.Column(2, layout.Rigid(ui.Row(8, ui.Grow(meter), layout.Rigid(stall))), layout.Rigid(settings))
	}
	return ui.Surface(ui.White, 0, ui.FullWidth(ui.Pad(8, 16, content)))(gtx)
}
