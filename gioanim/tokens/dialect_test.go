package tokens_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/tokens"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/motions"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

func checkMotion(t *testing.T, set tokens.Set, name string, want gioanim.Motion) {
	t.Helper()
	got, err := set.Motion(name)
	tu.NoError(t, err)
	motions.Same(t, name, got, want)
}

// checkRefusals asks for each name, and compares the whole cause.
func checkRefusals[T any](t *testing.T, ask func(string) (T, error), causes map[string]string) {
	t.Helper()
	for name, cause := range causes {
		_, err := ask(name)
		tu.Equal(t, name, fmt.Sprint(err), fmt.Sprintf("tokens: %q: %s", name, cause))
	}
}

func TestValueAndTypeWithoutDollars(t *testing.T) {
	set := parse(t, `{
		"pace": {
			"quick": {"value": "120ms", "type": "time", "comment": "For hovers"},
			"slow": {"value": "0.5s", "long": {"value": "2s"}},
			"parts": {"value": {"value": 40, "unit": "ms"}},
			"beside": {"value": 0.25, "unit": "s", "type": "number"},
			"quoted": {"value": "30", "unit": "ms"},
			"twice": {"value": "30ms", "unit": "ms"},
			"alias": {"value": "{pace.quick}"},
			"older": {"value": "{pace.quick.value}"},
			"built": {"value": "90ms", "original": {"$value": "{gone}"}, "path": ["pace", "built"]}
		},
		"ink": {"value": "1s", "type": "color"},
		"menu": {"type": "transition", "value": {"duration": {"value": "{pace.quick}"}, "timingFunction": "ease-out"}}
	}`)
	checkDurations(t, set, map[string]time.Duration{
		"pace.quick": 120 * ms, "pace.slow": 500 * ms, "pace.slow.long": 2000 * ms, "pace.parts": 40 * ms, "pace.beside": 250 * ms,
		"pace.quoted": 30 * ms, "pace.twice": 30 * ms, "pace.alias": 120 * ms, "pace.older": 120 * ms, "pace.built": 90 * ms,
	})
	checkMotion(t, set, "menu", gioanim.Tween(120*ms, ease.EaseOut))
	checkRefusals(t, set.Duration, map[string]string{
		"ink": `its type is "color", not duration`, "pace": "it is a group, not a token", "menu": `its type is "transition", not duration`,
	})
	checkRefusals(t, set.Motion, map[string]string{"pace.quick": `its type is "time", not transition`})
}

func TestAGroupMayHaveAMemberNamedValue(t *testing.T) {
	for _, member := range []string{`{"$value": "1s"}`, `{"value": "1s"}`, `{"inner": {"$value": "1s"}}`} {
		set := parse(t, `{"gauge": {"value": `+member+`, "needle": {"$value": "2s"}}}`, `{"gauge": {"rim": {"$value": "3s"}}}`)
		checkDurations(t, set, map[string]time.Duration{"gauge.needle": 2000 * ms, "gauge.rim": 3000 * ms})
	}
}

func TestFlatFiles(t *testing.T) {
	set := parse(t, `{"time": {"a": {"$value": "9s"}, "b": {"$value": "8s"}}}`, `{
		"PACE_QUICK": "0.12s", "PACE_NONE": 0, "EASE": [0, 0, 0.58, 1], "--slow": {"value": 2, "unit": "s"},
		"nested": {"pace": "5ms"}, "time.a": "1s", "scale": {"0.5": "50ms", "0": "1ms"},
		"pointer": {"$ref": "#/scale/0.5"}, "property": {"$ref": "#/$defs/a.b"}, "$defs": {"a.b": "7ms"},
		"list": [{"name": "first", "value": "3s"}, {"name": "second", "value": "4s"}],
		"menu": {"duration": "{PACE_QUICK}", "easing": "{EASE}", "delay": "0"},
		"card": {"duration": {"value": "1s"}, "timing": {"value": "linear"}}
	}`)
	checkDurations(t, set, map[string]time.Duration{
		"PACE_QUICK": 120 * ms, "PACE_NONE": 0, "--slow": 2000 * ms, "nested.pace": 5 * ms, "time.a": 1000 * ms, "time.b": 8000 * ms,
		"scale.0.5": 50 * ms, "scale.0": ms, "pointer": 50 * ms, "property": 7 * ms, "list.second": 4000 * ms, "list.0": 3000 * ms,
	})
	checkMotion(t, set, "menu", gioanim.Tween(120*ms, ease.EaseOut))
	checkMotion(t, set, "card", gioanim.Tween(1000*ms, nil))
	checkRefusals(t, set.Duration, map[string]string{
		"list.third": "no such token", "pace": `no such token; there is one in the group "nested"`,
	})
}

