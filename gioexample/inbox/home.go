package inbox

import (
	"image/color"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

func (a *App) updateFolders(gtx C) {
	a.tabs.Update(gtx)
	f := a.folder()
	if a.menu.Clicked(gtx) {
		a.drawer.open(gtx, &a.menu)
	}
	if a.sort.button.Clicked(gtx) {
		a.sort.open(gtx, f.order)
	}
	if a.fetch.Clicked(gtx) {
		f.fetch(gtx)
	}
	if from, to, moved := f.list.Reordered(gtx); moved {
		a.reorder(gtx, from, to)
	}
	for _, m := range f.visible {
		switch m.row.update(gtx) {
		case openRow:
			a.opened, m.read = m, true
		case archiveRow:
			a.archive(gtx, m)
		}
	}
}

// layoutFolders is the first screen. Its tabs push each other aside.
func (a *App) layoutFolders(gtx C) D {
	push := gioanim.Slide(a.tabs.Direction, 0).Exit(gioanim.Slide(-a.tabs.Direction, 0)).With(motion)
	folders := func(gtx C) D {
		return a.folderSwitch.Layout(gtx, a.tabs.Selected, push, func(gtx C, tab int) D { return a.folders[tab].layout(gtx) })
	}
	hint := "Swipe a row to archive it, or drag its grip"
	if ui.IsNarrow(gtx) {
		hint = "Swipe a row"
	}
	choice := ui.Row(8, layout.Rigid(a.tabs.Labelled(folderNames)), ui.Grow(ui.Blank), layout.Rigid(ui.Caption.Text(hint)))
	bar := ui.Pad(0, gutter, ui.Column(0, layout.Rigid(layout.Spacer{Height: 10}.Layout), layout.Rigid(a.toolbar), layout.Rigid(choice)))
	return screen(ui.Column(4, layout.Rigid(bar), ui.Grow(a.toast.above(folders))))(gtx)
}

func (a *App) toolbar(gtx C) D {
	f := a.folder()
	fetch := func(gtx C) D {
		return gioanim.Transform{}.Rotate(f.spin(gtx)).Layout(gtx, mailIcon(mailIcons.refresh, 22, ui.White))
	}
	return ui.Row(8,
		layout.Rigid(roundButton(&a.menu, "Menu", color.NRGBA{}, mailIcon(mailIcons.menu, 22, ui.Ink))),
		ui.Grow(ui.Headline.Text("Mail")),
		layout.Rigid(func(gtx C) D { return a.sort.layout(gtx, f) }),
		layout.Rigid(roundButton(&a.fetch, "Fetch", ui.Indigo, fetch)),
	)(gtx)
}
