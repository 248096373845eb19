package motiontext

import (
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/scan"
)

// isBehavior knows the values of transition-behavior, which mean nothing here.
func isBehavior(word string) bool { return word == "normal" || word == "allow-discrete" }

// properties holds the CSS properties that are commonly animated. Each stands
// also for the longer names that begin with it and a hyphen. If any unknown word
// were taken for a property, as in CSS, a misspelt curve would pass unnoticed.
var properties = [...]string{
	"all", "accent-color", "aspect-ratio", "backdrop-filter", "background", "block-size", "border", "bottom", "box-shadow",
	"caret-color", "clip", "color", "column-gap", "content-visibility", "display", "fill", "filter", "flex",
	"font", "gap", "grid", "height", "inline-size", "inset", "left", "letter-spacing", "line-height",
	"margin", "mask", "max", "min", "object-position", "offset", "opacity", "outline", "overlay",
	"padding", "perspective", "right", "rotate", "row-gap", "scale", "stroke", "text", "top",
	"transform", "translate", "visibility", "width", "word-spacing", "z-index",
}

func isProperty(word string) bool {
	return scan.IsCustom(word) || scan.WithoutVendor(word) != word || slices.ContainsFunc(properties[:], func(name string) bool {
		return word == name || strings.HasPrefix(word, name+"-")
	})
}
