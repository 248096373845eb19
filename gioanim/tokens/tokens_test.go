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
	"github.com/brio-anim/brio/tween/ease"
)

const ms = time.Millisecond

func parse(t *testing.T, files ...string) tokens.Set {
	t.Helper()
	var contents [][]byte
	for _, file := range files {
		contents = append(contents, []byte(file))
	}
	set, err := tokens.Parse(contents...)
	tu.NoError(t, err)
	return set
}

func checkDurations(t *testing.T, set tokens.Set, want map[string]time.Duration) {
	t.Helper()
	for name, want := range want {
		got, err := set.Duration(name)
		tu.NoError(t, err)
		tu.Equal(t, name, got, want)
	}
}

const base = `{
	"$description": "Größen",
	"time": {
		"$type": "duration",
		"quick": {"$value": {"value": 100, "unit": "ms"}},
		"slow": {"$root": {"$value": {"value": 0.7, "unit": "s"}}, "très": {"$value": "2s"}},
		"none": {"$value": "0ms"},
		"a/b~c d": {"$value": "5ms"}
	},
	"curve": {
		"out": {"$type": "cubicBezier", "$value": [0, 0, 0.58, 1]},
		"css": {"$type": "cubic-bezier", "$value": "cubic-bezier(0, 0, .58, 1)"}
	},
	"enter": {"$type": "transition", "$value": {"duration": "{time.quick}", "timingFunction": "{curve.out}"}},
	"ink": {"$type": "color", "$value": "#123456", "$extensions": {"huge": 1e999}}
}`

func TestDurations(t *testing.T) {
	checkDurations(t, parse(t, base), map[string]time.Duration{
		"time.quick": 100 * ms, "time.slow.$root": 700 * ms, "time.slow.très": 2000 * ms, "time.none": 0,
	})
}

func TestCurves(t *testing.T) {
	set := parse(t, base, `{
		"keyword": {"$value": "ease-out"},
		"parts": {"$value": [0, 0, {"$ref": "#/curve/out/$value/2"}, "{one}"]},
		"one": {"$type": "number", "$value": 1},
		"--out": {"$value": "{curve.css}"},
		"variable": {"$value": "var(--out)"}
	}`)
	for _, name := range []string{"curve.out", "curve.css", "keyword", "parts", "variable"} {
		curve, err := set.Curve(name)
		tu.NoError(t, err)
		tu.Near(t, name, curve(0.3), ease.EaseOut(0.3), 1e-12)
	}
}

func TestTransitions(t *testing.T) {
	set := parse(t, base, `{
		"$type": "transition",
		"late": {"$value": {"duration": "1s", "delay": {"value": 50, "unit": "ms"}, "timingFunction": [0, 0, 1, 1]}},
		"jump": {"$value": {"duration": "{time.none}", "delay": "{time.quick}", "timingFunction": "ease"}},
		"same": {"$value": "{enter}"},
		"text": {"$value": "spring(350ms, 0.25)"}
	}`)
	for name, want := range map[string]gioanim.Motion{
		"enter": gioanim.Tween(100*ms, ease.EaseOut),
		"same":  gioanim.Tween(100*ms, ease.EaseOut),
		"late":  gioanim.Tween(1000*ms, nil).After(50 * ms),
		"jump":  gioanim.Tween(0, nil).After(100 * ms),
		"text":  gioanim.Spring(350*ms, 0.25),
	} {
		got, err := set.Motion(name)
		tu.NoError(t, err)
		motions.Same(t, name, got, want)
	}
}

func TestReferences(t *testing.T) {
	// The aliases come first, so they point into a later file.
	set := parse(t, `{
		"chain": {"$value": "{link}"},
		"link": {"$value": "{time.quick}"},
		"colours": {"$type": "color", "stray": {"$value": "{time.quick}"}},
		"toValue": {"$ref": "#/time/quick/$value"},
		"toToken": {"$ref": "#/time/quick"},
		"toRef": {"$ref": "#/toValue/$value"},
		"inValue": {"$value": {"$ref": "base.json#/time/quick/$value"}},
		"toPart": {"$ref": "#/enter/$value/duration"},
		"throughAlias": {"$value": {"value": {"$ref": "#/chain/$value/value"}, "unit": "s"}},
		"throughRef": {"$value": {"value": {"$ref": "#/toRef/$value/value"}, "unit": "s"}},
		"escaped": {"$ref": "#/time/a~1b~0c%20d"}
	}`, base)
	checkDurations(t, set, map[string]time.Duration{
		"chain": 100 * ms, "colours.stray": 100 * ms, "toValue": 100 * ms, "toToken": 100 * ms, "toRef": 100 * ms,
		"inValue": 100 * ms, "toPart": 100 * ms, "throughAlias": 100 * time.Second, "throughRef": 100 * time.Second, "escaped": 5 * ms,
	})
}

