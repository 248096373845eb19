package overlay_test

import (
	"fmt"
	"image"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// drawer is a sheet whose body is length long, above a page that is one button.
type drawer struct {
	*screen
	overlay.Sheet
	length int
	page   button
}

func newDrawer(rate float64, sheet overlay.Sheet) *drawer {
	d := &drawer{Sheet: sheet, length: 200}
	page := func(gtx C) D { d.page.poll(gtx); return d.page.Layout(gtx, box("page", 400, 600)) }
	d.screen = show(rate, func(gtx C) D { return d.Layout(gtx, page, box("body", d.length, d.length)) })
	return d
}

func TestASheetComesFromEachSideAndIsDraggedShut(t *testing.T) {
	left, right := image.Rect(0, 0, 200, 600), image.Rect(200, 0, 400, 600)
	for _, c := range []struct {
		side      overlay.Side
		direction system.TextDirection
		want      image.Rectangle
		out       f32.Point
	}{
		{overlay.Bottom, system.LTR, image.Rect(0, 400, 400, 600), f32.Pt(0, 1)}, {overlay.Top, system.RTL, image.Rect(0, 0, 400, 200), f32.Pt(0, -1)},
		{overlay.Start, system.LTR, left, f32.Pt(-1, 0)}, {overlay.Start, system.RTL, right, f32.Pt(1, 0)},
		{overlay.End, system.LTR, right, f32.Pt(1, 0)}, {overlay.End, system.RTL, left, f32.Pt(-1, 0)},
	} {
		eachRate(t, func(t *testing.T, rate float64) {
			d := newDrawer(rate, overlay.Sheet{Side: c.side, Pull: true})
			d.direction = c.direction
			d.do(t, func(C) { d.Open = true })
			tu.Equal(t, "open", d.area("body"), c.want)
			centre := layout.FPt(c.want.Min.Add(c.want.Max)).Div(2)
			finger := d.Touch(centre)
			finger.MoveBy(c.out.Mul(-50), 100*ms).Wait()
			tu.Equal(t, "pulled the wrong way", d.area("body"), c.want)
			finger.MoveBy(c.out.Mul(60), 100*ms).Wait()
			tu.Equal(t, "under the finger", d.area("body"), c.want.Add(c.out.Mul(60).Round()))
			finger.Hold(100 * ms).Lift()
			d.RunUntilIdle(t)
			tu.Equal(t, "let go early", d.area("body"), c.want)
			d.Drag(centre, centre.Add(c.out.Mul(60)), 60*ms)
			d.RunUntilIdle(t)
			tu.Equal(t, "flung shut", !d.Open && d.area("body").Empty() && d.Dismissed(C{}), true)

			edge := centre.Add(c.out.Mul(95))
			d.Click(edge)
			tu.Equal(t, "clicks at the edge", d.page.clicks, 1)
			finger = d.Touch(edge)
			finger.MoveBy(c.out.Mul(-150), 300*ms).Wait()
			tu.Equal(t, "pulled from the edge", d.area("body"), c.want.Add(c.out.Mul(50).Round()))
			finger.Cancel()
			d.RunUntilIdle(t)
			tu.Equal(t, "open after a cancel", d.Open || !d.area("body").Empty(), false)
			d.Touch(edge).MoveBy(c.out.Mul(-80), 60*ms).Lift()
			d.Stall(100 * ms)
			d.RunUntilIdle(t)
			tu.Equal(t, "flung open within one frame", d.Open && d.area("body") == c.want && d.page.clicks == 1, true)
		})
	}
}

func TestASheetFollowsItsBodyAndTheWindow(t *testing.T) {
	d := newDrawer(60, overlay.Sheet{Open: true})
	d.RunUntilIdle(t)
	top := 400
	d.OnFrame = func(*op.Ops) {
		area := d.area("body")
		tu.Equal(t, "the body reaches the edge", area.Max.Y >= d.Size.Y, true)
		tu.Near(t, "its step", float64(area.Min.Y), float64(top), 40)
		top = area.Min.Y
	}
	for _, d.length = range []int{400, 150} {
		d.do(t, nil)
		tu.Equal(t, "its area", d.area("body"), image.Rect(0, 600-d.length, 400, 600))
	}
	for _, d.Size.Y = range []int{300, 100, 600} {
		top = max(0, d.Size.Y-150)
		d.Frame()
	}
}

func TestASheetRestsAtItsStops(t *testing.T) {
	eachRate(t, func(t *testing.T, rate float64) {
		d := newDrawer(rate, overlay.Sheet{Stops: []unit.Dp{100, 300}})
		d.length = 500
		d.do(t, func(C) { d.Open = true })
		tu.Equal(t, "at first", d.area("body").Min.Y, 500)
		d.Touch(f32.Pt(200, 550)).MoveBy(f32.Pt(0, -170), sec).Hold(sec).Lift()
		d.RunUntilIdle(t)
		tu.Equal(t, "dragged", [2]int{d.area("body").Min.Y, d.Stop}, [2]int{300, 1})
		d.Scroll(f32.Pt(200, 550), f32.Pt(0, 10))
		d.RunUntilIdle(t)
		tu.Equal(t, "by the wheel", [2]int{d.area("body").Min.Y, d.Stop}, [2]int{100, 2})
		d.do(t, func(C) { d.Stop = 0 })
		tu.Equal(t, "set", d.area("body").Min.Y, 500)
	})
}

func TestAModelessSheetLeavesThePageItsInput(t *testing.T) {
	d := newDrawer(60, overlay.Sheet{Modeless: true})
	d.do(t, func(gtx C) { gtx.Execute(key.FocusCmd{Tag: &d.page.Clickable}) })
	d.do(t, func(C) { d.Open = true })
	d.Click(f32.Pt(200, 100))
	d.Click(f32.Pt(200, 500))
	d.press(key.NameReturn)
	tu.Equal(t, "clicks, and whether it is open", fmt.Sprint(d.page.clicks, d.Open), "2 true")
	d.press(key.NameEscape)
	tu.Equal(t, "closed, with the focus where it was", !d.Open && d.focused(&d.page.Clickable), true)
}

func TestASheetThatIsClosedUnderAFingerGoes(t *testing.T) {
	d := newDrawer(60, overlay.Sheet{Open: true})
	d.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, 30), 100*ms).Wait()
	d.do(t, func(C) { d.Open = false })
	tu.Equal(t, "gone", d.area("body").Empty() && !d.Open && d.Idle(), true)
}

