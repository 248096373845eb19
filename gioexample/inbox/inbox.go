// Package inbox is a small mail app, made with brio's exported API.
//
// In each frame an [App] applies input to plain state, and then lays that state out.
// Its gioanim fields animate the difference.
//
// It has two screens: the folders, each a list of rows, and the reader, which shows one
// mail. A mail's card, avatar and sender are shared elements, which fly between the two.
// An overlay covers the screen and takes all input: the drawer, the dialog or the reply
// sheet. The scrim dims what is behind it. The toast reports an action, and offers Undo.
package inbox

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
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
)

type (
	// C is what every widget takes.
	C = layout.Context
	// D is what every widget returns.
	D = layout.Dimensions
)

const ms = time.Millisecond

// App is the mail app. Make one with [New].
type App struct {
	folders      [3]folder
	tabs         ui.Tabs
	folderSwitch gioanim.Switch[int]
	reader       reader
	toast        undoToast

	// overlay says which of drawer, dialog and sheet has the input.
	overlay overlay
	modal   modalInput
	drawer  drawer
	dialog  emptyDialog
	sheet   replySheet

	menu, sort, fetch ui.Button
	sortIcon          shape.Value
	sortWidth         gioanim.Resize
}

// motion is the spring of most things in the app.
var motion = gioanim.Spring(380*ms, 0.1)

var mailOrders = [...]struct {
	name string
	icon shape.Shape
}{byDate: {"Newest first", mailIcons.clock}, bySender: {"By sender", mailIcons.alphabet}, byHand: {"Your order", mailIcons.grip}}

// New returns an app whose folders hold sample mail.
func New() *App {
	a := new(App)
	for i := range a.folders {
		a.folders[i].name = folderNames[i]
		a.folders[i].setUp(sampleMail[i])
	}
	return a
}

// Drawer returns how much of the drawer was last drawn, and the time that its clock last showed.
func (a *App) Drawer() (width unit.Dp, clock time.Time) { return a.drawer.visibleWidth, a.drawer.clock }

// folder is the selected folder.
func (a *App) folder() *folder { return &a.folders[a.tabs.Selected] }

// Layout handles input and draws the app, as large as it may be.
func (a *App) Layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	a.update(gtx)
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()

	// What is behind an overlay is disabled, and the Scene keeps it moving all the same.
	behind := gtx
	if a.overlay != noOverlay {
		behind = gtx.Disabled()
	}
	a.reader.layout(behind, a.layoutFolders)

	macro := op.Record(gtx.Ops)
	page := clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops)
	a.toast.layout(behind)
	a.layoutOverlays(gtx)
	page.Pop()
	overlays := macro.Stop()
	// A shared element flies in a deferred layer, so meanwhile what covers it must be deferred too.
	if a.reader.screens.Moving() {
		op.Defer(gtx.Ops, overlays)
	} else {
		overlays.Add(gtx.Ops)
	}
	return D{Size: gtx.Constraints.Max}
}

func (a *App) update(gtx C) {
	for i := range a.folders {
		a.folders[i].updateFetch(gtx)
	}
	// Gio delivers only the keys that the last frame asked for, so whatever comes to the front asks at once.
	for again := true; again; {
		reading := a.reader.mail
		switch {
		case a.overlay != noOverlay:
			a.updateOverlay(gtx)
		case reading != nil:
			a.updateReader(gtx)
		default:
			a.updateFolders(gtx)
		}
		again = a.syncOverlay(gtx) || a.reader.mail != reading
	}
	if a.overlay == noOverlay {
		a.updateToast(gtx)
	}
}

func (a *App) updateFolders(gtx C) {
	a.tabs.Update(gtx)
	f := a.folder()
	if a.menu.Clicked(gtx) {
		a.modal.openFrom(gtx, &a.menu.Clickable)
		a.drawer.open(gtx)
	}
	if a.sort.Clicked(gtx) {
		f.toggleOrder(gtx)
	}
	if a.fetch.Clicked(gtx) {
		f.fetch(gtx)
	}
	f.updateOrder(gtx)
	for i, m := range f.visible {
		byKeys := gtx.Focused(&m.row.click)
		switch m.row.update(gtx) {
		case openRow:
			a.reader.open(gtx, m, byKeys)
		case archiveRow:
			a.archive(gtx, []*mail{m}, byKeys)
			return
		case rowAbove:
			f.focus(gtx, f.visible[max(i-1, 0)])
		case rowBelow:
			f.focus(gtx, f.visible[min(i+1, len(f.visible)-1)])
		}
	}
}

