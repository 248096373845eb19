// Package inbox is a small mail app, made with brio's exported API.
//
// In each frame an [App] applies input to plain state, and then lays that state out.
// Its gioanim fields animate the difference.
//
// A nav.Stack holds its two screens: the folders, each a list of rows, and the reader, which
// shows one mail. A mail's card, avatar and sender are shared elements, which fly between the
// two. The drawer, the dialog, the reply sheet and the sort menu are overlays. The toast offers Undo.
package inbox

import (
	"time"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/nav"
	"github.com/brio-anim/brio/gioexample/ui"
)

type (
	// C is what every widget takes.
	C = layout.Context
	// D is what every widget returns.
	D = layout.Dimensions
)

const ms = time.Millisecond

var (
	// motion is the spring of most things in the app.
	motion       = gioanim.Spring(380*ms, 0.1)
	screenMotion = gioanim.Spring(420*ms, 0)
	scrim        = ui.Faded(ui.Ink, 0.6)
)

// App is the mail app. Make one with [New].
type App struct {
	// opened is the mail in the reader, or nil. shown is what it was in the last frame.
	opened, shown *mail
	// screens has nil as the key of the folders.
	screens nav.Stack[*mail]
	// region keeps the shared elements' work away from the rest of the window.
	region gioanim.Region

	folders      [3]folder
	tabs         ui.Tabs
	folderSwitch gioanim.Switch[int]
	menu, fetch  ui.Button

	drawer drawer
	dialog emptyDialog
	sheet  replySheet
	sort   sortMenu
	toast  undoToast
}

// New returns an app whose folders hold sample mail.
func New() *App {
	a := new(App)
	for i := range a.folders {
		a.folders[i].setUp(i)
	}
	a.screens.Push = gioanim.Transition{}.With(screenMotion)
	a.screens.Pop = a.screens.Push
	return a
}

// folder is the selected folder.
func (a *App) folder() *folder { return &a.folders[a.tabs.Selected] }

// covered reports whether an overlay has the input.
func (a *App) covered() bool { return a.dialog.Open || a.drawer.Open || a.sheet.Open || a.sort.Open }

// Layout handles input and draws the app, as large as it may be.
func (a *App) Layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	a.update(gtx)
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, a)
	defer blurOnPress(gtx, a)
	return a.withDialog(a.withDrawer(a.withSheet(a.page)))(gtx)
}

// update gives the input to whatever is in front.
func (a *App) update(gtx C) {
	for i := range a.folders {
		a.folders[i].updateFetch(gtx)
	}
	switch {
	case a.dialog.Open:
		a.updateDialog(gtx)
	case a.drawer.Open:
		a.updateDrawer(gtx)
	case a.sheet.Open:
		a.sheet.update(gtx)
	case a.sort.Open:
		a.sort.update(gtx, a.folder())
	case a.opened == nil:
		a.updateFolders(gtx)
	}
	// Gio delivers only the keys that the last frame asked for, so what has just come to the front asks at once.
	if !a.covered() {
		a.updateToast(gtx)
		if a.opened != nil {
			a.updateReader(gtx)
		}
	}
	a.followScreen(gtx)
}

// followScreen takes the focus along when the screen has changed, whatever changed it.
func (a *App) followScreen(gtx C) {
	left := a.shown
	a.shown = a.opened
	switch {
	case left == a.opened || !byKeys(gtx):
	case a.opened != nil:
		focusOn(gtx, &a.opened.reader.back.Clickable)
	case !left.archived: // Otherwise Undo has the focus.
		a.folder().focus(gtx, left)
	}
}

// page is all that lies under the overlays.
func (a *App) page(gtx C) D {
	keys := []*mail{nil, a.opened}
	if a.opened == nil {
		keys = keys[:1]
	}
	dims := a.region.Layout(gtx, func(gtx C) D {
		return a.screens.Layout(gtx, keys, func(gtx C, m *mail) D {
			if m == nil {
				return a.layoutFolders(gtx)
			}
			return m.layoutReader(gtx)
		})
	})

	macro := op.Record(gtx.Ops)
	page := clip.Rect{Max: dims.Size}.Push(gtx.Ops)
	a.toast.layout(gtx, a.covered())
	page.Pop()
	toast := macro.Stop()
	// A shared element flies in a deferred layer, so meanwhile what covers it must be deferred too.
	if a.screens.Moving() {
		op.Defer(gtx.Ops, toast)
	} else {
		toast.Add(gtx.Ops)
	}
	return dims
}
