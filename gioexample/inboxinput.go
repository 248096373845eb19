package main

import (
	"fmt"
	"slices"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/layout"
)

// update applies input to the inbox's state, before anything is laid out.
func (p *inboxPage) update(gtx C) {
	if p.overlay == noOverlay {
		p.updateMail(gtx)
	} else {
		p.updateOverlay(gtx)
	}
}

func (p *inboxPage) updateMail(gtx C) {
	p.tabs.update(gtx)
	f := &p.folders[p.tabs.selected]
	switch {
	case p.menu.Clicked(gtx):
		p.overlay = drawerOverlay
	case p.sort.Clicked(gtx):
		p.bySender = !p.bySender
		sortMail(f.mail, p.bySender)
	case p.fetch.Clicked(gtx):
		f.mail = slices.Insert(f.mail, 0, &mail{message: incomingMail[p.fetched%len(incomingMail)]})
		f.list.ScrollToKey(gtx, f.mail[0], layout.Start, glide)
		p.fetched++
	case p.undoButton.Clicked(gtx) && p.toastTimer.Playing():
		p.undo()
		p.toastTimer.Pause(gtx.Now)
	}
	for i, m := range f.mail {
		m.swipe.Update(gtx)
		switch {
		case m.head.Clicked(gtx):
			m.open = !m.open
		case m.reply.Clicked(gtx):
			p.overlay = sheetOverlay
		case m.archive.Clicked(gtx) || m.swipe.Target().X != 0:
			p.archive(gtx, f, i, i+1)
			return
		}
	}
}

func (p *inboxPage) updateOverlay(gtx C) {
	p.sheet.Update(gtx)
	dismissed := pressed(gtx, key.Filter{Name: key.NameEscape}) || p.cancel.Clicked(gtx) ||
		p.overlay == sheetOverlay && p.sheet.Target().Y == 0
	for e, ok := p.scrim.Update(gtx.Source); ok; e, ok = p.scrim.Update(gtx.Source) {
		dismissed = dismissed || e.Kind == gesture.KindPress
	}
	switch f := &p.folders[p.tabs.selected]; {
	case dismissed:
		p.overlay = noOverlay
	case p.empty.Clicked(gtx):
		p.overlay = dialogOverlay
	case p.confirm.Clicked(gtx):
		p.archive(gtx, f, 0, len(f.mail))
	case p.replies[0].Clicked(gtx) || p.replies[1].Clicked(gtx):
		p.announce(gtx, "Reply sent", nil)
	}
}

func (p *inboxPage) archive(gtx C, f *folder, from, to int) {
	removed := slices.Clone(f.mail[from:to])
	f.mail = slices.Delete(f.mail, from, to)
	p.announce(gtx, fmt.Sprint(len(removed), " archived"), func() {
		for _, m := range removed {
			m.swipe.Jump(f32.Point{})
		}
		f.mail = slices.Insert(f.mail, min(from, len(f.mail)), removed...)
	})
}

func (p *inboxPage) announce(gtx C, notice string, undo func()) {
	p.overlay, p.notice, p.undo = noOverlay, notice, undo
	p.toastTimer.Seek(gtx.Now, 0)
	p.toastTimer.Play(gtx.Now)
}
