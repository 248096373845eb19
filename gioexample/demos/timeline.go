package demos

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

type timelineDemo struct {
	player  gioanim.Player
	heights [7]float32
	reverse button
	built   bool
	err     error
}

// A timeline writes to plain fields, and can be played both ways.
func (d *timelineDemo) build() {
	pop := tween.Timing{Duration: 500 * ms, Ease: ease.OutBack}
	var bars []tween.Clip
	for i := range d.heights {
		rise := tween.Float[float32]{To: float32(40 + 18*i), Timing: pop}
		bars = append(bars, rise.Track(&d.heights[i]))
	}
	wave := tween.Stagger{Gap: 90 * ms}.Of(bars...)
	d.player.Timeline, d.err = tween.NewTimeline(wave)
	d.built = true
}

func (d *timelineDemo) Layout(gtx C) D {
	if !d.built {
		d.build()
	}
	if d.err != nil {
		return label(12, coral, d.err.Error())(gtx)
	}
	if d.reverse.Clicked(gtx) {
		d.player.Reverse(gtx)
	}
	d.player.Update(gtx)

	var bars []layout.Widget
	for i, height := range d.heights {
		bars = append(bars,
			sized(24, unit.Dp(24+height), panel(hue(i), 12, empty)))
	}
	return stage(gtx, row(bars...), d.reverse.text("Turn round"))
}
