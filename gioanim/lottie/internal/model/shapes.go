package model

import (
	"fmt"
	"math"
	"slices"

	"github.com/brio-anim/brio/internal/outline"
)

// scope is the items of a group, as far as they have been read.
type scope struct {
	items []Item
	// shapes and vertices count what a style or a modifier would apply to.
	shapes, vertices float64
	// merged is by how many shapes merges have made them fewer.
	merged float64
	cost   cost
	// height is how deep groups and repeaters are nested in it.
	height int
}

func (s *scope) add(item Item, c cost) {
	s.items, s.cost = append(s.items, item), s.cost.plus(c).plus(cost{items: 1})
}

func (s *scope) addShape(item Item, vertices float64) {
	s.add(item, cost{vertices: vertices})
	s.shapes, s.vertices = s.shapes+1, s.vertices+vertices
}

// pass is the cost of going through the scope's shapes once.
func (s *scope) pass() cost { return cost{vertices: s.vertices + s.shapes} }

func (r *reader) scope(items []object, depth int) (s scope) {
	r.countItems(len(items))
	for _, o := range items {
		if depth+s.height > maxDepth {
			r.fail(tooDeep("groups and repeaters"))
		}
		if r.err != nil {
			break
		}
		if !o.flag("hd") && !r.shape(&s, o, depth) && s.shapes > 0 {
			r.applied(&s, o)
		}
	}
	return s
}

// shape reads an item that adds shapes, and reports whether it was one.
func (r *reader) shape(s *scope, o object, depth int) bool {
	reversed := o.integer("d", 1) == 3
	switch o.text("ty") {
	case "gr":
		r.group(s, o, depth)
	case "sh":
		vertices := r.property(o.object("ks"), bezier, o.flag("closed"), 0)
		s.addShape(&Path{vertices}, float64(vertices.longest()/6))
	case "rc":
		s.addShape(&Rectangle{r.vector(o, "p", 0), r.vector(o, "s", 0), r.scalar(o, "r", 0), reversed}, 8)
	case "el":
		s.addShape(&Ellipse{r.vector(o, "p", 0), r.vector(o, "s", 0), reversed}, 4)
	case "sr":
		star := &Star{
			Center: r.vector(o, "p", 0), Points: r.scalar(o, "pt", 5), Rotation: r.scalar(o, "r", 0),
			OuterRadius: r.scalar(o, "or", 0), OuterRoundness: r.scalar(o, "os", 0), Reversed: reversed,
		}
		if o.integer("sy", 1) == 1 {
			star.InnerRadius, star.InnerRoundness = r.scalar(o, "ir", 0), r.scalar(o, "is", 0)
		}
		star.Most = max(0, star.Points.greatest())
		s.addShape(star, 2*star.Most)
	default:
		return false
	}
	return true
}

func (r *reader) group(s *scope, o object, depth int) {
	items := o.objects("it")
	var transform object
	for _, item := range items {
		if item.text("ty") == "tr" {
			transform = item
		}
	}
	opacity, unpainted := r.scalar(transform, "o", 100), r.unpainted
	r.unpainted = unpainted || opacity.always(0, 0)
	inner := r.scope(items, depth+1)
	r.unpainted = unpainted
	if inner.shapes == 0 {
		return
	}
	r.noteBlending(o)
	g := &Group{inner.items, r.transform(transform, false, false), opacity}
	s.add(g, inner.cost.plus(opacityCost(g.Opacity)))
	s.shapes, s.vertices, s.merged = s.shapes+inner.shapes, s.vertices+inner.vertices, s.merged+inner.merged
	s.height = max(s.height, inner.height+1)
}

// applied reads an item that applies to the shapes before it.
func (r *reader) applied(s *scope, o object) {
	switch kind := o.text("ty"); kind {
	case "tr", "no":
	case "fl", "st", "gf", "gs":
		if r.unpainted {
			return
		}
		if opacity := r.scalar(o, "o", 100); !opacity.always(0, 0) {
			style := r.style(o, opacity)
			s.add(style, s.pass().plus(styleCost(style)))
		}
	case "tm":
		s.add(&Trim{r.scalar(o, "s", 0), r.scalar(o, "e", 100), r.scalar(o, "o", 0), o.integer("m", 1) == 2}, s.pass())
		s.vertices += 3 * s.shapes
	case "rd":
		s.add(&Round{r.scalar(o, "r", 0)}, s.pass())
		s.vertices *= 2
	case "pb":
		s.add(&Pucker{r.scalar(o, "a", 0)}, s.pass())
	case "rp":
		r.repeater(s, o)
	case "mm":
		r.merge(s, o)
	case "zz":
		r.noteUnlessZero(o, "s", "a zig-zag")
	case "op":
		r.noteUnlessZero(o, "a", "an offset path")
	case "tw":
		r.noteUnlessZero(o, "a", "a twist")
	default:
		r.note(fmt.Sprintf("a shape item of type %.20q", kind))
	}
}

