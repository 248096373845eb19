package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// album is a grid of squares at least 100 pixels wide.
type album struct {
	gioanim.Grid[int, item]
	*stage
	items   []item
	laidOut int
}

func newAlbum(s *stage, n int) *album {
	a := &album{stage: s, items: numbered(n)}
	a.Transition = gioanim.Fade().With(linear)
	s.show(func(gtx layout.Context) {
		a.Columns, a.laidOut = gtx.Constraints.Max.X/100, 0
		a.Layout(gtx, a.items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			a.laidOut++
			return labelled(gtx, strconv.Itoa(it.id), gtx.Constraints.Min.X, gtx.Constraints.Min.X)
		})
	})
	return a
}

func (a *album) cell(id int) image.Rectangle {
	bounds, _ := a.Bounds(strconv.Itoa(id))
	return bounds
}

func squareAt(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }

func TestCellsReflowAroundEdits(t *testing.T) {
	a := newAlbum(phone(100, 1), 100_000)
	tu.Equal(t, "cells laid out", a.laidOut, 28)
	a.items = slices.Insert(slices.Delete(a.items, 9, 10), 0, item{id: -1})
	a.Frame()
	tu.Equal(t, "at the edit", a.cell(3), squareAt(300, 0, 100))
	a.Run(500 * ms)
	tu.Equal(t, "a cell that wraps, one that enters and one that leaves",
		[3]image.Rectangle{a.cell(3), a.cell(-1), a.cell(9)}, [3]image.Rectangle{squareAt(150, 50, 100), squareAt(0, 0, 100), squareAt(100, 200, 100)})
	a.RunUntilIdle(t)
	tu.Equal(t, "at rest", a.cell(3) == squareAt(0, 100, 100) && !a.shows("9"), true)
}

func TestAGridFollowsAResizeAndGlidesToNewColumns(t *testing.T) {
	a := newAlbum(phone(100, 1), 1000)
	a.Size.X = 480
	a.Frame()
	tu.Equal(t, "with the same columns", a.cell(5) == squareAt(120, 120, 120) && a.Idle(), true)
	a.Size.X = 500
	a.Frame()
	tu.Equal(t, "with one more", a.cell(5), squareAt(120, 120, 120))
	a.Run(500 * ms)
	tu.Equal(t, "halfway", a.cell(5), squareAt(60, 110, 110))
	a.RunUntilIdle(t)
	tu.Equal(t, "at rest", a.cell(5), squareAt(0, 100, 100))
}

func TestAReflowingCellIsLaidOutAtBothWidthsWithItsInput(t *testing.T) {
	grid := gioanim.Grid[int, item]{Columns: 2, Transition: gioanim.Fade().With(linear)}
	s, items := phone(100, 1), numbered(1)
	var widths []int
	s.show(func(gtx layout.Context) {
		widths = nil
		grid.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions {
			if gtx.Enabled() {
				widths = append(widths, gtx.Constraints.Min.X)
			}
			return layout.Dimensions{Size: image.Pt(gtx.Constraints.Min.X, 100)}
		})
	})
	grid.Columns = 4
	s.Frame()
	tu.Equal(t, "enabled layouts at the change", fmt.Sprint(widths), "[100 200]")
	s.Run(500 * ms)
	tu.Equal(t, "halfway", fmt.Sprint(widths), "[100 150]")
}

func TestAScrolledGridKeepsItsPlace(t *testing.T) {
	a := newAlbum(phone(100, 1), 1000)
	a.Scroll(middle, f32.Pt(0, 5030))
	tu.Equal(t, "scrolled", a.cell(200), squareAt(0, -30, 100))
	a.Size.X = 500
	a.Frame()
	a.RunUntilIdle(t)
	tu.Equal(t, "with other columns", a.cell(200), squareAt(0, -30, 100))
	a.items = a.items[10:]
	a.Frame()
	tu.Equal(t, "with two lines fewer above", a.cell(200) == squareAt(0, -30, 100) && a.Idle(), true)
	a.do(func(gtx layout.Context) { a.ScrollToKey(gtx, 502, layout.End, linear) })
	a.Run(300 * ms)
	a.Size.X = 400
	a.RunUntilIdle(t)
	tu.Equal(t, "sought", a.cell(502), squareAt(0, 500, 100))
}

func TestAGridEndsShowingExactlyItsData(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		a := newAlbum(phone(60, 1), rapid.IntRange(0, 80).Draw(rt, "items"))
		a.Transition, a.Gap = gioanim.Transition{}.With(drawMotion(rt)), rapid.IntRange(0, 8).Draw(rt, "gap")
		for id := range 10 {
			switch at := rapid.IntRange(0, len(a.items)).Draw(rt, "at"); rapid.IntRange(0, 4).Draw(rt, "change") {
			case 0:
				a.items = slices.Insert(a.items, at, item{id: 100 + id})
			case 1:
				a.items = slices.Delete(a.items, at, rapid.IntRange(at, len(a.items)).Draw(rt, "to"))
			case 2:
				a.items = rapid.Permutation(a.items).Draw(rt, "order")
			case 3:
				a.Size.X = rapid.IntRange(50, 700).Draw(rt, "width")
			default:
				a.Scroll(f32.Pt(5, 5), f32.Pt(0, float32(rapid.IntRange(-500, 500).Draw(rt, "scroll"))))
			}
			a.Frame()
			a.Run(90 * ms)
		}
		a.RunUntilIdle(rt)
		still := newAlbum(phone(60, 1), 0)
		still.scene.ReducedMotion, still.items, still.Size, still.Gap = true, a.items, a.Size, a.Gap
		still.Frame()
		still.Position = a.Position
		still.Frame()
		for id := range 110 {
			if shown := a.cell(id); shown.Max.Y > 0 && shown.Min.Y < 600 || still.cell(id).Overlaps(image.Rect(0, 0, 700, 600)) {
				tu.Equal(rt, "a cell", shown, still.cell(id))
			}
		}
	})
}

func TestGridKeepsItsPlaceThereAndBack(t *testing.T) {
	a := newAlbum(phone(60, 1), 1000)
	a.Position.First = 50
	a.Frame()
	for range 5 {
		for _, w := range []int{500, 600, 700, 600, 500, 400, 300, 400} {
			a.Size.X = w
			a.Run(20 * ms)
			a.Frame()
		}
	}
	a.RunUntilIdle(t)
	tu.Near(t, "the first line", float64(a.Position.First), 50, 1)
}
