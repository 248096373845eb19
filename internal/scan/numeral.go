package scan

import (
	"errors"
	"strconv"
	"strings"
)

// Dialect is a way to write numerals.
type Dialect uint8

const (
	// CSS needs a digit after a point. For pasted text, it takes the Unicode minus too.
	CSS Dialect = iota
	// SVG lets a numeral end at its point, as "3." does.
	SVG
)

// The faults of a numeral.
var (
	ErrNoDigits   = errors.New("the number has no digits")
	ErrNoExponent = errors.New("the exponent has no digits")
	ErrTooLarge   = errors.New("the number is too large")
)

// ParseNumeral reads the longest numeral at the start of a text, so "1.5.5"
// gives 1.5, and returns its value and its length in bytes.
//
// Where digits are missing, the length says where they should be. With
// [ErrTooLarge] the value is infinite.
func ParseNumeral(text string, dialect Dialect) (value float64, length int, err error) {
	start := dialect.skipSign(text, 0)
	end := skipDigits(text, start)
	complete := end > start
	if end < len(text) && text[end] == '.' {
		fraction := end + 1
		end = skipDigits(text, fraction)
		complete = end > fraction || complete && dialect == SVG
	}
	if !complete {
		return 0, end, ErrNoDigits
	}
	if end < len(text) && (text[end] == 'e' || text[end] == 'E') {
		exponent := dialect.skipSign(text, end+1)
		end = skipDigits(text, exponent)
		if end == exponent {
			return 0, end, ErrNoExponent
		}
	}
	numeral := text[:end]
	if dialect == CSS {
		numeral = withPlainMinus(numeral)
	}
	value, err = strconv.ParseFloat(numeral, 64)
	if err != nil {
		return value, end, ErrTooLarge
	}
	return value, end, nil
}

func (d Dialect) skipSign(text string, at int) int {
	switch {
	case at < len(text) && (text[at] == '+' || text[at] == '-'):
		return at + 1
	case d == CSS && strings.HasPrefix(text[at:], string(unicodeMinus)):
		return at + len(string(unicodeMinus))
	}
	return at
}

func skipDigits(text string, at int) int {
	for at < len(text) && isDigit(rune(text[at])) {
		at++
	}
	return at
}

func withPlainMinus(text string) string { return strings.ReplaceAll(text, string(unicodeMinus), "-") }
