package ease

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/brio-anim/brio/internal/num"
)

const (
	endOfText     = -1
	byteOrderMark = '\uFEFF'
	unicodeMinus  = '\u2212'
)

// scanner reads the tokens of an easing text. After its first failure it keeps
// that error and reads only the end of the text, so callers need not check each step.
type scanner struct {
	text string
	pos  int
	err  error
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark }
func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func (s *scanner) peek() rune {
	if s.pos >= len(s.text) {
		return endOfText
	}
	r, _ := utf8.DecodeRuneInString(s.text[s.pos:])
	if r == unicodeMinus {
		return '-'
	}
	return r
}

func (s *scanner) advance() {
	_, size := utf8.DecodeRuneInString(s.text[s.pos:])
	s.pos += size
}

// take consumes the next rune if it is one of those given.
func (s *scanner) take(runes string) bool {
	if r := s.peek(); r == endOfText || !strings.ContainsRune(runes, r) {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) takeWhile(fits func(rune) bool) string {
	start := s.pos
	for r := s.peek(); r != endOfText && fits(r); r = s.peek() {
		s.advance()
	}
	return strings.ReplaceAll(s.text[start:s.pos], string(unicodeMinus), "-")
}

// next skips blanks and comments, and returns the rune that follows them.
func (s *scanner) next() rune {
	for s.takeWhile(isBlank); strings.HasPrefix(s.text[s.pos:], "/*"); s.takeWhile(isBlank) {
		_, rest, _ := strings.Cut(s.text[s.pos+2:], "*/")
		s.pos = len(s.text) - len(rest)
	}
	return s.peek()
}

// punctuation consumes the next token if it is the given mark.
func (s *scanner) punctuation(mark string) bool {
	s.next()
	return s.take(mark)
}

func (s *scanner) atNumber() bool {
	r := s.next()
	return isDigit(r) || r == '.' || r == '+' || r == '-'
}

func (s *scanner) word() string {
	if !unicode.IsLetter(s.next()) {
		return ""
	}
	return s.takeWhile(func(r rune) bool {
		return unicode.IsLetter(r) || isDigit(r) || r == '-' || r == '_' || r == '.'
	})
}

// number is a CSS number or percentage.
type number struct {
	value            float64
	pos              int
	integer, percent bool
}

func (s *scanner) number() number {
	s.next()
	n := number{pos: s.pos, integer: true}
	s.take("+-")
	whole := s.takeWhile(isDigit)
	complete := whole != ""
	if s.take(".") {
		n.integer, complete = false, s.takeWhile(isDigit) != ""
	}
	if complete && s.take("eE") {
		s.take("+-")
		n.integer, complete = false, s.takeWhile(isDigit) != ""
	}
	if !complete {
		s.pos = n.pos
		s.expected("a number")
		return n
	}
	// The only error left is range, and browsers clamp such numbers too.
	value, _ := strconv.ParseFloat(strings.ReplaceAll(s.text[n.pos:s.pos], string(unicodeMinus), "-"), 64)
	n.value = num.Clamp(value, -math.MaxFloat32, math.MaxFloat32)
	n.percent = s.take("%")
	return n
}

func (s *scanner) plainNumber() number {
	n := s.number()
	if n.percent {
		s.fail(n.pos, "expected a number, found a percentage")
	}
	return n
}

// expected fails at the next token.
func (s *scanner) expected(what string) {
	found := "the end"
	if s.next() != endOfText {
		token := s.text[s.pos:]
		if end := strings.IndexFunc(token, func(r rune) bool { return isBlank(r) || strings.ContainsRune(",()[];", r) }); end >= 0 {
			_, size := utf8.DecodeRuneInString(token)
			token = token[:max(end, size)]
		}
		found = quote(token)
	}
	s.fail(s.pos, "expected "+what+", found "+found)
}

func (s *scanner) fail(pos int, cause string) {
	if s.err == nil {
		before := strings.TrimPrefix(s.text[:pos], string(byteOrderMark))
		place := fmt.Sprintf("column %d", utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])+1)
		if lines := strings.Count(before, "\n"); lines > 0 {
			place = fmt.Sprintf("line %d, %s", lines+1, place)
		}
		s.err = fmt.Errorf("ease: %s: %s", place, cause)
	}
	s.pos = len(s.text)
}

// quote keeps errors short whatever the input.
func quote(token string) string {
	const longest = 32
	cut := ""
	runes := []rune(token[:min(len(token), 4*longest)])
	for len(strconv.Quote(string(runes))) > longest {
		runes, cut = runes[:len(runes)-1], "…"
	}
	return strconv.Quote(string(runes)) + cut
}
