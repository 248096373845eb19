package scan

import (
	"errors"
	"math"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/brio-anim/brio/internal/num"
)

const (
	// End is the rune after the last.
	End = -1
	// MaxSize is the length of the longest text, in bytes.
	MaxSize = 64 << 10

	// Digits is ASCII's digits, as a set for package strings.
	Digits = "0123456789"
	// Spaces is ASCII's white space.
	Spaces = " \t\n\f\r"

	byteOrderMark = '\uFEFF'
	unicodeMinus  = '\u2212'
)

// Scanner reads Text from the byte at Pos. After its first failure it keeps
// that error and reads only [End], so callers need not check each step.
type Scanner struct {
	Text string
	Pos  int
	Err  *Error
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark }
func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isInWord(r rune) bool {
	return unicode.IsLetter(r) || isDigit(r) || r == '-' || r == '_' || r == '.'
}

// Trim removes the blanks around a text.
func Trim(text string) string { return strings.TrimFunc(text, isBlank) }

// Peek returns the rune at Pos, which may be a blank.
func (s *Scanner) Peek() rune {
	if s.Pos >= len(s.Text) {
		return End
	}
	r, _ := utf8.DecodeRuneInString(s.Text[s.Pos:])
	if r == unicodeMinus {
		return '-'
	}
	return r
}

// Advance consumes one rune.
func (s *Scanner) Advance() {
	_, size := utf8.DecodeRuneInString(s.Text[s.Pos:])
	s.Pos += size
}

// Take consumes the rune at Pos if it is one of those given.
func (s *Scanner) Take(runes string) bool {
	r := s.Peek()
	if r == End || !strings.ContainsRune(runes, r) {
		return false
	}
	s.Advance()
	return true
}

func (s *Scanner) takeWhile(fits func(rune) bool) string {
	start := s.Pos
	for r := s.Peek(); r != End && fits(r); r = s.Peek() {
		s.Advance()
	}
	return s.since(start)
}

func (s *Scanner) since(start int) string {
	return withPlainMinus(s.Text[start:s.Pos])
}

// Next skips blanks and comments, and returns the rune that follows them.
func (s *Scanner) Next() rune {
	s.takeWhile(isBlank)
	for strings.HasPrefix(s.Text[s.Pos:], "/*") {
		_, rest, _ := strings.Cut(s.Text[s.Pos+2:], "*/")
		s.Pos = len(s.Text) - len(rest)
		s.takeWhile(isBlank)
	}
	return s.Peek()
}

// Start returns the place of the next token.
func (s *Scanner) Start() int {
	s.Next()
	return s.Pos
}

// Punctuation consumes the next token if it is one of the marks given.
func (s *Scanner) Punctuation(marks string) bool {
	s.Next()
	return s.Take(marks)
}

// CloseCall consumes the end of a function's arguments. As in CSS, the end of
// the text closes what is open.
func (s *Scanner) CloseCall() {
	if !s.Punctuation(")") && s.Next() != End {
		s.Expected(`"," or ")"`)
	}
}

// CheckEnd fails unless at most a semicolon is left. It consumes nothing.
func (s *Scanner) CheckEnd() {
	start := s.Pos
	s.Punctuation(";")
	if s.Next() != End {
		s.Expected("the end")
	}
	if s.Err == nil {
		s.Pos = start
	}
}

// Word consumes the next token if it is a name: it begins with a letter, or
// with hyphens and a letter.
func (s *Scanner) Word() string {
	start := s.Start()
	s.Take("-")
	s.Take("-")
	isName := unicode.IsLetter(s.Peek())
	s.Pos = start
	if !isName {
		return ""
	}
	return s.takeWhile(isInWord)
}

// PeekWord returns what Word would.
func (s Scanner) PeekWord() string { return s.Word() }

// Number is a CSS number or percentage.
type Number struct {
	Value float64
	Pos   int
	// Integer is set if it has no point and no exponent, and Percent if % follows it.
	Integer, Percent bool
}

// AtNumber reports whether the next token begins as a number does.
func (s *Scanner) AtNumber() bool {
	r := s.Next()
	return isDigit(r) || r == '.' || r == '+' || r == '-'
}

// Number consumes a number or a percentage.
func (s *Scanner) Number() Number {
	n := Number{Pos: s.Start()}
	value, length, err := ParseNumeral(s.Text[n.Pos:], CSS)
	// A number that is too large is clamped, as browsers do.
	if err != nil && !errors.Is(err, ErrTooLarge) {
		s.Expected("a number")
		return n
	}
	s.Pos += length
	n.Value = num.Clamp(value, -math.MaxFloat32, math.MaxFloat32)
	n.Integer = !strings.ContainsAny(s.Text[n.Pos:s.Pos], ".eE")
	n.Percent = s.Take("%")
	return n
}

// PlainNumber consumes a number that is no percentage.
func (s *Scanner) PlainNumber() Number {
	n := s.Number()
	if n.Percent {
		s.Fail(n.Pos, "expected a number, found a percentage")
	}
	return n
}

// Time consumes a number and its unit, ms or s. A blank may come between them.
func (s *Scanner) Time() time.Duration {
	n := s.PlainNumber()
	digits, attached := s.since(n.Pos), unicode.IsLetter(s.Peek())
	unitPos := s.Start()
	unit := s.takeWhile(unicode.IsLetter)
	var nanoseconds float64
	switch {
	case strings.EqualFold(unit, "ms"):
		nanoseconds = n.Value * 1e6
	case strings.EqualFold(unit, "s"):
		nanoseconds = n.Value * 1e9
	case attached:
		s.Fail(unitPos, "the unit is "+Quote(unit)+"; it must be ms or s")
	default:
		s.Fail(n.Pos, "the time "+Quote(digits)+" has no unit; add ms or s")
	}
	if math.Abs(nanoseconds) >= math.MaxInt64 {
		s.Fail(n.Pos, "the time is too long; the limit is 292 years")
		return 0
	}
	return time.Duration(math.Round(nanoseconds))
}
