package ui

import (
	"image/color"
	"sync"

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

// The palette.
var (
	Paper    = RGB(0xf3f2ee)
	White    = RGB(0xffffff)
	Hairline = RGB(0xe0ded7)
	Ink      = RGB(0x1d1e2c)
	Muted    = RGB(0x666878)
	Indigo   = RGB(0x4b47d6)
	Lilac    = RGB(0xe9e8fb)
	Coral    = RGB(0xd9482f)
	Teal     = RGB(0x0d857a)
	Plum     = RGB(0xa8368f)
	Mist     = RGB(0xf0effc)
	// Amber rings what has the focus.
	Amber = RGB(0xc27a06)

	// These are for the dark panels.
	Night      = RGB(0x1b1a33)
	Dusk       = RGB(0x2e2c52)
	Slate      = RGB(0x9493b8)
	Periwinkle = RGB(0xcfcdfa)
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Faded returns c with an opacity from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * max(0, min(opacity, 1)))
	return c
}

// Theme returns the fonts and the text shaper. They are shared, since the program has one window.
var Theme = sync.OnceValue(func() *material.Theme {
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
	th.Fg, th.ContrastBg = Ink, Indigo
	return th
})

// TextStyle is one entry of the type scale.
type TextStyle struct {
	Size  unit.Sp
	Font  font.Font
	color color.NRGBA
	// MaxLines is 0 for no limit.
	MaxLines int
}

// The type scale.
var (
	Display  = TextStyle{32, font.Font{Typeface: "sans", Weight: font.Medium}, White, 0}
	Lead     = TextStyle{15, font.Font{Typeface: "sans"}, Periwinkle, 0}
	Small    = TextStyle{12, font.Font{Typeface: "sans", Weight: font.Medium}, Ink, 1}
	Headline = TextStyle{20, font.Font{Typeface: "sans", Weight: font.Medium}, Ink, 1}
	Strong   = TextStyle{14, font.Font{Typeface: "sans", Weight: font.Medium}, Ink, 1}
	Body     = TextStyle{14, font.Font{Typeface: "sans"}, Muted, 0}
	Caption  = TextStyle{12, font.Font{Typeface: "sans"}, Muted, 1}
	Code     = TextStyle{13, font.Font{Typeface: "code"}, Indigo, 0}
)

// WithColor returns the style in another colour.
func (s TextStyle) WithColor(c color.NRGBA) TextStyle { s.color = c; return s }

// OneLine returns the style, limited to one line.
func (s TextStyle) OneLine() TextStyle { s.MaxLines = 1; return s }

// Text is a label in this style.
func (s TextStyle) Text(content string) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		label := material.Label(Theme(), s.Size, content)
		label.Font, label.Color, label.MaxLines = s.Font, s.color, s.MaxLines
		gtx.Constraints.Min.Y = 0
		return label.Layout(gtx)
	}
}
