package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

func ExampleLocator() {
	var (
		scene   gioanim.Scene
		locator gioanim.Locator
	)
	new(animtest.Window).Show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return layout.Center.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				return locator.Layout(gtx, layout.Spacer{Width: 100, Height: 50}.Layout)
			})
		})
	})
	fmt.Println(locator.Bounds())
	// Output: (350,275)-(450,325) true
}

func ExampleInert() {
	var (
		inert  gioanim.Inert
		button widget.Clickable
	)
	saving := true
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if button.Clicked(gtx) {
			fmt.Println("clicked while saving:", saving)
		}
		return inert.Layout(gtx, saving, func(gtx layout.Context) layout.Dimensions { return button.Layout(gtx, layout.Spacer{}.Layout) })
	})
	w.Click(f32.Pt(10, 10))
	saving = false
	w.Frame()
	w.Click(f32.Pt(10, 10))
	// Output: clicked while saving: false
}

func ExampleCustom() {
	iris := gioanim.Custom(func(gtx layout.Context, progress float32, content op.CallOp) {
		size := gtx.Constraints.Max
		radius := int(float64(progress) * math.Hypot(float64(size.X), float64(size.Y)) / 2)
		defer clip.Ellipse(image.Rectangle{}.Add(size.Div(2)).Inset(-radius)).Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
		fmt.Println("radius:", radius)
	})
	presence := gioanim.Presence{Appear: true}
	w := &animtest.Window{Rate: 2}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return presence.Layout(gtx, true, iris.With(gioanim.Tween(time.Second, nil).CatchUp()), layout.Spacer{}.Layout)
	})
	w.Run(2 * time.Second)
	// Output:
	// radius: 0
	// radius: 250
}

func ExampleClaim() {
	var (
		scene        gioanim.Scene
		search, menu gioanim.Claim
	)
	menuOpen, menuHasIt, searchHasIt := false, false, false
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			if menuOpen {
				menuHasIt, _ = menu.Make(gtx, "Escape")
			}
			searchHasIt, _ = search.Make(gtx, "Escape")
			return layout.Dimensions{}
		})
	})
	menuOpen = true
	w.Frame()
	fmt.Println(menuHasIt, searchHasIt)
	// Output: true false
}

func ExampleValues() {
	var widths gioanim.Values[string, gioanim.Float]
	votes := map[string]float32{"tea": 10}
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		for name, count := range votes {
			fmt.Println(name, widths.Of(gtx, name).From(0).To(gtx, count, gioanim.Motion{}))
		}
		return layout.Dimensions{}
	})
	// Output: tea 0
}

func ExampleFloats() {
	var (
		bars    gioanim.Floats
		heights []float32
	)
	data := []float32{4}
	w := &animtest.Window{Rate: 100}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		heights = bars.To(gtx, data, gioanim.Tween(time.Second, nil))
		return layout.Dimensions{}
	})
	data = append(data, 8)
	w.Frame()
	w.Run(500 * time.Millisecond)
	fmt.Println(heights, bars.Len())
	// Output: [4 4] 1.5
}
