package path

import (
	"fmt"
	"strings"
)

// maxText is the most bytes that Parse reads.
const maxText = 16 << 20

// Parse reads SVG path data, bare or in markup; tween.ParsePath lists the forms.
// An error gives the cause and its offset in the text.
func Parse(text string) (Path, error) {
	if len(text) > maxText {
		return Path{}, fmt.Errorf("path data of %d bytes is over the limit of %d MiB", len(text), maxText>>20)
	}
	from, to, err := findData(text)
	if err != nil {
		return Path{}, err
	}
	if strings.TrimSpace(text[from:to]) == "none" {
		return Path{}, nil
	}
	const usualBytes = 10 // of one segment
	p := parser{scanner: scanner{text: text[:to], at: from}}
	p.builder.Grow((to-from)/usualBytes + 1)
	p.skipSpace()
	for p.err == nil && !p.done() {
		p.readCommand()
	}
	if p.err != nil {
		return Path{}, p.err
	}
	return p.builder.Path()
}

// parser reads commands, and passes them to a Builder.
type parser struct {
	scanner
	builder Builder
	// started is set after the first command.
	started bool
}

// readCommand reads a letter and all the sets of arguments after it.
func (p *parser) readCommand() {
	const lower = 'a' - 'A'
	letter := p.peek()
	command := letter &^ lower
	switch {
	case !p.started && command != 'M':
		p.expected("a move, M or m, to begin the path")
		return
	case strings.IndexByte("MZLHVCSQTA", command) < 0:
		p.expected("a command letter")
		return
	}
	p.letter, p.started = letter, true
	p.at++
	p.skipSpace()
	if command == 'Z' {
		p.builder.Close()
		p.checkBuilder(p.at - 1)
		return
	}
	for more := true; more && p.err == nil; more = p.atNumber() {
		p.readArguments(command, letter&lower != 0)
		if command == 'M' {
			command = 'L'
		}
	}
	if p.comma && p.done() {
		p.expected("more after the comma")
	}
}

func (p *parser) readArguments(command byte, relative bool) {
	offset, b := p.at, &p.builder
	var origin Point
	if relative {
		origin = b.Pen()
	}
	switch command {
	case 'M':
		b.MoveTo(p.point(origin))
	case 'L':
		b.LineTo(p.point(origin))
	case 'H':
		b.LineTo(Point{origin.X + p.number(), b.Pen().Y})
	case 'V':
		b.LineTo(Point{b.Pen().X, origin.Y + p.number()})
	case 'C':
		b.CubeTo(p.point(origin), p.point(origin), p.point(origin))
	case 'S':
		b.SmoothCubeTo(p.point(origin), p.point(origin))
	case 'Q':
		b.QuadTo(p.point(origin), p.point(origin))
	case 'T':
		b.SmoothQuadTo(p.point(origin))
	case 'A':
		b.ArcTo(Arc{Radii: p.pair(), Degrees: p.number(), Large: p.flag(), Sweep: p.flag()}, p.point(origin))
	}
	p.checkBuilder(offset)
}

func (p *parser) point(origin Point) Point { return origin.Plus(p.pair()) }

// checkBuilder blames the builder's error, if it has one, on the text at an offset.
func (p *parser) checkBuilder(offset int) {
	if p.builder.err != nil {
		p.fail(offset, p.builder.err.Error())
	}
}
