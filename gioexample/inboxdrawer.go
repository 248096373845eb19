package main

import (
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

const drawerWidth unit.Dp = 260

var drawerMotion = gioanim.Spring(350*ms, 0)

// mailDrawer rests beside the page at offset zero. A button and a finger move the
// same Drag, so either can turn it back at any moment.
type mailDrawer struct {
	drag            gioanim.Drag
	shown           unit.Dp
	markRead, empty button
}

// Value returns how much of the drawer was last drawn.
func (d *mailDrawer) Value() unit.Dp { return d.shown }

func (d *mailDrawer) open(gtx C)  { d.drag.To(gtx, d.drag.Max, drawerMotion) }
func (d *mailDrawer) close(gtx C) { d.drag.To(gtx, f32.Point{}, drawerMotion) }

func (d *mailDrawer) isOpen(gtx C) bool {
	d.drag.Update(gtx)
	return d.drag.Dragging() || d.drag.Target().X > 0
}

// depth is 0 when the drawer is shut, and 1 when it is open.
func (d *mailDrawer) depth(gtx C) float32 { return d.drag.Update(gtx).X / px(gtx, drawerWidth) }

func (p *inboxPage) updateDrawer(gtx C) {
	d, f := &p.drawer, p.folder()
	stops := []event.Tag{&d.markRead.Clickable}
	if len(f.mail) > 0 {
		stops = append(stops, &d.empty.Clickable)
	}
	p.modal.cycle(gtx, stops...)
	switch {
	case p.modal.dismissed(gtx):
		d.close(gtx)
	case d.markRead.Clicked(gtx):
		for _, m := range f.mail {
			m.read = true
		}
		d.close(gtx)
	case len(f.mail) > 0 && d.empty.Clicked(gtx):
		p.dialog.open = true
		d.close(gtx)
	}
}

func (p *inboxPage) layoutDrawer(gtx C) {
	d, out := &p.drawer, f32.Pt(px(gtx, drawerWidth), 0)
	d.drag.Max, d.drag.Snaps = out, append(d.drag.Snaps[:0], f32.Point{}, out)
	d.drag.Motion, d.drag.HardStop = drawerMotion, true
	d.shown = drawerWidth * unit.Dp(d.depth(gtx))
	if d.shown == 0 && p.overlay != drawerOverlay {
		return
	}
	at(gtx, out.Mul(-1), func(gtx C) D {
		return d.drag.Layout(gtx, func(gtx C) D {
			if p.overlay != drawerOverlay {
				gtx = gtx.Disabled()
			}
			// The shadow shrinks with the drawer, or it would be left on the page's edge.
			return within(drawerWidth, elevated(min(16, d.shown/4), 0, solid(d, surface(white, 0, p.drawerContent))))(gtx)
		})
	})
}

func (p *inboxPage) drawerContent(gtx C) D {
	p.clock = gioanim.Now(gtx, time.Second)
	clock := column(4,
		rigid(caption.text(p.clock.Format("Monday 2 January"))),
		rigid(headline.text(p.clock.Format(time.TimeOnly))),
		rigid(body.text("This clock wakes the window once a second, and only while you can see it.")),
	)
	empty := p.drawer.empty.shaped(color.NRGBA{}, 12, iconAndLabel(mailIcons.archive, ink, "Empty this folder"))
	if len(p.folder().mail) == 0 {
		empty = iconAndLabel(mailIcons.archive, faded(muted, 0.7), "This folder is empty")
	}
	actions := column(0, rigid(p.drawer.markRead.shaped(color.NRGBA{}, 12, iconAndLabel(mailIcons.read, ink, "Mark all as read"))), rigid(empty))
	tips := caption
	tips.lines = 0
	const hint = "Pull the list down to fetch. A finger can hold a row to lift it.\nKeys: arrows, Enter, Delete, Escape."
	return column(0, rigid(pad(18, 20, clock)), rigid(divider), rigid(pad(6, 6, actions)), grow(func(gtx C) D {
		return layout.SW.Layout(gtx, pad(14, 20, tips.text(hint)))
	}))(gtx)
}
