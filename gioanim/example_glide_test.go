package gioanim_test

import (
	"fmt"
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

var steady = gioanim.Tween(400*time.Millisecond, nil)

// inScene opens a window of 400 by 400 in virtual time, with a Scene around its content.
func inScene(content layout.Widget) *animtest.Window {
	var scene gioanim.Scene
	window := &animtest.Window{Size: image.Pt(400, 400), Rate: 100}
	window.Show(func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, content) })
	return window
}

// picture is a square widget that obeys its constraints.
func picture(side int) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := gtx.Constraints.Constrain(image.Pt(side, side))
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp("picture").Add(gtx.Ops)
		return layout.Dimensions{Size: size}
	}
}

// printPicture draws a frame, and prints where the picture is then and after 200 and 400 ms.
func printPicture(window *animtest.Window) {
	window.Frame()
	for range 3 {
		bounds, _ := window.Bounds("picture")
		fmt.Println(bounds)
		window.Run(200 * time.Millisecond)
	}
}

func ExampleGlide() {
	var glide gioanim.Glide
	corner, side := layout.NW, 100
	window := inScene(func(gtx layout.Context) layout.Dimensions {
		return corner.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return glide.Layout(gtx, steady, picture(side))
		})
	})
	corner, side = layout.SE, 200
	printPicture(window)
	// Output:
	// (0,0)-(100,100)
	// (100,100)-(250,250)
	// (200,200)-(400,400)
}

// The same key in two pages of a Switch is a shared element.
func ExampleGlides() {
	var (
		pages    gioanim.Switch[string]
		pictures gioanim.Glides[int]
	)
	const id = 7
	page := "list"
	window := inScene(func(gtx layout.Context) layout.Dimensions {
		return pages.Layout(gtx, page, gioanim.Slide(1, 0).With(steady), func(gtx layout.Context, page string) layout.Dimensions {
			corner, side := layout.SW, 40
			if page == "detail" {
				corner, side = layout.N, 400
			}
			return corner.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				return pictures.Layout(gtx, id, steady, picture(side))
			})
		})
	})
	page = "detail"
	printPicture(window)
	// Output:
	// (0,360)-(40,400)
	// (0,180)-(220,400)
	// (0,0)-(400,400)
}

func ExampleAnchor() {
	var glide gioanim.Glide
	list := layout.List{Axis: layout.Vertical}
	window := inScene(func(gtx layout.Context) layout.Dimensions {
		return list.Layout(gtx, 20, func(gtx layout.Context, i int) layout.Dimensions {
			return gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions {
				if i != 3 {
					return square(gtx)
				}
				return glide.Layout(gtx, steady, picture(100))
			})
		})
	})
	window.Scroll(f32.Pt(10, 10), f32.Pt(0, 250))
	bounds, _ := window.Bounds("picture")
	fmt.Println(bounds.Min, glide.Moving())
	// Output: (0,50) false
}

// Only the toolbar is searched for Glides, and they ignore its own movement.
func ExampleRegion() {
	var (
		toolbar      gioanim.Region
		glide        gioanim.Glide
		page, button layout.Inset
	)
	window := inScene(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return page.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return toolbar.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				return button.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, steady, picture(40)) })
			})
		})
	})
	page.Top, button.Left = 100, 50
	printPicture(window)
	// Output:
	// (0,100)-(40,140)
	// (25,100)-(65,140)
	// (50,100)-(90,140)
}

func ExampleCheckGlides() {
	if err := gioanim.CheckGlides(); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("Glides work with this Gio")
	// Output: Glides work with this Gio
}

func ExampleStay() {
	var pages gioanim.Switch[string]
	frames(4, func(gtx layout.Context, frame int) {
		over := gioanim.Fade().Exit(gioanim.Stay()).With(gioanim.Tween(100*time.Millisecond, nil))
		var drawn []string
		pages.Layout(gtx, []string{"old", "new"}[min(frame, 1)], over, func(gtx layout.Context, key string) layout.Dimensions {
			drawn = append(drawn, key)
			return square(gtx)
		})
		fmt.Println(drawn, pages.Progress("new"))
	})
	// Output:
	// [old] 0
	// [old new] 0
	// [old new] 0.5
	// [new] 1
}

