package overlay_test

import (
	"fmt"
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/overlay"
)

func ExampleDialog() {
	var (
		scene  gioanim.Scene
		dialog overlay.Dialog
	)
	page, body := box("page", 800, 600), box("body", 300, 200)
	w := new(animtest.Window)
	w.Show(func(gtx C) D {
		return scene.Layout(gtx, func(gtx C) D {
			if dialog.Dismissed(gtx) {
				fmt.Println("dismissed")
			}
			return dialog.Layout(gtx, page, body)
		})
	})

	dialog.Open = true
	w.Frame()
	w.Run(time.Second)
	fmt.Println(w.Bounds("body"))
	w.Key(key.NameEscape, 0)
	w.Run(time.Second)
	// Output:
	// (250,200)-(550,400) true
	// dismissed
}

func ExampleSheet() {
	var scene gioanim.Scene
	drawer := overlay.Sheet{Side: overlay.Start, Pull: true}
	page, body := box("page", 800, 600), box("body", 280, 600)
	w := new(animtest.Window)
	w.Show(func(gtx C) D { return scene.Layout(gtx, func(gtx C) D { return drawer.Layout(gtx, page, body) }) })

	w.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(200, 0), 300*time.Millisecond).Lift()
	w.Run(time.Second)
	fmt.Println(drawer.Open)
	// Output: true
}

func ExamplePopover() {
	var (
		scene gioanim.Scene
		menu  overlay.Popover
	)
	anchor, items := box("anchor", 800, 600), box("items", 150, 200)
	w := new(animtest.Window)
	w.Show(func(gtx C) D { return scene.Layout(gtx, func(gtx C) D { return menu.Layout(gtx, anchor, items) }) })

	// There is no room below the point, so the menu opens upward.
	menu.OpenAt(image.Pt(100, 550))
	w.Frame()
	w.Run(time.Second)
	fmt.Println(w.Bounds("items"))
	// Output: (100,350)-(250,550) true
}