func (a *App) updateReader(gtx C) {
	r, m := &a.reader, a.reader.mail
	byKeys := r.focused(gtx)
	switch {
	case r.reply.Clicked(gtx):
		a.modal.openFrom(gtx, &r.reply.Clickable)
		a.sheet.open(gtx)
	case r.archive.Clicked(gtx) || ui.KeyPressed(gtx, key.Filter{Name: key.NameDeleteForward}):
		r.close()
		a.archive(gtx, []*mail{m}, byKeys)
	case r.wentBack(gtx):
		r.close()
		if byKeys {
			a.folder().focus(gtx, m)
		}
	}
}

// archive offers an Undo, which takes the focus from someone who is using the keyboard.
func (a *App) archive(gtx C, some []*mail, byKeys bool) {
	a.folder().setArchived(some, true)
	a.toast.show(gtx, fmt.Sprint(len(some), " archived"), archival{a.tabs.Selected, some})
	if byKeys {
		focusOn(gtx, &a.toast.undo.Clickable)
	}
}

// updateToast carries out an Undo, and takes the focus back from the toast.
func (a *App) updateToast(gtx C) {
	byKeys := gtx.Focused(&a.toast.undo.Clickable)
	last := a.toast.last
	f := &a.folders[last.folder]
	switch {
	case a.toast.undone(gtx):
		f.setArchived(last.mail, false)
		for _, m := range last.mail {
			m.row.swipe.To(gtx, f32.Point{}, motion)
		}
		if a.reader.mail == nil {
			a.tabs.Select(last.folder)
			f.reveal(gtx, last.mail[0])
		}
	case !a.toast.focusLeft(gtx):
		return
	}
	if !byKeys {
		return
	}
	switch next := f.nearest(last.mail[0]); {
	case a.reader.mail != nil:
		focusOn(gtx, &a.reader.back.Clickable)
	case next == nil || f != a.folder():
		focusOn(gtx, &a.fetch.Clickable)
	default:
		f.focus(gtx, next)
	}
}

// layoutFolders is the first screen. Its tabs push each other aside.
func (a *App) layoutFolders(gtx C) D {
	paint.FillShape(gtx.Ops, ui.Paper, clip.Rect{Max: gtx.Constraints.Max}.Op())
	push := gioanim.Slide(a.tabs.Direction, 0).Exit(gioanim.Slide(-a.tabs.Direction, 0)).With(motion)
	folders := func(gtx C) D {
		return a.folderSwitch.Layout(gtx, a.tabs.Selected, push, func(gtx C, tab int) D { return a.folders[tab].layout(gtx) })
	}
	hint := "Swipe a row to archive it, or drag its grip"
	if ui.IsNarrow(gtx) {
		hint = "Swipe or hold a row"
	}
	choice := ui.Row(8, layout.Rigid(a.tabs.Labelled(folderNames)), ui.Grow(ui.Blank), layout.Rigid(ui.Caption.Text(hint)))
	bar := ui.Pad(0, gutter, ui.Column(0, layout.Rigid(layout.Spacer{Height: 10}.Layout), layout.Rigid(a.toolbar), layout.Rigid(choice)))
	return centredColumn(ui.Column(4, layout.Rigid(bar), ui.Grow(folders)))(gtx)
}

func (a *App) toolbar(gtx C) D {
	f := a.folder()
	order := mailOrders[f.order]
	label := func(gtx C) D { return a.sortWidth.Layout(gtx, motion, ui.Strong.WithColor(ui.Indigo).Text(order.name)) }
	sort := ui.Row(6, layout.Rigid(mailIcon(a.sortIcon.To(gtx, order.icon, motion), 18, ui.Indigo)), layout.Rigid(label))
	fetch := func(gtx C) D {
		return gioanim.Transform{}.Rotate(f.spin(gtx)).Layout(gtx, mailIcon(mailIcons.refresh, 22, ui.White))
	}
	return ui.Row(8,
		layout.Rigid(roundButton(&a.menu, "Menu", color.NRGBA{}, mailIcon(mailIcons.menu, 22, ui.Ink))),
		ui.Grow(ui.Headline.Text("Mail")),
		layout.Rigid(a.sort.Shaped(ui.Lilac, 20, ui.Described("Sort", ui.Pad(10, 14, sort)))),
		layout.Rigid(roundButton(&a.fetch, "Fetch", ui.Indigo, fetch)),
	)(gtx)
}

// centredColumn centres a screen, and keeps its lines short enough to read.
func centredColumn(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.N.Layout(gtx, ui.MaxWidth(720, w)) }
}
