package inbox

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

// emptyDialog asks before a whole folder is archived.
type emptyDialog struct {
	open     bool
	presence gioanim.Presence
	// scrim is the openness, which fades out after the dialog closes.
	scrim           gioanim.Float
	cancel, confirm ui.Button
}

func (a *App) updateDialog(gtx C) {
	d := &a.dialog
	a.modal.cycleFocus(gtx, &d.cancel.Clickable, &d.confirm.Clickable)
	switch {
	case a.modal.dismissed(gtx) || d.cancel.Clicked(gtx):
		d.open = false
	case d.confirm.Clicked(gtx):
		d.open = false
		a.archive(gtx, a.folder().visible, false)
		a.modal.opener = &a.toast.undo.Clickable
	}
}

// openness goes from 0 to 1 as the dialog opens.
func (d *emptyDialog) openness(gtx C) float32 {
	if d.open {
		// The drawer has dimmed the page already, and it must not lighten in between.
		d.scrim.Jump(1)
		return 1
	}
	return d.scrim.To(gtx, 0, gioanim.Motion{})
}

func (d *emptyDialog) layout(gtx C) {
	content := ui.Column(12,
		layout.Rigid(ui.Headline.Text("Empty this folder?")),
		layout.Rigid(ui.Body.Text("Its mail will be archived. You can undo that.")),
		layout.Rigid(ui.Row(8, ui.Grow(ui.Blank), layout.Rigid(d.cancel.Quiet("Cancel")), layout.Rigid(d.confirm.Pill(ui.Coral, ui.White, "Empty")))),
	)
	pop := gioanim.Fade().And(gioanim.Scale(0.85)).With(gioanim.Spring(320*ms, 0.3)).Exit(gioanim.Fade().With(ui.Tint))
	layout.Center.Layout(gtx, func(gtx C) D {
		box := elevated(20, 20, blockPointer(d, ui.Surface(ui.White, 20, ui.Pad(20, 20, content))))
		return d.presence.Layout(gtx, d.open, pop, ui.MaxWidth(330, box))
	})
}
