package shape

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/tween"
)

// Box is a view box: the rectangle, in a path's own units, that is fitted to
// the size it is drawn at. The zero Box stands for the path's bounds.
type Box struct{ X, Y, Width, Height float64 }

// evenOddRule matches the fill rule in a <path> element, or in CSS's path().
var evenOddRule = scan.Pattern(`(?i)(fill-?(rule|type)|path\()[^a-z]*evenodd`)

// Parse reads SVG path data, in any form that [tween.ParsePath] takes, and a
// view box such as "0 0 24 24". An empty view box stands for the path's bounds.
// If the data comes with an even-odd fill rule, the rule is applied.
func Parse(data, viewBox string) (Shape, error) {
	p, err := path.Parse(data)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	box, err := parseBox(viewBox)
	if err != nil {
		return Shape{}, err
	}
	s, err := New(tween.Path(p), box)
	if err != nil {
		return Shape{}, err
	}
	// Bare data has no O, which spares it the slower search.
	if strings.ContainsAny(data, "oO") && evenOddRule().MatchString(data) {
		s = s.EvenOdd()
	}
	return s, nil
}

func parseBox(text string) (Box, error) {
	// The attribute's name and punctuation are often pasted with the numbers.
	bare := strings.ReplaceAll(strings.ReplaceAll(text, "viewBox", ""), "viewbox", "")
	fields := strings.FieldsFunc(bare, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("=:{},\"'“”\uFEFF", r) })
	if len(fields) == 0 {
		return Box{}, nil
	}
	var numbers [4]float64
	if len(fields) != len(numbers) {
		return Box{}, fmt.Errorf("shape: the view box %.40q is not four numbers: x, y, width and height", text)
	}
	for i, field := range fields {
		n, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return Box{}, fmt.Errorf("shape: %.40q in the view box is not a number", field)
		}
		numbers[i] = n
	}
	box := Box{numbers[0], numbers[1], numbers[2], numbers[3]}
	return box, box.check()
}

func (b Box) check() error {
	if !num.Finite(b.X) || !num.Finite(b.Y) || !num.Positive(b.Width) || !num.Positive(b.Height) {
		return fmt.Errorf("shape: the view box is %v; it must be finite, with a width and height above zero", b)
	}
	return nil
}

// Must returns the shape or panics with the error. It is for package variables.
func Must(s Shape, err error) Shape {
	if err != nil {
		panic(err)
	}
	return s
}
