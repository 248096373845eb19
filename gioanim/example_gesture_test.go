package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// smallWindow shows a widget in a Scene of 400 by 400, in virtual time.
func smallWindow(w layout.Widget) *animtest.Window {
	window, scene := &animtest.Window{Size: image.Pt(400, 400)}, new(gioanim.Scene)
	window.Show(func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, w) })
	return window
}

func squareRow(gtx layout.Context, _ int) layout.Dimensions {
	return layout.Dimensions{Size: gtx.Constraints.Constrain(image.Pt(100, 100))}
}

// One finger opens a sheet, and goes on to scroll the list in it.
func ExampleScroller_Layout() {
	var scroller gioanim.Scroller
	list := layout.List{Axis: layout.Vertical}
	sheet := gioanim.Drag{Axis: gesture.Vertical, Max: f32.Pt(0, 300)}
	window := smallWindow(func(gtx layout.Context) layout.Dimensions {
		return sheet.From(f32.Pt(0, 200)).Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return scroller.Layout(gtx, &list, 50, squareRow)
		})
	})
	window.Touch(f32.Pt(50, 350)).MoveBy(f32.Pt(0, -250), time.Second).Wait()
	scrolled, _ := scroller.Offset()
	fmt.Println(sheet.Value(), scrolled)
	// Output: (0,0) 50
}

func ExampleScroller_RefreshStarted() {
	scroller, list := gioanim.Scroller{RefreshAt: 60}, layout.List{Axis: layout.Vertical}
	window := smallWindow(func(gtx layout.Context) layout.Dimensions {
		if scroller.RefreshStarted(gtx) {
			fmt.Println("fetch, and then call EndRefresh")
		}
		return scroller.Layout(gtx, &list, 50, squareRow)
	})
	window.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(0, 250), time.Second).Lift().Wait()
	window.Run(time.Second)
	fmt.Println(scroller.Stretch())
	// Output:
	// fetch, and then call EndRefresh
	// 60
}

// The handle stays where it is, and the program draws what the offset means.
func ExampleDrag_Handle() {
	splitter := gioanim.Drag{Max: f32.Pt(120, 0), HardStop: true}
	window := smallWindow(func(gtx layout.Context) layout.Dimensions { return splitter.Handle(gtx, square) })
	window.Drag(f32.Pt(10, 10), f32.Pt(300, 10), time.Second)
	fmt.Println(splitter.Value())
	// Output: (120,0)
}

func ExamplePager() {
	var pager gioanim.Pager
	window := smallWindow(func(gtx layout.Context) layout.Dimensions { return pager.Layout(gtx, 5, squareRow) })
	window.Drag(f32.Pt(300, 50), f32.Pt(200, 50), 50*time.Millisecond)
	fmt.Println(pager.Value(), pager.Page())
	// Output: 0.25 1
}

func ExampleList_Reordered() {
	chores := []string{"shop", "cook", "wash"}
	list := gioanim.List[string, string]{List: layout.List{Axis: layout.Vertical}}
	window := smallWindow(func(gtx layout.Context) layout.Dimensions {
		if from, to, ok := list.Reordered(gtx); ok {
			chore := chores[from]
			chores = slices.Insert(slices.Delete(chores, from, from+1), to, chore)
		}
		return list.Layout(gtx, chores, func(chore string) string { return chore }, func(gtx layout.Context, _ string) layout.Dimensions {
			return list.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return square(gtx) })
		})
	})
	window.Drag(f32.Pt(50, 50), f32.Pt(50, 150), time.Second)
	window.Run(time.Second)
	fmt.Println(chores)
	// Output: [cook shop wash]
}

// With a column more, the first cell narrows.
func ExampleGrid() {
	grid := gioanim.Grid[int, int]{Transition: gioanim.Fade().With(gioanim.Tween(100*time.Millisecond, nil))}
	frames(4, func(gtx layout.Context, frame int) {
		grid.Columns = 1 + min(frame, 1)
		width := 0
		grid.Layout(gtx, []int{1}, func(id int) int { return id }, func(gtx layout.Context, id int) layout.Dimensions {
			width = gtx.Constraints.Max.X
			return squareRow(gtx, id)
		})
		fmt.Print(width, " ")
	})
	// Output: 400 400 300 200
}

