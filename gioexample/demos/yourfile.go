package demos

import (
	"fmt"
	"strings"

	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioanim/lottie"
	"github.com/brio-anim/brio/gioanim/shape"
)

type fileDemo struct {
	icon   *shape.Shape
	player lottie.Player
	err    error
	paste  paster
	replay button
}

// Each parser gives a right picture, or the cause of its refusal.
func (d *fileDemo) load(text string) {
	d.icon, d.player = nil, lottie.Player{}
	if strings.HasPrefix(strings.TrimLeft(text, "\uFEFF \t\r\n"), "{") {
		d.player.Animation, d.err = lottie.Parse([]byte(text))
		return
	}
	icon, err := shape.Parse(text, "")
	if err != nil && !strings.Contains(text, "<") {
		err = fmt.Errorf("not an SVG or a Lottie file (%w)", err)
	}
	d.icon, d.err = &icon, err
}

func (d *fileDemo) Layout(gtx C) D {
	ctrlV := key.Filter{Name: "V", Required: key.ModShortcut}
	if presses(gtx, ctrlV) > 0 {
		d.paste.Click()
	}
	if text, ok := d.paste.pasted(gtx); ok {
		d.load(text)
	}
	if d.replay.Clicked(gtx) {
		d.player.PlayBetween(gtx, "", "")
	}
	picture, paste := pad(16, d.picture), d.paste.text("Paste a file")
	if d.player.Animation == nil {
		return stage(gtx, picture, paste)
	}
	return stage(gtx, picture, paste, d.replay.text("Replay"))
}

func (d *fileDemo) picture(gtx C) D {
	switch {
	case d.err != nil:
		return label(13, coral, d.err.Error())(gtx)
	case d.icon != nil:
		return d.icon.Layout(gtx, 200, ink)
	case d.player.Animation != nil:
		return d.player.Layout(gtx)
	}
	return label(14, muted, "Your picture shows here.")(gtx)
}
