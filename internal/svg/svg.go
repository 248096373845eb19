// Package svg reads an SVG document, an Android vector drawable, or some of the
// elements of either, as a list of layers. It knows nothing of Gio.
//
// A layer is one fill or one stroke of one element, with all that it inherits
// worked out. What the layers could not show, such as a gradient, is an error.
package svg

import (
	"errors"
	"fmt"
	"image/color"
	"slices"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// The limits are far above what a detailed icon needs. The last three count each copy that <use> makes.
const (
	mostBytes    = 1 << 20
	mostDepth    = 100
	mostElements = 20_000
	mostRead     = 8 << 20 // bytes of attributes
	mostLayers   = 2_000
)

// Box is a rectangle.
type Box struct{ X, Y, Width, Height float64 }

// Document is what a text draws.
type Document struct {
	// Box is the view box, or zero if there is none.
	Box Box
	// Whole is set if the text is a document, and not only elements from one.
	Whole bool
	// Layers are in the order of painting.
	Layers []Layer
}

// Layer is a fill or a stroke.
type Layer struct {
	// Path is in its element's units, and Matrix leads from those to the view box's.
	// The fill and the stroke of one element share a path.
	Path   *path.Path
	Matrix outline.Matrix
	// Color is opaque. It is not used if Current is set, which leaves the colour to the program.
	Color   color.NRGBA
	Current bool
	// Opacity includes that of the groups.
	Opacity float64
	Group   *Group
	EvenOdd bool
	// Stroke has no width in a fill.
	Stroke outline.Style
	// Clip is the rectangle that the layer is cut to, in the view box's units, or nil.
	Clip *Box
}

// Group is layers that are painted first, and then made translucent together.
type Group struct {
	Parent *Group
	// Opacity includes that of the parent.
	Opacity float64
}

// within returns the group for something of an opacity inside g, which may be nil.
func (g *Group) within(opacity float64) *Group {
	if opacity == 1 {
		return g
	}
	return &Group{g, opacity * g.Alpha()}
}

// Alpha is the group's opacity, or 1 if there is no group.
func (g *Group) Alpha() float64 {
	if g == nil {
		return 1
	}
	return g.Opacity
}

// reader walks the elements. It keeps its first error.
type reader struct {
	Document
	ids map[string]*element
	// open is the elements being read, from the outermost in.
	open []*element
	// elements, bytes and segments count what has been read so far.
	elements, bytes, segments int
	// appColor is the name by which the text refers to a colour of its app, if it does.
	appColor string
	err      error
}

// Parse reads markup. A box that is not zero takes the place of the document's own.
func Parse(text string, box Box) (Document, error) {
	top, ids, err := parseTree(text)
	if err != nil {
		return Document{}, err
	}
	r := reader{Document: Document{Box: box}, ids: ids}
	roots := slices.DeleteFunc(slices.Clone(top.children), func(e *element) bool { return e.name != "svg" && e.name != "vector" })
	switch {
	case len(roots) > 0 && len(top.children) > 1:
		return Document{}, fmt.Errorf("there is more than one <%s>, or something beside it; give one icon", roots[0].name)
	case len(roots) == 0:
		r.fragment(top)
	case roots[0].name == "svg":
		r.Whole = true
		r.svg(roots[0])
	default:
		r.Whole = true
		r.vector(roots[0])
	}
	if r.err == nil && len(r.Layers) == 0 && top.has("symbol") {
		return Document{}, errors.New("this is a sheet of symbols, of which none is used; give one icon")
	}
	return r.Document, r.err
}

// fragment reads elements that have lost their document, and with it the paint that they would inherit.
func (r *reader) fragment(top *element) {
	s := newState(r.Box)
	s.fill, s.stroke.Cap, s.stroke.Join = ink{alpha: 1, current: true, guessed: true}, outline.RoundCap, outline.RoundJoin
	for _, e := range top.children {
		if e.name == "group" || e.attributes["pathdata"] != "" {
			r.drawable(e, s)
		} else {
			r.element(e, s)
		}
	}
}

// enter reports whether an element is within the limits. If so, leave must follow.
func (r *reader) enter(e *element) bool {
	r.elements++
	r.bytes += e.size
	switch {
	case slices.Contains(r.open, e):
		r.fail("it refers to itself")
	case len(r.open) == mostDepth:
		r.fail("elements are nested over the limit of %d deep", mostDepth)
	case r.elements > mostElements:
		r.fail("its copies come to over the limit of %d elements", mostElements)
	case r.bytes > mostRead:
		r.fail("its copies come to over the limit of %d MiB", mostRead>>20)
	}
	if r.err == nil {
		r.open = append(r.open, e)
	}
	return r.err == nil
}

func (r *reader) leave() { r.open = r.open[:len(r.open)-1] }

// fail blames the element being read.
func (r *reader) fail(format string, args ...any) {
	if r.err != nil {
		return
	}
	r.err = fmt.Errorf(format, args...)
	if n := len(r.open); n > 0 {
		r.err = fmt.Errorf("line %d, <%.40s>: %w", r.open[n-1].line, r.open[n-1].written, r.err)
	}
}

// refuse takes the plural of what would be drawn wrongly.
func (r *reader) refuse(what string) { r.fail("%s are not supported", what) }

// path reads path data, and counts its segments.
func (r *reader) path(data string) *path.Path {
	p, err := path.Parse(data)
	if err != nil {
		r.fail("%w", err)
	}
	return r.counted(p)
}

func (r *reader) counted(p path.Path) *path.Path {
	if r.segments += p.Segments(); r.segments > path.MostSegments {
		r.fail("the icon is over the limit of %d segments", path.MostSegments)
	}
	return &p
}

// paint adds the layers of a path.
func (r *reader) paint(p *path.Path, s *state) {
	if s.hidden || p.Segments() == 0 || s.matrix.Determinant() == 0 {
		return
	}
	fill, stroke := s.layer(p, s.fill, s.fillOpacity), s.layer(p, s.line, s.lineOpacity)
	fill.EvenOdd, stroke.Stroke = s.evenOdd, s.stroke
	switch {
	case s.stroke.Width == 0 || stroke.Opacity == 0:
		stroke.Opacity = 0
		if !r.Whole && s.fill.alpha == 0 && len(r.open) == 1 && r.open[0].alone {
			// Its stroke was the document's. It is as good as bare data.
			fill = s.layer(p, ink{alpha: 1, current: true}, 1)
		}
	case s.fill.guessed:
		fill.Opacity = 0
	}
	layers := []Layer{fill, stroke}
	if s.strokeFirst {
		slices.Reverse(layers)
	}
	r.Layers = append(r.Layers, slices.DeleteFunc(layers, func(l Layer) bool { return l.Opacity == 0 })...)
	if len(r.Layers) > mostLayers {
		r.fail("the icon is over the limit of %d fills and strokes", mostLayers)
	}
}
