package inbox

import (
	"image/color"
	"time"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
)

const drawerWidth unit.Dp = 260

// drawer has a clock, and the actions on a whole folder.
type drawer struct {
	overlay.Sheet
	markRead, empty, restore ui.Button

	// The rest is kept for [App.Drawer].
	locator gioanim.Locator
	metric  unit.Metric
	clock   time.Time
}

// Drawer returns how far into the window the drawer was last drawn, and the time that its clock last showed.
func (a *App) Drawer() (width unit.Dp, clock time.Time) {
	if bounds, drawn := a.drawer.locator.Bounds(); drawn {
		width = a.drawer.metric.PxToDp(bounds.Max.X)
	}
	return width, a.drawer.clock
}

func (d *drawer) open(gtx C, opener *ui.Button) {
	d.Open, d.FocusFirst, d.FocusAfter = true, handOn(gtx, opener, &d.markRead), nil
	d.Side, d.Scrim, d.Motion = overlay.Start, scrim, gioanim.Spring(350*ms, 0)
}

func (a *App) updateDrawer(gtx C) {
	switch d, f := &a.drawer, a.folder(); {
	case d.markRead.Clicked(gtx):
		for _, m := range f.visible {
			m.read = true
		}
		d.Open = false
	case d.empty.Clicked(gtx):
		a.dialog.open(gtx, &d.empty)
	case d.restore.Clicked(gtx):
		a.restore(gtx, f.all)
		d.Open = false
	}
}

func (a *App) withDrawer(page layout.Widget) layout.Widget {
	body := func(gtx C) D {
		return a.drawer.locator.Layout(gtx, ui.MaxWidth(drawerWidth, ui.Surface(ui.White, 0, a.drawerBody)))
	}
	return func(gtx C) D { return a.drawer.Layout(gtx, page, body) }
}

func (a *App) drawerBody(gtx C) D {
	d, f := &a.drawer, a.folder()
	d.metric, d.clock = gtx.Metric, gioanim.Now(gtx, time.Second)
	clock := ui.Column(4,
		layout.Rigid(ui.Caption.Text(d.clock.Format("Monday 2 January"))),
		layout.Rigid(ui.Headline.Text(d.clock.Format(time.TimeOnly))),
		layout.Rigid(ui.Body.Text("This clock wakes the window once a second, and only while you can see it.")),
	)

	var buttons []*ui.Button
	// action is a button or, if it has nothing to do, the reason.
	action := func(b *ui.Button, possible bool, icon shape.Shape, label, reason string) layout.FlexChild {
		if !possible {
			return layout.Rigid(iconAndLabel(icon, ui.Faded(ui.Muted, 0.7), reason))
		}
		buttons = append(buttons, b)
		return layout.Rigid(b.Shaped(color.NRGBA{}, 12, iconAndLabel(icon, ui.Ink, label)))
	}
	actions := ui.Column(0,
		action(&d.markRead, true, mailIcons.read, "Mark all as read", ""),
		action(&d.empty, len(f.visible) > 0, mailIcons.archive, "Empty this folder", "This folder is empty"),
		action(&d.restore, len(f.visible) < len(f.all), mailIcons.inbox, "Restore archived mail", "Nothing is archived"),
	)
	if menuFocused(gtx, buttons...) {
		d.FocusAfter = &a.menu.Clickable
	}

	tips := ui.Caption
	tips.MaxLines = 0
	const hint = "Pull the list down to fetch. A finger can hold a row to lift it.\nKeys: arrows, Enter, Delete, Escape."
	return ui.Column(0, layout.Rigid(ui.Pad(18, 20, clock)), layout.Rigid(ui.Divider), layout.Rigid(ui.Pad(6, 6, actions)), ui.Grow(func(gtx C) D {
		return layout.SW.Layout(gtx, ui.Pad(14, 20, tips.Text(hint)))
	}))(gtx)
}