func TestASheetIsDraggedShutByItsList(t *testing.T) {
	eachRate(t, func(t *testing.T, rate float64) {
		var (
			sheet    = overlay.Sheet{Open: true}
			scroller gioanim.Scroller
			list     = layout.List{Axis: layout.Vertical, Position: layout.Position{First: 5}}
		)
		s := show(rate, func(gtx C) D {
			return sheet.Layout(gtx, box("page", 9, 9), func(gtx C) D {
				gtx.Constraints.Max.Y = 400
				return scroller.Layout(gtx, &list, 99, func(gtx C, i int) D { return named(gtx, strconv.Itoa(i), 400, 40) })
			})
		})
		s.Touch(f32.Pt(200, 210)).MoveBy(f32.Pt(0, 100), 50*ms).Lift()
		s.RunUntilIdle(t)
		tu.Equal(t, "flung to the list's top", fmt.Sprint(sheet.Open, s.area("0").Min.Y), "true 200")
		s.swipe(s.area("0"), 300)
		tu.Equal(t, "open after a pull", sheet.Open, false)
	})
}

func TestANarrowSheetIsCentredAndAPressBesideItIsOutside(t *testing.T) {
	for side, want := range map[overlay.Side]image.Rectangle{overlay.Bottom: image.Rect(150, 500, 250, 600), overlay.Start: image.Rect(0, 250, 100, 350)} {
		sheet := overlay.Sheet{Side: side, Open: true}
		s := show(60, func(gtx C) D {
			return sheet.Layout(gtx, box("page", 400, 600), func(gtx C) D {
				gtx.Constraints.Min = image.Point{}
				return named(gtx, "body", 100, 100)
			})
		})
		s.click(t, "body")
		tu.Equal(t, "its place", s.area("body"), want)
		s.Click(f32.Pt(50, 550))
		tu.Equal(t, "open", sheet.Open, false)
	}
}

func TestASheetWhoseBodyGivesNoBreadthHasTheWholeOfIt(t *testing.T) {
	sheet := overlay.Sheet{Open: true}
	s := show(60, func(gtx C) D {
		return sheet.Layout(gtx, box("page", 400, 600), func(gtx C) D { return D{Size: image.Pt(0, named(gtx, "body", 400, 100).Size.Y)} })
	})
	s.click(t, "body")
	tu.Equal(t, "its place", s.area("body"), image.Rect(0, 500, 400, 600))
}

func TestABodyThatGrowsIsNotCrushed(t *testing.T) {
	for _, side := range []overlay.Side{overlay.Bottom, overlay.Top} {
		sheet, text := overlay.Sheet{Side: side, Open: true}, 100
		s := show(60, func(gtx C) D {
			return sheet.Layout(gtx, box("page", 400, 600), func(gtx C) D {
				return layout.Flex{Axis: layout.Vertical}.Layout(gtx, layout.Rigid(box("text", 400, text)), layout.Rigid(box("save", 400, 40)))
			})
		})
		text = 200
		s.Frame()
		s.Run(50 * ms)
		shown := s.area("save").Max.Y
		if side == overlay.Bottom {
			shown = 600 - s.area("text").Min.Y
		}
		tu.Equal(t, "it is on its way", shown > 140 && shown < 230, true)
		tu.Equal(t, "the button's height", s.area("save").Dy(), 40)
	}
}
