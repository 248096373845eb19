package docs

import (
	"flag"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/font/gofont"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/unit"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	tu "github.com/brio-anim/brio/internal/testutil"
)

var pictureFile = flag.String("picture", "", "write the page's picture to this file")

var (
	paper  = color.NRGBA{R: 0xf3, G: 0xf2, B: 0xfa, A: 0xff}
	colors = [...]color.NRGBA{
		{R: 0x4b, G: 0x47, B: 0xd6, A: 0xff}, {R: 0xd9, G: 0x48, B: 0x2f, A: 0xff},
		{R: 0x12, G: 0x84, B: 0x77, A: 0xff}, {R: 0xa3, G: 0x3f, B: 0xa8, A: 0xff},
	}
	theme = func() *material.Theme {
		th := material.NewTheme()
		th.Shaper, th.ContrastBg = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Collection())), colors[0]
		return th
	}()
)

// stage is a page's code in a small window.
type stage struct{ *animtest.Window }

// picture plays a script on a widget, and writes the film if it was asked to.
func picture(t *testing.T, height int, widget layout.Widget, script func(s *stage)) {
	s, scene := &stage{Window: &animtest.Window{Size: image.Pt(320, height), Rate: 25}}, new(gioanim.Scene)
	s.Show(func(gtx C) D {
		paint.Fill(gtx.Ops, paper)
		return scene.Layout(gtx, widget)
	})
	play := func() {
		s.Run(400 * ms)
		script(s)
		s.Run(700 * ms)
	}
	if *pictureFile == "" {
		play()
	} else {
		out, err := os.Create(*pictureFile)
		tu.NoError(t, err)
		tu.NoError(t, film.GIF(out, s.Window, play))
		tu.NoError(t, out.Close())
	}
	tu.Equal(t, "it moves for over a second", s.Frames() > 25, true)
}

// after draws the program's change, and lets it play.
func (s *stage) after(wait time.Duration) {
	s.Frame()
	s.Run(wait)
}

func (s *stage) swipe(x, y, dx, dy float32) {
	s.Touch(f32.Pt(x, y)).MoveBy(f32.Pt(dx, dy), 400*ms).Lift().Wait()
	s.Run(700 * ms)
}

// tile is a rounded box with a label. A length of zero fills its room.
func tile(shade int, label string, width, height unit.Dp) layout.Widget {
	return func(gtx C) D {
		size := gtx.Constraints.Max
		if width > 0 {
			size.X = gtx.Dp(width)
		}
		if height > 0 {
			size.Y = gtx.Dp(height)
		}
		gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(size))
		box := image.Rectangle{Max: gtx.Constraints.Max}.Inset(3)
		paint.FillShape(gtx.Ops, colors[shade%len(colors)], clip.UniformRRect(box, 8).Op(gtx.Ops))
		style := material.Body1(theme, label)
		style.Color = paper
		return layout.Center.Layout(gtx, style.Layout)
	}
}
