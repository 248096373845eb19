package scan_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/brio-anim/brio/internal/scan"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTokensAreReadPastBlanksAndComments(t *testing.T) {
	s := scan.Scanner{Text: "\uFEFF --ease.in /* a */ /**/( 3,\u00a0−2.5% 1e99"}
	tu.Equal(t, "a peek", s.PeekWord(), "--ease.in")
	tu.Equal(t, "the word", s.Word(), "--ease.in")
	tu.Equal(t, "the bracket", s.Punctuation("(["), true)
	tu.Equal(t, "a number is no word", s.Word(), "")
	tu.Equal(t, "a whole number", s.Number(), scan.Number{Value: 3, Pos: 28, Integer: true})
	s.Punctuation(",")
	tu.Equal(t, "a percentage", s.Number(), scan.Number{Value: -2.5, Pos: 32, Percent: true})
	tu.Equal(t, "a huge number", s.Number().Value, math.MaxFloat32)
	s.CloseCall()
	tu.Equal(t, "the error", s.Err, nil)
}

func TestTheFirstFaultIsKept(t *testing.T) {
	s := scan.Scanner{Text: "é\n é x 2"}
	s.Word()
	s.Word()
	s.Number()
	tu.Equal(t, "what follows a fault", s.Next(), scan.End)
	s.Expected("anything")
	tu.Equal(t, "the error", s.Err.Error(), `line 2, column 4: expected a number, found "x"`)
}

func TestTimes(t *testing.T) {
	for text, want := range map[string]time.Duration{"250ms": 250e6, " .3 S; ": 300e6, "-1e-6ms": -1} {
		got, err := scan.Read(text, (*scan.Scanner).Time)
		tu.NoError(t, err)
		tu.Equal(t, text, got, want)
	}
	for text, cause := range map[string]string{
		"3": "has no unit", "3min": `the unit is "min"`, "3%": "found a percentage", "1e10s": "too long", "1s 2": "expected the end",
		strings.Repeat(" ", scan.MaxSize) + "1s": "the limit is 64 KiB",
	} {
		_, err := scan.Read(text, (*scan.Scanner).Time)
		tu.ErrorHas(t, err, cause)
	}
}

func TestCommasAreBlamedOnlyInsideNumbersNearTheFault(t *testing.T) {
	const decimal, thousands = "write 0.5, not 0,5", "write 1500 or 1.5, not 1,500"
	// The fault is at the caret.
	for marked, want := range map[string]string{
		"^0,3s": decimal, "f(^0,25,0,1,0,25,1)": decimal, "0,1^; 0; 1; 1": decimal, "f(1 12,^5%)": decimal,
		"f(^0,1, 0, 1, 1)": decimal, "f(1s, 0,^1)": decimal, "^1,000ms": thousands, "f(a: 2,^500, b: 1)": thousands,
		"f(^0,0,1,1,1)": "", "f(^0,1,0,1)": "", "f(^1,10,5)": decimal, "^20,1ms": decimal, "^0,125s": decimal, "f(a=-3,^1 )": decimal, "f(a 3,^1 x)": "", "f(2,^3)": "", "f(^0.4,0, 0,2.5)": "", "f(0,2,1,1) ^x": "", "f(^x) g(0,2,1,1)": "",
	} {
		_, err := scan.Read(strings.Replace(marked, "^", "", 1), func(s *scan.Scanner) int {
			s.Fail(strings.Index(marked, "^"), "wrong")
			return 0
		})
		_, hint, _ := strings.Cut(fmt.Sprint(err), "not read: ")
		tu.Equal(t, marked, hint, want)
	}
}

func TestAHintOffersOnlyNamesThatAreClose(t *testing.T) {
	names := []string{"ease-in", "out-quad", "out-quart", "power2", "emphasized-decelerate"}
	for word, want := range map[string]string{
		"EASE_NI": `"ease-in"`, "outQuat": `"out-quad" or "out-quart"`, "emphasised-decelarate": `"emphasized-decelerate"`,
		"aese-ni": "", "power3": "", "": "",
	} {
		tu.Equal(t, word, strings.TrimPrefix(scan.Hint(word, names...), "; the nearest is "), want)
	}
}

func TestQuoteCutsALongToken(t *testing.T) {
	tu.Equal(t, "short", scan.Quote("a\n"), `"a\n"`)
	tu.Equal(t, "long", scan.Quote(strings.Repeat("a", 1<<16)), `"`+strings.Repeat("a", 30)+`"…`)
}
