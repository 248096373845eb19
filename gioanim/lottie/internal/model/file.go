package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween/ease"
)

// File is an animation.
type File struct {
	Root *Composition
	Size path.Point
	// It runs from In to just before Out, at Rate frames a second.
	In, Out, Rate float64
	// Markers is in order of time.
	Markers []Marker
	// Changes is when the picture may change, in order.
	Changes []Span
	// Colors is those of the layers that can be seen, each once.
	Colors []color.NRGBA
	// Causes is why the picture would be wrong.
	Causes []Cause
}

// Marker is a named moment or stretch of time.
type Marker struct {
	Name string
	Span
}

// Cause is a feature that cannot be played, and the name of its layer.
type Cause struct{ Feature, Layer string }

// Composition is a stack of layers, topmost first.
type Composition struct {
	Layers []*Layer

	id     string
	survey compositionSurvey
}

// reader is the state of reading one file. It keeps its first error, and then does little more.
type reader struct {
	file    *File
	err     error
	archive archive
	assets  map[string]object
	slots   object
	// bytes is set for files so old that their colours go up to 255.
	bytes bool
	// notes belongs to the part of a layer that is being read.
	notes *notes
	// unpainted is set within a group of no opacity, whose shapes count but whose styles don't.
	unpainted bool
	// unread is the precompositions that have been referred to, and not yet read.
	unread []*Composition

	compositions map[string]*Composition
	images       map[string]*Image
	slotted      map[slotUse]*Property
	curves       map[[4]float64]ease.Func
	routes       []pendingRoute
	scripts      *scripts
	listed       map[color.NRGBA]bool
	reported     map[Cause]bool
	// These count toward limits.
	pixels, measured, keys, items, spans int
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

// Read reads a Lottie file or a .lottie archive. Features that cannot be played are no error: see [File.Causes].
func Read(data []byte) (*File, error) {
	r := &reader{
		assets: map[string]object{}, compositions: map[string]*Composition{}, images: map[string]*Image{},
		slotted: map[slotUse]*Property{}, curves: map[[4]float64]ease.Func{},
		listed: map[color.NRGBA]bool{}, reported: map[Cause]bool{},
	}
	root, err := r.archive.open(data)
	if err != nil {
		return nil, err
	}
	if r.file, err = header(root); err != nil {
		return nil, err
	}
	r.slots, r.bytes = root.object("slots"), colorsAreBytes(root.text("v"))
	for _, asset := range root.objects("assets") {
		if id := asset.text("id"); r.assets[id] == nil {
			r.assets[id] = asset
		}
	}
	r.stack(r.file.Root, root)
	for i := 0; i < len(r.unread); i++ {
		r.stack(r.unread[i], r.assets[r.unread[i].id])
	}
	r.survey()
	if r.err != nil {
		return nil, r.err
	}
	r.measureRoutes()
	return r.file, nil
}

func header(root object) (*File, error) {
	f := &File{
		Root: &Composition{}, Size: path.Pt(root.number("w", 0), root.number("h", 0)),
		In: Snap(root.number("ip", 0)), Out: Snap(root.number("op", 0)), Rate: root.number("fr", 0),
	}
	switch _, hasLayers := root["layers"].([]any); {
	case !hasLayers:
		return nil, errors.New(`it is not a Lottie animation: it has no list of "layers"`)
	case f.Size.X < 1 || f.Size.Y < 1:
		return nil, fmt.Errorf(`its size ("w", "h") is %g by %g; it must be at least 1 by 1`, f.Size.X, f.Size.Y)
	case f.Rate <= 0 || f.Rate > maxRate:
		return nil, fmt.Errorf(`its frame rate ("fr") is %g; it must be above 0, and the limit is %d`, f.Rate, maxRate)
	case f.Out < f.In:
		return nil, fmt.Errorf(`it ends ("op") at frame %g, before it starts ("ip") at %g`, f.Out, f.In)
	case (f.Out-f.In)/f.Rate > maxSeconds:
		return nil, errors.New("it lasts more than the limit of 24 hours")
	}
	for _, o := range root.objects("markers") {
		start := o.number("tm", 0)
		inFile := func(frame float64) float64 { return min(max(Snap(frame), f.In), f.Out) }
		if name := markerName(o.text("cm")); name != "" {
			f.Markers = append(f.Markers, Marker{name, Span{inFile(start), inFile(start + max(0, o.number("dr", 0)))}})
		}
	}
	if len(f.Markers) > maxEntries {
		return nil, fmt.Errorf("it has more than the limit of %d markers", maxEntries)
	}
	slices.SortStableFunc(f.Markers, func(a, b Marker) int { return cmp.Compare(a.Start, b.Start) })
	return f, nil
}

// markerName reads a marker's comment, which newer exporters may write as JSON.
func markerName(comment string) string {
	var payload struct{ Name string }
	if json.Unmarshal([]byte(comment), &payload) == nil && payload.Name != "" {
		comment = payload.Name
	}
	return strings.TrimSpace(comment)
}

func colorsAreBytes(version string) bool {
	v := make([]int, 3)
	_, err := fmt.Sscanf(version, "%d.%d.%d", &v[0], &v[1], &v[2])
	return err == nil && slices.Compare(v, []int{4, 1, 9}) < 0
}

// composition returns a precomposition, which may still have to be read.
func (r *reader) composition(id string) *Composition {
	if r.compositions[id] == nil {
		r.compositions[id] = &Composition{id: id}
		r.unread = append(r.unread, r.compositions[id])
	}
	return r.compositions[id]
}

// stack reads a composition's layers, and links them to their parents and mattes.
func (r *reader) stack(c *Composition, o object) {
	layers, byIndex := o.objects("layers"), map[int]*Layer{}
	r.countItems(len(layers))
	var camera bool
	for i, layer := range layers {
		if r.err != nil {
			return
		}
		l := r.layer(layer, i)
		c.Layers, camera = append(c.Layers, l), camera || l.camera && !l.Hidden
		if index := layer.integer("ind", 0); layer.has("ind") && byIndex[index] == nil {
			byIndex[index] = l
		}
	}
	for i, l := range c.Layers {
		layer := layers[i]
		if layer.has("parent") {
			l.Parent = byIndex[layer.integer("parent", 0)]
		}
		switch {
		case layer.integer("tt", 0) == 0:
		case layer.has("tp"):
			l.Matte = byIndex[layer.integer("tp", 0)]
		case i > 0:
			l.Matte = c.Layers[i-1]
		}
		if r.notes = &l.placing; camera && l.threeD {
			r.note("3D")
		}
	}
}
