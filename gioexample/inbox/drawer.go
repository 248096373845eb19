package inbox

import (
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

const drawerWidth unit.Dp = 260

var drawerMotion = gioanim.Spring(350*ms, 0)

// drawer rests beside the page at offset zero. A button and a finger move the
// same Drag, so either can turn it back at any moment.
type drawer struct {
	drag gioanim.Drag
	// visibleWidth is how much of the drawer was last drawn.
	visibleWidth unit.Dp
	// clock is the time that the drawer last showed.
	clock           time.Time
	markRead, empty ui.Button
}

func (d *drawer) open(gtx C) { d.drag.To(gtx, d.drag.Max, drawerMotion) }

func (d *drawer) close(gtx C) { d.drag.To(gtx, f32.Point{}, drawerMotion) }

func (d *drawer) isOpen(gtx C) bool {
	d.drag.Update(gtx)
	return d.drag.Dragging() || d.drag.Target().X > 0
}

// openness is 0 when the drawer is shut, and 1 when it is open.
func (d *drawer) openness(gtx C) float32 { return d.drag.Update(gtx).X / ui.Px(gtx, drawerWidth) }

func (a *App) updateDrawer(gtx C) {
	d, f := &a.drawer, a.folder()
	stops := []event.Tag{&d.markRead.Clickable}
	if len(f.visible) > 0 {
		stops = append(stops, &d.empty.Clickable)
	}
	a.modal.cycleFocus(gtx, stops...)
	switch {
	case a.modal.dismissed(gtx):
		d.close(gtx)
	case d.markRead.Clicked(gtx):
		for _, m := range f.visible {
			m.read = true
		}
		d.close(gtx)
	case len(f.visible) > 0 && d.empty.Clicked(gtx):
		a.dialog.open = true
		d.close(gtx)
	}
}

func (a *App) layoutDrawer(gtx C) {
	d, out := &a.drawer, f32.Pt(ui.Px(gtx, drawerWidth), 0)
	d.drag.Max, d.drag.Snaps = out, append(d.drag.Snaps[:0], f32.Point{}, out)
	d.drag.Motion, d.drag.HardStop = drawerMotion, true
	d.visibleWidth = drawerWidth * unit.Dp(d.openness(gtx))
	if d.visibleWidth == 0 && a.overlay != drawerOverlay {
		return
	}
	ui.At(gtx, out.Mul(-1), func(gtx C) D {
		return d.drag.Layout(gtx, func(gtx C) D {
			if a.overlay != drawerOverlay {
				gtx = gtx.Disabled()
			}
			// The shadow shrinks with the drawer, or it would be left on the page's edge.
			return ui.MaxWidth(drawerWidth, elevated(min(16, d.visibleWidth/4), 0, blockPointer(d, ui.Surface(ui.White, 0, a.drawerContent))))(gtx)
		})
	})
}

func (a *App) drawerContent(gtx C) D {
	a.drawer.clock = gioanim.Now(gtx, time.Second)
	clock := ui.Column(4,
		layout.Rigid(ui.Caption.Text(a.drawer.clock.Format("Monday 2 January"))),
		layout.Rigid(ui.Headline.Text(a.drawer.clock.Format(time.TimeOnly))),
		layout.Rigid(ui.Body.Text("This clock wakes the window once a second, and only while you can see it.")),
	)
	empty := a.drawer.empty.Shaped(color.NRGBA{}, 12, iconAndLabel(mailIcons.archive, ui.Ink, "Empty this folder"))
	if len(a.folder().visible) == 0 {
		empty = iconAndLabel(mailIcons.archive, ui.Faded(ui.Muted, 0.7), "This folder is empty")
	}
	markRead := a.drawer.markRead.Shaped(color.NRGBA{}, 12, iconAndLabel(mailIcons.read, ui.Ink, "Mark all as read"))
	actions := ui.Column(0, layout.Rigid(markRead), layout.Rigid(empty))
	tips := ui.Caption
	tips.MaxLines = 0
	const hint = "Pull the list down to fetch. A finger can hold a row to lift it.\nKeys: arrows, Enter, Delete, Escape."
	return ui.Column(0, layout.Rigid(ui.Pad(18, 20, clock)), layout.Rigid(ui.Divider), layout.Rigid(ui.Pad(6, 6, actions)), ui.Grow(func(gtx C) D {
		return layout.SW.Layout(gtx, ui.Pad(14, 20, tips.Text(hint)))
	}))(gtx)
}
