package gioanim_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAFlightsDepartingCopyTakesNoClicks(t *testing.T) {
	// The button that departs is on the left of the shared element, and the one that arrives on its right.
	// Both are polled outside their pages, where only a cover keeps a click from them.
	for _, wait := range []time.Duration{50 * ms, 500 * ms, 800 * ms} {
		var (
			pages   gioanim.Switch[int]
			g       gioanim.Glide
			buttons [2]widget.Clickable
			clicks  [2]int
		)
		s, shown := sceneStage(), 0
		s.show(func(gtx layout.Context) {
			for i := range buttons {
				if buttons[i].Clicked(gtx) {
					clicks[i]++
				}
			}
			pages.Layout(gtx, shown, gioanim.Fade().With(linear), func(gtx layout.Context, i int) layout.Dimensions {
				moved := op.Offset(image.Pt(0, 400*i)).Push(gtx.Ops)
				g.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
					defer op.Offset(image.Pt(100*i, 0)).Push(gtx.Ops).Pop()
					buttons[i].Layout(gtx, box(fmt.Sprint("button ", i)))
					return layout.Dimensions{Size: image.Pt(200, 100)}
				})
				moved.Pop()
				return layout.Dimensions{Size: gtx.Constraints.Max}
			})
		})
		s.Click(s.where(t, "button 0"))
		tu.Equal(t, "clicks before the flight", clicks, [2]int{1, 0})
		shown = 1
		s.Frame()
		s.Run(wait)
		s.Click(s.where(t, "button 0"))
		s.Click(s.where(t, "button 1"))
		tu.Equal(t, fmt.Sprint("clicks after ", wait), clicks, [2]int{1, 1})
	}
}
