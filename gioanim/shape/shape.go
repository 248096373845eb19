package shape

import (
	"slices"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

// Shape is a path or a whole icon, in its view box. It never changes, is cheap to
// copy, and may be shared between windows. The zero Shape is a square with nothing in it.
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
	size   point
	layers [looks][]layer
	// cropped is set if the figure is a document that may paint outside its view box.
	cropped bool
}

// look is a way to draw a figure. Each has its own layers, and its own way through a morph.
type look int

const (
	// own is for Layout and Fill.
	own look = iota
	// penned is for Stroke. Its widths are multiples of the one that Stroke is given.
	penned
	looks
)

var emptyFigure = figure{size: point{X: 1, Y: 1}}

// Path returns the whole path that the shape was made from, in its own units. That of
// an icon runs along each of its elements in turn. Within a morph it is that of the nearer end.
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
// second level of nesting or overlap is a hole. Call it once, not in every frame.
func (s Shape) EvenOdd() Shape {
	f := *s.still()
	for look, layers := range f.layers {
		f.layers[look] = slices.Clone(layers)
		budget := sweepBudget
		for i := range layers {
			if l := &f.layers[look][i]; l.style == filled {
				l.fillEvenOdd(&budget)
			}
		}
	}
	return Shape{figure: &f}
}

// still returns what the shape shows as a figure, which costs nothing if it is one.
func (s Shape) still() *figure {
	switch {
	case s.trim.set || s.morph != nil:
		f := &figure{path: s.Path(), size: s.size(), cropped: s.cropped()}
		for look := range looks {
			f.layers[look] = s.view(look).layers()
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

func (s Shape) cropped() bool {
	if s.morph == nil {
		return s.whole().cropped
	}
	return s.morph.from.cropped && s.progress != 1 || s.morph.to.cropped && s.progress != 0
}

func (s Shape) size() point {
	if s.morph == nil {
		return s.whole().size
	}
	return s.morph.from.size.Toward(s.morph.to.size, num.Clamp(s.progress, 0, 1))
}
