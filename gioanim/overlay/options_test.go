package overlay_test

import (
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestADialogEntersByItsOwnTransition(t *testing.T) {
	dialog := overlay.Dialog{Transition: gioanim.Slide(0, 1).With(gioanim.Tween(sec, func(x float64) float64 { return x }))}
	s := show(100, func(gtx C) D { return dialog.Layout(gtx, box("page", 400, 600), box("body", 100, 100)) })
	dialog.Open = true
	s.Frame()
	s.Run(500 * ms)
	tu.Near(t, "the body's top, half way", float64(s.area("body").Min.Y), 300, 2)
}

func TestOpeningAgainForgetsADismissal(t *testing.T) {
	for name, kind := range kinds {
		t.Run(name, func(t *testing.T) {
			m := kind()
			s := show(60, func(gtx C) D { return m.layout(gtx, box("page", 400, 600), box("body", 100, 100)) })
			s.do(t, func(C) { *m.open = true })
			s.press(key.NameEscape)
			tu.Equal(t, "open after Escape", *m.open, false)
			s.do(t, func(C) { *m.open = true })
			tu.Equal(t, "dismissed while it is open", m.dismissed(C{}), false)
		})
	}
}

func TestAModelessOneHandsTheFocusOn(t *testing.T) {
	after := button{name: "after"}
	sheet := overlay.Sheet{Modeless: true, FocusAfter: &after.Clickable}
	s := show(60, func(gtx C) D { return sheet.Layout(gtx, after.layout, box("body", 400, 100)) })
	s.do(t, func(C) { sheet.Open = true })
	tu.Equal(t, "focused while it is open", s.focused(&after.Clickable), false)
	s.press(key.NameEscape)
	tu.Equal(t, "focused once it has closed", s.focused(&after.Clickable), true)
}

func TestAPersistentModelessOneLeavesEscapeToTheOneAroundIt(t *testing.T) {
	dialog, sheet := overlay.Dialog{Open: true}, overlay.Sheet{Modeless: true, Persistent: true}
	s := show(60, func(gtx C) D {
		return dialog.Layout(gtx, box("page", 400, 600), func(gtx C) D {
			return sheet.Layout(gtx, box("body", 400, 600), box("sheet", 400, 100))
		})
	})
	s.do(t, func(C) { sheet.Open = true })
	s.press(key.NameEscape)
	tu.Equal(t, "the dialog is open", dialog.Open, false)
}

func TestGuestsAreStackedInTheOrderOfOpening(t *testing.T) {
	for _, last := range []int{0, 1} {
		var host overlay.Dialog
		var guests [2]overlay.Dialog
		buttons := [2]button{{name: "first"}, {name: "second"}}
		s := show(60, func(gtx C) D {
			return host.Layout(gtx, box("page", 400, 600), func(gtx C) D {
				guests[0].Layout(gtx, box("body", 200, 200), buttons[0].layout)
				return guests[1].Layout(gtx, box("body", 200, 200), buttons[1].layout)
			})
		})
		for _, dialog := range []*overlay.Dialog{&host, &guests[1-last], &guests[last]} {
			s.do(t, func(C) { dialog.Open = true })
		}
		s.click(t, buttons[last].name)
		tu.Equal(t, "clicks on the one opened last", buttons[last].clicks, 1)
	}
}

// anchored shows a popover with a body of 100 by 100, and an anchor of 40 by 40 at (180, 280).
func anchored(p *overlay.Popover) *screen {
	return show(60, func(gtx C) D {
		defer op.Offset(image.Pt(180, 280)).Push(gtx.Ops).Pop()
		gtx.Constraints.Min = image.Point{}
		return p.Layout(gtx, box("anchor", 40, 40), box("body", 100, 100))
	})
}

func TestAPopoverThatIsReopenedAsItLeavesAPointGoesToItsAnchor(t *testing.T) {
	var popover overlay.Popover
	s := anchored(&popover)
	s.do(t, func(C) { popover.OpenAt(image.Pt(10, 10)) })
	tu.Equal(t, "the body at the point", s.area("body").Min, image.Pt(190, 290))
	s.Key(key.NameEscape, 0)
	s.Run(50 * ms)
	s.do(t, func(C) { popover.Open = true })
	tu.Equal(t, "the body at the anchor", s.area("body").Min, image.Pt(180, 320))
}

func TestAPopoversGapIsInDp(t *testing.T) {
	popover := overlay.Popover{Gap: 8}
	s := anchored(&popover)
	s.Metric.PxPerDp = 3
	s.do(t, func(C) { popover.Open = true })
	tu.Equal(t, "the gap", s.area("body").Min.Y-s.area("anchor").Max.Y, 24)
}

// openSheet shows a sheet with a body that is 400 pixels high.
func openSheet(t *testing.T, sheet *overlay.Sheet) *screen {
	t.Helper()
	s := show(60, func(gtx C) D { return sheet.Layout(gtx, box("page", 400, 600), box("body", 400, 400)) })
	s.do(t, func(C) { sheet.Open = true })
	return s
}

func TestASheetsStopsAreInDp(t *testing.T) {
	s := openSheet(t, &overlay.Sheet{Stops: []unit.Dp{50}})
	s.Metric.PxPerDp = 3
	s.do(t, nil)
	tu.Equal(t, "the body's top", s.area("body").Min.Y, 450)
}

func TestACancelledDragLeavesASheetItsGoal(t *testing.T) {
	sheet := overlay.Sheet{Stops: []unit.Dp{100}}
	s := openSheet(t, &sheet)
	finger := s.Touch(f32.Pt(200, 520))
	finger.MoveBy(f32.Pt(0, -50), 200*ms).Wait()
	sheet.Stop = 1
	finger.Cancel().Wait()
	s.RunUntilIdle(t)
	tu.Equal(t, "the stop", sheet.Stop, 1)
	tu.Equal(t, "the body's top", s.area("body").Min.Y, 200)
}
