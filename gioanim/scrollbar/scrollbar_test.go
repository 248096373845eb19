package scrollbar_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/scrollbar"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// spy notes where the bar is asked to draw its thumb.
type spy struct {
	*scrollbar.Bar
	start, end float32
}

func (s *spy) Layout(gtx layout.Context, axis layout.Axis, start, end float32) float32 {
	s.start, s.end = start, end
	return s.Bar.Layout(gtx, axis, start, end)
}

// feed is a list of 400 by 400, with a bar.
type feed struct {
	*animtest.Window
	gioanim.Scroller
	list    layout.List
	bar     spy
	breadth int
}

func newFeed(axis layout.Axis, rows int, length func(int) int) *feed {
	f := &feed{Window: &animtest.Window{Size: image.Pt(400, 400)}, list: layout.List{Axis: axis}, bar: spy{Bar: scrollbar.New(material.NewTheme())}}
	f.Bar = &f.bar
	f.Show(func(gtx layout.Context) layout.Dimensions {
		return f.Layout(gtx, &f.list, rows, func(gtx layout.Context, i int) layout.Dimensions {
			f.breadth = axis.Convert(gtx.Constraints.Max).Y
			return layout.Dimensions{Size: axis.Convert(image.Pt(length(i), f.breadth))}
		})
	})
	return f
}

func even(int) int { return 40 }

func TestTheThumbMovesByPixelsAndKeepsItsLength(t *testing.T) {
	f := newFeed(layout.Vertical, 50, even)
	for scrolled := float32(7); scrolled < 1600; scrolled += 7 {
		f.Scroll(f32.Pt(50, 50), f32.Pt(0, 7))
		tu.Near(t, "its start", f.bar.start, scrolled/2000, 1e-6)
		tu.Near(t, "its length", f.bar.end-f.bar.start, 0.2, 1e-6)
	}
}

func TestTheThumbReachesBothEndsOfUnevenRows(t *testing.T) {
	f := newFeed(layout.Vertical, 50, func(i int) int { return 20 + i*i%7*30 })
	tu.Equal(t, "at the start", f.bar.start, 0)
	f.Scroll(f32.Pt(50, 50), f32.Pt(0, 1e5))
	tu.Near(t, "at the end", f.bar.end, 1, 1e-6)
}

func TestTheThumbIsDraggedThroughAMillionRows(t *testing.T) {
	for _, axis := range []layout.Axis{layout.Vertical, layout.Horizontal} {
		f := newFeed(axis, 1_000_000, even)
		at := func(along float32) f32.Point { return axis.FConvert(f32.Pt(along, 395)) }
		f.Press(at(20))
		f.Move(at(201), time.Second)
		f.RunUntilIdle(t)
		tu.Near(t, "halfway", float64(f.list.Position.First), 500_000, 3000)
		f.Move(at(500), time.Second)
		f.RunUntilIdle(t)
		tu.Equal(t, "at the end", f.list.Position.First, 999_990)
		f.Move(at(-50), 100*time.Millisecond)
		f.Release()
		f.RunUntilIdle(t)
		tu.Equal(t, "at the start", [2]int{f.list.Position.First, f.list.Position.Offset}, [2]int{})
	}
}

func TestAFingerOnTheThumbMovesOnlyThat(t *testing.T) {
	f := newFeed(layout.Vertical, 50, even)
	f.Touch(f32.Pt(395, 20)).MoveBy(f32.Pt(0, 100), time.Second).Lift()
	f.RunUntilIdle(t)
	scrolled, _ := f.Offset()
	tu.Near(t, "scrolled", float64(scrolled), 500, 12)
}

func TestTheBarTakesRoomUnlessItLiesOverTheRows(t *testing.T) {
	f := newFeed(layout.Vertical, 5, even)
	tu.Equal(t, "beside them, and not drawn for so few", fmt.Sprint(f.breadth, f.bar.end), "390 0")
	f.bar.AnchorStrategy = material.Overlay
	f.Frame()
	tu.Equal(t, "over them", f.breadth, 400)
}

func Example() {
	var list gioanim.List[int, int]
	list.Axis, list.Scroller.Bar = layout.Vertical, scrollbar.New(material.NewTheme())
	items := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}

	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return list.Layout(gtx, items, func(id int) int { return id }, func(gtx layout.Context, _ int) layout.Dimensions {
			return layout.Spacer{Height: 200}.Layout(gtx)
		})
	})
	w.Drag(f32.Pt(795, 50), f32.Pt(795, 600), time.Second)
	w.Run(time.Second)
	fmt.Println("first row in view:", items[list.Position.First])
	// Output: first row in view: 7
}
