package ui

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

// FrameMeter shows the frame rate, the worst frame and a graph of recent frames.
// It only reads the frames that others ask for, so it never keeps the window awake.
type FrameMeter struct {
	// deltas is a ring of frame times, whose oldest is at next.
	deltas [32]time.Duration
	next   int
}

// Widget adds the scene's latest frame to the graph, and returns the meter. Call it once a frame.
func (m *FrameMeter) Widget(scene *gioanim.Scene) layout.Widget {
	if delta := scene.RawDelta(); delta > 0 {
		m.deltas[m.next], m.next = delta, (m.next+1)%len(m.deltas)
	}
	text := "– fps"
	if stats := scene.Stats(); stats.FPS > 0 {
		// The worst frame stays for as long as its bar does.
		worst := max(stats.Worst, slices.Max(m.deltas[:]))
		text = fmt.Sprintf("%.0f fps, worst %d ms", stats.FPS, worst.Milliseconds())
	}
	// The graph gives way to the longest text.
	graph := func(gtx C) D { return m.graph(gtx, gtx.Constraints.Max.X-gtx.Dp(135)) }
	return Row(8, layout.Rigid(graph), layout.Rigid(Caption.Text(text)))
}

// graph draws as many of the latest frames as fit a width.
func (m *FrameMeter) graph(gtx C, width int) D {
	const fullHeight = 80 * ms
	pitch, height := gtx.Dp(3), gtx.Dp(24)
	bars := max(0, min(width/pitch, len(m.deltas)))
	for i := range bars {
		delta, c := m.deltas[(m.next+len(m.deltas)-bars+i)%len(m.deltas)], Teal
		switch {
		case delta == 0:
			c = Hairline
		case delta > 50*ms:
			c = Coral
		}
		bar := max(gtx.Dp(2), int(time.Duration(height)*min(delta, fullHeight)/fullHeight))
		paint.FillShape(gtx.Ops, c, clip.Rect(image.Rect(i*pitch, height-bar, (i+1)*pitch-gtx.Dp(1), height)).Op())
	}
	return D{Size: image.Pt(bars*pitch, height)}
}
