package docs

import (
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim/overlay"
)

func TestPicture(t *testing.T) {
	var (
		shop   checkout
		side   overlay.Sheet
		menu   overlay.Popover
		button widget.Clickable
	)
	home := func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		return layout.UniformInset(8).Layout(gtx, func(gtx C) D {
			return menuButton(gtx, &button, &menu, tile(0, "Button", 90, 40), tile(2, "Popover", 140, 90))
		})
	}
	page := func(gtx C) D { return drawer(gtx, &side, home, tile(3, "Sheet", 150, 0)) }
	picture(t, 160, func(gtx C) D { return shop.layout(gtx, page, tile(1, "Dialog", 180, 90)) }, func(s *stage) {
		s.Click(f32.Pt(40, 30))
		s.Run(800 * ms)
		s.Key(key.NameEscape, 0)
		shop.confirm.Open = true
		s.after(900 * ms)
		s.Key(key.NameEscape, 0)
		s.Run(400 * ms)
		s.swipe(5, 100, 120, 0)
		s.swipe(130, 100, -100, 0)
	})
}