func (r *reader) noteUnlessZero(o object, amount, feature string) {
	if !r.scalar(o, amount, 0).always(0, 0) {
		r.note(feature)
	}
}

func (r *reader) noteBlending(o object) {
	if o.integer("bm", 0) != 0 {
		r.note("a blend mode")
	}
}

func (r *reader) repeater(s *scope, o object) {
	transform := o.object("tr")
	repeater := &Repeater{
		Items: s.items, Transform: r.transform(transform, false, false), Copies: r.scalar(o, "c", 1), Offset: r.scalar(o, "o", 0),
		StartOpacity: r.scalar(transform, "so", 100), EndOpacity: r.scalar(transform, "eo", 100), Above: o.integer("m", 1) == 2,
	}
	repeater.Most = max(0, math.Ceil(repeater.Copies.greatest()))
	each := s.cost.plus(cost{items: 1}).plus(opacityCost(repeater.StartOpacity)).plus(opacityCost(repeater.EndOpacity))
	*s = scope{shapes: s.shapes * repeater.Most, vertices: s.vertices * repeater.Most, height: s.height + 1}
	s.add(repeater, each.times(repeater.Most))
}

func (r *reader) style(o object, opacity *Property) *Style {
	r.noteBlending(o)
	kind, style := o.text("ty"), &Style{Opacity: opacity}
	if kind == "gf" || kind == "gs" {
		style.Gradient = r.gradient(o)
	} else {
		style.Color = r.property(o.object("c"), rgb, false, 0, 0, 0)
		for _, k := range style.Color.keys {
			r.notes.colors = append(r.notes.colors, Color(k.value))
		}
	}
	if kind == "fl" || kind == "gf" {
		style.EvenOdd = o.integer("r", 1) == 2
		return style
	}
	style.Stroke = &Stroke{
		Width: r.scalar(o, "w", 0), MiterLimit: r.scalar(o, "ml2", o.number("ml", 4)),
		Cap: outline.RoundCap, Join: outline.RoundJoin, DashOffset: constant(0),
	}
	switch o.integer("lc", 2) {
	case 1:
		style.Stroke.Cap = outline.ButtCap
	case 3:
		style.Stroke.Cap = outline.SquareCap
	}
	switch o.integer("lj", 2) {
	case 1:
		style.Stroke.Join = outline.MiterJoin
	case 3:
		style.Stroke.Join = outline.BevelJoin
	}
	for _, dash := range o.objects("d") {
		if length := r.scalar(dash, "v", 0); dash.text("n") == "o" {
			style.Stroke.DashOffset = length
		} else {
			style.Stroke.Dashes = append(style.Stroke.Dashes, length)
		}
	}
	return style
}

func styleCost(s *Style) cost {
	c := opacityCost(s.Opacity)
	if s.Gradient != nil {
		// Filling in a texture takes as long as many vertices do.
		c.vertices += 100 + float64(s.Gradient.Stops.longest())
	}
	if s.Stroke != nil {
		c.vertices += float64(len(s.Stroke.Dashes))
	}
	return c
}

func (r *reader) gradient(o object) *Gradient {
	ramp := o.object("g")
	g := &Gradient{Start: r.vector(o, "s", 0), End: r.vector(o, "e", 0), Stops: r.property(ramp.object("k"), stops, false, 0)}
	if g.Stops.longest() > 6*maxStops {
		r.fail(fmt.Errorf("a gradient has more than the limit of %d stops", maxStops))
	}
	g.Colors = max(0, ramp.integer("p", 0))
	for _, k := range g.Stops.keys {
		g.Colors = min(g.Colors, len(k.value)/4)
	}
	for _, k := range g.Stops.keys {
		for stop := range slices.Chunk(k.value[:4*g.Colors], 4) {
			r.notes.colors = append(r.notes.colors, Color(stop[1:]))
		}
		for i := 4*g.Colors + 1; i < len(k.value); i += 2 {
			r.notes.soft = r.notes.soft || Byte(k.value[i]) < 255
		}
	}
	if o.integer("t", 1) == 2 {
		g.Highlight, g.Angle = r.scalar(o, "h", 0), r.scalar(o, "a", 0)
	} else if o.integer("t", 1) != 1 {
		r.note("a gradient that is neither linear nor radial")
	}
	return g
}
