package tween

import (
	"fmt"
	"regexp"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// pathScanner reads the numbers and flags of path data. It keeps the first
// error, so that a command can read all its arguments before anyone checks.
type pathScanner struct {
	text string
	at   int
	// letter is the command being read, for messages.
	letter byte
	// comma reports whether one followed the last argument.
	comma bool
	err   error
}

func pathError(offset int, cause string) error {
	return fmt.Errorf("tween: path data at offset %d: %s", offset, cause)
}

func (s *pathScanner) fail(offset int, cause string) {
	if s.err == nil {
		s.err = pathError(offset, cause)
	}
}

func (s *pathScanner) expected(what string) {
	found := "the end"
	if !s.done() {
		r, _ := utf8.DecodeRuneInString(s.text[s.at:])
		found = strconv.QuoteRune(r)
	}
	s.fail(s.at, "expected "+what+", found "+found)
}

func (s *pathScanner) done() bool { return s.at == len(s.text) }

// peek returns the next byte, or 0 at the end.
func (s *pathScanner) peek() byte {
	if s.done() {
		return 0
	}
	return s.text[s.at]
}

// escapedSpace matches a line break or tab as XML, CSS and string literals write it.
var escapedSpace = regexp.MustCompile(`^(&#(9|10|13|[xX]0?[9aAdD]);|\\[nrt\n\r])`)

// isBlank includes what a copy from a web page or a saved file brings along unseen.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func (s *pathScanner) skipSpace() {
	for {
		switch c := s.peek(); {
		case c == ' ':
			s.at++
		case c == '&' || c == '\\':
			const longest = len("&#x0A;")
			escape := escapedSpace.FindString(s.text[s.at:min(s.at+longest, len(s.text))])
			if escape == "" {
				return
			}
			s.at += len(escape)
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

func (s *pathScanner) skipSeparator() {
	s.skipSpace()
	s.comma = s.take(',', ',')
	if s.comma {
		s.skipSpace()
	}
}

// take skips the next byte if it is either of two.
func (s *pathScanner) take(a, b byte) bool {
	if s.peek() != a && s.peek() != b {
		return false
	}
	s.at++
	return true
}

func (s *pathScanner) takeDigits() (count int) {
	for s.peek()-'0' < 10 {
		s.at++
		count++
	}
	return count
}

func (s *pathScanner) atNumber() bool {
	c := s.peek()
	return c-'0' < 10 || c == '-' || c == '+' || c == '.'
}

// number takes as much as can be one number, so "1.5.5" is 1.5 and then .5.
func (s *pathScanner) number() float64 {
	start := s.at
	s.take('+', '-')
	digits := s.takeDigits()
	s.take('.', '.')
	digits += s.takeDigits()
	if digits == 0 {
		s.expected("a number for " + string(s.letter))
		return 0
	}
	exponent := s.take('e', 'E')
	if exponent {
		s.take('+', '-')
		digits = s.takeDigits()
	}
	if digits == 0 {
		s.expected("the digits of an exponent")
		return 0
	}
	value, err := strconv.ParseFloat(s.text[start:s.at], 64)
	if err != nil {
		s.fail(start, "the number is too large")
	}
	s.skipSeparator()
	return value
}

func (s *pathScanner) pair() Point { return Point{s.number(), s.number()} }

// flag takes one digit, so "011" is two flags and the start of a number.
func (s *pathScanner) flag() bool {
	c := s.peek()
	if c != '0' && c != '1' {
		s.expected("an arc's flag, 0 or 1")
		return false
	}
	s.at++
	s.skipSeparator()
	return c == '1'
}
