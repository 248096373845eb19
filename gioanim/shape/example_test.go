package shape_test

import (
	"fmt"
	"image/color"
	"time"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

var ink = color.NRGBA{A: 0xff}

// once lays a widget out in a window with room to spare, and prints its size.
func once(widget layout.Widget) {
	new(animtest.Window).Show(func(gtx layout.Context) layout.Dimensions {
		return layout.NW.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			dims := widget(gtx)
			fmt.Println(dims.Size)
			return dims
		})
	})
}

func ExampleParse() {
	flag := shape.Must(shape.Parse(`d="M0 0h30L20 10l10 10H0z"`, "0 0 30 20"))
	once(func(gtx layout.Context) layout.Dimensions { return flag.Fill(gtx, 48, ink) })

	_, err := shape.Parse("M200-200h560v-560z", "0 0 24 24")
	fmt.Println(err)
	// Output:
	// (48,32)
	// shape: the path covers {200 -760 560 560}, which is outside its view box, {0 0 24 24}
}

// An icon is drawn as its file paints it, or not at all.
func ExampleShape_Layout() {
	alert := shape.Must(shape.Parse(`<svg viewBox="0 0 24 24">
		<circle cx="12" cy="12" r="10" fill="gold"/>
		<path d="M12 7v6m0 4h0" stroke="currentColor" stroke-width="2" stroke-linecap="round"/>
	</svg>`, ""))
	once(func(gtx layout.Context) layout.Dimensions { return alert.Layout(gtx, 24, ink) })

	_, err := shape.Parse(`<svg viewBox="0 0 24 24"><text>!</text></svg>`, "")
	fmt.Println(err)
	// Output:
	// (24,24)
	// shape: line 1, <text>: text is not supported; convert it to paths
}

func ExampleNew() {
	wave, err := tween.NewPath(tween.Point{Y: 5}, tween.CubeTo(tween.Point{X: 20, Y: -10}, tween.Point{X: 20, Y: 20}, tween.Point{X: 40, Y: 5}))
	if err != nil {
		panic(err)
	}
	s := shape.Must(shape.New(wave, shape.Box{Width: 40, Height: 10}))
	once(func(gtx layout.Context) layout.Dimensions { return s.Stroke(gtx, 120, 2, ink) })
	// Output: (120,30)
}

func ExampleParseIconVG() {
	stop := shape.Must(shape.ParseIconVG(icons.AVStop))
	once(func(gtx layout.Context) layout.Dimensions { return stop.Fill(gtx, 24, ink) })
	fmt.Printf("%.0f\n", stop.Path().Length())
	// Output:
	// (24,24)
	// 96
}

func ExampleShape_EvenOdd() {
	// Both squares run clockwise, so without EvenOdd there would be no hole.
	frame := shape.Must(shape.Parse("M2 2h20v20H2z M8 8h8v8H8z", "0 0 24 24")).EvenOdd()
	once(func(gtx layout.Context) layout.Dimensions { return frame.Fill(gtx, 24, ink) })
	// Output: (24,24)
}

// A check mark draws itself.
func ExampleShape_Trim() {
	check := shape.Must(shape.Parse("M4 12l5 5L20 6", "0 0 24 24"))
	var drawn gioanim.Float
	w := animtest.Window{Rate: 20}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		progress := drawn.From(0).To(gtx, 1, gioanim.Tween(200*time.Millisecond, ease.Linear))
		fmt.Printf("%.2f ", progress)
		return check.Trim(0, progress).Stroke(gtx, 24, 2, ink)
	})
	w.Run(time.Second)
	// Output: 0.00 0.25 0.50 0.75 1.00
}

// Play turns into pause.
func ExampleValue() {
	play := shape.Must(shape.Parse("M7 4l13 8-13 8z", "0 0 24 24"))
	pause := shape.Must(shape.Parse("M6 4h4v16H6z M14 4h4v16h-4z", "0 0 24 24"))

	var icon shape.Value
	target := play
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return icon.To(gtx, target, gioanim.Spring(300*time.Millisecond, 0.2)).Fill(gtx, 24, ink)
	})
	target = pause
	w.Frame()
	fmt.Println(icon.Moving())
	w.Run(time.Second)
	fmt.Println(icon.Moving())
	// Output:
	// true
	// false
}

// A menu turns into an arrow as far as a drawer is open.
func ExampleMorph() {
	menu := shape.Must(shape.Parse("M4 6h16M4 12h16M4 18h16", "0 0 24 24"))
	arrow := shape.Must(shape.Parse("M12 4l-8 8M4 12h16M4 12l8 8", "0 0 24 24"))
	morph := shape.NewMorph(menu, arrow)

	const open = 0.4
	once(func(gtx layout.Context) layout.Dimensions { return morph.At(open).Stroke(gtx, 24, 2, ink) })
	// Output: (24,24)
}
