package docs

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPaying(t *testing.T) {
	var c checkout
	w := screen(func(gtx C) {
		c.layout(gtx, func(gtx C) D { return c.buy.Layout(gtx, named("buy", 90, 40)) }, func(gtx C) D { return c.pay.Layout(gtx, named("pay", 90, 40)) })
	})
	for _, at := range []f32.Point{{X: 9, Y: 9}, {X: 200, Y: 300}} {
		w.Click(at)
		w.RunUntilIdle(t)
	}
	tu.Equal(t, "paid, and closed", c.payments == 1 && boundsOf(w, "pay").Empty(), true)
}

func TestSheets(t *testing.T) {
	bottom, side := overlay.Sheet{Open: true}, overlay.Sheet{}
	w := screen(func(gtx C) {
		drawer(gtx, &side, func(gtx C) D { return details(gtx, &bottom, named("page", 0, 0), named("details", 0, 400)) }, named("drawer", 300, 0))
	})
	tu.Equal(t, "the details", boundsOf(w, "details").Min.Y, 480)
	swipe(w, 5, 100, 200, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "the drawer", boundsOf(w, "drawer"), image.Rect(0, 0, 300, 600))
}

func TestAMenuWithATooltip(t *testing.T) {
	var (
		button widget.Clickable
		menu   overlay.Popover
		hint   tooltip
	)
	w := screen(func(gtx C) {
		dims := func(gtx C) D { return menuButton(gtx, &button, &menu, named("face", 90, 40), named("items", 150, 200)) }
		hint.layout(gtx, button.Hovered(), dims, named("tip", 50, 20))
	})
	w.Move(f32.Pt(9, 9), 0)
	w.Frame()
	w.Run(400 * ms)
	tu.Equal(t, "the tip, early", hint.Open, false)
	w.RunUntilIdle(t)
	tu.Equal(t, "the tip", boundsOf(w, "tip"), image.Rect(20, 40, 70, 60))
	w.Click(f32.Pt(9, 9))
	w.Run(time.Second)
	tu.Equal(t, "the menu, and no tip", boundsOf(w, "items") == image.Rect(0, 40, 150, 240) && !hint.Open, true)
}

func TestGoingBack(t *testing.T) {
	s := screens{keys: []string{"a", "b"}}
	w := screen(func(gtx C) { s.layout(gtx, func(gtx C, key string) D { return named(key, 0, 0)(gtx) }) })
	w.Key(key.NameBack, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "the page", boundsOf(w, "a"), image.Rect(0, 0, 400, 600))
}

func TestOpeningAPageByKeys(t *testing.T) {
	var button widget.Clickable
	s := screens{keys: []string{"a"}}
	w := screen(func(gtx C) {
		s.layout(gtx, func(gtx C, key string) D {
			if button.Clicked(gtx) {
				s.open(gtx, "b")
			}
			return button.Layout(gtx, named(key, 0, 0))
		})
	})
	w.Key(key.NameTab, 0)
	w.Key(key.NameReturn, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "the page", boundsOf(w, "b"), image.Rect(0, 0, 400, 600))
}
