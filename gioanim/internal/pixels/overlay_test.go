package pixels

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/nav"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// window shows a widget in a scene of 200 by 200 pixels, which is the whole window.
func window(widget layout.Widget) *animtest.Window {
	var scene gioanim.Scene
	w := &animtest.Window{Size: image.Pt(200, 200), Rate: 100}
	w.Show(func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, widget) })
	return w
}

func lookAtWindow(t *testing.T, w *animtest.Window) picture {
	t.Helper()
	p := look(t, w)
	p.Rect = p.Rect.Add(margin)
	return p
}

func TestAScrimFollowsTheFinger(t *testing.T) {
	sheet := overlay.Sheet{Open: true, Scrim: color.NRGBA{A: 200}}
	w := window(func(gtx layout.Context) layout.Dimensions {
		return sheet.Layout(gtx, block(white, 200, 200), block(red, 200, 100))
	})
	lookAtWindow(t, w).pixel(100, 50, color.NRGBA{R: 128, G: 128, B: 128})
	w.Touch(f32.Pt(100, 110)).MoveBy(f32.Pt(0, 50), 100*ms).Wait()
	p := lookAtWindow(t, w)
	p.pixel(100, 50, color.NRGBA{R: 205, G: 205, B: 205})
	p.fills(red, image.Rect(0, 150, 200, 200))
}

func TestADialogIsAboveWhatThePageDefersAndCoversAFade(t *testing.T) {
	dialog := overlay.Dialog{Open: true}
	w := window(func(gtx layout.Context) layout.Dimensions {
		return dialog.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			macro := op.Record(gtx.Ops)
			dims := gioanim.Transform{}.Opacity(0.5).Layout(gtx, block(blue, 200, 200))
			op.Defer(gtx.Ops, macro.Stop())
			return dims
		}, func(gtx layout.Context) layout.Dimensions {
			defer block(red, 50, 50)(gtx)
			return block(black, 200, 200)(gtx)
		})
	})
	p := lookAtWindow(t, w)
	p.fills(red, image.Rect(0, 0, 50, 50))
	p.pixel(100, 100, black)
}

func TestAPageBeneathDimsAndShowsThroughNoOther(t *testing.T) {
	stack := nav.Stack[color.NRGBA]{Push: gioanim.Transition{}.With(linear)}
	keys := []color.NRGBA{red}
	// Each page has only a band across it, at a height of its own.
	w := window(func(gtx layout.Context) layout.Dimensions {
		return stack.Layout(gtx, keys, func(gtx layout.Context, c color.NRGBA) layout.Dimensions {
			defer op.Offset(image.Pt(0, 50*slices.Index(keys, c))).Push(gtx.Ops).Pop()
			return block(c, 200, 50)(gtx)
		})
	})
	keys = append(keys, green)
	w.Frame()
	w.Run(500 * ms)
	p := lookAtWindow(t, w)
	p.fills(green, image.Rect(100, 50, 200, 100))
	p.pixel(99, 25, color.NRGBA{R: 236})
	p.pixel(101, 25, white)

	keys = append(keys, blue)
	w.Frame()
	w.Run(250 * ms)
	p = lookAtWindow(t, w)
	edge := 0
	for p.RGBAAt(edge, 25).G < 100 {
		edge++
	}
	tu.Equal(t, "the second page starts where the first is cut off", p.RGBAAt(edge+1, 75).R < 100 && p.RGBAAt(edge-2, 75).R > 100, true)
	p.pixel(160, 75, white)
}

func TestTransitionsWithAPivotAShiftOrADrawingOfTheirOwn(t *testing.T) {
	wipe := gioanim.Custom(func(gtx layout.Context, progress float32, content op.CallOp) {
		defer clip.Rect{Max: image.Pt(gtx.Constraints.Max.X, int(progress*float32(gtx.Constraints.Max.Y)+0.5))}.Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
	})
	for name, c := range map[string]struct {
		transition        gioanim.Transition
		entering, leaving image.Rectangle
	}{
		"a pivot":      {gioanim.Scale(0).Pivot(1, 0), image.Rect(50, 0, 100, 50), image.Rect(50, 0, 100, 50)},
		"a shift":      {gioanim.SlideDp(20, -10).Exit(gioanim.SlideDp(0, 30)), image.Rect(20, -10, 120, 90), image.Rect(0, 30, 100, 130)},
		"its own":      {wipe.Exit(gioanim.Slide(1, 0)), image.Rect(0, 0, 100, 50), image.Rect(50, 0, 150, 100)},
		"and a slide":  {wipe.And(gioanim.Slide(1, 0)), image.Rect(50, 0, 150, 50), image.Rect(50, 0, 150, 50)},
		"a fallback's": {gioanim.Transition{}.Exit(gioanim.Slide(1, 0)).Or(wipe), image.Rect(0, 0, 100, 50), image.Rect(50, 0, 150, 100)},
	} {
		t.Run(name, func(t *testing.T) {
			presence, visible := gioanim.Presence{Appear: true}, true
			w := show(func(gtx layout.Context) layout.Dimensions {
				gtx.Metric.PxPerDp = 2
				return presence.Layout(gtx, visible, c.transition.With(linear), block(red, 100, 100))
			})
			w.Run(500 * ms)
			look(t, w).fills(red, c.entering)
			w.RunUntilIdle(t)
			visible = false
			w.Frame()
			w.Run(500 * ms)
			look(t, w).fills(red, c.leaving)
		})
	}
}

