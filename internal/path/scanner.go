package path

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/brio-anim/brio/internal/scan"
)

// scanner reads the numbers and flags of path data. It keeps the first
// error, so that a command can read all its arguments before anyone checks.
type scanner struct {
	text string
	at   int
	// letter is the command being read, for messages.
	letter byte
	// comma reports whether one followed the last argument.
	comma bool
	err   error
}

func errorAt(offset int, cause string) error {
	return fmt.Errorf("path data at offset %d: %s", offset, cause)
}

func (s *scanner) fail(offset int, cause string) {
	if s.err == nil {
		s.err = errorAt(offset, cause)
	}
}

func (s *scanner) expected(what string) {
	found := "the end"
	if !s.done() {
		r, _ := utf8.DecodeRuneInString(s.text[s.at:])
		found = strconv.QuoteRune(r)
	}
	s.fail(s.at, "expected "+what+", found "+found)
}

func (s *scanner) done() bool { return s.at == len(s.text) }

// peek returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.done() {
		return 0
	}
	return s.text[s.at]
}

// isBlank includes what a copy from a web page or a saved file brings along unseen.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func (s *scanner) skipSpace() {
	for {
		switch c := s.peek(); {
		case c == ' ':
			s.at++
		case c == '&' || c == '\\':
			length := escapedSpace(s.text[s.at:])
			if length == 0 {
				return
			}
			s.at += length
		case c > ' ' && c < utf8.RuneSelf:
			return
		default:
			r, size := utf8.DecodeRuneInString(s.text[s.at:])
			if !isBlank(r) {
				return
			}
			s.at += size
		}
	}
}

// escapedSpace returns the length of the escaped line break or tab that begins a
// text, or 0. The escape is XML's, or that of CSS and string literals.
func escapedSpace(text string) int {
	if len(text) > 1 && text[0] == '\\' && strings.IndexByte("nrt\n\r", text[1]) >= 0 {
		return 2
	}
	const longest = len("&#x000A;")
	length := strings.IndexByte(text[:min(longest, len(text))], ';') + 1
	code, isReference := strings.CutPrefix(strings.ToLower(text[:length]), "&#")
	digits, isHex := strings.CutPrefix(code, "x")
	spaces := [...]string{"9;", "10;", "13;"}
	if isHex {
		spaces = [...]string{"9;", "a;", "d;"}
	}
	if isReference && slices.Contains(spaces[:], strings.TrimLeft(digits, "0")) {
		return length
	}
	return 0
}

func (s *scanner) skipSeparator() {
	s.skipSpace()
	s.comma = s.peek() == ','
	if s.comma {
		s.at++
		s.skipSpace()
	}
}

func (s *scanner) atNumber() bool {
	c := s.peek()
	return c-'0' < 10 || c == '-' || c == '+' || c == '.'
}

func (s *scanner) number() float64 {
	start := s.at
	value, length, err := scan.ParseNumeral(s.text[start:], scan.SVG)
	s.at += length
	switch {
	case err == nil:
		s.skipSeparator()
	case errors.Is(err, scan.ErrNoDigits):
		s.expected("a number for " + string(s.letter))
	case errors.Is(err, scan.ErrNoExponent):
		s.expected("the digits of an exponent")
	default:
		s.fail(start, err.Error())
	}
	return value
}

func (s *scanner) pair() Point { return Point{s.number(), s.number()} }

// flag takes one digit, so "011" is two flags and the start of a number.
func (s *scanner) flag() bool {
	c := s.peek()
	if c != '0' && c != '1' {
		s.expected("an arc's flag, 0 or 1")
		return false
	}
	s.at++
	s.skipSeparator()
	return c == '1'
}
