package model

import (
	"fmt"
	"math"
	"slices"

	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween/ease"
)

// kind is what a property holds.
type kind uint8

const (
	scalar kind = iota
	// vector has three numbers. The third is only looked at, to tell whether a layer is flat.
	vector
	rgb
	stops
	bezier
)

// slotUse names a slot as one kind of property, so that it is read once however often it is used.
type slotUse struct {
	id     string
	of     kind
	closed bool
}

func constant(value ...float64) *Property { return &Property{keys: []key{{value: value, hold: true}}} }

func (r *reader) scalar(o object, name string, fallback float64) *Property {
	return r.property(o.object(name), scalar, false, fallback)
}

func (r *reader) vector(o object, name string, fallback float64) *Property {
	return r.property(o.object(name), vector, false, fallback, fallback, 0)
}

// property reads a property, and notes what it does to the layer. Old files say outside a path whether it is closed.
func (r *reader) property(o object, of kind, closed bool, fallback ...float64) *Property {
	var p *Property
	if use := (slotUse{o.text("sid"), of, closed}); r.slots.object(use.id).object("p") != nil {
		if p = r.slotted[use]; p == nil {
			p = r.keyframes(r.slots.object(use.id).object("p"), of, closed, fallback)
			r.slotted[use] = p
		}
	} else {
		p = r.keyframes(o, of, closed, fallback)
	}
	// A slot may be long and be used many times, and each use is looked through.
	if r.keys += len(p.keys) * (1 + p.longest()/16); r.keys > maxValues {
		r.fail(fmt.Errorf("it has more than the limit of %d JSON values, counting each use of a slot", maxValues))
		return constant(fallback...)
	}
	if p.scripted {
		r.note("an expression")
	}
	if p.Moves() {
		r.notes.moving = append(r.notes.moving, p)
	}
	return p
}

func (r *reader) keyframes(o object, of kind, closed bool, fallback []float64) *Property {
	p := &Property{}
	var frames []object
	if list := asList(o["k"]); len(list) > 0 && asObject(list[0]).has("t") {
		frames = o.objects("k")
	} else {
		p = constant(r.value(o["k"], of, closed, fallback)...)
	}
	for i, frame := range frames {
		k := key{at: Snap(frame.number("t", 0)), hold: true}
		if i == 0 {
			k.value = r.value(frame["s"], of, closed, fallback)
			p.keys = append(p.keys, k)
			continue
		}
		// In old files a keyframe has its own end value, and the last has only a time.
		previous, value := &p.keys[i-1], frame["s"]
		if value == nil && !frames[i-1].flag("h") {
			value = frames[i-1]["e"]
		}
		k.at, k.value = max(k.at, previous.at), previous.value
		if value != nil {
			k.value = r.value(value, of, closed, fallback)
		}
		r.join(previous, &k, frames[i-1], of, frame.has("s"))
		p.keys = append(p.keys, k)
	}
	if script, ok := o["x"].(string); ok {
		if r.scripts == nil {
			r.scripts = newScripts()
		}
		p.scripted = !r.scripts.apply(p, script, of, r.file.Rate)
	}
	return p
}

// join sets how a key leads to the next. explicit says that the next has a value of its own.
func (r *reader) join(k, next *key, frame object, of kind, explicit bool) {
	if frame.flag("h") || len(k.value) != len(next.value) || k.at == next.at || r.err != nil {
		return
	}
	if of == vector && frame.has("to") {
		k.route = r.route(k.value, next.value, frame, explicit)
	}
	if k.hold = k.route == nil && slices.Equal(k.value, next.value); k.hold {
		return
	}
	out, in := frame.object("o"), frame.object("i")
	handles := [4][]float64{asNumbers(out["x"]), asNumbers(out["y"]), asNumbers(in["x"]), asNumbers(in["y"])}
	var first [4]float64
	for dimension := range 2 {
		var points [4]float64
		for i, numbers := range handles {
			if len(numbers) == 0 {
				return
			}
			points[i] = numbers[min(dimension, len(numbers)-1)]
		}
		if dimension == 0 || of == vector && points != first {
			k.curves, first = append(k.curves, r.curve(points)), points
		}
	}
}

func (r *reader) curve(points [4]float64) ease.Func {
	if points[0] == points[1] && points[2] == points[3] {
		return ease.Linear
	}
	if r.curves[points] == nil {
		r.countCurve()
		r.curves[points] = ease.CubicBezier(points[0], points[1], points[2], points[3])
	}
	return r.curves[points]
}

func (r *reader) countCurve() {
	if r.measured++; r.measured > maxCurves {
		r.fail(fmt.Errorf("it has more than the limit of %d easing curves and motion paths", maxCurves))
	}
}

// route returns a position's motion path, or nil if that is straight.
func (r *reader) route(from, to []float64, frame object, explicit bool) *path.Path {
	a, b, out, in := asPoint(from), asPoint(to), asPoint(asNumbers(frame["to"])), asPoint(asNumbers(frame["ti"]))
	// Handles on the line itself are dropped, as by lottie-web, in which designers check their work.
	// It keeps them before an old file's last keyframe.
	const onLine = 0.001
	line := b.Minus(a)
	if out == (path.Point{}) && in == out || explicit && math.Abs(line.Cross(out)) < onLine && math.Abs(line.Cross(in)) < onLine {
		return nil
	}
	r.countCurve()
	route := pendingRoute{path.Cubic{a, a.Plus(out), b.Plus(in), b}, new(path.Path)}
	r.routes = append(r.routes, route)
	return route.measured
}

// pendingRoute is a motion path that has yet to be measured. That is slow, so it waits until the file has passed its limits.
type pendingRoute struct {
	curve    path.Cubic
	measured *path.Path
}

func (r *reader) measureRoutes() {
	for _, route := range r.routes {
		c := route.curve
		// The numbers are finite and limited, so there is no error.
		*route.measured, _ = path.New(c[0], path.CubeTo(c[1], c[2], c[3]))
	}
}

func asPoint(numbers []float64) (p path.Point) {
	if len(numbers) >= 2 {
		p = path.Pt(numbers[0], numbers[1])
	}
	return p
}

// value reads one value. The fallback supplies the numbers that it lacks.
func (r *reader) value(v any, of kind, closed bool, fallback []float64) []float64 {
	if of == bezier {
		return pathValue(v, closed)
	}
	numbers := asNumbers(v)
	if of == stops {
		return numbers
	}
	value := slices.Clone(fallback)
	copy(value, numbers)
	if of == rgb && r.bytes {
		for i := range value {
			value[i] /= 255
		}
	}
	return value
}

func pathValue(v any, closed bool) []float64 {
	if list := asList(v); len(list) > 0 {
		v = list[0]
	}
	o := asObject(v)
	vertices := asList(o["v"])
	value := make([]float64, 1, 1+6*len(vertices))
	if o.flag("c") || closed && !o.has("c") {
		value[0] = 1
	}
	for i, vertex := range vertices {
		at := asPoint(asNumbers(vertex))
		value = append(value, at.X, at.Y)
		for _, name := range [...]string{"i", "o"} {
			handle := at
			if handles := asList(o[name]); i < len(handles) {
				handle = at.Plus(asPoint(asNumbers(handles[i])))
			}
			value = append(value, handle.X, handle.Y)
		}
	}
	return value
}