// reddish reports whether something red shows at a point, however faintly.
func (p picture) reddish(x, y int) bool {
	c := p.RGBAAt(x, y)
	return int(c.R) > int(c.G)+40
}

func TestAMenuThatOpensADialogLeavesWhole(t *testing.T) {
	var (
		dialog overlay.Dialog
		menu   overlay.Popover
	)
	w := window(func(gtx layout.Context) layout.Dimensions {
		return dialog.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			defer clip.Rect{Max: image.Pt(30, 10)}.Push(gtx.Ops).Pop()
			return menu.Layout(gtx, block(blue, 30, 10), block(red, 80, 50))
		}, layout.Spacer{}.Layout)
	})
	menu.Open = true
	w.Frame()
	w.RunUntilIdle(t)
	menu.Open, dialog.Open = false, true
	w.Frame()
	w.Run(17 * ms)
	tu.Equal(t, "it shows beyond the clip", lookAtWindow(t, w).reddish(60, 40), true)
}

func TestAClosingMenuDoesNotGoWithItsRowToAnotherList(t *testing.T) {
	for from := range 2 {
		var (
			lists [2]gioanim.List[int, int]
			menu  overlay.Popover
			rows  [2][]int
		)
		rows[from] = []int{0}
		w := window(func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints = layout.Exact(image.Pt(50, 100))
			for i := range lists {
				moved := op.Offset(image.Pt(50*i, 0)).Push(gtx.Ops)
				lists[i].Axis = layout.Vertical
				lists[i].Layout(gtx, rows[i], func(id int) int { return id }, func(gtx layout.Context, _ int) layout.Dimensions {
					return menu.Layout(gtx, block(blue, 50, 10), block(red, 40, 40))
				})
				moved.Pop()
			}
			return layout.Dimensions{Size: image.Pt(100, 100)}
		})
		menu.Open = true
		w.Frame()
		w.RunUntilIdle(t)
		tu.Equal(t, "it shows in its list", lookAtWindow(t, w).reddish(20+50*from, 30), true)
		menu.Open, rows[0], rows[1] = false, rows[1], rows[0]
		w.Frame()
		w.Run(17 * ms)
		tu.Equal(t, "it shows in the other", lookAtWindow(t, w).reddish(70-50*from, 30), false)
		w.RunUntilIdle(t)
	}
}

func TestOverlaysOfAPageThatLeavesStayBeneathTheNext(t *testing.T) {
	var (
		dialog overlay.Dialog
		menu   overlay.Popover
	)
	for name, c := range map[string]struct {
		page          layout.Widget
		open          *bool
		closesToLeave bool
	}{
		"a dialog that closes": {func(gtx layout.Context) layout.Dimensions {
			return dialog.Layout(gtx, block(blue, 200, 200), block(red, 200, 200))
		}, &dialog.Open, true},
		"a menu that is open": {func(gtx layout.Context) layout.Dimensions {
			return menu.Layout(gtx, block(blue, 200, 10), block(red, 200, 190))
		}, &menu.Open, false},
	} {
		var pages gioanim.Switch[bool]
		next := false
		w := window(func(gtx layout.Context) layout.Dimensions {
			return pages.Layout(gtx, next, gioanim.Slide(0.1, 0).With(linear).Exit(gioanim.Stay()), func(gtx layout.Context, next bool) layout.Dimensions {
				if next {
					return block(green, 200, 200)(gtx)
				}
				c.page(gtx)
				return layout.Dimensions{Size: image.Pt(200, 200)}
			})
		})
		*c.open = true
		w.Frame()
		w.RunUntilIdle(t)
		next, *c.open = true, !c.closesToLeave
		w.Frame()
		w.Run(20 * ms)
		tu.Equal(t, name+" is covered", lookAtWindow(t, w).is(100, 100, green), true)
	}
}
