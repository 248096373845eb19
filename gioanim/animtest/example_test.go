package animtest_test

import (
	"fmt"
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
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

func ExampleWindow_Touch() {
	sheet := gioanim.Drag{Axis: gesture.Vertical}
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return sheet.Layout(gtx, layout.Spacer{}.Layout)
	})
	finger := w.Touch(f32.Pt(100, 100))
	finger.MoveBy(f32.Pt(0, 200), 400*time.Millisecond).Wait()
	fmt.Println(sheet.Value(), sheet.Dragging())
	finger.Hold(time.Second).Lift().Wait()
	fmt.Println(sheet.Value(), sheet.Dragging())
	// Output:
	// (0,200) true
	// (0,200) false
}

// Two fingers pinch at once. At ten frames a second, each frame gets many reports.
func ExampleFinger() {
	w := animtest.Window{Rate: 10}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		event.Op(gtx.Ops, &w)
		reports := map[pointer.ID]int{}
		for {
			e, ok := gtx.Event(pointer.Filter{Target: &w, Kinds: pointer.Drag})
			if !ok {
				break
			}
			if e := e.(pointer.Event); e.Kind == pointer.Drag {
				reports[e.PointerID]++
			}
		}
		fmt.Println(w.Elapsed(), reports)
		return layout.Dimensions{}
	})
	w.Touch(f32.Pt(100, 300)).MoveBy(f32.Pt(80, 0), 200*time.Millisecond).Lift()
	w.Touch(f32.Pt(300, 300)).MoveBy(f32.Pt(-80, 0), 200*time.Millisecond).Lift()
	w.RunUntilIdle(printer{})
	// Output:
	// 0s map[]
	// 100ms map[1:12 2:12]
	// 200ms map[1:13 2:13]
}

func ExampleWindow_Bounds() {
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		defer op.Offset(image.Pt(10, 20)).Push(gtx.Ops).Pop()
		defer clip.Rect{Max: image.Pt(100, 50)}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp("card").Add(gtx.Ops)
		return layout.Dimensions{}
	})
	fmt.Println(w.Bounds("card"))
	// Output: (10,20)-(110,70) true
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
