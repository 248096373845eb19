package shape

import "math"

// track is a contour on its way from one form to another with as many curves.
type track struct {
	from, to contour
	// begin and end are the part of the morph's progress in which it moves.
	begin, end float64
}

// backward returns the track from its end to its start.
func (t track) backward() track { return track{t.to, t.from, 1 - t.end, 1 - t.begin} }

// reversed returns the track with its contours running the other way.
func (t track) reversed() track { return track{t.from.reversed(), t.to.reversed(), t.begin, t.end} }

// blend is a track at one moment.
type blend struct {
	from, to []curve
	part     float64
	closed   bool
	weight   float64
	origins  [2]*origin
}

func (t *track) at(progress float64) blend {
	part := min(max((progress-t.begin)/(t.end-t.begin), 0), 1)
	return blend{t.from.curves, t.to.curves, part, t.from.closed && t.to.closed, lerp(t.from.weight, t.to.weight, part), [2]*origin{&t.from.origin, &t.to.origin}}
}

func (b *blend) curve(i int) curve {
	if b.part == 0 {
		return b.from[i]
	}
	return b.from[i].blended(&b.to[i], b.part)
}

func (b *blend) steps(yield func(step)) {
	for i := range b.from {
		yield(step{b.curve(i), i == 0, b.closed, b.weight})
	}
}

// sketch appends a polygon of at most about a hundred points that follows the blend.
func (b blend) sketch(points []point) []point {
	const most = 96
	for i := 0; i < len(b.from); i += 1 + len(b.from)/most {
		k := b.curve(i)
		points = append(points, k.p[0])
		if !k.straight && len(b.from) < most/2 {
			points = append(points, k.at(0.5))
		}
	}
	return append(points, b.curve(len(b.from) - 1).p[3])
}

// flaw scores what goes wrong on the way that is not wrong at the ends: loops,
// where the contour crosses itself, and the loss of its area.
func (t *track) flaw() float64 {
	var room [128]point
	measure := func(progress float64) (loops, area float64) {
		points := t.at(progress).sketch(room[:0])
		return loopShare(points), math.Abs(areaOf(points))
	}
	firstLoops, firstArea := measure(0)
	lastLoops, lastArea := measure(1)
	flaw := 0.0
	for _, progress := range []float64{0.25, 0.5, 0.75} {
		loops, area := measure(progress)
		flaw += max(loops-max(firstLoops, lastLoops), 0)
		if t.from.closed && t.to.closed {
			const mayShrinkTo = 0.8
			flaw += max(mayShrinkTo-area/(min(firstArea, lastArea)+tiny), 0)
		}
	}
	return flaw
}

// areaOf is positive for a clockwise polygon.
func areaOf(points []point) float64 {
	area := 0.0
	for i, p := range points[1:] {
		area += points[i].Minus(points[0]).Cross(p.Minus(points[0])) / 2
	}
	return area
}

// loopShare adds up, for each crossing, the part of the polygon's edges in the lesser loop.
func loopShare(points []point) float64 {
	edges, looped := len(points)-1, 0
	for i := range edges {
		a, along := points[i], points[i+1].Minus(points[i])
		for j := i + 2; j < edges; j++ {
			b, c := points[j].Minus(a), points[j+1].Minus(a)
			// The margin leaves out edges that only touch.
			const margin = -1e-18
			if along.Cross(b)*along.Cross(c) < margin && b.Cross(c)*b.Minus(along).Cross(c.Minus(along)) < margin {
				looped += min(j-i, edges-j+i)
			}
		}
	}
	return float64(looped) / float64(edges)
}
