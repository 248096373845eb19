package shape

import (
	"slices"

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
	size     point
	contours [styles][]contour
	// tint is the opacity of the tinted contours.
	tint float64
}

var emptyFigure = figure{size: point{X: 1, Y: 1}}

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
	fill := slices.Clone(f.contours[filled])
	regions := newRegions(fill)
	nest(regions)
	for i, r := range regions {
		if r.odd == (r.area*r.outermost.area > 0) {
			fill[i] = fill[i].reversed()
		}
	}
	f.contours[filled] = fill
	return Shape{figure: &f}
}

// still returns what the shape shows as a figure, which costs nothing if it is one.
func (s Shape) still() *figure {
	switch {
	case s.trim.set || s.morph != nil:
		f := &figure{path: s.Path(), size: s.size(), tint: s.tint()}
		for how := range styles {
			f.contours[how] = s.pose(how).contours()
		}
		return f
	case s.figure == nil:
		return &emptyFigure
	default:
		return s.figure
	}
}

// whole returns the figure of a shape that is not a morph, before any trim.
func (s Shape) whole() *figure { return Shape{figure: s.figure}.still() }

func (s Shape) tint() float64 {
	if s.morph == nil {
		return s.whole().tint
	}
	from, to := s.morph.from.tint, s.morph.to.tint
	if from == 0 || to == 0 {
		return max(from, to)
	}
	return from + (to-from)*num.Clamp(s.progress, 0, 1)
}

func (s Shape) size() point {
	if s.morph == nil {
		return s.whole().size
	}
	return s.morph.from.size.Toward(s.morph.to.size, num.Clamp(s.progress, 0, 1))
}
