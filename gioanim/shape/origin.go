package shape

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// origin says what a trim keeps of a contour. A morph reorders contours, turns them
// round and starts them elsewhere, so each remembers how it lay in its figure.
type origin struct {
	// from and to are the contour's share of the length of its figure's fills, or strokes.
	from, to float64
	// wraps is set if all of those are closed, and cyclic if this one is.
	wraps, cyclic bool
	// mix takes the place of the above, for a contour that was caught in mid-morph.
	mix *mix
	// What was at a place x on the contour is now at start + scale·x.
	start, scale float64
}

// mix is a part of the way from one origin to another.
type mix struct {
	from, to origin
	part     float64
}

// numbered gives the layers' contours their origins, in place. Their wraps must say which came from closed ones.
func numbered(layers []layer) []layer {
	var total, passed [styles]float64
	wraps := [styles]bool{true, true}
	for _, l := range layers {
		for _, c := range l.contours {
			total[l.style] += c.length()
			wraps[l.style] = wraps[l.style] && (c.closed || c.origin.wraps)
		}
	}
	for _, l := range layers {
		for i, c := range l.contours {
			from := passed[l.style]
			passed[l.style] += c.length()
			l.contours[i].origin = origin{
				from: from / total[l.style], to: passed[l.style] / total[l.style], wraps: wraps[l.style], cyclic: c.closed, scale: 1,
			}
		}
	}
	return layers
}

// placed returns the origin after the contour's places have moved to start + scale·x.
func (o origin) placed(start, scale float64) origin {
	o.start, o.scale = start+scale*o.start, scale*o.scale
	return o
}

// mixed returns the origin of a contour that is a part of the way between two.
func mixed(from, to origin, part float64) origin {
	const mostDepth = 6
	if from == to {
		return from
	}
	return origin{mix: &mix{from, to, part}, scale: 1}.pruned(mostDepth)
}

// pruned puts the nearer end in place of each mix below a depth, so that interruptions don't pile up.
func (o origin) pruned(depth int) origin {
	switch m := o.mix; {
	case m == nil:
	case depth > 0:
		o.mix = &mix{m.from.pruned(depth - 1), m.to.pruned(depth - 1), m.part}
	case m.part < 0.5:
		return m.from.placed(o.start, o.scale).pruned(0)
	default:
		return m.to.placed(o.start, o.scale).pruned(0)
	}
	return o
}

// interval is a range of places on a contour. Past 0 or 1, it carries on from the other.
type interval struct {
	middle, half float64
	// cyclic is set if it may as well lie a lap further on.
	cyclic bool
	// weight thins its stroke, as it grows from nothing.
	weight float64
}

// kept returns what a trim leaves of the contour.
func (o *origin) kept(t trim) (s interval) {
	if o.mix != nil {
		s = o.mix.from.kept(t).blended(o.mix.to.kept(t), o.mix.part)
	} else {
		place := func(x float64) float64 { return num.Clamp((x-o.from)/(o.to-o.from), 0, 1) }
		from, to := t.span(o.wraps)
		a, b := place(from), place(max(from, to))
		switch again := place(to - 1); {
		case again > 0 && a < b:
			b += again
		case again > 0:
			a, b = 0, again
		}
		s = interval{middle: (a + b) / 2, half: (b - a) / 2, cyclic: o.cyclic}
		if a < b {
			s.weight = 1
		}
	}
	s.middle, s.half = o.start+o.scale*s.middle, math.Abs(o.scale)*s.half
	return s
}

// blended slides toward another interval, the short way round.
func (s interval) blended(t interval, part float64) interval {
	laps := math.Round(t.middle - s.middle)
	if t.cyclic {
		t.middle -= laps
	} else if s.cyclic {
		s.middle += laps
	}
	// An interval that only one end has is at full weight for most of the way.
	weight := lerp(s.weight, t.weight, part)
	weight = min(weight+3*min(part, 1-part)*math.Abs(s.weight-t.weight), max(s.weight, t.weight))
	return interval{lerp(s.middle, t.middle, part), lerp(s.half, t.half, part), s.cyclic || t.cyclic, weight}
}
