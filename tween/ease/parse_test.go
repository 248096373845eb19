package ease_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

type cssCase struct {
	Text  string
	Valid bool
	X, Y  []float64
}

func TestParseAgreesWithChromium(t *testing.T) {
	forgiven := map[string]bool{"ease;": true, "none": true, "\u00a0ease": true}
	for _, c := range tu.Cases[cssCase](t, "testdata/css_easing.json") {
		curve, err := ease.Parse(c.Text)
		tu.Equal(t, fmt.Sprintf("accepting %q (%v)", c.Text, err), err == nil, c.Valid || forgiven[c.Text])
		tolerance := 1e-9
		if text := strings.ToLower(c.Text); strings.Contains(text, "bezier") || strings.Contains(text, "ease") {
			tolerance = 1e-4
		}
		for i, x := range c.X {
			tu.Near(t, fmt.Sprintf("%q at %v", c.Text, x), curve(x), c.Y[i], tolerance)
		}
		if err == nil {
			tu.NoAllocs(t, c.Text, func() { curve(0.3) })
		}
	}
}

func parsesAs(t *testing.T, want ease.Func, texts ...string) {
	t.Helper()
	for _, text := range texts {
		got, err := ease.Parse(text)
		tu.NoError(t, err)
		same(t, text, got, want)
	}
}

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

func TestParseForgives(t *testing.T) {
	for name, curve := range named {
		kebab := strings.ToLower(wordBoundary.ReplaceAllString(name, "$1-$2"))
		parsesAs(t, curve, name, "ease."+name, kebab, strings.ToLower(name),
			strings.ToUpper(strings.ReplaceAll(kebab, "-", "_")), strings.ReplaceAll(kebab, "-", " "))
	}
	for name, curve := range presets {
		parsesAs(t, curve, name, "ease."+name, strings.ToUpper(wordBoundary.ReplaceAllString(name, "${1}_$2")))
	}
	parsesAs(t, ease.InOutSine, "sine.inOut", "easeSineInOut")
	parsesAs(t, ease.CubicBezier(0.3, -0.5, 0.7, 1),
		"0.3,-0.5,0.7,1", "(.3, -.5, .7, 1)", "[.3, -.5, .7, 1]", "[\r\n .3,\r\n -.5,\r\n .7,\r\n 1\r\n];",
		"\uFEFFcubic-bezier(0.3,\u00a0\u22120.5,\u202f7e\u22121, 1) ; ")
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "column 1: expected a curve, found the end",
		"easeOutCubik":                 `column 1: unknown curve "easeOutCubik"; the nearest is "ease-out-cubic"`,
		"OutBonce":                     `the nearest is "out-bounce"`,
		"easein":                       `the nearest is "ease-in"`,
		"cubicbezier(0,0,1,1)":         `the nearest is "cubic-bezier"`,
		"cubic-bezier(1.2, 0, 1, 1)":   "column 14: x is 1.2; it must be from 0 to 1",
		"cubic-bezier(.1, .2, .3)":     "takes 4 numbers, not 3",
		"cubic-bezier(.1 .2 .3 .4)":    `column 17: expected ",", found ".2"`,
		"cubic-bezier(0,4, 0, 0,2, 1)": "decimal commas",
		"0,4; 0; 0,2; 1":               "decimal commas",
		"[0,4,0,0,2,1]":                "decimal commas",
		"linear(0, 1 12,5%, 1)":        "decimal commas",
		"[0,0,1,1":                     `expected "]", found the end`,
		"linear(\n0,\n  calc(1))":      `line 3, column 3: expected a number, found "calc"`,
		"steps(2, middle)":             `column 10: expected start, end, jump-none or jump-both, found "middle"`,
		"ease;;":                       `column 6: expected the end, found ";"`,
		strings.Repeat(" ", 64<<10+1):  "the limit is 64 KiB",
	} {
		_, err := ease.Parse(text)
		tu.ErrorHas(t, err, want)
	}
	parsesAs(t, ease.Linear, "linear"+strings.Repeat(" ", 64<<10-6))
}

func TestCurveInAThemeAndAFlag(t *testing.T) {
	var theme struct{ Enter, Exit, Unset, Null ease.Curve }
	tu.NoError(t, json.Unmarshal([]byte(`{"Enter": " easeOutCubic", "Exit": [0.2, 0, 0, 1], "Null": null}`), &theme))
	same(t, "Enter", theme.Enter.Func(), ease.OutCubic)
	same(t, "Exit", theme.Exit.Func(), ease.Standard)
	same(t, "Unset", theme.Unset.Func(), ease.Linear)
	written, err := json.Marshal(theme)
	tu.NoError(t, err)
	tu.Equal(t, "JSON", string(written), `{"Enter":"easeOutCubic","Exit":"[0.2, 0, 0, 1]","Unset":"linear","Null":"linear"}`)

	tu.ErrorHas(t, json.Unmarshal([]byte(`{"Enter": "wobble"}`), &theme), "wobble")
	tu.Equal(t, "after an error", theme.Enter.String(), "easeOutCubic")

	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.TextVar(&theme.Enter, "ease", ease.Curve{}, "")
	tu.NoError(t, flags.Parse([]string{"-ease", "steps(4)"}))
	same(t, "flag", theme.Enter.Func(), ease.Steps(4, ease.JumpEnd))
}

func FuzzParse(f *testing.F) {
	for _, c := range tu.Cases[cssCase](f, "testdata/css_easing.json") {
		f.Add(c.Text)
	}
	f.Add("elastic.inOut(1e999, 1e-320)")
	f.Add("back.in(-1e999)")
	f.Add("[1e999,-1e999,0,0]")
	f.Add("linear(1e999 1e-320%, -1e999 2e-320%)")
	f.Add(strings.Repeat("\x00é", 500))
	f.Fuzz(func(t *testing.T, text string) {
		var first, second ease.Curve
		if err := first.UnmarshalText([]byte(text)); err != nil {
			if len(err.Error()) > 200 || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is not one short line: %q", err)
			}
			return
		}
		tu.NoError(t, second.UnmarshalText([]byte(first.String())))
		for _, x := range append(tu.OddFloats(), 0.01, 0.3, 0.99) {
			tu.Finite(t, text, first.Func()(x))
			tu.Equal(t, "written back", second.Func()(x), first.Func()(x))
		}
	})
}
