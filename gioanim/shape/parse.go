package shape

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/internal/svg"
	"github.com/brio-anim/brio/tween"
)

// Box is a view box: the rectangle, in a path's own units, that is fitted to
// the size it is drawn at. The zero Box stands for the path's bounds.
type Box struct{ X, Y, Width, Height float64 }

// evenOddRule matches the fill rule in a script's object, or in CSS's path().
var evenOddRule = scan.Pattern{Expr: `(?i)(fill-?(rule|type)|path\()[^a-z]*evenodd`}

// Parse reads an icon, or path data and a view box such as "0 0 24 24".
//
// An icon is a whole SVG document, as a file or as JSX, or an Android vector drawable.
// It needs no view box, and one that is given takes the place of its own. What would be
// drawn wrongly is an error that names it: text, images, gradients, patterns, filters,
// masks, markers, style sheets, animations, and clips that cut the drawing.
//
// Path data is in any form that [tween.ParsePath] takes, or is some elements of an
// icon. For these, an empty view box stands for the path's bounds.
//
// Markup may have 1 MiB, 20,000 elements nested 100 deep, and 2,000 fills and strokes.
// Any shape may have 100,000 segments and 10,000 contours. Each copy that <use> makes counts.
func Parse(data, viewBox string) (Shape, error) {
	box, err := parseBox(viewBox)
	if err != nil {
		return Shape{}, err
	}
	if strings.Contains(data, "data:image/svg+xml") && !strings.Contains(data, "<") {
		return Shape{}, errors.New("shape: this is a data URI; give Parse the SVG text that it encodes")
	}
	if svg.IsMarkup(data) {
		doc, err := svg.Parse(data, svg.Box(box))
		if err != nil {
			return Shape{}, fmt.Errorf("shape: %w", err)
		}
		f, err := newIcon(doc)
		return Shape{figure: f}, err
	}
	p, err := path.Parse(data)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	s, err := New(tween.Path(p), box)
	if err != nil {
		return Shape{}, err
	}
	// Bare data has no O, which spares it the slower search.
	if strings.ContainsAny(data, "oO") && evenOddRule.Regexp().MatchString(data) {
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
