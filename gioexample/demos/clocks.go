package demos

import (
	"fmt"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
)

type clocksDemo struct {
	watch tween.Stopwatch
	start button
}

func (d *clocksDemo) Layout(gtx C) D {
	if d.start.Clicked(gtx) {
		d.watch.Seek(gtx.Now, 0)
		d.watch.Play(gtx.Now)
	}
	// Clocks keep real time through a stall, and wake the window
	// only as often as you say that they change.
	now := gioanim.Now(gtx, time.Second)
	left := gioanim.Remaining(gtx, &d.watch, 5*time.Second, 20*ms)

	seconds := float32(left.Seconds())
	return stage(gtx, pad(24, column(
		label(44, ink, now.Format(time.TimeOnly)),
		lane(fmt.Sprintf("%.1f s left", seconds), coral, 1-seconds/5),
	)), d.start.text("Count down"))
}
