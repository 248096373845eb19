package inbox

import (
	"image"
	"image/color"
	"math"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

// card fills the size that its flight gives it, and uncovers its content without squeezing it.
func (m *mail) card(fill color.NRGBA, height unit.Dp, content layout.Widget) layout.Widget {
	return m.shared(&m.cardGlide, elevated(height, cardRadius, ui.Surface(fill, cardRadius, func(gtx C) D {
		free := gtx
		free.Constraints.Min.Y, free.Constraints.Max.Y = 0, math.MaxInt16
		defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
		return D{Size: gtx.Constraints.Constrain(ui.FullWidth(content)(free).Size)}
	})))
}

// avatar is the sender's initial on a disc.
func (m *mail) avatar(size unit.Dp) layout.Widget {
	disc := func(gtx C) D {
		// In flight the constraints give the size, and the letter follows it.
		gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(image.Pt(gtx.Dp(size), gtx.Dp(size))))
		scale := float32(gtx.Constraints.Max.Y) / ui.Px(gtx, 50)
		letter := func(gtx C) D {
			return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, ui.Headline.WithColor(ui.White).Text(m.from[:1]))
		}
		return ui.Surface(m.color, 100, func(gtx C) D { return layout.Center.Layout(gtx, letter) })(gtx)
	}
	return m.shared(&m.avatarGlide, disc)
}

func (m *mail) sender(gtx C) D {
	return layout.W.Layout(gtx, m.shared(&m.senderGlide, ui.Strong.Text(m.from)))
}

// shared makes w a shared element, unless the mail is archived and so has no row to fly back to.
func (m *mail) shared(g *gioanim.Glide, w layout.Widget) layout.Widget {
	if m.archived {
		return w
	}
	return func(gtx C) D { return g.Layout(gtx, screenMotion, w) }
}
