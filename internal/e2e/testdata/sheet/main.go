// Sheet is a list in a bottom sheet. It reports their offsets on its output and in its title.
package main

import (
	"fmt"
	"image"
	"image/color"
	"os"

	"gioui.org/app"
	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
)

var (
	sheet    = gioanim.Drag{Axis: gesture.Vertical, Max: f32.Pt(0, 300), Snaps: []f32.Point{{}, {Y: 300}}}
	scroller gioanim.Scroller
	list     = layout.List{Axis: layout.Vertical}
)

func row(gtx layout.Context, i int) layout.Dimensions {
	size := image.Pt(gtx.Constraints.Max.X, 40)
	paint.FillShape(gtx.Ops, color.NRGBA{R: uint8(i % 2 * 200), B: 255, A: 255}, clip.Rect{Max: size}.Op())
	return layout.Dimensions{Size: size}
}

func content(gtx layout.Context) layout.Dimensions {
	return sheet.From(sheet.Max).Layout(gtx, func(gtx layout.Context) layout.Dimensions { return scroller.Layout(gtx, &list, 100, row) })
}

func main() {
	go func() {
		window, ops, scene, last := new(app.Window), new(op.Ops), new(gioanim.Scene), ""
		window.Option(app.Size(640, 480), app.Decorated(false))
		for {
			switch e := window.Event().(type) {
			case app.DestroyEvent:
				os.Exit(0)
			case app.FrameEvent:
				scene.Layout(app.NewContext(ops, e), content)
				e.Frame(ops)
				scrolled, _ := scroller.Offset()
				if state := fmt.Sprintf("sheet %.1f list %d", sheet.Value().Y, scrolled); state != last {
					last = state
					fmt.Println(state)
					window.Option(app.Title(state))
				}
			}
		}
	}()
	app.Main()
}
