package ease_test

import (
	"fmt"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestAHintIsRightOrAbsent(t *testing.T) {
	// Each text, and the whole of what follows the cause.
	for text, want := range map[string]string{
		"ease-otu":              `the nearest is "ease-out"`,
		"lienar":                `the nearest is "linear"`,
		"easeOutQuat":           `the nearest is "ease-out-quad" or "ease-out-quart"`,
		"emphasised-decelarate": `the nearest is "emphasized-decelerate"`,
		"sine.inOt":             `the nearest is "sine.inOut"`,
		"pwoer2.out":            `the nearest is "power2.out"`,
		"Bounce.easOut":         `the nearest is "Bounce.easeOut"`,
		"bakc.out(2)":           `the nearest is "back.out"`,
		"step(4)":               `the nearest is "steps"`,
		"easeOutBack(2)":        `the form that takes numbers is "back.out"`,
		"bounce":                `add a direction, as in "bounce.out"`,
		"power5.out":            "the powers go from 0 to 4",
		"in-ot":                 `the nearest is "ease-in-out"`,
		"steps":                 "its numbers must follow in brackets",
		"linear(0 calc(0%), 1)": "calc() is not read: write its value",
		"var(--ease)":           "var() is not read: write its value",
		"back.out(1,7)":         "decimal commas are not read: write 0.5, not 0,5",
		"0,25,0,1,0,25,1":       "decimal commas are not read: write 0.5, not 0,5",
		"(0,4, 0, 0.2, 1)":      "decimal commas are not read: write 0.5, not 0,5",

		"wobble": "", "anticipate": "", "fastOutSlowIn": "", "ease-out-in": "", "easeOutInQuad": "", "ease-out-3": "",
		"fade-in": "", "step-middle": "", "e": "", "slow(0.7, 0.7)": "", "rough": "", "wobble (1)": "",
		`{"x1":0,"y":[0,0,1,1]}`: "", `{"a": [0,0,1,1]}`: "", "cubic-bezier(0,0,1,1,1)": "", "cubic-bezier(0,0,1,1) x": "", "steps(2,3) ;": "",
	} {
		_, err := ease.Parse(text)
		tu.ErrorHas(t, err, "ease: column ")
		_, hint, _ := strings.Cut(err.Error(), "; ")
		tu.Equal(t, fmt.Sprintf("the hint in %q", err), hint, want)
	}
}

func TestTheCauseIsTheFirstFault(t *testing.T) {
	for text, want := range map[string]string{
		"linear(0 calc(0%), 1)":    `column 10: expected "," or ")", found "calc"`,
		"linear(0px, 1)":           `found "px"`,
		"steps(1 2, jump-none)":    `found "2"`,
		"0,0,1,1,1 x":              `found "x"`,
		"0,0,1,1;;":                `expected the end, found ";"`,
		"(0,0,1,1":                 `expected ")"`,
		`{"x1": 0}`:                `expected a curve, found "{"`,
		"ease-out(2)":              `"ease-out" takes no brackets`,
		"spring(300ms, 0.2)":       "gioanim.ParseMotion",
		"power2.out(3)":            "column 12: power2 takes no numbers",
		"back.out(1, 2)":           "column 13: back takes one number",
		"elastic.out(1, 0)":        "column 16: the period is 0",
		"elastic.out(-1, 0.3)":     "column 13: the amplitude is -1",
		"back.out (1.7)":           `no space may come before "("`,
		"cubic-bezier(0,0,1,1 50%": `found "50%"`,
	} {
		_, err := ease.Parse(text)
		tu.ErrorHas(t, err, want)
	}
}

func TestOtherToolsSpellingsAreExplained(t *testing.T) {
	for text, cause := range map[string]string{
		"easeSinOut":                   `"sine.out"`,
		"cubic\u2011bezier(.4,0,.2,1)": "plain hyphen",
		"cubic–bezier(.4,0,.2,1)":      "plain hyphen",
		"Cubic(0.4, 0.0, 0.2, 1.0)":    "cubic-bezier",
	} {
		if _, err := ease.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: the error is %v, want %q", text, err, cause)
		}
	}
}
