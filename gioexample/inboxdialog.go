package main

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

// emptyDialog asks before a whole folder is archived.
type emptyDialog struct {
	open            bool
	presence        gioanim.Presence
	shade           gioanim.Float
	cancel, confirm button
}

func (p *inboxPage) updateDialog(gtx C) {
	d := &p.dialog
	p.modal.cycle(gtx, &d.cancel.Clickable, &d.confirm.Clickable)
	switch {
	case p.modal.dismissed(gtx) || d.cancel.Clicked(gtx):
		d.open = false
	case d.confirm.Clicked(gtx):
		d.open = false
		p.archive(gtx, p.folder().mail, false)
		p.modal.opener = &p.toast.undo.Clickable
	}
}

// depth goes from 0 to 1 as the dialog opens.
func (d *emptyDialog) depth(gtx C) float32 {
	if d.open {
		// The drawer has dimmed the page already, and it must not lighten in between.
		d.shade.Jump(1)
		return 1
	}
	return d.shade.To(gtx, 0, gioanim.Motion{})
}

func (d *emptyDialog) layout(gtx C) {
	content := column(12,
		rigid(headline.text("Empty this folder?")),
		rigid(body.text("Its mail will be archived. You can undo that.")),
		rigid(row(8, grow(fill), rigid(d.cancel.quiet("Cancel")), rigid(d.confirm.pill(coral, white, "Empty")))),
	)
	pop := gioanim.Fade().And(gioanim.Scale(0.85)).With(gioanim.Spring(320*ms, 0.3)).Exit(gioanim.Fade().With(tint))
	layout.Center.Layout(gtx, func(gtx C) D {
		return d.presence.Layout(gtx, d.open, pop, within(330, elevated(20, 20, solid(d, surface(white, 20, pad(20, 20, content))))))
	})
}
