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
	ready  bool
}

func (d *parseDemo) Layout(gtx C) D {
	if !d.ready {
		d.editor.SingleLine, d.ready = true, true
		d.editor.SetText("spring(600ms, 0.3)")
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
	if d.err != nil && d.editor.Len() > 0 {
		result = sized(0, 56, label(12, coral, d.err.Error()))
	}
	input := material.Editor(Theme, &d.editor, "300ms ease-out")
	field := panel(white, 10, pad(10, sized(0, 20, input.Layout)))
	form := pad(24, column(field, result))
	return stage(gtx, form, d.play.text("Try it"))
}
