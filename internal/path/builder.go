package path

import (
	"errors"
	"math"
	"slices"

	"github.com/brio-anim/brio/internal/num"
)

// MostSegments is how many curves a Builder takes. It bounds the memory that a text can ask for.
const MostSegments = 100_000

var (
	errMoveTooFar      = errors.New("the move goes too far to measure")
	errSegmentTooLong  = errors.New("the segment is too long to measure")
	errArcNotFinite    = errors.New("the arc's radii or rotation are not finite")
	errTooManySegments = errors.New("the path is over the limit of 100000 segments")
)

// Builder makes a Path from SVG's drawing commands, in absolute coordinates.
// It keeps its first error for Path to return. The zero Builder has its pen at the origin.
type Builder struct {
	path Path
	// lengths has one entry for each of the path's curves.
	lengths []float64
	// contours counts those that have a curve.
	contours int
	// pen is the current point, and home is where its contour began.
	pen, home Point
	// drawing is set once the contour has a curve.
	drawing bool
	// previous is the latest command, and control is its last control point.
	previous command
	control  Point
	err      error
}

// command tells apart the commands that affect the one after them.
type command uint8

const (
	otherCommand command = iota
	quadCommand
	cubeCommand
	closeCommand
)

// Grow makes room for n more curves.
func (b *Builder) Grow(n int) {
	n = min(n, MostSegments)
	b.path.curves, b.lengths = slices.Grow(b.path.curves, n), slices.Grow(b.lengths, n)
}

// Pen returns the current point.
func (b *Builder) Pen() Point { return b.pen }

// Contours returns how many contours the path has so far.
func (b *Builder) Contours() int { return b.contours }

// MoveTo ends the contour, and puts the pen at the start of the next.
func (b *Builder) MoveTo(to Point) {
	if !to.Finite() {
		b.fail(errMoveTooFar)
	}
	if len(b.path.curves) == 0 {
		b.path.start = to
	}
	b.pen, b.home, b.drawing, b.previous = to, to, false, otherCommand
}

// LineTo draws a straight line.
func (b *Builder) LineTo(to Point) { b.add(otherCommand, LineTo(to).startingAt(b.pen)) }

// QuadTo draws a quadratic Bézier.
func (b *Builder) QuadTo(control, to Point) {
	b.control = control
	b.add(quadCommand, QuadTo(control, to).startingAt(b.pen))
}

// CubeTo draws a cubic Bézier.
func (b *Builder) CubeTo(control1, control2, to Point) {
	b.control = control2
	b.add(cubeCommand, CubeTo(control1, control2, to).startingAt(b.pen))
}

// SmoothQuadTo is QuadTo with the control point that carries on smoothly from a quadratic.
func (b *Builder) SmoothQuadTo(to Point) { b.QuadTo(b.reflected(quadCommand), to) }

// SmoothCubeTo is CubeTo with the first control point that carries on smoothly from a cubic.
func (b *Builder) SmoothCubeTo(control2, to Point) { b.CubeTo(b.reflected(cubeCommand), control2, to) }

// reflected returns the last control point reflected in the pen, or the pen
// itself if the previous command is of another kind.
func (b *Builder) reflected(kind command) Point {
	if b.previous != kind {
		return b.pen
	}
	return b.pen.Plus(b.pen.Minus(b.control))
}

// ArcTo draws an arc. As in SVG, one that ends at the pen is left out.
func (b *Builder) ArcTo(arc Arc, to Point) {
	switch {
	case !arc.Radii.Finite() || !num.Finite(arc.Degrees):
		b.fail(errArcNotFinite)
	case to == b.pen:
		b.previous = otherCommand
	default:
		b.add(otherCommand, arc.between(b.pen, to))
	}
}

// Close ends the contour with a line to its start. A second Close does nothing.
func (b *Builder) Close() {
	if b.previous == closeCommand {
		return
	}
	line := LineTo(b.home).startingAt(b.pen)
	line.closes = true
	b.add(closeCommand, line)
	b.drawing = false
}

func (b *Builder) add(kind command, c curve) {
	if len(b.path.curves) == MostSegments {
		b.fail(errTooManySegments)
		return
	}
	if !b.drawing {
		c.opens = true
		b.contours++
	}
	b.path.curves = append(b.path.curves, c)
	// Measuring c itself would move it to the heap.
	length := b.path.curves[len(b.path.curves)-1].spanAt(math.Inf(1)).end()
	b.path.length += length
	if !c.points[3].Finite() || !num.Finite(b.path.length) {
		b.fail(errSegmentTooLong)
	}
	b.lengths = append(b.lengths, length)
	b.pen, b.drawing, b.previous = c.points[3], true, kind
}

func (b *Builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Path returns what has been drawn, or the first error.
func (b *Builder) Path() (Path, error) {
	if b.err != nil {
		return Path{}, b.err
	}
	// Spans point into the curves, so they are made only when those have stopped growing.
	p, distance := b.path, 0.0
	p.spans = make([]span, 0, len(p.curves))
	for i, length := range b.lengths {
		if length > 0 {
			p.spans = append(p.spans, span{curve: &p.curves[i], to: 1, distance: distance, length: length})
			distance += length
		}
	}
	return p, nil
}
