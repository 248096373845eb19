package shape

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

// Box is a view box: the rectangle, in a path's own units, that is fitted to
// the size it is drawn at. The zero Box stands for the path's bounds.
type Box struct{ X, Y, Width, Height float64 }

const (
	// mostContours bounds the work of finding holes and partners.
	mostContours = 10_000
	// farthest is in view boxes. Gio's stroker takes longer the larger a curve is.
	farthest = 10_000
)

// evenOddRule matches the fill rule in a <path> element, or in CSS's path().
var evenOddRule = regexp.MustCompile(`(?i)(fill-?(rule|type)|path\()[^a-z]*evenodd`)

// Parse reads SVG path data, in any form that [tween.ParsePath] takes, and a
// view box such as "0 0 24 24". An empty view box stands for the path's bounds.
// If the data comes with an even-odd fill rule, the rule is applied.
func Parse(data, viewBox string) (Shape, error) {
	path, err := tween.ParsePath(data)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	box, err := parseBox(viewBox)
	if err != nil {
		return Shape{}, err
	}
	s, err := New(path, box)
	if err != nil {
		return Shape{}, err
	}
	// Bare data has no O, which spares it the slower search.
	if strings.ContainsAny(data, "oO") && evenOddRule.MatchString(data) {
		s = s.EvenOdd()
	}
	return s, nil
}

var boxNoise = strings.NewReplacer("viewBox", "", "viewbox", "", "=", " ", ":", " ", "{", " ", "}", " ", ",", " ", `"`, " ", "'", " ", "“", " ", "”", " ", "\uFEFF", " ")

func parseBox(text string) (Box, error) {
	fields := strings.Fields(boxNoise.Replace(text))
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

// New makes a shape of a path. It refuses one of more than 10,000 contours,
// one that lies wholly outside the box, and one that reaches 10,000 boxes away.
func New(path tween.Path, box Box) (Shape, error) {
	source := path.Contours()
	if len(source) > mostContours {
		return Shape{}, fmt.Errorf("shape: the path has %d contours; the limit is %d", len(source), mostContours)
	}
	if box == (Box{}) {
		box = boxAround(source)
	}
	err := box.check()
	if err != nil {
		return Shape{}, err
	}
	side := max(box.Width, box.Height)
	f := &figure{path: path, size: point{box.Width / side, box.Height / side}}
	center := point{box.X + box.Width/2, box.Y + box.Height/2}
	visible := bounds{f.size.times(-0.5 - tiny), f.size.times(0.5 + tiny)}
	var reach bounds
	for i, c := range source {
		curves := make([]curve, len(c.Cubics))
		for j := range curves {
			curves[j] = curveOf(&c.Cubics[j], center, 1/side)
		}
		if i == 0 {
			reach = bounds{curves[0].p[0], curves[0].p[0]}
		}
		for j := range curves {
			for _, p := range &curves[j].p {
				reach = reach.including(p)
			}
		}
		f.contours[filled] = append(f.contours[filled], contour{curves, c.Closed, 1}.tidied())
	}
	f.contours[stroked] = f.contours[filled]
	near := max(-reach.low.x, -reach.low.y, reach.high.x, reach.high.y) < farthest
	if !near || !reach.touches(visible) {
		return Shape{}, fmt.Errorf("shape: the path covers %.4g, which is outside its view box, %v", boxAround(source), box)
	}
	return Shape{figure: f}, nil
}

func curveOf(cubic *[4]tween.Point, origin point, scale float64) curve {
	var p [4]point
	for i, q := range cubic {
		p[i] = point{q.X, q.Y}.minus(origin).times(scale)
	}
	const rounding = 1e-18
	off := p[0].toward(p[3], 1.0/3).minus(p[1]).squared() + p[0].toward(p[3], 2.0/3).minus(p[2]).squared()
	return curve{p, off < rounding}
}

// boxAround returns the bounds of some contours, with some width and height even for a line or a dot.
func boxAround(contours []tween.Contour) Box {
	if len(contours) == 0 {
		return Box{Width: 1, Height: 1}
	}
	first := contours[0].Cubics[0][0]
	b := boundsOf([]point{{first.X, first.Y}})
	for _, c := range contours {
		for _, cubic := range c.Cubics {
			k := curveOf(&cubic, point{}, 1)
			const steps = 32
			for step := range steps + 1 {
				b = b.including(k.at(float64(step) / steps))
			}
		}
	}
	size := b.size()
	if size == (point{}) {
		size = point{1, 1}
	}
	size = point{max(size.x, size.y*tiny), max(size.y, size.x*tiny)}
	corner := b.center().minus(size.times(0.5))
	return Box{corner.x, corner.y, size.x, size.y}
}
