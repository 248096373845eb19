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
)

var pageNames = []string{"Gallery", "Inbox", "Curves", "Springs", "Time", "Timeline"}

// showcase is the window's content: the pages, and the bars above and below them.
type showcase struct {
	scene gioanim.Scene
	nav   tabs
	turn  gioanim.Switch[int]
	pages []layout.Widget

	gallery  *galleryPage
	inbox    *inboxPage
	curves   *curvesPage
	time     *timePage
	springs  *springsPage
	timeline *timelinePage

	readout       readout
	slow, reduced toggle
	stall         button
	stallDue      bool
	// block is time.Sleep, except in virtual time.
	block func(time.Duration)
	// systemReduced is the system's setting when it was last seen.
	systemReduced bool
}

func newShowcase(page int) *showcase {
	s := &showcase{
		gallery: newGalleryPage(), inbox: newInboxPage(), curves: newCurvesPage(),
		springs: newSpringsPage(), timeline: newTimelinePage(), block: time.Sleep,
	}
	s.time = newTimePage(&s.scene, s.stallNext)
	s.scene.Meter.Window, s.nav.selected = 15, page
	s.pages = []layout.Widget{s.gallery.layout, s.inbox.layout, s.curves.layout, s.springs.layout, s.time.layout, s.timeline.layout}
	return s
}

// pageName is the present page's name, as the -page flag takes it.
func (s *showcase) pageName() string { return strings.ToLower(pageNames[s.nav.selected]) }

// open turns to the page of that name, in any case, and reports whether there is one.
func (s *showcase) open(name string) bool {
	page := slices.IndexFunc(pageNames, func(n string) bool { return strings.EqualFold(n, name) })
	if page >= 0 {
		s.nav.choose(page)
	}
	return page >= 0
}

// followSystem takes the system's reduced-motion setting, on each frame. Only
// a change of it sets the switch, so that the visitor can still override it.
func (s *showcase) followSystem(reduced bool) {
	if reduced != s.systemReduced {
		s.systemReduced, s.reduced.Value = reduced, reduced
	}
}

// Layout draws one frame.
func (s *showcase) Layout(gtx C) D {
	s.update(gtx)
	paint.Fill(gtx.Ops, paper)
	return s.scene.Layout(gtx, column(0, rigid(s.header), rigid(divider), grow(s.page), rigid(divider), rigid(s.footer)))
}

// stallNext blocks the program at the start of the next frame, as slow work would.
func (s *showcase) stallNext(gtx C) {
	s.stallDue = true
	gtx.Execute(op.InvalidateCmd{})
}

func (s *showcase) update(gtx C) {
	if s.stallDue {
		s.stallDue = false
		s.block(stallLength)
	}
	if s.stall.Clicked(gtx) {
		s.stallNext(gtx)
	}
	s.nav.update(gtx)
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
		if pressed(gtx, key.Filter{Name: key.Name(strconv.Itoa(page)), Required: key.ModShortcut}) {
			s.nav.choose(page)
		}
	}
}

func pressed(gtx C, filter key.Filter) (down bool) {
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, ok := e.(key.Event); ok && e.State == key.Press {
			down = true
		}
	}
	return down
}

func (s *showcase) header(gtx C) D {
	s.nav.tight = narrow(gtx)
	nav := rigid(s.nav.of(pageNames))
	content := pad(6, 16, row(0, rigid(headline.in(indigo).text("brio")), grow(fill), nav))
	if narrow(gtx) {
		content = pad(6, 0, row(0, grow(fill), nav, grow(fill)))
	}
	return surface(white, 0, wide(content))(gtx)
}

func (s *showcase) page(gtx C) D {
	d := s.nav.direction * 0.06
	turn := gioanim.Fade().And(gioanim.Slide(d, 0)).With(gioanim.Spring(300*ms, 0).After(60 * ms)).
		Exit(gioanim.Fade().And(gioanim.Slide(-d, 0)).With(gioanim.Tween(100*ms, nil)))
	return s.turn.Layout(gtx, s.nav.selected, turn, func(gtx C, page int) D { return s.pages[page](gtx) })
}

func (s *showcase) footer(gtx C) D {
	meter := s.readout.of(&s.scene)
	settings := row(4, rigid(s.slow.labelled("Slow motion")), rigid(s.reduced.labelled("Reduce motion")))
	stall := s.stall.quiet("Stall 2 s")
	content := row(8, grow(meter), rigid(settings), rigid(stall))
	if narrow(gtx) {
		content = column(2, rigid(row(8, grow(meter), rigid(stall))), rigid(settings))
	}
	return surface(white, 0, wide(pad(8, 16, content)))(gtx)
}
