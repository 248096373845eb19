package svg

import (
	"encoding/hex"
	"image/color"
	"math"
	"strings"

	"github.com/brio-anim/brio/internal/num"
)

// ink is what a fill or a stroke is painted with. The zero ink paints nothing.
type ink struct {
	// color is opaque, and is not used if current is set.
	color   color.NRGBA
	alpha   float64
	current bool
	// guessed marks the fill of an element that has no document to inherit one from.
	guessed bool
}

// ink reads one of SVG's paints.
func (r *reader) ink(text string) ink {
	lower := strings.ToLower(text)
	name, arguments, _ := strings.Cut(lower, "(")
	switch {
	case lower == "none" || lower == "transparent":
		return ink{}
	case lower == "currentcolor":
		return ink{alpha: 1, current: true}
	case lower[0] == '{':
		return r.appInk(text)
	case name == "var":
		if _, fallback, _ := strings.Cut(strings.TrimSuffix(arguments, ")"), ","); strings.TrimSpace(fallback) != "" && !strings.Contains(fallback, "var(") {
			return r.ink(strings.TrimSpace(fallback))
		}
		return r.appInk(text)
	case name == "url":
		if e := r.target(text); e != nil && e.name == "pattern" {
			r.refuse("patterns and images")
		}
		r.refuse("gradients")
		return ink{}
	case name == "rgb" || name == "rgba" || name == "hsl" || name == "hsla":
		if c, ok := r.function(name[0] == 'h', arguments); ok {
			return c
		}
	case lower[0] == '#':
		if b, ok := hexBytes(lower[1:]); ok {
			b = append(b, 0xff)
			return inkOf(b[0], b[1], b[2], b[3])
		}
	default:
		if _, after, found := strings.Cut(colorNames, " "+lower+"#"); found {
			return r.ink("#" + after[:6])
		}
	}
	r.fail("the colour %.40q is not understood", text)
	return ink{}
}

// appInk is a colour that the text leaves to its app. The program has one to give.
func (r *reader) appInk(name string) ink {
	if r.appColor != "" && r.appColor != name {
		r.fail("%.40q and %.40q are both colours of the app; write one of them out", r.appColor, name)
	}
	r.appColor = name
	return ink{alpha: 1, current: true}
}

func inkOf(red, green, blue, alpha uint8) ink {
	return ink{color: color.NRGBA{R: red, G: green, B: blue, A: 0xff}, alpha: float64(alpha) / 0xff}
}

// hexBytes reads three or four bytes, of one digit each or of two.
func hexBytes(digits string) ([]byte, bool) {
	if len(digits) <= 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	b, err := hex.DecodeString(digits)
	return b, err == nil && (len(b) == 3 || len(b) == 4)
}

// function reads the arguments of rgb or hsl.
func (r *reader) function(hsl bool, arguments string) (ink, bool) {
	fields := strings.FieldsFunc(arguments, func(r rune) bool { return isSeparator(r) || r == '/' || r == ')' })
	if len(fields) != 3 && len(fields) != 4 {
		return ink{}, false
	}
	part := func(i int, whole float64) float64 { return num.Clamp(r.length(fields[i], whole)/whole, 0, 1) }
	var rgb [3]uint8
	for i := range rgb {
		value := part(i, 255)
		if hsl {
			// A channel is highest within 60° of its own hue, and lowest beyond 120°.
			away, lightness := math.Abs(math.Remainder(r.length(fields[0], 0)-120*float64(i), 360)), part(2, 100)
			value = lightness + part(1, 100)*min(lightness, 1-lightness)*num.Clamp((90-away)/30, -1, 1)
		}
		rgb[i] = uint8(math.Round(255 * value))
	}
	c := inkOf(rgb[0], rgb[1], rgb[2], 0xff)
	if len(fields) == 4 {
		c.alpha = part(3, 1)
	}
	return c, true
}
