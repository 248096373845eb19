package model

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// Transform places a layer or a group.
type Transform struct {
	anchor, scale, rotation, skew, skewAxis *Property
	// position is x alone if y is not nil.
	position, y *Property
	// oriented turns it to face along its path.
	oriented bool
	// fixed is the matrix of a transform that does not move, or nil.
	fixed *outline.Matrix
}

// transform reads all of a transform but its opacity, which children do not inherit.
func (r *reader) transform(o object, threeD, oriented bool) *Transform {
	animated, rotation := len(r.notes.moving), "r"
	if !o.has("r") {
		rotation = "rz"
	}
	t := &Transform{
		anchor: r.vector(o, "a", 0), scale: r.vector(o, "s", 100), rotation: r.scalar(o, rotation, 0),
		skew: r.scalar(o, "sk", 0), skewAxis: r.scalar(o, "sa", 0), oriented: oriented,
	}
	var flat bool
	if p := o.object("p"); p.flag("s") {
		t.position, t.y = r.scalar(p, "x", 0), r.scalar(p, "y", 0)
		flat = !threeD || r.scalar(p, "z", 0).always(0, 0)
	} else {
		t.position = r.vector(o, "p", 0)
		flat = t.position.always(2, 0)
	}
	if threeD {
		orientation := r.vector(o, "or", 0)
		flat = flat && t.anchor.always(2, 0) && r.scalar(o, "rx", 0).always(0, 0) && r.scalar(o, "ry", 0).always(0, 0)
		if !flat || !orientation.always(0, 0) || !orientation.always(1, 0) || !orientation.always(2, 0) {
			r.note("3D")
		}
	}
	if len(r.notes.moving) == animated {
		fixed := t.At(0)
		t.fixed = &fixed
	}
	return t
}

// At returns the transform at a time.
func (t *Transform) At(frame float64) outline.Matrix {
	if t.fixed != nil {
		return *t.fixed
	}
	scale := t.scale.Point(frame)
	m := outline.Scale(scale.X/100, scale.Y/100)
	if skew := t.skew.Scalar(frame); skew != 0 {
		axis, shear := t.skewAxis.Scalar(frame), outline.Identity()
		shear.C = -math.Tan(skew * math.Pi / 180)
		m = m.Then(rotate(axis)).Then(shear).Then(rotate(-axis))
	}
	degrees := t.rotation.Scalar(frame)
	if t.oriented {
		degrees += t.heading(frame)
	}
	if degrees != 0 {
		m = m.Then(rotate(degrees))
	}
	return moving(m, t.anchor.Point(frame), t.place(frame))
}

func (t *Transform) place(frame float64) path.Point {
	if t.y == nil {
		return t.position.Point(frame)
	}
	return path.Pt(t.position.Scalar(frame), t.y.Scalar(frame))
}

// heading returns the direction of travel, in degrees. Beyond the keyframes it is the nearest one's.
func (t *Transform) heading(frame float64) float64 {
	start, end := math.Inf(1), math.Inf(-1)
	for _, p := range [...]*Property{t.position, t.y} {
		if p == nil || !p.Moves() {
			continue
		}
		if p.loopAt(frame) != nil {
			start, end = min(start, frame-instant), max(end, frame)
		}
		start, end = min(start, p.keys[0].at), max(end, p.keys[len(p.keys)-1].at)
	}
	if start >= end {
		return 0
	}
	frame = num.Clamp(frame, min(start+instant, end), end)
	step := t.place(frame).Minus(t.place(frame - instant))
	return math.Atan2(step.Y, step.X) * 180 / math.Pi
}

// Repeated returns the transform of a repeater's nth copy. n need not be whole.
func (t *Transform) Repeated(frame, n float64) outline.Matrix {
	whole, part := math.Modf(math.Abs(n))
	power := func(percent float64) float64 {
		scale := math.Pow(percent/100, whole) * (1 + (percent/100-1)*part)
		if n < 0 {
			return 1 / scale
		}
		return scale
	}
	scale, anchor := t.scale.Point(frame), t.anchor.Point(frame)
	m := rotate(t.rotation.Scalar(frame) * n).Then(outline.Scale(power(scale.X), power(scale.Y)))
	return moving(m, anchor, anchor.Plus(t.place(frame).Times(n)))
}

func rotate(degrees float64) outline.Matrix { return outline.Rotate(degrees * math.Pi / 180) }

// moving shifts a matrix that keeps the origin in place, so that it takes one point to another.
func moving(m outline.Matrix, from, to path.Point) outline.Matrix {
	shift := to.Minus(m.Apply(from))
	m.E, m.F = shift.X, shift.Y
	return m
}
