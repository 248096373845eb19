package main

import (
	"fmt"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
)

// inboxPage is a small mail app. In each frame it applies input to plain state,
// and then lays that state out; the gioanim fields make the difference move.
// Each of its parts has a file, named inbox*.go.
type inboxPage struct {
	folders [3]folder
	tabs    tabs
	turn    gioanim.Switch[int]
	reader  mailReader
	toast   undoToast

	overlay overlay
	modal   modalInput
	drawer  mailDrawer
	dialog  emptyDialog
	sheet   replySheet
	// clock is the time that the drawer last showed.
	clock time.Time

	menu, sort, fetch button
	sortIcon          shape.Value
	sortWidth         gioanim.Resize
}

var glide = gioanim.Spring(380*ms, 0.1)

var mailOrders = [...]struct {
	name string
	icon shape.Shape
}{byDate: {"Newest first", mailIcons.clock}, bySender: {"By sender", mailIcons.alphabet}, byHand: {"Your order", mailIcons.grip}}

func newInboxPage() *inboxPage {
	p := new(inboxPage)
	for i := range p.folders {
		p.folders[i].fill(sampleMail[i])
	}
	return p
}

func (p *inboxPage) folder() *folder { return &p.folders[p.tabs.selected] }

func (p *inboxPage) layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	p.update(gtx)
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()

	// What is behind an overlay is disabled, and the Scene keeps it moving all the same.
	behind := gtx
	if p.overlay != noOverlay {
		behind = gtx.Disabled()
	}
	p.reader.layout(behind, p.layoutFolders)

	macro := op.Record(gtx.Ops)
	page := clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops)
	p.toast.layout(behind)
	p.layoutOverlays(gtx)
	page.Pop()
	overlays := macro.Stop()
	// A shared element flies in a deferred layer, so meanwhile what covers it must be deferred too.
	if p.reader.screens.Moving() {
		op.Defer(gtx.Ops, overlays)
	} else {
		overlays.Add(gtx.Ops)
	}
	return D{Size: gtx.Constraints.Max}
}

func (p *inboxPage) update(gtx C) {
	for i := range p.folders {
		p.folders[i].updateFetch(gtx)
	}
	// Gio delivers only the keys that the last frame asked for, so whatever comes to the front asks at once.
	for again := true; again; {
		reading := p.reader.mail
		switch {
		case p.overlay != noOverlay:
			p.updateOverlay(gtx)
		case reading != nil:
			p.updateReader(gtx)
		default:
			p.updateFolders(gtx)
		}
		again = p.findOverlay(gtx) || p.reader.mail != reading
	}
	if p.overlay == noOverlay {
		p.updateToast(gtx)
	}
}

func (p *inboxPage) updateFolders(gtx C) {
	p.tabs.update(gtx)
	f := p.folder()
	if p.menu.Clicked(gtx) {
		p.modal.openFrom(gtx, &p.menu.Clickable)
		p.drawer.open(gtx)
	}
	if p.sort.Clicked(gtx) {
		f.toggleOrder(gtx)
	}
	if p.fetch.Clicked(gtx) {
		f.fetch(gtx)
	}
	f.updateOrder(gtx)
	for i, m := range f.mail {
		byKeys := gtx.Focused(&m.row.click)
		switch m.row.update(gtx) {
		case openRow:
			p.reader.open(gtx, m, byKeys)
		case archiveRow:
			p.archive(gtx, []*mail{m}, byKeys)
			return
		case rowAbove:
			f.focus(gtx, f.mail[max(i-1, 0)])
		case rowBelow:
			f.focus(gtx, f.mail[min(i+1, len(f.mail)-1)])
		}
	}
}

