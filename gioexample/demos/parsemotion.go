package demos

import (
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
)

type parseDemo struct {
	editor widget.Editor
	motion gioanim.Motion
	err    error
	x      gioanim.Float
	play   toggle
	paste  paster
	ready  bool
}

func (d *parseDemo) Layout(gtx C) D {
	if !d.ready {
		d.editor.SingleLine, d.ready = true, true
		d.editor.MaxLen = 20_000
		d.editor.SetText("spring(600ms, 0.3)")
	}
	if text, ok := d.paste.pasted(gtx); ok {
		d.editor.SetText(text)
	}
	for {
		e, ok := d.editor.Update(gtx)
		if !ok {
			break
		}
		if _, changed := e.(widget.ChangeEvent); changed {
			// It reads CSS's transition shorthand, and springs.
			d.motion, d.err = gioanim.ParseMotion(d.editor.Text())
		}
	}
	x := d.x.To(gtx, pick[float32](d.play.on(gtx), 1, 0), d.motion)

	result := lane("Your motion", indigo, x)
	if d.editor.Len() == 0 {
		result = sized(0, 56, label(12, muted, "No motion"))
	} else if d.editor.Len() == d.editor.MaxLen {
		result = sized(0, 56, label(12, coral, "The text is too long"))
	} else if d.err != nil {
		result = sized(0, 56, label(12, coral, d.err.Error()))
	}
	return stage(gtx, pad(24, column(d.field, result)),
		d.paste.text("Paste"), d.play.text("Try it"))
}

func (d *parseDemo) field(gtx C) D {
	input := material.Editor(theme, &d.editor, "300ms ease-out")
	dims := panel(white, 13, pad(10, sized(0, 20, input.Layout)))(gtx)
	return outline(gtx, gtx.Focused(&d.editor), dims)
}
