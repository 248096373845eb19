package pages

import (
	"io"

	"gioui.org/io/clipboard"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
)

// copyButton puts a text on the clipboard, and says for a moment whether that worked.
type copyButton struct {
	ui.Button
	// answer is set while the system has yet to say whether it took the text.
	answer      <-chan bool
	copied      bool
	sinceAnswer tween.Stopwatch
}

func (b *copyButton) widget(name string, text func() string) layout.Widget {
	return func(gtx C) D {
		b.update(gtx, text)
		const moment = 1500 * ms
		label, fill := "Copy", ui.Indigo
		switch {
		case !b.sinceAnswer.Playing() || gioanim.Remaining(gtx, &b.sinceAnswer, moment, moment) == 0:
		case b.copied:
			label, fill = "Copied", ui.Teal
		default:
			label, fill = "Refused", ui.Coral
		}
		face := ui.Centred(ui.Small.WithColor(ui.White).Text(label))
		return b.Shaped(fill, 8, ui.Described("Copy "+name, ui.MaxWidth(58, ui.FixedHeight(28, face))))(gtx)
	}
}

func (b *copyButton) update(gtx C, text func() string) {
	if b.Clicked(gtx) {
		b.answer, b.sinceAnswer = writeClipboard(gtx, text()), tween.Stopwatch{}
	}
	select {
	case b.copied = <-b.answer:
		b.answer = nil
		b.sinceAnswer.Play(gtx.Now)
	default:
		if b.answer != nil {
			gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(50 * ms)})
		}
	}
}

// pasteButton reads the clipboard, for a visitor who has no keys to do that with.
type pasteButton struct{ ui.Button }

// pasted returns the clipboard's text, once it has come.
func (b *pasteButton) pasted(gtx C) (text string, ok bool) {
	if b.Clicked(gtx) {
		gtx.Execute(clipboard.ReadCmd{Tag: b})
	}
	e, _ := gtx.Event(transfer.TargetFilter{Target: b, Type: "application/text"})
	if e, ok := e.(transfer.DataEvent); ok {
		data, err := io.ReadAll(e.Open())
		return string(data), err == nil && len(data) > 0
	}
	return "", false
}