func TestGroupsExtendOthers(t *testing.T) {
	set := parse(t, base, `{
		"calm": {"$extends": "{time}", "quick": {"$value": "150ms"}, "slow": {"more": {"$value": "3s"}}},
		"calmer": {"$ref": "#/calm", "none": {"$value": "1ms"}},
		"copy": {"$extends": "#/calmer"},
		"use": {"$value": "{copy.quick}"}
	}`)
	checkDurations(t, set, map[string]time.Duration{
		"calm.quick": 150 * ms, "calm.slow.more": 3000 * ms, "calm.slow.très": 2000 * ms,
		"copy.none": ms, "copy.slow.$root": 700 * ms, "use": 150 * ms, "time.quick": 100 * ms,
	})
}

func TestLaterFilesOverrideEarlierOnes(t *testing.T) {
	set := parse(t, base,
		`{"time": {"quick": {"$value": "80ms"}}, "ink": {"$value": "1s"}}`,
		`{"time": {"$type": "number", "factor": {"$value": 2}}}`)
	checkDurations(t, set, map[string]time.Duration{"time.quick": 80 * ms, "time.none": 0, "ink": 1000 * ms})
	enter, err := set.Motion("enter")
	tu.NoError(t, err)
	motions.Same(t, "an earlier file's alias", enter, gioanim.Tween(80*ms, ease.EaseOut))
}

func TestATokenFailsWhenAskedForAndSaysWhy(t *testing.T) {
	ask := map[string]func(tokens.Set) error{
		"duration": func(s tokens.Set) error { _, err := s.Duration("x.y"); return err },
		"curve":    func(s tokens.Set) error { _, err := s.Curve("x.y"); return err },
		"motion":   func(s tokens.Set) error { _, err := s.Motion("x.y"); return err },
	}
	for _, c := range []struct{ as, group, want string }{
		{"duration", ``, "no such token"},
		{"duration", `"y": {"z": {"$value": "1s"}}`, "it is a group, not a token"},
		{"duration", `"y": {"$root": {"$value": "1s"}}`, `it is a group, not a token; its own token is named with ".$root" at the end`},
		{"duration", `"$type": "dimension", "y": {"$value": "1s"}`, `its type is "dimension", not duration`},
		{"duration", `"y": {"$type": "duration", "$value": "{ink}"}`, `{ink}: its type is "color", not duration`},
		{"duration", `"y": {"$ref": "#/ink/$value"}`, `#/ink/$value: its type is "color", not duration`},
		{"duration", `"y": {"$value": "{time}"}`, "{time}: it is a group, not a token"},
		{"duration", `"y": {"$value": "{x.z}"}, "z": {"$value": "{time.quik}"}`, "{x.z}: it refers to {time.quik}, which is in none of the files"},
		{"duration", `"y": {"$value": "{x.z}"}, "z": {"$value": "{x.y}"}`, "its references form a cycle: {x.z} → {x.y} → {x.z}"},
		{"duration", `"y": {"$ref": "#/x/y"}`, "its references form a cycle: #/x/y → #/x/y"},
		{"duration", `"y": {"$ref": "base.json"}`, `the reference "base.json" is not a pointer such as "#/group/token"`},
		{"duration", `"$extends": "{gone}"`, "it refers to {gone}, which is in none of the files"},
		{"duration", `"$extends": "{x}"`, "its references form a cycle: x.y → x.y"},
		{"duration", `"$extends": "{x.z}", "z": {}`, "it leads through more than 1000 references, which is the limit"},
		{"duration", `"y": {"$value": 100}`, `the time "100" has no unit; add ms or s, or read it with Set.Number`},
		{"duration", `"y": {"$value": {"value": 100}}`, `"unit" is missing`},
		{"duration", `"y": {"$value": {"value": 1, "unit": "px"}}`, `the unit is "px"; it must be ms or s`},
		{"duration", `"y": {"$value": {"value": 1e999, "unit": "s"}}`, "the time is too long; the limit is 292 years"},
		{"duration", `"y": {"$value": {"value": "n/a", "unit": "s"}}`, `value: expected a number, found "n/a"`},
		{"duration", `"y": {"$value": {"value": "1m", "unit": "s"}}`, `value: expected the end, found "m"`},
		{"duration", `"y": {"$value": null}`, "the value is null, not a duration"},
		{"curve", `"y": {"$value": [0, 0, 1]}`, "a Bézier takes 4 numbers, not 3"},
		{"curve", `"y": {"$value": [0, 0, 2, 1]}`, "x is 2; it must be from 0 to 1"},
		{"curve", `"y": {"$value": [0, 0, true, 1]}`, "x2: found true where a number or a unit belongs"},
		{"curve", `"y": {"$value": "wobble"}`, `ease: column 1: unknown curve "wobble"`},
		{"motion", `"y": {"$value": "{time.quick}"}`, `{time.quick}: its type is "duration", not transition`},
		{"motion", `"y": {"$value": {"duration": "1s", "shape": "ease"}}`, `"timingFunction" is missing`},
		{"motion", `"y": {"$value": {"duration": "{gone}"}}`, "duration: it refers to {gone}, which is in none of the files"},
		{"motion", `"y": {"$value": {"duration": "1s", "timingFunction": "ease", "delay": "-1s"}}`, "delay: it is -1s; it must not be negative"},
	} {
		set := parse(t, base, `{"x": {`+c.group+`}}`)
		tu.Equal(t, c.group, fmt.Sprint(ask[c.as](set)), `tokens: "x.y": `+c.want)
		checkDurations(t, set, map[string]time.Duration{"time.quick": 100 * ms})
	}
	tu.ErrorHas(t, ask["curve"](tokens.Set{}), "no such token")
}

