package pixels

import (
	"image"
	"image/color"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// stripe is a row that is 40 pixels along the list's axis. It is its own key.
type stripe struct {
	color   color.NRGBA
	breadth int
}

type stripes struct {
	gioanim.List[stripe, stripe]
	window *animtest.Window
	rows   []stripe
}

func showStripes(list layout.List, transition gioanim.Transition, rows ...stripe) *stripes {
	s := &stripes{rows: rows}
	s.List.List, s.Transition = list, transition.With(linear)
	s.window = show(func(gtx layout.Context) layout.Dimensions {
		return s.Layout(gtx, s.rows, func(row stripe) stripe { return row }, func(gtx layout.Context, row stripe) layout.Dimensions {
			size := s.Axis.Convert(image.Pt(40, row.breadth))
			return block(row.color, size.X, size.Y)(gtx)
		})
	})
	return s
}

func (s *stripes) edit(rows ...stripe) {
	s.rows = rows
	s.window.Frame()
}

// area is a rectangle given along the list's axis, and then across it.
func (s *stripes) area(start, end, left, right int) image.Rectangle {
	return image.Rectangle{Min: s.Axis.Convert(image.Pt(start, left)), Max: s.Axis.Convert(image.Pt(end, right))}
}

func onBothAxes(t *testing.T, test func(t *testing.T, axis layout.Axis)) {
	for _, axis := range []layout.Axis{layout.Horizontal, layout.Vertical} {
		t.Run(axis.String(), func(t *testing.T) { test(t, axis) })
	}
}

func TestListAlignsAndSpacesRows(t *testing.T) {
	onBothAxes(t, func(t *testing.T, axis layout.Axis) {
		for alignment, left := range map[layout.Alignment]int{layout.Start: 0, layout.Middle: 30, layout.End: 60} {
			s := showStripes(layout.List{Axis: axis, Alignment: alignment, Gap: 10}, gioanim.Transition{}, stripe{red, 100}, stripe{blue, 40})
			p := look(t, s.window)
			p.fills(red, s.area(0, 40, 0, 100))
			p.fills(blue, s.area(50, 90, left, left+40))
		}
	})
}

func TestRowsExpandAndFadeByDefault(t *testing.T) {
	onBothAxes(t, func(t *testing.T, axis layout.Axis) {
		first, middle, last := stripe{red, 60}, stripe{black, 60}, stripe{blue, 60}
		s := showStripes(layout.List{Axis: axis}, gioanim.Transition{}, first, last)
		quarterShown := func() {
			t.Helper()
			p := look(t, s.window)
			p.fills(red, s.area(0, 40, 0, 60))
			p.fills(over(black, 0.25, white), s.area(40, 50, 0, 60))
			p.fills(blue, s.area(50, 90, 0, 60))
		}
		s.edit(first, middle, last)
		s.window.Run(250 * ms)
		quarterShown()
		s.window.RunUntilIdle(t)
		s.edit(first, last)
		s.window.Run(750 * ms)
		quarterShown()
	})
}

func TestARowLeavesByTheListsTransitionUnderTheOthers(t *testing.T) {
	first, middle, last := stripe{red, 80}, stripe{green, 80}, stripe{blue, 20}
	s := showStripes(layout.List{Axis: layout.Vertical, Gap: 8}, gioanim.Slide(1, 0), first, middle, last)
	s.edit(first, last)
	s.window.Run(250 * ms)
	p := look(t, s.window)
	p.fills(green, image.Rect(20, 48, 80, 88))
	p.fills(blue, image.Rect(0, 84, 20, 124))

	s = showStripes(layout.List{Axis: layout.Vertical}, gioanim.Fade(), middle, first)
	s.edit(first)
	s.window.Run(500 * ms)
	look(t, s.window).fills(red, image.Rect(0, 20, 80, 60))
}

func TestAWideRowIsWholeWhileItLeaves(t *testing.T) {
	s := showStripes(layout.List{Axis: layout.Vertical}, gioanim.Expand(layout.Vertical), stripe{red, 40}, stripe{blue, 120})
	s.edit(stripe{red, 40})
	s.window.Run(500 * ms)
	look(t, s.window).fills(blue, image.Rect(0, 40, 120, 60))
}

func TestListClipsToItsView(t *testing.T) {
	rows := []stripe{{red, 60}, {black, 1}, {black, 2}, {black, 3}, {black, 4}, {blue, 60}, {green, 60}}
	list := layout.List{Axis: layout.Vertical, Position: layout.Position{Offset: 10}}
	p := look(t, showStripes(list, gioanim.Transition{}, rows...).window)
	p.fills(red, image.Rect(0, 0, 60, 30))
	p.fills(blue, image.Rect(0, 190, 60, 200))
	p.fills(green, image.Rectangle{})
}

func TestGlidingRowsShowNoSeam(t *testing.T) {
	for name, transition := range map[string]gioanim.Transition{"Expand": gioanim.Expand(layout.Vertical), "Fade": gioanim.Fade()} {
		t.Run(name, func(t *testing.T) {
			rows := []stripe{{black, 20}, {black, 21}, {black, 22}, {black, 23}, {black, 24}, {black, 25}}
			s := showStripes(layout.List{Axis: layout.Vertical}, transition, rows...)
			top := 0
			if name == "Fade" {
				top = 40 // The first row is seen through.
			}
			for _, edited := range [][]stripe{rows[1:], rows} {
				s.edit(edited...)
				for range 12 {
					s.window.Run(70 * ms) // Each step ends on another part of a pixel.
					p := look(t, s.window)
					for y := top; y < 200; y++ {
						p.pixel(10, y, black)
					}
				}
				s.window.RunUntilIdle(t)
			}
		})
	}
}
