package inbox

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	"github.com/brio-anim/brio/gioexample/ui"
)

// emptyDialog asks before a whole folder is archived. It opens over the drawer.
type emptyDialog struct {
	overlay.Dialog
	cancel, confirm ui.Button
}

func (d *emptyDialog) open(gtx C, opener *ui.Button) {
	d.Open, d.FocusFirst, d.FocusAfter, d.Scrim = true, handOn(gtx, opener, &d.cancel), nil, scrim
	d.Transition = gioanim.Fade().And(gioanim.Scale(0.85)).With(gioanim.Spring(320*ms, 0.3)).Exit(gioanim.Fade().With(ui.Tint))
}

func (a *App) updateDialog(gtx C) {
	switch d := &a.dialog; {
	case d.cancel.Clicked(gtx):
		d.Open = false
	case d.confirm.Clicked(gtx):
		undo := handOn(gtx, &d.confirm, &a.toast.undo)
		d.Open, d.FocusAfter = false, undo
		a.drawer.Open, a.drawer.FocusAfter = false, undo
		a.archive(gtx, a.folder().visible...)
	}
}

func (a *App) withDialog(page layout.Widget) layout.Widget {
	return func(gtx C) D { return a.dialog.Layout(gtx, page, a.dialogBody) }
}

func (a *App) dialogBody(gtx C) D {
	d := &a.dialog
	if menuFocused(gtx, &d.cancel, &d.confirm) {
		d.FocusAfter = &a.drawer.empty.Clickable
	}
	content := ui.Column(12,
		layout.Rigid(ui.Headline.Text("Empty this folder?")),
		layout.Rigid(ui.Body.Text("Its mail will be archived. You can undo that.")),
		layout.Rigid(ui.Row(8, ui.Grow(ui.Blank), layout.Rigid(d.cancel.Quiet("Cancel")), layout.Rigid(d.confirm.Pill(ui.Coral, ui.White, "Empty")))),
	)
	gtx.Constraints.Max.X -= 2 * gtx.Dp(gutter)
	return ui.MaxWidth(330, elevated(20, 20, ui.Surface(ui.White, 20, ui.Pad(20, 20, content))))(gtx)
}
