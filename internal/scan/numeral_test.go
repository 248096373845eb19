package scan_test

import (
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/scan"
	tu "github.com/brio-anim/brio/internal/testutil"
)

type numeral struct {
	value  float64
	length int
	err    error
}

func parseNumeral(text string, dialect scan.Dialect) (n numeral) {
	n.value, n.length, n.err = scan.ParseNumeral(text, dialect)
	return n
}

func TestNumeralsOfBothDialects(t *testing.T) {
	for text, want := range map[string]numeral{
		"12px": {12, 2, nil}, "-.5-1": {-0.5, 3, nil}, "1.5.5": {1.5, 3, nil}, "+2E-1,": {0.2, 5, nil},
		"0x10": {0, 1, nil}, "1_000": {1, 1, nil}, "1e-999": {0, 6, nil},
		"": {0, 0, scan.ErrNoDigits}, "-.e1": {0, 2, scan.ErrNoDigits}, "NaN": {0, 0, scan.ErrNoDigits}, "٣": {0, 0, scan.ErrNoDigits},
		"1e": {0, 2, scan.ErrNoExponent}, "1e+ 2": {0, 3, scan.ErrNoExponent},
		"-1e999": {math.Inf(-1), 6, scan.ErrTooLarge},
	} {
		tu.Equal(t, "in CSS, "+text, parseNumeral(text, scan.CSS), want)
		tu.Equal(t, "in SVG, "+text, parseNumeral(text, scan.SVG), want)
	}
}

func TestWhereTheDialectsDiffer(t *testing.T) {
	for text, want := range map[string]struct{ css, svg numeral }{
		"3.":   {numeral{0, 2, scan.ErrNoDigits}, numeral{3, 2, nil}},
		"3.e1": {numeral{0, 2, scan.ErrNoDigits}, numeral{30, 4, nil}},
		"−1":   {numeral{-1, 4, nil}, numeral{0, 0, scan.ErrNoDigits}},
		"5e−1": {numeral{0.5, 6, nil}, numeral{0, 2, scan.ErrNoExponent}},
	} {
		tu.Equal(t, "in CSS, "+text, parseNumeral(text, scan.CSS), want.css)
		tu.Equal(t, "in SVG, "+text, parseNumeral(text, scan.SVG), want.svg)
	}
}
