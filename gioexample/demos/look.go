package demos

import (
	"fmt"
	"image/color"
	"strings"

	"gioui.org/widget/material"
)

// Look is the fonts and the colours that the demos draw with.
type Look struct {
	Theme                                               *material.Theme
	White, Ink, Muted, Lilac, Indigo, Coral, Teal, Plum color.NRGBA
	// Amber rings what has the focus, and Mist lies behind a demo.
	Amber, Mist color.NRGBA
}

// The demos use a Look by these names. A copied program declares them with lookSource.
var (
	theme                                                      *material.Theme
	white, ink, muted, lilac, indigo, coral, teal, plum, amber color.NRGBA
	mist                                                       color.NRGBA
)

// SetLook sets the look of all demos. Call it before any is laid out or copied.
func SetLook(l Look) {
	theme, white, ink, muted, lilac = l.Theme, l.White, l.Ink, l.Muted, l.Lilac
	indigo, coral, teal, plum, amber, mist = l.Indigo, l.Coral, l.Teal, l.Plum, l.Amber, l.Mist
}

// lookSource is a Go file that declares the colours, with the values that they have.
func lookSource() string {
	var source strings.Builder
	source.WriteString("package demos\nimport \"image/color\"\n")
	for _, c := range []struct {
		name string
		color.NRGBA
	}{
		{"white", white}, {"ink", ink}, {"muted", muted}, {"lilac", lilac}, {"indigo", indigo},
		{"coral", coral}, {"teal", teal}, {"plum", plum}, {"amber", amber}, {"mist", mist},
	} {
		fmt.Fprintf(&source, "var %s = color.NRGBA{R: %d, G: %d, B: %d, A: %d}\n", c.name, c.R, c.G, c.B, c.A)
	}
	return source.String()
}
