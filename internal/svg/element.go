package svg

import (
	"cmp"
	"strings"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// svg reads a document's outermost element.
func (r *reader) svg(e *element) {
	r.enter(e)
	defer r.leave()
	s := newState(r.Box)
	if r.Box == (Box{}) {
		r.Box, s.matrix, s.viewport = r.canvas(e)
	}
	// A browser turns the outermost element about its centre, and moves it in the page's units.
	m := r.transform(e)
	if m.E != 0 || m.F != 0 || m != outline.Identity() && r.Box == (Box{}) {
		r.refuse("transforms that move the whole document")
	}
	s.matrix = s.matrix.Then(about(m, r.Box.X+r.Box.Width/2, r.Box.Y+r.Box.Height/2))
	r.inherit(e, &s)
	r.clip(e, &s)
	r.children(e, s)
}

// canvas returns the part of the plane that a document shows, the transform into it, and the view box.
func (r *reader) canvas(e *element) (Box, outline.Matrix, Box) {
	size, box := Box{Width: absolute(e.attributes["width"]), Height: absolute(e.attributes["height"])}, r.viewBox(e)
	switch {
	case !(size.Width > 0 && size.Height > 0):
		return box, outline.Identity(), box
	case box == Box{}:
		return size, outline.Identity(), size
	case sameProportions(size, box):
		return box, outline.Identity(), box
	}
	m := r.fit(e, box, size)
	if m.A != m.D {
		return size, m, box
	}
	return size.transformed(m.Inverse()), outline.Identity(), box
}

func (r *reader) children(e *element, s state) {
	for _, child := range e.children {
		r.element(child, s)
	}
}

// element reads any SVG element but the outermost.
func (r *reader) element(e *element, s state) {
	switch e.name {
	case "", "title", "desc", "metadata", "defs", "style", "script", "view", "symbol", "clippath", "mask", "marker",
		"filter", "pattern", "lineargradient", "radialgradient":
		return // These draw nothing, unless something refers to them.
	}
	if e.attributes["display"] == "none" || !r.enter(e) {
		return
	}
	defer r.leave()
	r.inherit(e, &s)
	s.matrix = r.transform(e).Then(s.matrix)
	if e.name == "use" {
		s.matrix = outline.Translate(r.x(e, "x", &s), r.y(e, "y", &s)).Then(s.matrix)
	}
	r.clip(e, &s)
	switch e.name {
	case "g", "a":
	case "switch":
		for _, child := range e.children {
			if child.name != "" && child.attributes["requiredextensions"] == "" && child.attributes["systemlanguage"] == "" {
				r.element(child, s)
				break
			}
		}
		return
	case "svg":
		r.viewport(e, e, s)
		return
	case "use":
		r.use(e, s)
	case "text", "flowroot":
		r.fail("text is not supported; convert it to paths")
	case "image":
		r.refuse("images")
	case "animate", "animatetransform", "animatemotion", "set":
		r.refuse("animations")
	default:
		p := r.geometry(e, &s)
		if text := e.attributes["pathlength"]; text != "" {
			s.stroke = withPathLength(s.stroke, p, r.size(text, 0))
		}
		if e.name == "line" {
			s.fillOpacity = 0
		}
		r.paint(p, &s)
	}
	r.children(e, s)
}

// withPathLength converts dashes from the units in which a path has the length that its author claims.
func withPathLength(stroke outline.Style, p *path.Path, claimed float64) outline.Style {
	if claimed == 0 {
		return stroke
	}
	scale, dashes := p.Length()/claimed, make([]float64, len(stroke.Dashes))
	for i, dash := range stroke.Dashes {
		dashes[i] = dash * scale
	}
	stroke.Dashes, stroke.DashOffset = dashes, stroke.DashOffset*scale
	return stroke
}

func (r *reader) use(e *element, s state) {
	target := r.find(cmp.Or(e.attributes["href"], e.attributes["xlinkhref"]))
	switch {
	case target == nil:
	case target.name != "symbol" && target.name != "svg":
		r.element(target, s)
	case r.enter(target):
		r.inherit(target, &s)
		s.matrix = r.transform(target).Then(s.matrix)
		r.clip(target, &s)
		r.viewport(target, e, s)
		r.leave()
	}
}

// find returns the element that a link such as "#a" leads to.
func (r *reader) find(link string) *element {
	id, local := strings.CutPrefix(link, "#")
	if !local || r.ids[id] == nil {
		r.fail("%.40q is not in this file", link)
		return nil
	}
	return r.ids[id]
}

// target is find for a link such as "url(#a)".
func (r *reader) target(url string) *element {
	_, link, _ := strings.Cut(url, "(")
	link, _, _ = strings.Cut(link, ")")
	return r.find(strings.Trim(link, ` "'`))
}

// viewport reads the children of a symbol or an inner svg. The sizer's width and height come before its own.
func (r *reader) viewport(e, sizer *element, s state) {
	size := func(name string, whole float64) float64 {
		return r.size(cmp.Or(sizer.attributes[name], e.attributes[name], "100%"), whole)
	}
	port := Box{r.x(e, "x", &s), r.y(e, "y", &s), size("width", s.viewport.Width), size("height", s.viewport.Height)}
	if overflow := e.attributes["overflow"]; overflow != "visible" && overflow != "auto" {
		r.clipTo(port, s.matrix, &s)
	}
	m := outline.Translate(port.X, port.Y)
	s.viewport = port
	if box := r.viewBox(e); box != (Box{}) {
		m, s.viewport = r.fit(e, box, port), box
	}
	s.matrix = m.Then(s.matrix)
	r.children(e, s)
}
