package pages

import (
	"go/scanner"
	"go/token"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/unit"
	"golang.org/x/image/math/fixed"

	"github.com/brio-anim/brio/gioexample/ui"
)

const (
	listingSize unit.Sp = 12
	linePitch   unit.Sp = 17
)

var (
	plainCode   = ui.RGB(0xdedff0)
	keywordCode = ui.RGB(0xb0adff)
	literalCode = ui.RGB(0x6fdccc)
	brioCode    = ui.RGB(0xffc95c)
)

// listing is a Go file from its first declaration on, in colour.
type listing struct {
	text    string
	lines   [][]span
	columns int
	drawing ui.CachedDrawing[unit.Metric]
}

// span is a run of one colour, which starts at a column.
type span struct {
	column int
	text   string
	color  color.NRGBA
}

func newListing(source string) listing {
	source = strings.ReplaceAll(source, "\t", "  ")
	_, declarations, _ := strings.Cut(source, "\n)\n")
	l := listing{text: strings.TrimSpace(declarations)}
	l.lines = make([][]span, strings.Count(l.text, "\n")+1)

	var words scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(l.text))
	words.Init(file, []byte(l.text), nil, scanner.ScanComments)
	inBrio := false
	for pos, kind, word := words.Scan(); kind != token.EOF; pos, kind, word = words.Scan() {
		if word == "" {
			word = kind.String()
		}
		isPackage := slices.Contains([]string{"gioanim", "tween", "ease", "spring", "shape", "tokens", "lottie", "overlay", "nav", "scrollbar"}, word)
		c := colorOf(kind)
		if isPackage || inBrio {
			c = brioCode
		}
		inBrio = isPackage || inBrio && kind == token.PERIOD
		l.add(file.Position(pos), word, c)
	}
	return l
}

func colorOf(kind token.Token) color.NRGBA {
	switch {
	case kind == token.COMMENT:
		return ui.Slate
	case kind.IsKeyword():
		return keywordCode
	case kind.IsLiteral() && kind != token.IDENT:
		return literalCode
	}
	return plainCode
}

// add places a word, which may be a string of several lines.
func (l *listing) add(at token.Position, word string, c color.NRGBA) {
	column := at.Column - 1
	for i, part := range strings.Split(word, "\n") {
		if part != "" {
			l.lines[at.Line-1+i] = append(l.lines[at.Line-1+i], span{column, part, c})
			l.columns = max(l.columns, column+utf8.RuneCountInString(part))
		}
		column = 0
	}
}

func (l *listing) height(gtx C) int { return len(l.lines) * gtx.Sp(linePitch) }

func (l *listing) width(gtx C) int { return int(letterWidth(gtx) * float32(l.columns)) }

// letterWidth is that of every letter of Go Mono.
func letterWidth(gtx C) float32 { return 0.6 * float32(gtx.Sp(listingSize)) }

func (l *listing) layout(gtx C) D {
	advance, size := letterWidth(gtx), image.Pt(l.width(gtx), l.height(gtx))
	defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	semantic.LabelOp(l.text).Add(gtx.Ops)
	l.drawing.Draw(gtx, gtx.Metric, func(gtx C) {
		for i, line := range l.lines {
			baseline := float32(i*gtx.Sp(linePitch) + gtx.Sp(listingSize) + 1)
			for _, s := range line {
				s.draw(gtx, f32.Pt(advance*float32(s.column), baseline))
			}
		}
	})
	return D{Size: gtx.Constraints.Constrain(size)}
}

// draw uses the shaper itself, since a label for each word would bury a screen reader.
func (s span) draw(gtx C, origin f32.Point) {
	shaper := ui.Theme().Shaper
	shaper.LayoutString(text.Parameters{Font: ui.Code.Font, PxPerEm: fixed.I(gtx.Sp(listingSize)), MaxWidth: 1 << 20}, s.text)
	var glyphs []text.Glyph
	for g, ok := shaper.NextGlyph(); ok; g, ok = shaper.NextGlyph() {
		glyphs = append(glyphs, g)
	}
	defer op.Affine(f32.AffineId().Offset(origin)).Push(gtx.Ops).Pop()
	paint.FillShape(gtx.Ops, s.color, clip.Outline{Path: shaper.Shape(glyphs)}.Op())
}
