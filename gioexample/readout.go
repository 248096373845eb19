package main

import (
	"fmt"
	"image"
	"slices"
	"time"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
)

// readout shows the frame rate, the worst frame and a graph of recent frames.
// It only reads the frames that others ask for, so it never keeps the window awake.
type readout struct {
	deltas [32]time.Duration
	next   int
}

func (r *readout) of(scene *gioanim.Scene) layout.Widget {
	if delta := scene.RawDelta(); delta > 0 {
		r.deltas[r.next], r.next = delta, (r.next+1)%len(r.deltas)
	}
	text := "– fps"
	if stats := scene.Stats(); stats.FPS > 0 {
		// The worst frame stays for as long as its bar does.
		worst := max(stats.Worst, slices.Max(r.deltas[:]))
		text = fmt.Sprintf("%.0f fps, worst %d ms", stats.FPS, worst.Milliseconds())
	}
	return row(8, rigid(r.graph), rigid(caption.text(text)))
}

func (r *readout) graph(gtx C) D {
	const fullHeight = 80 * ms
	pitch, height := gtx.Dp(3), gtx.Dp(24)
	for i := range r.deltas {
		delta, c := r.deltas[(r.next+i)%len(r.deltas)], teal
		switch {
		case delta == 0:
			c = hairline
		case delta > 50*ms:
			c = coral
		}
		bar := max(gtx.Dp(2), int(time.Duration(height)*min(delta, fullHeight)/fullHeight))
		paint.FillShape(gtx.Ops, c, clip.Rect(image.Rect(i*pitch, height-bar, (i+1)*pitch-gtx.Dp(1), height)).Op())
	}
	return D{Size: image.Pt(len(r.deltas)*pitch, height)}
}
