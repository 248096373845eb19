package outline

import (
	"math"
	"slices"
)

// Cap is how a stroke ends.
type Cap uint8

// The caps are SVG's.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is how a stroke turns a corner.
type Join uint8

// The joins are SVG's.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// Style describes a stroke, as SVG does.
type Style struct {
	Width float64
	Cap   Cap
	Join  Join
	// MiterLimit is the longest miter, in widths. A longer one is bevelled. Zero stands for 4.
	MiterLimit float64
	// Dashes are the lengths of dashes and gaps in turn, begun anew on each contour.
	// The stroke is solid if one is negative, or if they add up to nothing.
	Dashes []float64
	// DashOffset is how far into the dashes each contour starts.
	DashOffset float64
}

// Stroker turns lines into the polygons that a pen covers.
type Stroker struct {
	dashes   Path
	vertices []vertex
	// The rest is for the call in progress.
	dst       *Path
	style     Style
	radius    float64
	tolerance float64
	// arcStep is the angle that one line of a round cap or join may span.
	arcStep float64
	// outward is 1 on the way out along a contour, and -1 on the way back.
	outward float64
	// drawing is set once the polygon has its first point.
	drawing bool
}

// vertex is a point of a contour, with the line that leaves it.
type vertex struct {
	at, direction Point
	length        float64
	smooth        bool
}

// Stroke appends to dst the outline of a stroke along src, to be filled by the non-zero rule.
func (s *Stroker) Stroke(dst, src *Path, style Style, tolerance float64) {
	if !(style.Width > 0) || math.IsInf(style.Width, 0) {
		return
	}
	if style.MiterLimit == 0 {
		style.MiterLimit = 4
	}
	const finest = 1e-5 // of the radius
	s.dst, s.style, s.radius = dst, style, style.Width/2
	if !(tolerance > finest*s.radius) {
		tolerance = finest * s.radius
	}
	s.tolerance = min(tolerance, s.radius/16)
	s.arcStep = 2 * math.Acos(1-s.tolerance/s.radius)
	if style.period() > 0 && style.DashCount(src.Length()) <= MostDashes {
		s.dashes.Reset()
		for i, c := range src.contours {
			if c.to-c.from > 1 {
				s.dashes.appendDashes(src, i, &style, s.tolerance/100)
			}
		}
		src = &s.dashes
	}
	for _, c := range src.contours {
		if c.to-c.from > 1 {
			s.contour(src, c)
		}
	}
	s.dst, s.style = nil, Style{}
}

// contour goes out along the left of the line, and back along its other side.
func (s *Stroker) contour(src *Path, c contour) {
	s.gather(src, c)
	v := s.vertices
	switch {
	case len(v) == 1:
		if s.style.Cap != ButtCap {
			s.cap(v[0].at, Point{X: 1})
			s.cap(v[0].at, Point{X: -1})
		}
	case c.closed:
		s.side(1, true)
		s.finish()
		slices.Reverse(v)
		s.side(-1, true)
	default:
		s.side(1, false)
		slices.Reverse(v)
		s.side(-1, false)
	}
	s.finish()
}

// gather takes a contour's points, but for those too near the one before to show.
// Rounding leaves such specks, often pointing backward, and each would get two joins.
func (s *Stroker) gather(src *Path, c contour) {
	near := s.tolerance * s.tolerance / 4
	v := append(s.vertices[:0], vertex{at: src.points[c.from]})
	for i := c.from + 1; i < c.to; i++ {
		if last := &v[len(v)-1]; src.points[i].Minus(last.at).Squared() > near {
			v = append(v, vertex{at: src.points[i], smooth: src.smooth[i]})
		} else {
			last.smooth = last.smooth && src.smooth[i]
		}
	}
	// The last point is exact. A speck that is all there is gives its caps a direction.
	if end := src.points[c.to-1]; len(v) > 1 {
		v[len(v)-1].at = end
	} else if end.Minus(v[0].at).Squared() > near*1e-8 {
		v = append(v, vertex{at: end})
	}
	s.vertices = v
}

