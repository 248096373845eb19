package model

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/brio-anim/brio/internal/path"
)

// Layer is a part of a composition. It has at most one of Items, Image and Precomposition.
type Layer struct {
	// It is shown from In to just before Out.
	In, Out float64
	// Hidden keeps it from being drawn, except as a matte.
	Hidden    bool
	Parent    *Layer
	Transform *Transform
	Opacity   *Property
	Masks     []Mask
	// Matte gives the layer its alpha or, if Inverted, what it lacks.
	Matte    *Layer
	Inverted bool

	// Items is the content of a shape layer or a solid.
	Items          []Item
	Image          *Image
	Precomposition *Precomposition

	name string
	// placing is about the transform, which also affects children, and content about the rest.
	placing, content notes
	threeD, camera   bool
	survey           layerSurvey
}

// notes is what reading a part of a layer found.
type notes struct {
	unsupported []string
	moving      []*Property
	colors      []color.NRGBA
	// soft is set by a gradient that has translucent stops.
	soft bool
	cost cost
}

func (r *reader) note(feature string) {
	// A file could name any number of effects. The first ones are cause enough.
	if n := r.notes; len(n.unsupported) < 100 && !slices.Contains(n.unsupported, feature) {
		n.unsupported = append(n.unsupported, feature)
	}
}

// Precomposition shows another composition, in a box and at a time of its own.
type Precomposition struct {
	*Composition
	// Size is zero if the file gives no box.
	Size           path.Point
	start, stretch float64
	// remap is nil, or gives the time in seconds.
	remap     *Property
	rate, out float64
}

// Time turns a time outside into one inside.
func (p *Precomposition) Time(frame float64) float64 {
	if p.remap == nil {
		return (frame - p.start) / p.stretch
	}
	frame = Snap(p.remap.Scalar(Snap(frame)) * p.rate)
	if frame == p.out { // After Effects ends a remap here, where the layers inside have just gone.
		return frame - 1
	}
	return frame
}

// MaskMode is how a mask combines with those before it.
type MaskMode uint8

// The modes of masks.
const (
	Add MaskMode = iota
	Subtract
	Intersect
)

// Mask limits a layer to a path.
type Mask struct {
	Mode                     MaskMode
	Inverted                 bool
	Path, Opacity, Expansion *Property
}

func (r *reader) layer(o object, index int) *Layer {
	l := &Layer{
		In: Snap(o.number("ip", -maxNumber)), Out: Snap(o.number("op", maxNumber)),
		Hidden: o.flag("hd") || o.flag("td"), name: o.text("nm"), threeD: o.flag("ddd"),
	}
	if l.name == "" {
		l.name = "#" + strconv.Itoa(o.integer("ind", index+1))
	}
	r.notes = &l.placing
	l.Transform = r.transform(o.object("ks"), l.threeD, o.flag("ao"))
	r.notes = &l.content
	l.Opacity = r.scalar(o.object("ks"), "o", 100)
	if !r.content(l, o) {
		l.content = notes{}
		return l
	}
	r.noteBlending(o)
	r.effects(o)
	for _, mask := range o.objects("masksProperties") {
		r.mask(l, mask)
	}
	switch o.integer("tt", 0) {
	case 2:
		l.Inverted = true
	case 3, 4:
		l.Inverted = o.integer("tt", 0) == 4
		r.note("a luma matte")
	}
	return l
}

// content reads what a layer shows, and reports whether that is anything.
func (r *reader) content(l *Layer, o object) bool {
	const precomposition, solid, picture, null, shapes, text, audio, camera, data = 0, 1, 2, 3, 4, 5, 6, 13, 15
	switch kind := o.integer("ty", null); kind {
	case null, audio, data:
		return false
	case camera:
		l.camera = true
		return false
	case shapes:
		s := r.scope(o.objects("shapes"), 0)
		l.Items, l.content.cost = s.items, s.cost
	case solid:
		r.solid(l, o)
	case picture:
		l.Image = r.image(o.text("refId"))
	case precomposition:
		r.precomposition(l, o)
	case text:
		source := o.object("t").object("d")
		if !source.has("x") && !source.has("sid") && !slices.ContainsFunc(source.objects("k"), hasText) {
			return false
		}
		r.note("text")
	default:
		r.note(fmt.Sprintf("the layer type %d", kind))
	}
	return true
}

func hasText(keyframe object) bool { return strings.TrimSpace(keyframe.object("s").text("t")) != "" }

func (r *reader) solid(l *Layer, o object) {
	hex := strings.TrimPrefix(o.text("sc"), "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	var channels [3]float64
	for i := 0; i < 3 && len(hex) >= 6; i++ {
		n, _ := strconv.ParseUint(hex[2*i:2*i+2], 16, 8)
		channels[i] = float64(n) / 255
	}
	w, h := o.number("sw", 0), o.number("sh", 0)
	l.Items = []Item{
		&Rectangle{Center: constant(w/2, h/2), Size: constant(w, h), Radius: constant(0)},
		&Style{Opacity: constant(100), Color: constant(channels[:]...)},
	}
	l.content.colors, l.content.cost = []color.NRGBA{Color(channels[:])}, cost{vertices: 8}
}

func (r *reader) precomposition(l *Layer, o object) {
	id := o.text("refId")
	if !r.assets[id].has("layers") {
		r.note(fmt.Sprintf("a missing precomposition (%.80q)", id))
		return
	}
	p := &Precomposition{
		Composition: r.composition(id), Size: path.Pt(o.number("w", 0), o.number("h", 0)),
		start: Snap(o.number("st", 0)), stretch: o.number("sr", 1), rate: r.file.Rate, out: l.Out,
	}
	if p.stretch > -1e-6 && p.stretch < 1e-6 {
		p.stretch = 1
	}
	if o.object("tm") != nil {
		p.remap = r.scalar(o, "tm", 0)
	}
	l.Precomposition = p
}

func (r *reader) effects(o object) {
	for _, effect := range o.objects("ef") {
		if off := effect.has("en") && !effect.flag("en"); !off && !isControl(effect) {
			name := effect.text("nm")
			if name == "" {
				name = effect.text("mn")
			}
			r.note(fmt.Sprintf("an effect (%.80q)", name))
		}
	}
	if len(o.objects("sy")) > 0 {
		r.note("a layer style")
	}
}

// isControl reports whether an effect only holds values for expressions. Those have the type that the
// exporter gives to any effect that it doesn't know, so After Effects' own are told by their names.
func isControl(effect object) bool {
	const firstFilter = 20
	name := effect.text("mn")
	builtIn := strings.HasPrefix(name, "ADBE ") || strings.HasPrefix(name, "CC ") || strings.HasPrefix(name, "APC ")
	return effect.integer("ty", 0) < firstFilter && (!builtIn || strings.HasSuffix(name, " Control"))
}

func (r *reader) mask(l *Layer, o object) {
	m := Mask{Inverted: o.flag("inv")}
	switch o.text("mode") {
	case "n":
		return
	case "a":
	case "s":
		m.Mode = Subtract
	case "i", "":
		m.Mode = Intersect
	default:
		r.note("a mask that lightens, darkens or takes a difference")
	}
	m.Path = r.property(o.object("pt"), bezier, true, 0)
	m.Opacity, m.Expansion = r.scalar(o, "o", 100), r.scalar(o, "x", 0)
	if feather := r.vector(o, "f", 0); !feather.always(0, 0) || !feather.always(1, 0) {
		r.note("a feathered mask")
	}
	l.Masks = append(l.Masks, m)
}
