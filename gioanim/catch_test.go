package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

func checkStill(t *testing.T, s *stage, label string, edit func()) {
	t.Helper()
	before := s.area(label).Min
	edit()
	s.Frame()
	if d := s.area(label).Min.Sub(before); d.X*d.X+d.Y*d.Y > 2 {
		t.Errorf("with no time passing, %s went from %v to %v", label, before, before.Add(d))
	}
}

// checkCaught goes to page 1, and catches the pages on their way.
func checkCaught(t *testing.T, s *stage, pages *gioanim.Switch[int], page *int, label string) {
	t.Helper()
	*page = 1
	s.Frame()
	s.Run(100 * ms)
	s.Frame()
	checkStill(t, s, label, func() { pages.Hold(0, pages.Progress(0)) })
}

func TestCatchingATransitionMovesNoPixel(t *testing.T) {
	t.Run("shared element", func(t *testing.T) {
		s := sceneAt(60)
		var pages gioanim.Switch[int]
		g := newGlider(gioanim.Tween(400*ms, ease.InOutCubic))
		page := 0
		s.show(func(gtx layout.Context) {
			pages.Layout(gtx, page, gioanim.Fade(), func(gtx layout.Context, k int) layout.Dimensions {
				g.layoutAt(gtx, image.Pt(500*k, 0))
				return layout.Dimensions{Size: image.Pt(800, 600)}
			})
		})
		checkCaught(t, s, &pages, &page, "card")
	})
	t.Run("quicker exit", func(t *testing.T) {
		s := sceneAt(60)
		var pages gioanim.Switch[int]
		page := 0
		push := gioanim.Slide(1, 0).With(gioanim.Tween(400*ms, nil)).Exit(gioanim.Slide(-1, 0).With(gioanim.Tween(200*ms, nil)))
		s.show(func(gtx layout.Context) {
			pages.Layout(gtx, page, push, func(gtx layout.Context, k int) layout.Dimensions {
				return labelled(gtx, fmt.Sprint("page", k), 400, 400)
			})
		})
		checkCaught(t, s, &pages, &page, "page1")
	})
	t.Run("entrance turned into another exit", func(t *testing.T) {
		s := sceneAt(60)
		var p gioanim.Presence
		visible := false
		s.show(func(gtx layout.Context) {
			p.Layout(gtx, visible, gioanim.Slide(0, 1).Exit(gioanim.Slide(1, 0)).With(gioanim.Tween(400*ms, nil)), box("p"))
		})
		visible = true
		s.Frame()
		s.Run(200 * ms)
		visible = false
		s.Frame()
		s.Run(50 * ms)
		s.Frame()
		checkStill(t, s, "p", func() { p.Hold(p.Progress()) })
	})
}

func TestAFadedDeferredOverlayBlocksNothing(t *testing.T) {
	s := sceneAt(120)
	var p gioanim.Presence
	var under, item widget.Clickable
	open, clicked := true, false
	s.show(func(gtx layout.Context) {
		clicked = under.Clicked(gtx) || clicked
		under.Layout(gtx, box("under"))
		p.Layout(gtx, open, gioanim.Fade(), func(gtx layout.Context) layout.Dimensions {
			macro := op.Record(gtx.Ops)
			layer := paint.PushOpacity(gtx.Ops, p.Progress())
			dims := item.Layout(gtx, box("item"))
			layer.Pop()
			op.Defer(gtx.Ops, macro.Stop())
			return dims
		})
	})
	open = false
	s.Frame()
	s.RunUntil(t, func() bool { return p.Progress() < 0.02 })
	s.Run(110 * ms)
	s.Click(f32.Pt(50, 50))
	if !clicked {
		t.Errorf("the click was lost at a progress of %v", p.Progress())
	}
}