func TestMotionTypedAsPlainText(t *testing.T) {
	for _, kind := range []string{"string", "text", "other", "semantic"} {
		set := parse(t, `{"$type": "`+kind+`", "d": {"$value": "200ms"}, "c": {"$value": "cubic-bezier(0, 0, .58, 1)"},
			"m": {"$value": {"duration": "{d}", "timingFunction": "{c}"}}, "t": {"$value": "top 200ms ease-out, left 200ms ease-out"}}`)
		checkMotion(t, set, "m", gioanim.Tween(200*ms, ease.EaseOut))
		checkMotion(t, set, "t", gioanim.Tween(200*ms, ease.EaseOut))
	}
}

func TestAliasesInsideText(t *testing.T) {
	set := parse(t, base, `{
		"n": 100, "x": 0.58, "pace": "100ms", "other": {"--out": {"value": "ease-out"}}, "corners": {"x1": 0, "y1": 0, "x2": 0.58, "y2": 1},
		"a": "opacity {time.quick} {curve.out}", "b": "{n}ms cubic-bezier(0, 0, {x}, 1)", "c": "var(--pace) var(--out)",
		"d": "{a}, top {pace} {corners}",
		"sum": "{pace} * 2", "loop": "1s {loop}", "lost": "1s {gone}", "open": "{n", "whole": "1s {enter}",
		"light": {"--twice": "1s"}, "dark": {"--twice": "2s"}, "either": "var(--twice)"
	}`)
	for _, name := range []string{"a", "b", "c", "d"} {
		checkMotion(t, set, name, gioanim.Tween(100*ms, ease.EaseOut))
	}
	checkRefusals(t, set.Duration, map[string]string{
		"sum":    `"100ms * 2" is arithmetic, which is not worked out; write its result`,
		"loop":   "its references form a cycle: {loop} → {loop}",
		"lost":   "it refers to {gone}, which is in none of the files",
		"open":   `expected a number, found "{"`,
		"whole":  "found an object where a number or a unit belongs",
		"either": `it refers to var(--twice), which is in none of the files; there is one in the group "dark"`,
	})
}

func TestTextThatGrowsIsRefused(t *testing.T) {
	set := parse(t, `{"a": "`+strings.Repeat(" ", 40<<10)+`", "b": "{a}{a}{a}", "c": "{d}{d}", "d": "`+strings.Repeat("{e}", 600)+`", "e": ""}`)
	checkRefusals(t, set.Duration, map[string]string{
		"b": "its text is too long; the limit is 64 KiB", "c": "it leads through more than 1000 references, which is the limit",
	})
}

func TestNumbers(t *testing.T) {
	set := parse(t, base, `{"a": {"$type": "number", "$value": 0.9}, "b": "{a}", "c": {"value": "0.9", "type": "duration"}, "d": "1s", "e": [1]}`)
	for _, name := range []string{"a", "b", "c"} {
		got, err := set.Number(name)
		tu.NoError(t, err)
		tu.Equal(t, name, got, 0.9)
	}
	checkRefusals(t, set.Number, map[string]string{
		"d": `expected the end, found "s"`, "e": "the value is an array, not a number", "ink": `its type is "color", not number`,
		"time.quick": "the value is an object, not a number",
	})
	checkRefusals(t, set.Duration, map[string]string{"a": `the time "0.9" has no unit; add ms or s, or read it with Set.Number`})
}

func TestTransitionsFromFigmasPlugin(t *testing.T) {
	set := parse(t, `{
		"push": {"type": "custom-transition", "value": {"transitionType": "push", "duration": 0.45, "easingFunction": {"x1": 0.3, "x2": 0.7, "y1": -0.1, "y2": 1.2}}},
		"original": {
			"duration": {"value": 0.45, "type": "number", "unit": "s"}, "easing": {"value": "ease-in-back", "type": "string"},
			"easingFunction": {"x1": {"value": 0.3}, "x2": {"value": 0.7}, "y1": {"value": -0.1}, "y2": {"value": 1.2}}
		},
		"sprung": {"type": "custom-transition", "value": {"duration": 0.8, "easingFunction": {"mass": 2, "stiffness": 300, "damping": 20}}},
		"bare": {"mass": 2, "stiffness": 300, "damping": 20, "delay": "50ms"},
		"ratio": {"$value": {"stiffness": 700, "damping": 0.9}},
		"guess": {"type": "transition", "value": {"duration": 0.45, "easing": "ease"}}
	}`)
	checkMotion(t, set, "push", gioanim.Tween(450*ms, ease.CubicBezier(0.3, -0.1, 0.7, 1.2)))
	checkMotion(t, set, "original", gioanim.Tween(450*ms, ease.CubicBezier(0.3, -0.1, 0.7, 1.2)))
	checkMotion(t, set, "sprung", gioanim.SpringOf(spring.Physical(2, 300, 20)))
	checkMotion(t, set, "bare", gioanim.SpringOf(spring.Physical(2, 300, 20)).After(50*ms))
	checkRefusals(t, set.Motion, map[string]string{
		"ratio": `a spring without a "mass" may mean a ratio by its damping; add one, or read its parts with Set.Number`,
		"guess": `duration: the time "0.45" has no unit; add ms or s, or read it with Set.Number`,
	})
}

