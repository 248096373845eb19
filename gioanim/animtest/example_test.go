package animtest_test

import (
	"fmt"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// printer stands in for a *testing.T.
type printer struct{}

func (printer) Helper()                           {}
func (printer) Fatalf(format string, args ...any) { fmt.Printf(format+"\n", args...) }

type drawer struct {
	button widget.Clickable
	target float32
	x      gioanim.Float
}

func (d *drawer) Layout(gtx layout.Context) layout.Dimensions {
	if d.button.Clicked(gtx) {
		d.target = 300 - d.target
	}
	d.x.To(gtx, d.target, gioanim.Tween(250*time.Millisecond, nil))
	return d.button.Layout(gtx, layout.Spacer{Width: 50, Height: 50}.Layout)
}

func ExampleWindow() {
	var d drawer
	w := animtest.Window{Rate: 100}
	w.Show(d.Layout)
	w.Click(f32.Pt(10, 10))
	fmt.Println(w.RunUntilIdle(printer{}), d.x.Value(), w.Run(time.Hour))
	// Output: 250ms 300 0
}

func ExampleCheckNoJumps() {
	animtest.CheckNoJumps(printer{}, 1500, func(w *animtest.Window) {
		var d drawer
		w.Show(d.Layout)
		w.Watch("x", d.x.Value)
		w.Click(f32.Pt(10, 10))
		w.Run(100 * time.Millisecond)
		w.Click(f32.Pt(10, 10))
		w.Run(time.Second)
	})
	fmt.Println("checked")
	// Output: checked
}

// This widget moves three pixels a frame, so it is faster on a faster display.
func ExampleCheckRates() {
	animtest.CheckRates(printer{}, 0.01, func(w *animtest.Window) {
		var x float32
		w.Show(func(gtx layout.Context) layout.Dimensions {
			x += 3
			gtx.Execute(op.InvalidateCmd{})
			return layout.Dimensions{}
		})
		w.Watch("x", func() float32 { return x })
		w.Run(time.Second)
	})
	// Output: animtest: x depends on the frame rate: after 41.67ms it is 6 at 24 Hz, but 66 at 480 Hz
}
