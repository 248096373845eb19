package overlay_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// menu is a popover of 150 by 100, whose anchor of 50 by 20 is in a clip of its own size.
type menu struct {
	*screen
	overlay.Popover
	at     image.Point
	anchor button
	hidden bool
	other  widget.Clickable
}

func newMenu(p overlay.Popover, at image.Point) *menu {
	m := &menu{Popover: p, at: at}
	m.screen = show(60, func(gtx C) D {
		if m.hidden {
			return m.other.Layout(gtx, box("other", 9, 9))
		}
		defer op.Offset(m.at).Push(gtx.Ops).Pop()
		gtx.Constraints = layout.Exact(image.Pt(50, 20))
		defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
		return m.Layout(gtx, m.anchor.layout, box("body", 150, 100))
	})
	return m
}

func TestAPopoverStaysInTheWindowFromItsFirstVisibleFrame(t *testing.T) {
	for _, c := range []struct {
		popover    overlay.Popover
		direction  system.TextDirection
		anchor, at image.Point
	}{
		{anchor: image.Pt(100, 100), at: image.Pt(100, 120)},
		{anchor: image.Pt(200, 100), direction: system.RTL, at: image.Pt(100, 120)},
		{anchor: image.Pt(340, 550), at: image.Pt(250, 450)},
		{overlay.Popover{Side: overlay.Top, Alignment: layout.Middle, Gap: 4}, system.LTR, image.Pt(200, 300), image.Pt(150, 196)},
		{overlay.Popover{Side: overlay.Top, Alignment: layout.End}, system.LTR, image.Pt(10, 10), image.Pt(0, 30)},
		{overlay.Popover{Side: overlay.End}, system.LTR, image.Pt(100, 560), image.Pt(150, 500)},
		{overlay.Popover{Side: overlay.End}, system.LTR, image.Pt(300, 100), image.Pt(150, 100)},
		{overlay.Popover{Side: overlay.End}, system.RTL, image.Pt(180, 100), image.Pt(30, 100)},
	} {
		for _, reduced := range []bool{false, true} {
			m := newMenu(c.popover, c.anchor)
			m.direction, m.scene.ReducedMotion = c.direction, reduced
			want := image.Rect(0, 0, 150, 100).Add(c.at)
			m.OnFrame = func(*op.Ops) {
				tu.Equal(t, fmt.Sprint(m.area("body"), " is in ", want), m.area("body").In(want.Inset(-1)), true)
			}
			m.do(t, func(C) { m.Open = true })
			tu.Equal(t, "at rest", m.area("body"), want)
			m.do(t, func(C) { m.Open = false })
		}
	}
}

func TestAPopoverGrowsOutOfAPoint(t *testing.T) {
	m := newMenu(overlay.Popover{Transition: gioanim.Scale(0.5).With(gioanim.Tween(sec, nil))}, image.Pt(100, 550))
	m.OpenAt(image.Pt(20, 10))
	m.Frame()
	m.Run(520 * ms)
	area := m.area("body")
	tu.Equal(t, "the corner at the point", [2]int{area.Min.X, area.Max.Y}, [2]int{120, 560})
	tu.Near(t, "its width", float64(area.Dx()), 113, 2)
	m.do(t, func(C) { m.Open = false })
	m.do(t, func(C) { m.Open = true })
	tu.Equal(t, "opened again, at the anchor", m.area("body").Min, image.Pt(100, 450))
}

func TestAPopoverFollowsItsAnchorAndClosesWithoutIt(t *testing.T) {
	m := newMenu(overlay.Popover{}, image.Pt(100, 100))
	m.do(t, func(C) { m.Open = true })
	m.at.Y = 300
	m.Frame()
	tu.Equal(t, "at once", m.area("body").Min.Y, 320)
	m.do(t, func(C) { m.at.Y = 570 })
	tu.Equal(t, "flipped", m.area("body").Min.Y, 470)
	m.FocusAfter = &m.other
	m.do(t, func(C) { m.hidden = true })
	tu.Equal(t, "the focus", m.focused(&m.other), true)
	tu.Equal(t, "dismissed", !m.Open && m.Dismissed(C{}), true)
	m.hidden = false
	m.Frame()
	tu.Equal(t, "it does not come back", m.area("body").Empty(), true)
}

func TestAModelessPopoverLeavesThePageItsInput(t *testing.T) {
	m := newMenu(overlay.Popover{Modeless: true}, image.Pt(100, 100))
	m.press(key.NameTab)
	m.do(t, func(C) { m.Open = true })
	m.Click(f32.Pt(110, 110))
	m.press(key.NameReturn)
	tu.Equal(t, "clicks, and whether it is open", fmt.Sprint(m.anchor.clicks, m.Open), "2 true")
}

func TestAPopoverWorksWithoutAScene(t *testing.T) {
	popover, w := overlay.Popover{Open: true}, new(animtest.Window)
	w.Show(func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		return popover.Layout(gtx, box("anchor", 50, 20), box("body", 150, 100))
	})
	w.RunUntilIdle(t)
	area, _ := w.Bounds("body")
	tu.Equal(t, "the body", area, image.Rect(0, 20, 150, 120))
}