// A pager of your own: a flick turns one page, however hard it is.
func ExampleThrow() {
	const width, pages = 400, 5
	strip := gioanim.Drag{Min: f32.Pt(-width*(pages-1), 0)}
	strip.Aim = func(t gioanim.Throw) f32.Point {
		if t.Cancelled {
			return t.From
		}
		turn := math.Round(float64(t.Rest.X-t.From.X) / width)
		return t.From.Add(f32.Pt(width*float32(max(-1, min(turn, 1))), 0))
	}
	window := smallWindow(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints = layout.Exact(image.Pt(width*pages, 400))
		return strip.Layout(gtx, layout.Spacer{}.Layout)
	})
	for range 2 {
		window.Touch(f32.Pt(350, 200)).MoveBy(f32.Pt(-300, 0), 50*time.Millisecond).Lift().Wait()
		window.Run(time.Second)
		fmt.Println("page", -strip.Value().X/width)
	}
	// Output:
	// page 1
	// page 2
}

func ExampleZoom() {
	var zoom gioanim.Zoom
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions { return zoom.Layout(gtx, layout.Spacer{}.Layout) })

	w.Touch(f32.Pt(350, 300)).MoveBy(f32.Pt(-50, 0), time.Second).Hold(time.Second).Lift()
	w.Touch(f32.Pt(450, 300)).MoveBy(f32.Pt(50, 0), time.Second).Hold(time.Second).Lift()
	w.Run(2 * time.Second)
	fmt.Println(zoom.Scale())
	// Output: 2
}

func ExampleBoard() {
	var (
		scene gioanim.Scene
		board gioanim.Board[string, string]
	)
	columns := [][]string{{"write", "test"}, {"plan"}}
	card := func(gtx layout.Context, _ string) layout.Dimensions {
		return board.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return layout.Spacer{Height: 50}.Layout(gtx) })
	}
	column := func(i int) layout.FlexChild {
		return layout.Flexed(1, func(gtx layout.Context) layout.Dimensions {
			return board.List(i).Layout(gtx, columns[i], func(name string) string { return name }, card)
		})
	}
	lists := func(gtx layout.Context) layout.Dimensions { return layout.Flex{}.Layout(gtx, column(0), column(1)) }
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if m, ok := board.Moved(gtx); ok {
			fmt.Printf("%+v\n", m)
		}
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return board.Layout(gtx, lists, card) })
	})

	w.Drag(f32.Pt(200, 25), f32.Pt(600, 100), time.Second)
	w.Run(time.Second)
	// Output: {FromList:0 From:0 ToList:1 To:1}
}

// The neighbours of a carousel's page peek in, and the last page comes before the first.
func ExamplePager_carousel() {
	pager := gioanim.Pager{PageLength: 200, Gap: 10, Loop: true}
	frames(1, func(gtx layout.Context, _ int) {
		pager.Layout(gtx, 5, func(gtx layout.Context, page int) layout.Dimensions {
			fmt.Println("page", page, "is at", pager.FromCenter())
			return square(gtx)
		})
	})
	// Output:
	// page 4 is at -1
	// page 0 is at 0
	// page 1 is at 1
}

// A header stays at the top while its section scrolls.
func ExampleList_sticky() {
	list := gioanim.List[int, int]{List: layout.List{Axis: layout.Vertical}, Sticky: func(id int) bool { return id == 0 }}
	list.Position.First = 3
	frames(2, func(gtx layout.Context, _ int) {
		list.Layout(gtx, []int{0, 1, 2, 3, 4, 5, 6, 7}, func(id int) int { return id }, squareRow)
	})
	header, _ := list.KeyBounds(0)
	fmt.Println(list.Position.First, header.Min)
	// Output: 3 (0,0)
}