func TestTheLimitOnReferences(t *testing.T) {
	var file strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&file, `"%d": {"$value": "{%d}"},`, i, i+1)
	}
	set := parse(t, `{`+file.String()+`"1001": {"$value": "1s"}}`)
	checkDurations(t, set, map[string]time.Duration{"1": time.Second})
	_, err := set.Duration("0")
	tu.ErrorHas(t, err, "more than 1000 references")
}

func FuzzParse(f *testing.F) {
	f.Add(base, "enter")
	f.Add(`{"a": {"$extends": "{b}"}, "b": {"$ref": "#/a/$value", "c": {"$value": [{"$ref": "#/b/c/$value/0"}, 0, 1, 1]}}}`, "a.c")
	f.Add(`{"a": {"$ref": "#/$value"}, "$value": "{}",}`, "a")
	f.Add(studio, "pace.quick")
	f.Add(figmaResponse, "motion.menu")
	f.Add(`{"a.b": {"value": "{c} var(--d)"}, "c": {"value": 1, "unit": "s"}, "--d": {"$ref": "x#/c"}}`, "a.b")
	f.Fuzz(func(t *testing.T, file, name string) {
		set, err := tokens.Parse([]byte(file))
		if err != nil {
			tu.ErrorHas(t, err, "tokens: file 1: ")
			return
		}
		if _, err := set.Duration(name); err != nil {
			tu.ErrorHas(t, err, fmt.Sprintf("%q", name))
		}
		if curve, err := set.Curve(name); err == nil {
			tu.Finite(t, name, curve(0.3))
		}
		if m, err := set.Motion(name); err == nil && m.Validate() != nil {
			tu.ErrorHas(t, m.Validate(), "duration is 0s")
		}
	})
}

func TestVariablesAsStylesheetsWriteThem(t *testing.T) {
	set, err := tokens.Parse([]byte(`{"--d": {"$value": "1s"}, "fallback": {"$value": "var(--d, 2s)"},
		"spaced": {"$value": "var( --d )"}, "two": {"$value": "var(--d) var(--d)"}}`))
	tu.NoError(t, err)
	for _, name := range []string{"fallback", "spaced"} {
		d, err := set.Duration(name)
		tu.NoError(t, err)
		tu.Equal(t, name, d, time.Second)
	}
	checkMotion(t, set, "two", gioanim.Tween(time.Second, ease.Ease).After(time.Second))
}

func TestALaterGroupWithRefMergesAsOneWithExtendsDoes(t *testing.T) {
	for _, link := range []string{`"$extends": "{h}"`, `"$ref": "#/h"`} {
		set, _ := tokens.Parse([]byte(`{"g": {"a": {"$value": "1s"}}}`), []byte(`{"g": {`+link+`}, "h": {"b": {"$value": "2s"}}}`))
		if _, err := set.Duration("g.a"); err != nil {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestAUnitIsMsOrS(t *testing.T) {
	set, _ := tokens.Parse([]byte(`{"a": {"$value": {"value": 1, "unit": "5s"}}}`))
	if d, err := set.Duration("a"); err == nil {
		t.Errorf("read as %v", d)
	}
}