func (p *inboxPage) updateReader(gtx C) {
	r, m := &p.reader, p.reader.mail
	byKeys := r.focused(gtx)
	switch {
	case r.reply.Clicked(gtx):
		p.modal.openFrom(gtx, &r.reply.Clickable)
		p.sheet.open(gtx)
	case r.archive.Clicked(gtx) || pressed(gtx, key.Filter{Name: key.NameDeleteForward}):
		r.close()
		p.archive(gtx, []*mail{m}, byKeys)
	case r.wentBack(gtx):
		r.close()
		if byKeys {
			p.folder().focus(gtx, m)
		}
	}
}

// archive offers an Undo, which takes the focus from someone who is using the keyboard.
func (p *inboxPage) archive(gtx C, some []*mail, byKeys bool) {
	p.folder().setArchived(some, true)
	p.toast.show(gtx, fmt.Sprint(len(some), " archived"), archival{p.tabs.selected, some})
	if byKeys {
		focusOn(gtx, &p.toast.undo.Clickable)
	}
}

func (p *inboxPage) updateToast(gtx C) {
	byKeys := gtx.Focused(&p.toast.undo.Clickable)
	last := p.toast.last
	f := &p.folders[last.folder]
	switch {
	case p.toast.undone(gtx):
		f.setArchived(last.mail, false)
		for _, m := range last.mail {
			m.row.swipe.To(gtx, f32.Point{}, glide)
		}
		if p.reader.mail == nil {
			p.tabs.choose(last.folder)
			f.reveal(gtx, last.mail[0])
		}
	case !p.toast.left(gtx):
		return
	}
	if !byKeys {
		return
	}
	switch next := f.nearest(last.mail[0]); {
	case p.reader.mail != nil:
		focusOn(gtx, &p.reader.back.Clickable)
	case next == nil || f != p.folder():
		focusOn(gtx, &p.fetch.Clickable)
	default:
		f.focus(gtx, next)
	}
}

// layoutFolders is the first screen. Its tabs push each other aside.
func (p *inboxPage) layoutFolders(gtx C) D {
	paint.FillShape(gtx.Ops, paper, clip.Rect{Max: gtx.Constraints.Max}.Op())
	push := gioanim.Slide(p.tabs.direction, 0).Exit(gioanim.Slide(-p.tabs.direction, 0)).With(glide)
	folders := func(gtx C) D {
		return p.turn.Layout(gtx, p.tabs.selected, push, func(gtx C, tab int) D { return p.folders[tab].layout(gtx) })
	}
	hint := "Swipe a row to archive it, or drag its grip"
	if narrow(gtx) {
		hint = "Swipe or hold a row"
	}
	choice := row(8, rigid(p.tabs.of(folderNames)), grow(fill), rigid(caption.text(hint)))
	bar := pad(0, mailGutter, column(0, rigid(layout.Spacer{Height: 10}.Layout), rigid(p.toolbar), rigid(choice)))
	return mailColumn(column(4, rigid(bar), grow(folders)))(gtx)
}

func (p *inboxPage) toolbar(gtx C) D {
	f := p.folder()
	order := mailOrders[f.order]
	label := func(gtx C) D { return p.sortWidth.Layout(gtx, glide, strong.in(indigo).text(order.name)) }
	sort := row(6, rigid(mailIcon(p.sortIcon.To(gtx, order.icon, glide), 18, indigo)), rigid(label))
	fetch := func(gtx C) D {
		return gioanim.Transform{}.Rotate(f.spin(gtx)).Layout(gtx, mailIcon(mailIcons.refresh, 22, white))
	}
	return row(8,
		rigid(roundButton(&p.menu, "Menu", color.NRGBA{}, mailIcon(mailIcons.menu, 22, ink))),
		grow(headline.text("Mail")),
		rigid(p.sort.shaped(lilac, 20, described("Sort", pad(10, 14, sort)))),
		rigid(roundButton(&p.fetch, "Fetch", indigo, fetch)),
	)(gtx)
}

// mailColumn centres a screen, and keeps its lines short enough to read.
func mailColumn(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.N.Layout(gtx, within(720, w)) }
}