// side draws the left of the vertices, and then the cap at their end unless they are closed.
func (s *Stroker) side(outward float64, closed bool) {
	s.outward = outward
	v := s.vertices
	last := len(v) - 1
	for i := range last {
		d := v[i+1].at.Minus(v[i].at)
		v[i].length = d.Length()
		v[i].direction = d.Times(1 / v[i].length)
	}
	if closed {
		s.join(&v[last-1], &v[0])
	}
	for i := 1; i < last; i++ {
		s.join(&v[i-1], &v[i])
	}
	if !closed {
		s.cap(v[last].at, v[last-1].direction)
	}
}

// left returns the way from a line to the left edge of its stroke.
func (s *Stroker) left(direction Point) Point {
	return Point{X: direction.Y * s.radius, Y: -direction.X * s.radius}
}

func (s *Stroker) join(in, out *vertex) {
	at, a, b := out.at, s.left(in.direction), s.left(out.direction)
	sin, cos := in.direction.Cross(out.direction), in.direction.Dot(out.direction)
	// Where the line turns right back, just one of the two sides must go round.
	if rounding := 1e-12; cos < 0 && math.Abs(sin) < rounding {
		sin = rounding * s.outward
	}
	// The two edges meet at the tip, which lies √(2/(1+cos)) radii from the vertex.
	tip := at.Plus(a.Plus(b).Times(1 / (1 + cos)))
	within := func(radii float64) bool { return 2 <= radii*radii*(1+cos) && cos > -1+1e-9 }
	switch {
	case sin < 0 && 2*s.radius*-sin < min(in.length, out.length)*(1+cos):
		s.emit(tip)
	case sin < 0:
		// The inner edges don't meet. Going by way of the vertex keeps the winding from cancelling.
		s.emit(at.Plus(a))
		s.emit(at)
		if out.smooth && s.style.Cap != RoundCap && 2*s.radius*-sin > in.length+out.length {
			// The curve is tighter than the pen, whose inner end sweeps backward. A round cap covers that already.
			s.arc(at, b, a, math.Atan2(-sin, cos))
			s.emit(at)
		}
		s.emit(at.Plus(b))
	case within(1 + s.tolerance/s.radius/2):
		s.emit(tip)
	case out.smooth || s.style.Join == RoundJoin:
		s.arc(at, a, b, math.Atan2(math.Abs(sin), cos))
	case s.style.Join == MiterJoin && within(s.style.MiterLimit):
		s.emit(tip)
	default:
		s.emit(at.Plus(a))
		s.emit(at.Plus(b))
	}
}

// cap goes from the left edge to the right, round the end of a line.
func (s *Stroker) cap(at, direction Point) {
	left := s.left(direction)
	switch s.style.Cap {
	case RoundCap:
		s.arc(at, left, left.Times(-1), math.Pi)
		return
	case SquareCap:
		at = at.Plus(direction.Times(s.radius))
	}
	s.emit(at.Plus(left))
	s.emit(at.Minus(left))
}

// arc turns clockwise through an angle, from one radius to another.
func (s *Stroker) arc(center, from, to Point, angle float64) {
	steps := math.Ceil(angle / s.arcStep)
	sin, cos := math.Sincos(angle / steps)
	for range int(steps) {
		s.emit(center.Plus(from))
		from = Point{X: from.X*cos - from.Y*sin, Y: from.X*sin + from.Y*cos}
	}
	s.emit(center.Plus(to))
}

func (s *Stroker) emit(p Point) {
	if s.drawing {
		s.dst.add(p, false)
		return
	}
	s.dst.MoveTo(p)
	s.drawing = true
}

func (s *Stroker) finish() {
	if s.drawing {
		s.dst.Close()
	}
	s.drawing = false
}
