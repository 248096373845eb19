package svg

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// state is what an element passes on to its children.
type state struct {
	matrix outline.Matrix
	// viewport is what percentages refer to.
	viewport Box
	clip     *Box
	group    *Group

	// tint is a drawable's, or nil.
	tint *ink
	// color is what currentColor means.
	fill, line, color        ink
	fillOpacity, lineOpacity float64
	stroke                   outline.Style

	evenOdd, hidden, strokeFirst bool
}

func newState(viewport Box) state {
	return state{
		matrix: outline.Identity(), viewport: viewport,
		fill: ink{color: color.NRGBA{A: 0xff}, alpha: 1}, color: ink{alpha: 1, current: true},
		fillOpacity: 1, lineOpacity: 1, stroke: outline.Style{Width: 1, MiterLimit: 4},
	}
}

func (s *state) layer(p *path.Path, with ink, opacity float64) Layer {
	opacity *= with.alpha * s.group.Alpha()
	if with.current {
		with = s.color
		opacity *= with.alpha
	}
	return Layer{Path: p, Matrix: s.matrix, Color: with.color, Current: with.current, Opacity: opacity, Group: s.group, Clip: s.clip}
}

// diagonal is what a percentage refers to, in a length that has no direction.
func (s *state) diagonal() float64 {
	return math.Hypot(s.viewport.Width, s.viewport.Height) / math.Sqrt2
}

// effects are the properties that draw what layers cannot, unless they are "none" or the like.
var effects = [...]struct{ property, what string }{
	{"filter", "filters"}, {"mask", "masks"}, {"maskimage", "masks"}, {"mixblendmode", "blend modes"},
	{"marker", "markers"}, {"markerstart", "markers"}, {"markermid", "markers"}, {"markerend", "markers"},
	{"vectoreffect", "vector effects"}, {"background", "backgrounds"}, {"backgroundcolor", "backgrounds"},
	{"variable", "CSS variables"}, {"unread", "styles that are not a name and a value"},
	{"rotate", "transforms outside the transform property"}, {"scale", "transforms outside the transform property"},
	{"translate", "transforms outside the transform property"},
}

// inherit applies an SVG element's paint to the state.
func (r *reader) inherit(e *element, s *state) {
	for _, effect := range effects {
		if !slices.Contains([]string{"", "none", "normal", "transparent", "new"}, e.attributes[effect.property]) {
			r.refuse(effect.what)
		}
	}
	with := func(name string, apply func(value string)) {
		if value := e.attributes[fold(name)]; value != "" && value != "inherit" && value != "unset" {
			apply(value)
		}
	}
	choose := func(name string, apply func(index int), choices ...string) {
		with(name, func(value string) { apply(r.choice(name, value, choices...)) })
	}
	with("color", func(v string) {
		if c := r.ink(v); !c.current {
			s.color = c
		}
	})
	with("fill", func(v string) { s.fill = r.ink(v) })
	with("stroke", func(v string) { s.line = r.ink(v) })
	with("opacity", func(v string) { s.group = s.group.within(r.opacity(v)) })
	with("fill-opacity", func(v string) { s.fillOpacity = r.opacity(v) })
	with("stroke-opacity", func(v string) { s.lineOpacity = r.opacity(v) })
	with("stroke-width", func(v string) { s.stroke.Width = r.size(v, s.diagonal()) })
	with("stroke-dashoffset", func(v string) { s.stroke.DashOffset = r.length(v, s.diagonal()) })
	with("stroke-dasharray", func(v string) { s.stroke.Dashes = r.dashes(v, s.diagonal()) })
	with("stroke-miterlimit", func(v string) { s.stroke.MiterLimit = max(r.size(v, 0), 1) })
	with("paint-order", func(v string) {
		beforeFill, _, _ := strings.Cut(v, "fill")
		s.strokeFirst = strings.Contains(beforeFill, "stroke")
	})
	choose("fill-rule", func(i int) { s.evenOdd = i == 1 }, "nonzero", "evenodd")
	choose("visibility", func(i int) { s.hidden = i > 0 }, "visible", "hidden", "collapse")
	choose("stroke-linecap", func(i int) { s.stroke.Cap = outline.Cap(i) }, "butt", "round", "square")
	choose("stroke-linejoin", func(i int) { s.stroke.Join = outline.Join(i) }, "miter", "round", "bevel")
}

// choice returns the index of a keyword.
func (r *reader) choice(name, value string, choices ...string) int {
	i := slices.Index(choices, strings.ToLower(value))
	if i < 0 {
		r.fail("%s is %.40q; it must be one of %s", name, value, strings.Join(choices, ", "))
	}
	return max(i, 0)
}

func (r *reader) dashes(text string, whole float64) (dashes []float64) {
	const mostLengths = 1000
	if text == "none" {
		return nil
	}
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if dashes = append(dashes, r.length(field, whole)); len(dashes) > mostLengths {
			r.fail("stroke-dasharray is over the limit of %d lengths", mostLengths)
			break
		}
	}
	return dashes
}
