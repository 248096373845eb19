package pages

import (
	"io"
	"strings"

	"gioui.org/io/clipboard"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
)

// copyButton puts a text on the clipboard, and says so for a moment.
type copyButton struct {
	ui.Button
	sinceCopy tween.Stopwatch
}

func (b *copyButton) widget(name, text string) layout.Widget {
	const moment = 1500 * ms
	return func(gtx C) D {
		if b.Clicked(gtx) {
			gtx.Execute(clipboard.WriteCmd{Type: "application/text", Data: io.NopCloser(strings.NewReader(text))})
			b.sinceCopy.Seek(gtx.Now, 0)
			b.sinceCopy.Play(gtx.Now)
		}
		label, fill := "Copy", ui.Indigo
		if b.sinceCopy.Playing() && gioanim.Remaining(gtx, &b.sinceCopy, moment, moment) > 0 {
			label, fill = "Copied", ui.Teal
		}
		face := ui.Centred(ui.Small.WithColor(ui.White).Text(label))
		return b.Shaped(fill, 8, ui.Described("Copy "+name, ui.MaxWidth(58, ui.FixedHeight(28, face))))(gtx)
	}
}
