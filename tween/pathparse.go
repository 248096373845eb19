package tween

import (
	"fmt"
	"math"
	"strings"

	"github.com/brio-anim/brio/internal/num"
)

// maxPathText is the most bytes that ParsePath reads.
const maxPathText = 16 << 20

// ParsePath reads SVG path data, such as "M20 6 9 17l-5-5", by the SVG 2 grammar.
// The data may be bare, quoted, in d="…" or one <path> element, or in CSS's path("…").
// Empty data and "none" give the zero Path.
//
// [Path.At] jumps over the moves between contours. An error gives the cause
// and its offset in the text, in bytes from 0. Text over 16 MiB is refused;
// below that, time and memory are in proportion to its length.
func ParsePath(text string) (Path, error) {
	if len(text) > maxPathText {
		return Path{}, fmt.Errorf("tween: path data of %d bytes is over the limit of %d MiB", len(text), maxPathText>>20)
	}
	from, to, err := findPathData(text)
	if err != nil {
		return Path{}, err
	}
	if strings.TrimSpace(text[from:to]) == "none" {
		return Path{}, nil
	}
	const usualBytes = 10 // of one segment
	p := pathParser{pathScanner: pathScanner{text: text[:to], at: from}}
	p.path.shapes = make([]shape, 0, (to-from)/usualBytes+1)
	p.lengths = make([]float64, 0, cap(p.path.shapes))
	p.skipSpace()
	for p.err == nil && !p.done() {
		p.readCommand()
	}
	if p.err != nil {
		return Path{}, p.err
	}
	return p.finish(), nil
}

// pathParser turns commands into shapes.
type pathParser struct {
	pathScanner
	path Path
	// lengths has one entry for each of the path's shapes.
	lengths []float64
	// pen is the current point, and home is where its contour began.
	pen, home Point
	// drawing is set once the contour has a shape.
	drawing bool
	// previous is the last command in upper case, and control is its last control point.
	previous byte
	control  Point
}

// readCommand reads a letter and all the sets of arguments after it.
func (p *pathParser) readCommand() {
	const lower = 'a' - 'A'
	letter := p.peek()
	command := letter &^ lower
	switch {
	case p.previous == 0 && command != 'M':
		p.expected("a move, M or m, to begin the path")
		return
	case strings.IndexByte("MZLHVCSQTA", command) < 0:
		p.expected("a command letter")
		return
	}
	p.letter = letter
	p.at++
	p.skipSpace()
	if command == 'Z' {
		p.close()
		return
	}
	for more := true; more && p.err == nil; more = p.atNumber() {
		p.readArguments(command, letter&lower != 0)
		p.previous = command
		if command == 'M' {
			command = 'L'
		}
	}
	if p.comma && p.done() {
		p.expected("more after the comma")
	}
}

func (p *pathParser) readArguments(command byte, relative bool) {
	offset := p.at
	var origin Point
	if relative {
		origin = p.pen
	}
	var segment Segment
	switch command {
	case 'M':
		p.move(offset, p.point(origin))
		return
	case 'A':
		p.readArc(offset, origin)
		return
	case 'L':
		segment = LineTo(p.point(origin))
	case 'H':
		segment = LineTo(Point{origin.X + p.number(), p.pen.Y})
	case 'V':
		segment = LineTo(Point{p.pen.X, origin.Y + p.number()})
	case 'C':
		segment = CubeTo(p.point(origin), p.point(origin), p.point(origin))
		p.control = segment.points[1]
	case 'S':
		segment = CubeTo(p.mirrored('C', 'S'), p.point(origin), p.point(origin))
		p.control = segment.points[1]
	case 'Q':
		segment = QuadTo(p.point(origin), p.point(origin))
		p.control = segment.points[0]
	case 'T':
		segment = QuadTo(p.mirrored('Q', 'T'), p.point(origin))
		p.control = segment.points[0]
	}
	p.add(offset, segment.startingAt(p.pen))
}

func (p *pathParser) point(origin Point) Point { return origin.plus(p.pair()) }

// mirrored returns the control point that carries on smoothly from a curve of either kind.
func (p *pathParser) mirrored(full, smooth byte) Point {
	if p.previous != full && p.previous != smooth {
		return p.pen
	}
	return p.pen.plus(p.pen.minus(p.control))
}

func (p *pathParser) readArc(offset int, origin Point) {
	arc := ellipticalArc{radii: p.pair(), degrees: p.number(), large: p.flag(), sweep: p.flag()}
	to := p.point(origin)
	if to != p.pen {
		p.add(offset, arc.between(p.pen, to))
	}
}

func (p *pathParser) move(offset int, to Point) {
	if !to.finite() {
		p.fail(offset, "the move goes too far to measure")
	}
	if len(p.path.shapes) == 0 {
		p.path.start = to
	}
	p.pen, p.home, p.drawing = to, to, false
}

func (p *pathParser) close() {
	if p.previous != 'Z' {
		line := LineTo(p.home).startingAt(p.pen)
		line.closes = true
		p.add(p.at-1, line)
	}
	p.previous, p.drawing = 'Z', false
}

func (p *pathParser) add(offset int, s shape) {
	s.opens = !p.drawing
	p.path.shapes = append(p.path.shapes, s)
	// Measuring s itself would move it to the heap.
	length := p.path.shapes[len(p.path.shapes)-1].stretchAt(math.Inf(1)).end()
	p.path.length += length
	if !s.points[3].finite() || !num.Finite(p.path.length) {
		p.fail(offset, "the segment is too long to measure")
	}
	p.lengths = append(p.lengths, length)
	p.pen, p.drawing = s.points[3], true
}

// finish makes the pieces, which could not point into the shapes while those grew.
func (p *pathParser) finish() Path {
	path, distance := p.path, 0.0
	path.pieces = make([]piece, 0, len(path.shapes))
	for i, length := range p.lengths {
		if length > 0 {
			path.pieces = append(path.pieces, piece{shape: &path.shapes[i], to: 1, distance: distance, length: length})
			distance += length
		}
	}
	return path
}
