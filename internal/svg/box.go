package svg

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// transformed returns the bounds of the box's image, under a transform that keeps it upright.
func (b Box) transformed(m outline.Matrix) Box {
	p, q := m.Apply(path.Pt(b.X, b.Y)), m.Apply(path.Pt(b.X+b.Width, b.Y+b.Height))
	return Box{min(p.X, q.X), min(p.Y, q.Y), math.Abs(q.X - p.X), math.Abs(q.Y - p.Y)}
}

func sameProportions(a, b Box) bool { return math.Abs(a.Width/a.Height*b.Height/b.Width-1) < 1e-3 }

func (r *reader) viewBox(e *element) Box {
	text := e.attributes["viewbox"]
	if text == "" {
		return Box{}
	}
	n := r.numbers(text)
	if len(n) != 4 || n[2] <= 0 || n[3] <= 0 {
		r.fail("the view box %.40q is not x, y, and a width and height above zero", text)
		return Box{}
	}
	return Box{n[0], n[1], n[2], n[3]}
}

// fit maps a view box to a viewport, as the element's preserveAspectRatio says.
func (r *reader) fit(e *element, box, port Box) outline.Matrix {
	how := cmp.Or(e.attributes["preserveaspectratio"], "xMidYMid")
	x, y := port.Width/box.Width, port.Height/box.Height
	switch {
	case strings.Contains(how, "none"):
	case strings.Contains(how, "slice"):
		x, y = max(x, y), max(x, y)
	default:
		x, y = min(x, y), min(x, y)
	}
	align := func(axis string, room float64) float64 {
		switch {
		case strings.Contains(how, axis+"Min"):
			return 0
		case strings.Contains(how, axis+"Max"):
			return room
		}
		return room / 2
	}
	left, top := port.X+align("x", port.Width-box.Width*x), port.Y+align("Y", port.Height-box.Height*y)
	return outline.Matrix{A: x, D: y, E: left - box.X*x, F: top - box.Y*y}
}

const otherClips = "clips other than one upright rectangle"

// clip reads an element's clip-path.
func (r *reader) clip(e *element, s *state) {
	link := cmp.Or(e.attributes["clippath"], "none")
	if link == "none" {
		return
	}
	if !strings.HasPrefix(link, "url(") {
		r.refuse(otherClips)
		return
	}
	clip := r.target(link)
	if clip == nil {
		return
	}
	if len(clip.children) != 1 || clip.attributes["clippathunits"] == "objectBoundingBox" || clip.attributes["clippath"] != "" {
		r.refuse(otherClips)
		return
	}
	child := clip.children[0]
	m := r.transform(child).Then(r.transform(clip)).Then(s.matrix)
	r.bytes += clip.size + child.size
	if child.name == "use" {
		m = outline.Translate(r.x(child, "x", s), r.y(child, "y", s)).Then(m)
		if child = r.find(child.attributes["href"]); child == nil {
			return
		}
		m = r.transform(child).Then(m)
	}
	if r.enter(child) {
		r.clipToPath(r.geometry(child, s), m, s)
		r.leave()
	}
}

func (r *reader) clipToPath(p *path.Path, m outline.Matrix, s *state) {
	contours := p.Contours()
	if len(contours) != 1 {
		r.refuse(otherClips)
		return
	}
	var corners outline.Path
	start, area := contours[0].Cubics[0][0], 0.0
	corners.MoveTo(start)
	for _, c := range contours[0].Cubics {
		for _, q := range c[1:] {
			corners.LineTo(q)
		}
		area += c[0].Minus(start).Cross(c[3].Minus(start)) / 2
	}
	// Only a rectangle fills its own bounds.
	low, high := corners.Bounds()
	box := Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}
	if math.Abs(math.Abs(area)-box.Width*box.Height) > 1e-4*box.Width*box.Height {
		r.refuse(otherClips)
	}
	r.clipTo(box, m, s)
}

func (r *reader) clipTo(box Box, m outline.Matrix, s *state) {
	if slack := 1e-4 * m.Stretch(); min(math.Abs(m.B)+math.Abs(m.C), math.Abs(m.A)+math.Abs(m.D)) > slack {
		r.refuse(otherClips)
	}
	box = box.transformed(m)
	if c := s.clip; c != nil {
		x, y := max(box.X, c.X), max(box.Y, c.Y)
		box = Box{x, y, min(box.X+box.Width, c.X+c.Width) - x, min(box.Y+box.Height, c.Y+c.Height) - y}
	}
	s.clip = &box
}

// about returns a transform that has a point in place of its origin.
func about(m outline.Matrix, x, y float64) outline.Matrix {
	return outline.Translate(-x, -y).Then(m).Then(outline.Translate(x, y))
}

// transform reads an element's list of transforms, in SVG's form or CSS's.
func (r *reader) transform(e *element) outline.Matrix {
	m, rest := outline.Identity(), e.attributes["transform"]
	if rest == "" || rest == "none" {
		return m
	}
	origin := strings.Fields(cmp.Or(e.attributes["transformorigin"], "0 0"))
	if len(origin) < 2 || slices.ContainsFunc(origin, func(x string) bool { return x != "0" && x != "0px" }) ||
		cmp.Or(e.attributes["transformbox"], "view-box") != "view-box" {
		r.refuse("transform-origin and transform-box")
	}
	for rest != "" && r.err == nil {
		call, after, closed := strings.Cut(rest, ")")
		name, arguments, _ := strings.Cut(call, "(")
		step, known := transformStep(strings.ToLower(strings.TrimSpace(name)), r.numbers(arguments))
		if !known || !closed {
			r.fail("the transform %.40q is not understood", rest)
		}
		m, rest = step.Then(m), strings.TrimLeftFunc(after, isSeparator)
	}
	return m
}

func transformStep(name string, n []float64) (m outline.Matrix, known bool) {
	const degree = math.Pi / 180
	is := func(function string, arguments int) bool { return name == function && len(n) == arguments }
	switch {
	case is("matrix", 6):
		return outline.Matrix{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]}, true
	case is("translate", 2):
		return outline.Translate(n[0], n[1]), true
	case is("translate", 1), is("translatex", 1):
		return outline.Translate(n[0], 0), true
	case is("translatey", 1):
		return outline.Translate(0, n[0]), true
	case is("scale", 1), is("scale", 2):
		return outline.Scale(n[0], n[len(n)-1]), true
	case is("scalex", 1):
		return outline.Scale(n[0], 1), true
	case is("scaley", 1):
		return outline.Scale(1, n[0]), true
	case is("rotate", 1):
		return outline.Rotate(n[0] * degree), true
	case is("rotate", 3):
		return about(outline.Rotate(n[0]*degree), n[1], n[2]), true
	case is("skewx", 1):
		return outline.Matrix{A: 1, C: math.Tan(n[0] * degree), D: 1}, true
	case is("skewy", 1):
		return outline.Matrix{A: 1, B: math.Tan(n[0] * degree), D: 1}, true
	}
	return m, false
}
