package pages

import (
	"strings"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

// install says how to get brio, and leads to its manual.
type install struct {
	copy       copyButton
	manual     ui.Button
	openManual func()
}

// installLines are those of the README.
const installLines = demos.InstallLine + "\ngo mod tidy"

func (s *install) layout(gtx C) D {
	note := "brio is not published. Point your module at a clone, as above."
	buttons := []layout.FlexChild{layout.Rigid(s.copy.widget("the lines to install", func() string { return installLines + "\n" }))}
	if s.openManual == nil {
		note += " The manual starts at its README.md."
	} else {
		if s.manual.Clicked(gtx) {
			s.openManual()
		}
		face := ui.MaxWidth(66, ui.FixedHeight(28, ui.Centred(ui.Small.WithColor(ui.Night).Text("Manual"))))
		buttons = append(buttons, layout.Rigid(s.manual.Shaped(ui.Periwinkle, 8, face)))
	}
	code, small := ui.Code.WithColor(brioCode), ui.Caption.WithColor(ui.Periwinkle)
	code.Size, small.MaxLines = 12, 0
	box := func(text string) layout.Widget {
		return ui.Surface(ui.Dusk, 10, ui.FullWidth(ui.Pad(6, 10, code.Text(text))))
	}
	if gtx.Constraints.Max.X < gtx.Dp(550) {
		folded := strings.Replace(installLines, "-replace ", "-replace \\\n", 1)
		return ui.Column(8, layout.Rigid(box(folded)), layout.Rigid(small.Text(note)), layout.Rigid(ui.Row(8, buttons...)))(gtx)
	}
	return ui.Column(6, layout.Rigid(ui.Row(8, ui.Grow(box(installLines)), layout.Rigid(ui.Row(6, buttons...)))), layout.Rigid(small.Text(note)))(gtx)
}
