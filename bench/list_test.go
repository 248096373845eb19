package bench

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// The rows draw nothing, so these are the lists' own costs.
func emptyRow(layout.Context, int) layout.Dimensions {
	return layout.Dimensions{Size: image.Pt(800, 40)}
}

func counting(n int) []int {
	items := make([]int, n, n+1)
	for i := range items {
		items[i] = i
	}
	return items
}

// keyedList draws a List that is scrolled to its middle, editing the items before each frame.
func keyedList(size int, edit func(items []int) []int) func(int) float64 {
	items := counting(size)
	list := gioanim.List[int, int]{List: layout.List{Axis: layout.Vertical, Position: layout.Position{First: size / 2}}}
	draw := new(window).drawing(inScene(func(gtx layout.Context) layout.Dimensions {
		items = edit(items)
		return list.Layout(gtx, items, func(id int) int { return id }, emptyRow)
	}))
	draw(4)
	return draw
}

func plainList(w *window, size int) func(int) float64 {
	list := layout.List{Axis: layout.Vertical, Position: layout.Position{First: size / 2}}
	return w.drawing(func(gtx layout.Context) layout.Dimensions {
		defer func() { w.result = float64(list.Position.First*40 + list.Position.Offset) }()
		return list.Layout(gtx, size, emptyRow)
	})
}

func scroller(w *window, size int) func(int) float64 {
	var s gioanim.Scroller
	list := layout.List{Axis: layout.Vertical, Position: layout.Position{First: size / 2}}
	return w.drawing(inScene(func(gtx layout.Context) layout.Dimensions {
		defer func() { w.result = float64(list.Position.First*40 + list.Position.Offset) }()
		return s.Layout(gtx, &list, size, emptyRow)
	}))
}

// BenchmarkList has a plain layout.List as its peer.
func BenchmarkList(b *testing.B) {
	for _, size := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint("n=", size), func(b *testing.B) {
			pair(b, plainList(new(window), size), keyedList(size, func(items []int) []int { return items }))
		})
	}
}

// wheeled turns the wheel before each frame of a list.
func wheeled(list func(*window, int) func(int) float64) func(int) float64 {
	w := new(window)
	draw := list(w, 1_000_000)
	draw(2)
	return func(n int) float64 {
		for range n {
			w.router.Queue(pointer.Event{Kind: pointer.Scroll, Position: f32.Pt(9, 9), Scroll: f32.Pt(0, float32(27*(flip(w.frame)/50-1)))})
			draw(1)
		}
		return w.result
	}
}

func BenchmarkScrolling(b *testing.B) { pair(b, wheeled(plainList), wheeled(scroller)) }

func TestScrollingPairAgrees(t *testing.T) {
	plain, own := wheeled(plainList), wheeled(scroller)
	for range 40 {
		tu.Equal(t, "scrolled", own(1), plain(1))
	}
	tu.Equal(t, "it has moved", own(3) != own(3), true)
}

func BenchmarkListEdit(b *testing.B) {
	const size = 100_000
	const middle = size / 2
	alone(b, "append", keyedList(size, func(items []int) []int {
		if len(items) > size {
			return items[:size]
		}
		return append(items, size)
	}))
	alone(b, "nearMove", keyedList(size, func(items []int) []int {
		items[middle+1], items[middle+5] = items[middle+5], items[middle+1]
		return items
	}))
	// The worst case: every item before the view changes its index, and a row in view goes to the far end.
	alone(b, "farMove", keyedList(size, func(items []int) []int {
		items[0], items[middle+5], items[size-1] = items[size-1], items[0], items[middle+5]
		return items
	}))
}
