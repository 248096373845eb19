package shape

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

// Shape is a path in its view box. It never changes, is cheap to copy, and may
// be shared between windows. The zero Shape is a square with nothing in it.
type Shape struct {
	// A shape is either a figure, or a morph at some progress.
	figure   *figure
	morph    *morph
	progress float64
	trim     trim
}

// figure is a shape that holds still.
type figure struct {
	path tween.Path
	// size is the view box's. Its longer side is 1.
	size point
	// fill and stroke differ only in a figure taken from the middle of a morph.
	fill, stroke []contour
}

var emptyFigure = figure{size: point{1, 1}}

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
	// Bare data has no O, which spares it the slower search.
	if strings.ContainsAny(data, "oO") && evenOddRule.MatchString(data) {
		s = s.EvenOdd()
	}
	return s, err
}

var boxNoise = strings.NewReplacer("viewBox", "", "viewbox", "", "=", " ", ",", " ", `"`, " ", "'", " ", "“", " ", "”", " ", "\uFEFF", " ")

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
	reach := bounds{point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}}
	for _, c := range source {
		curves := make([]curve, len(c.Cubics))
		for i, cubic := range c.Cubics {
			for j, p := range cubic {
				curves[i].p[j] = point{(p.X - center.x) / side, (p.Y - center.y) / side}
				reach = reach.including(curves[i].p[j])
			}
			p := &curves[i].p
			curves[i].straight = p[0].toward(p[3], 1.0/3).minus(p[1]).length()+p[0].toward(p[3], 2.0/3).minus(p[2]).length() < tiny/1000
		}
		f.fill = append(f.fill, contour{curves, c.Closed, 1}.tidied())
	}
	f.stroke = f.fill
	near := max(-reach.low.x, -reach.low.y, reach.high.x, reach.high.y) < farthest
	if len(source) > 0 && !(near && reach.touches(bounds{f.size.times(-0.5 - tiny), f.size.times(0.5 + tiny)})) {
		return Shape{}, fmt.Errorf("shape: the path covers %.4g, which is outside its view box, %v", boxAround(source), box)
	}
	return Shape{figure: f}, nil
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
			var k curve
			for i, p := range cubic {
				k.p[i] = point{p.X, p.Y}
			}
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

// Path returns the whole path that the shape was made from, in its own units.
// Within a morph it is that of the nearer end.
func (s Shape) Path() tween.Path {
	switch {
	case s.morph == nil:
		return s.whole().path
	case s.progress < 0.5:
		return s.morph.from.path
	default:
		return s.morph.to.path
	}
}

// EvenOdd returns the shape to be filled by the even-odd rule, where every
// second level of nesting is a hole. Call it once, not in every frame.
//
// Gio has only the non-zero rule, so this turns the holes round. Where
// contours cross each other or themselves, the overlap may stay filled.
func (s Shape) EvenOdd() Shape {
	f := *s.still()
	f.fill = slices.Clone(f.fill)
	regions := newRegions(f.fill)
	nest(regions)
	for i, r := range regions {
		if r.odd == (r.area*r.outermost.area > 0) {
			f.fill[i] = f.fill[i].reversed()
		}
	}
	return Shape{figure: &f}
}

// still returns what the shape shows as a figure, which costs nothing if it is one.
func (s Shape) still() *figure {
	switch {
	case s.trim.set || s.morph != nil:
		return &figure{path: s.Path(), size: s.size(), fill: s.pose(filled).contours(), stroke: s.pose(stroked).contours()}
	case s.figure == nil:
		return &emptyFigure
	default:
		return s.figure
	}
}

// whole returns the figure of a shape that is not a morph, before any trim.
func (s Shape) whole() *figure { return Shape{figure: s.figure}.still() }

func (s Shape) size() point {
	if s.morph == nil {
		return s.whole().size
	}
	return s.morph.from.size.toward(s.morph.to.size, num.Clamp(s.progress, 0, 1))
}
