package demos

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/tween"
)

type refreshDemo struct {
	list    layout.List
	scroll  gioanim.Scroller
	spin    gioanim.Loop
	loading tween.Stopwatch
	newest  int
	start   button
}

func (d *refreshDemo) Layout(gtx C) D {
	if d.start.Clicked(gtx) {
		d.list.ScrollTo(0)
		d.scroll.StartRefresh(gtx)
	}
	return stage(gtx, d.rows, d.start.text("Refresh"))
}

func (d *refreshDemo) rows(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	d.list.Axis, d.scroll.RefreshAt = layout.Vertical, 56
	d.scroll.Bounce, d.scroll.MouseDrag = true, true
	dims := d.scroll.Layout(gtx, &d.list, 8, func(gtx C, i int) D {
		return entry(d.newest + i)(gtx)
	})
	// A second's wait stands for the work.
	if d.scroll.RefreshStarted(gtx) {
		d.loading.Seek(gtx.Now, 0)
		d.loading.Play(gtx.Now)
	}
	const wait = time.Second
	if d.scroll.Refreshing() &&
		gioanim.Remaining(gtx, &d.loading, wait, wait) == 0 {
		d.newest += len(planets) - 1
		d.scroll.EndRefresh(gtx)
	}
	d.indicator(gtx, d.scroll.Stretch())
	return dims
}

var arc = shape.Must(shape.Parse(
	"M12 2a10 10 0 010 20 10 10 0 010-20z", "0 0 24 24"))

// The indicator is drawn in the room that the pull has opened.
func (d *refreshDemo) indicator(gtx C, room int) {
	if room <= 0 {
		return
	}
	var turn float32
	if d.scroll.Refreshing() {
		turn = d.spin.Phase(gtx, 700*ms, 0)
	}
	length := 0.8 * min(1, float32(room)/px(gtx, 56))
	gtx.Constraints.Min.Y, gtx.Constraints.Max.Y = room, room
	arc.Trim(turn, turn+length).Stroke(gtx, 26, 3, indigo)
}