func TestAReferenceToANamedFileIsNeverAnothersToken(t *testing.T) {
	const first, refers = `{"a": {"$value": "1s"}, "g": {"x": {"$value": "1s"}}}`,
		`"ref": {"$ref": "base.json#/a"}, "inner": {"$value": {"$ref": "./base.json#/a/$value"}}, "h": {"$extends": "base.json#/g"}`
	const differ = ", but files 1 and 2 differ there, and their names are not known; to mean the last, leave the name out"
	set := parse(t, first, `{"a": {"$value": "2s"}, "g": {"x": {"$value": "2s"}}, "last": {"$ref": "#/a"}, `+refers+`}`)
	checkRefusals(t, set.Duration, map[string]string{
		"ref": "it refers to base.json#/a" + differ, "inner": "it refers to ./base.json#/a/$value" + differ, "h.x": "it refers to base.json#/g" + differ,
	})
	checkDurations(t, set, map[string]time.Duration{"last": 2 * time.Second})

	agree := map[string]time.Duration{"ref": time.Second, "inner": time.Second, "h.x": time.Second}
	checkDurations(t, parse(t, first, `{`+refers+`}`), agree)
	checkDurations(t, parse(t, first, `{"a": {"$value": "1s", "$description": "A copy"}, `+refers+`}`), agree)
	const alone = ", which no other file has; pass that file too, or leave its name out to mean this one"
	checkRefusals(t, parse(t, `{}`, `{"a": {"$value": "2s"}, "g": {"x": "2s"}, `+refers+`}`).Duration, map[string]string{
		"ref": "it refers to base.json#/a" + alone, "h.x": "it refers to base.json#/g" + alone,
	})
}

func TestFilesThatLieBesideTokenFilesAreNamed(t *testing.T) {
	for file, kind := range map[string]string{
		`{"version": "2025.10", "resolutionOrder": [{"$ref": "#/sets/base"}]}`: "a resolver",
		`{"tokenSetOrder": ["core"]}`:                                          "Tokens Studio's list of sets",
		`{"source": ["tokens/*.json"], "platforms": {}}`:                       "a Style Dictionary configuration",
		`{"$schema": "http://json-schema.org/draft-07/schema#"}`:               "a JSON Schema",
	} {
		set := parse(t, base, file)
		_, err := set.Duration("pace")
		tu.ErrorHas(t, err, "no such token; file 2 is "+kind)
		checkDurations(t, set, map[string]time.Duration{"time.quick": 100 * ms})
	}
	built := parse(t, `{"tokenSetOrder": ["core"], "quick": {"value": "1s"}}`)
	checkRefusals(t, built.Duration, map[string]string{"pace": "no such token"})
}

func TestANestedNameComesBeforeADottedOneInItsFile(t *testing.T) {
	checkDurations(t, parse(t, `{"a": {"b": {"$value": "1s"}}, "a.b": "2s"}`), map[string]time.Duration{"a.b": time.Second})
}

func TestATransitionWithACurveIsATweenWhateverElseItHas(t *testing.T) {
	set := parse(t, `{"a": {"$value": {"duration": "1s", "timingFunction": "linear", "stiffness": 300}}}`)
	checkMotion(t, set, "a", gioanim.Tween(time.Second, nil))
}

func TestAFileIsNamedInAnyPointerButInNoAlias(t *testing.T) {
	set := parse(t, `{"x": 0.58, "c#/d": "1s"}`, `{"c#/d": "2s", "alias": "{c#/d}", "curve": [0, 0, {"$ref": "base.json#/x"}, 1]}`)
	checkDurations(t, set, map[string]time.Duration{"alias": 2 * time.Second})
	curve, err := set.Curve("curve")
	tu.NoError(t, err)
	tu.Near(t, "the curve", curve(0.3), ease.EaseOut(0.3), 1e-12)
}