func ExamplePresence_Hold() {
	var drawer gioanim.Presence
	open := true
	frames(5, func(gtx layout.Context, frame int) {
		switch frame {
		case 1:
			drawer.Hold(0.7)
		case 2:
			open = drawer.Release(-3)
		}
		drawer.Layout(gtx, open, gioanim.Slide(-1, 0).With(gioanim.Spring(300*time.Millisecond, 0)), square)
		fmt.Printf("%v %.1f\n", open, drawer.Progress())
	})
	// Output:
	// true 1.0
	// true 0.7
	// false 0.7
	// false 0.5
	// false 0.2
}

// navigator is a stack of pages, numbered by depth. Set transition whenever you set depth.
type navigator struct {
	pages      gioanim.Switch[int]
	transition gioanim.Transition
	swipe      gioanim.Drag
	depth      int
	// start lets a swipe catch the pages where they are.
	start float32
}

// swipeBack runs before the Switch. forward is 1 for left-to-right writing, and -1 for right-to-left.
func (n *navigator) swipeBack(gtx layout.Context, forward float32) {
	width, released := forward*float32(gtx.Constraints.Max.X), n.swipe.Released(gtx)
	if n.depth == 0 || !n.swipe.Dragging() && !released {
		n.start = n.pages.Progress(n.depth-1) - n.swipe.Value().X/width
		return
	}
	n.transition = gioanim.Stay().Exit(gioanim.Slide(forward, 0))
	n.pages.Hold(n.depth-1, n.start+n.swipe.Value().X/width)
	if released && n.pages.Release(n.swipe.Throw().Velocity.X/width) {
		n.depth--
	}
}

func (n *navigator) layout(gtx layout.Context, rightToLeft bool, page layout.ListElement) layout.Dimensions {
	forward, edge := float32(1), layout.W
	if rightToLeft {
		forward, edge = -1, layout.E
	}
	n.swipe.NoCoast = true
	n.swipeBack(gtx, forward)
	n.pages.Layout(gtx, n.depth, n.transition, page)
	return edge.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min.Y = gtx.Constraints.Max.Y
		return n.swipe.Handle(gtx, layout.Spacer{Width: 20}.Layout)
	})
}

// A swipe from the edge goes back a page.
func ExampleSwitch_Hold() {
	n := navigator{depth: 1}
	window := inScene(func(gtx layout.Context) layout.Dimensions {
		return n.layout(gtx, false, func(gtx layout.Context, _ int) layout.Dimensions { return picture(400)(gtx) })
	})
	finger := window.Touch(f32.Pt(5, 200))
	finger.MoveBy(f32.Pt(300, 0), time.Second).Hold(time.Second).Wait()
	fmt.Printf("%d %.2f\n", n.depth, n.pages.Progress(0))
	finger.Lift().Wait()
	window.Run(time.Second)
	fmt.Printf("%d %.2f\n", n.depth, n.pages.Progress(0))
	// Output:
	// 1 0.75
	// 0 1.00
}

// A scroll offset is limited by the view, so a layout at another size would change it for good.
func ExampleRehearsal() {
	const contentHeight = 1000
	var rehearsal gioanim.Rehearsal[int]
	offset := 700
	view := func(gtx layout.Context, height int) {
		rehearsal.Layout(gtx, &offset, func(layout.Context) layout.Dimensions {
			offset = min(offset, contentHeight-height)
			return layout.Dimensions{Size: image.Pt(100, height)}
		})
	}
	inScene(func(gtx layout.Context) layout.Dimensions {
		view(gtx, 900) // A container tries another size first.
		fmt.Println(offset)
		view(gtx, 200)
		fmt.Println(offset)
		return layout.Dimensions{}
	})
	// Output:
	// 100
	// 700
}
