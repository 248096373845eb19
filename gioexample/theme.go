package main

import (
	"image/color"
	"sync"
	"time"

	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"gioui.org/font"
	"gioui.org/font/opentype"
	"gioui.org/layout"
	"gioui.org/text"
	"gioui.org/unit"
	"gioui.org/widget/material"
	"golang.org/x/image/font/gofont/gomono"
)

const ms = time.Millisecond

var (
	paper    = rgb(0xf3f2ee)
	white    = rgb(0xffffff)
	hairline = rgb(0xe0ded7)
	ink      = rgb(0x1d1e2c)
	muted    = rgb(0x666878)
	indigo   = rgb(0x4b47d6)
	lilac    = rgb(0xe9e8fb)
	coral    = rgb(0xd9482f)
	teal     = rgb(0x0d857a)
	amber    = rgb(0xc27a06)
	mist     = rgb(0xf0effc)

	// These are for the dark panels.
	night      = rgb(0x1b1a33)
	dusk       = rgb(0x2e2c52)
	slate      = rgb(0x9493b8)
	periwinkle = rgb(0xcfcdfa)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * max(0, min(opacity, 1)))
	return c
}

// theme is shared, since the program has one window.
var theme = sync.OnceValue(func() *material.Theme {
	var faces []font.FontFace
	for _, f := range []struct {
		ttf  []byte
		font font.Font
	}{
		{robotoregular.TTF, font.Font{Typeface: "sans"}},
		{robotomedium.TTF, font.Font{Typeface: "sans", Weight: font.Medium}},
		{gomono.TTF, font.Font{Typeface: "code"}},
	} {
		face, err := opentype.Parse(f.ttf)
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		faces = append(faces, font.FontFace{Font: f.font, Face: face})
	}
	th := material.NewTheme()
	th.Shaper, th.Face = text.NewShaper(text.NoSystemFonts(), text.WithCollection(faces)), "sans"
	th.Fg, th.ContrastBg = ink, indigo
	return th
})

// style is one entry of the type scale.
type style struct {
	size  unit.Sp
	font  font.Font
	color color.NRGBA
	lines int
}

var (
	display  = style{38, font.Font{Typeface: "sans", Weight: font.Medium}, white, 0}
	lead     = style{15, font.Font{Typeface: "sans"}, periwinkle, 0}
	small    = style{12, font.Font{Typeface: "sans", Weight: font.Medium}, ink, 1}
	headline = style{20, font.Font{Typeface: "sans", Weight: font.Medium}, ink, 1}
	strong   = style{14, font.Font{Typeface: "sans", Weight: font.Medium}, ink, 1}
	body     = style{14, font.Font{Typeface: "sans"}, muted, 0}
	caption  = style{12, font.Font{Typeface: "sans"}, muted, 1}
	code     = style{13, font.Font{Typeface: "code"}, indigo, 0}
)

func (s style) in(c color.NRGBA) style { s.color = c; return s }
func (s style) oneLine() style         { s.lines = 1; return s }

func (s style) text(content string) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		label := material.Label(theme(), s.size, content)
		label.Font, label.Color, label.MaxLines = s.font, s.color, s.lines
		gtx.Constraints.Min.Y = 0
		return label.Layout(gtx)
	}
}
