package gioanim_test

import (
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/font"
	"gioui.org/io/key"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestShiftingAwayThePresentPageShowsTheFirst(t *testing.T) {
	for _, loop := range []bool{false, true} {
		b := newCarousel(9, 2, func(p *gioanim.Pager) { p.Loop = loop })
		b.pages -= 4
		b.Shift(-4)
		tu.Equal(t, "the page before a layout", b.Page(), 0)
		b.stage.Frame()
		b.restsOn(t, 0)
	}
}

func TestALockedPagerLeavesTheWheelToTheListAroundIt(t *testing.T) {
	var (
		scroller gioanim.Scroller
		list     = layout.List{Axis: layout.Vertical}
		pager    = gioanim.Pager{Axis: layout.Vertical, Locked: true}
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		scroller.Layout(gtx, &list, 2, func(gtx layout.Context, i int) layout.Dimensions {
			if gtx.Constraints.Max.Y = 500; i == 1 {
				return filling(gtx)
			}
			return pager.Layout(gtx, 3, func(gtx layout.Context, _ int) layout.Dimensions { return filling(gtx) })
		})
	})
	s.Scroll(f32.Pt(200, 100), f32.Pt(0, 70))
	s.RunUntilIdle(t)
	tu.Equal(t, "the list's offset, and the page", [2]int{list.Position.Offset, pager.Page()}, [2]int{70, 0})
}

func TestArrowsTurnAPagerWithKeys(t *testing.T) {
	var (
		pager   gioanim.Pager
		editor  widget.Editor
		locale  system.Locale
		focused bool
	)
	s := sceneAt(60)
	s.show(func(gtx layout.Context) {
		gtx.Locale = locale
		pager.Layout(gtx, 4, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
		focused = pager.Focused(gtx)
		editor.Layout(gtx, text.NewShaper(text.NoSystemFonts()), font.Font{}, 12, op.CallOp{}, op.CallOp{})
	})
	expect := func(what string, name key.Name, times, page int) {
		t.Helper()
		for range times {
			s.Key(name, 0)
		}
		s.Run(2 * sec)
		tu.Equal(t, what, pager.Value(), float64(page))
	}
	expect("without Keys", key.NameRightArrow, 1, 0)
	pager.Keys = true
	s.Frame()
	expect("with no focus", key.NameRightArrow, 2, 2)
	expect("across its axis", key.NameDownArrow, 1, 2)
	expect("Tab", key.NameTab, 1, 2)
	tu.Equal(t, "focused", focused, true)
	expect("past the end", key.NameRightArrow, 3, 3)
	expect("back", key.NameLeftArrow, 1, 2)
	locale.Direction = system.RTL
	expect("right to left", key.NameRightArrow, 1, 1)
	pager.Locked = true
	expect("locked", key.NameRightArrow, 1, 1)
	pager.Locked = false
	expect("Tab", key.NameTab, 1, 1)
	expect("while an editor has the focus", key.NameRightArrow, 1, 1)
}

func TestArrowsLeaveAPagerThatIsHeldOrBesideThePresentPage(t *testing.T) {
	s, outer := sceneAt(60), gioanim.Pager{PageLength: 200}
	inner := [2]gioanim.Pager{{Axis: layout.Vertical, Keys: true}, {Axis: layout.Vertical, Keys: true}}
	outer.Jump(1)
	s.show(func(gtx layout.Context) {
		gtx.Constraints = layout.Exact(image.Pt(400, 400))
		outer.Layout(gtx, 2, func(gtx layout.Context, i int) layout.Dimensions {
			return inner[i].Layout(gtx, 3, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
		})
	})
	s.Key(key.NameDownArrow, 0)
	s.Run(sec)
	finger := s.Touch(f32.Pt(200, 200))
	finger.MoveBy(f32.Pt(0, -30), 100*ms).Wait()
	s.Key(key.NameDownArrow, 0)
	finger.Hold(sec).Wait()
	tu.Equal(t, "the pages", [2]int{inner[0].Page(), inner[1].Page()}, [2]int{0, 1})
}
