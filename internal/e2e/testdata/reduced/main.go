//go:build js

// Reduced paints its window red while motion is reduced, and otherwise blue.
package main

import (
	"fmt"
	"image/color"
	"syscall/js"

	"gioui.org/app"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/system"
)

func main() {
	window, ops, scene, page := new(app.Window), new(op.Ops), new(gioanim.Scene), js.Global()
	wakes := 0
	watcher := system.Watch(func() {
		wakes++
		page.Set("wakes", wakes)
		window.Invalidate()
	})
	page.Set("atStart", fmt.Sprint(watcher.ReducedMotion(), watcher.Err()))
	page.Set("stopWatching", js.FuncOf(func(js.Value, []js.Value) any {
		watcher.Stop()
		return nil
	}))
	for {
		if e, isFrame := window.Event().(app.FrameEvent); isFrame {
			scene.Layout(app.NewContext(ops, e), fill)
			e.Frame(ops)
		}
	}
}

func fill(gtx layout.Context) layout.Dimensions {
	shade := color.NRGBA{B: 255, A: 255}
	if gioanim.ReducedMotion(gtx) {
		shade = color.NRGBA{R: 255, A: 255}
	}
	paint.Fill(gtx.Ops, shade)
	return layout.Dimensions{Size: gtx.Constraints.Max}
}
