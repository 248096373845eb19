package svg

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/scan"
)

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// quantity reads the number at the start of a text, and its unit. Lengths are given in pixels, and angles in degrees.
func quantity(text string) (value float64, rest string, ok bool) {
	value, length, err := scan.ParseNumeral(text, scan.SVG)
	rest = strings.TrimLeft(text[length:], "abcdefghijklmnopqrstuvwxyz")
	switch text[length : len(text)-len(rest)] {
	case "", "px", "dp", "dip", "deg":
	case "in":
		value *= 96
	case "cm":
		value *= 96 / 2.54
	case "mm":
		value *= 96 / 25.4
	case "pt":
		value *= 96.0 / 72
	case "pc":
		value *= 16
	case "rad":
		value *= 180 / math.Pi
	case "turn":
		value *= 360
	default:
		return 0, "", false
	}
	return value, rest, err == nil && num.Finite(value)
}

// absolute returns a length that needs nothing around it, or else 0.
func absolute(text string) float64 {
	if value, rest, ok := quantity(text); ok && rest == "" {
		return value
	}
	return 0
}

// length reads a length, or a percentage of a whole.
func (r *reader) length(text string, whole float64) float64 {
	value, rest, ok := quantity(text)
	switch {
	case ok && rest == "":
		return value
	case ok && rest == "%" && whole > 0:
		return value / 100 * whole
	case ok && rest == "%":
		r.fail("%.40q needs a view box", text)
	default:
		r.fail("%.40q is not a number, or its unit is not supported", text)
	}
	return 0
}

// size is a length that may not be negative.
func (r *reader) size(text string, whole float64) float64 {
	value := r.length(text, whole)
	if value < 0 {
		r.fail("%.40q may not be negative", text)
	}
	return value
}

func (r *reader) opacity(text string) float64 { return num.Clamp(r.length(text, 1), 0, 1) }

func (r *reader) x(e *element, name string, s *state) float64 {
	return r.length(cmp.Or(e.attributes[name], "0"), s.viewport.Width)
}

func (r *reader) y(e *element, name string, s *state) float64 {
	return r.length(cmp.Or(e.attributes[name], "0"), s.viewport.Height)
}

// numbers reads a list. As in path data, a sign or a second point is enough to part two.
func (r *reader) numbers(text string) (list []float64) {
	for {
		if text = strings.TrimLeftFunc(text, isSeparator); text == "" {
			return list
		}
		value, rest, ok := quantity(text)
		if !ok {
			r.fail("%.40q is not a number, or its unit is not supported", text)
			return nil
		}
		list, text = append(list, value), rest
	}
}
