package model

import (
	"image/color"
	"math"
	"slices"
	"sort"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween/ease"
)

// Property is a list of numbers that may change with time: a scalar, a point, a colour,
// a gradient's stops or a path. A path is 1 if it is closed or else 0, and then for each
// vertex its place and its two handles, in and out.
type Property struct {
	// keys has at least one, and is in order of time.
	keys []key
	// before and after are the loopIn and loopOut expressions, or nil.
	before, after *loop
	// scripted is set if it has another expression, which is ignored.
	scripted bool
}

// key is a keyframe, and the way from it to the next.
type key struct {
	at    float64
	value []float64
	hold  bool
	// curves has one for each dimension, or one for all.
	curves []ease.Func
	// route is the motion path, or nil for a straight line.
	route *path.Path
}

// Snap rounds a time, so that one that came through nanoseconds lands on its keyframe.
func Snap(frame float64) float64 { return math.Round(frame*1e4) / 1e4 }

// locate returns the keys around a time, and the part of the time between them that has passed.
func (p *Property) locate(t float64) (from, to *key, part float64) {
	next := sort.Search(len(p.keys), func(i int) bool { return p.keys[i].at > t })
	from = &p.keys[max(next-1, 0)]
	if next == 0 || from.hold {
		return from, from, 0
	}
	to = &p.keys[next]
	return from, to, (t - from.at) / (to.at - from.at)
}

func (k *key) progress(dimension int, part float64) float64 {
	if part == 0 || len(k.curves) == 0 {
		return part
	}
	if dimension >= len(k.curves) {
		dimension = 0
	}
	return k.curves[dimension](part)
}

// keyed returns the first one or two numbers at a time, without loops.
func (p *Property) keyed(t float64) (v path.Point) {
	from, to, part := p.locate(t)
	progress := from.progress(0, part)
	if from.route != nil && part > 0 {
		v, _ = from.route.At(progress)
		return v
	}
	v.X = from.value[0] + (to.value[0]-from.value[0])*progress
	if len(from.value) > 1 {
		if len(from.curves) > 1 {
			progress = from.progress(1, part)
		}
		v.Y = from.value[1] + (to.value[1]-from.value[1])*progress
	}
	return v
}

// Point returns a point's value.
func (p *Property) Point(t float64) path.Point {
	if len(p.keys) == 1 {
		value := p.keys[0].value
		return path.Pt(value[0], value[min(1, len(value)-1)])
	}
	l := p.loopAt(t)
	if l == nil {
		return p.keyed(t)
	}
	return l.point(p, t)
}

// Scalar returns a scalar's value.
func (p *Property) Scalar(t float64) float64 { return p.Point(t).X }

// Fraction returns a percentage as a number from 0 to 1.
func (p *Property) Fraction(t float64) float64 { return num.Clamp(p.Scalar(t)/100, 0, 1) }

// Between returns the values around a time, which have one length, and the progress from one to the other.
func (p *Property) Between(t float64) (from, to []float64, progress float64) {
	if l := p.loopAt(t); l != nil {
		t, _ = l.fold(t)
	}
	a, b, part := p.locate(t)
	return a.value, b.value, a.progress(0, part)
}

// Moves reports whether the property has more than one keyframe.
func (p *Property) Moves() bool { return len(p.keys) > 1 }

// always reports whether one of the numbers is v at all times.
func (p *Property) always(dimension int, v float64) bool {
	return !p.scripted && !slices.ContainsFunc(p.keys, func(k key) bool { return k.value[dimension] != v })
}

// greatest returns a scalar's highest keyframe.
func (p *Property) greatest() float64 {
	most := math.Inf(-1)
	for _, k := range p.keys {
		most = max(most, k.value[0])
	}
	return most
}

// longest returns the most numbers that a keyframe has.
func (p *Property) longest() (n int) {
	for _, k := range p.keys {
		n = max(n, len(k.value))
	}
	return n
}

// Byte turns a channel from 0 to 1 into one from 0 to 255.
func Byte(v float64) uint8 { return uint8(num.Clamp(v, 0, 1)*255 + 0.5) }

// Color returns the opaque colour whose channels are the first three numbers.
func Color(v []float64) color.NRGBA {
	return color.NRGBA{R: Byte(v[0]), G: Byte(v[1]), B: Byte(v[2]), A: 255}
}
