package motiontext_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/motiontext"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

const ms, sec = time.Millisecond, time.Second

// sameMotion compares motions by what they do, since they hold functions.
func sameMotion(t *testing.T, what string, got, want engine.Motion) {
	t.Helper()
	var a, b engine.Course[[1]float64]
	a.Retarget([1]float64{1000}, &got)
	b.Retarget([1]float64{1000}, &want)
	for frame := range 200 {
		tu.Near(t, fmt.Sprintf("%q in frame %d", what, frame), a.Value()[0], b.Value()[0], 1e-3)
		a.Step(10*ms, nil)
		b.Step(10*ms, nil)
	}
}

var motionTexts = []struct {
	want  engine.Motion
	texts []string
}{
	{engine.Tween(300*ms, ease.Ease), []string{
		"300ms", ".3s", "0.3S", "+3e2MS", "300 ms", "all 300ms", "300ms 0s", "ease 300ms;", "transition: opacity .3s;",
		"\uFEFF300ms\r\n", "300\u00a0ms", "/* slow */ 300ms", "--my-angle 300ms", "-webkit-transform 300ms", "display .3s allow-discrete",
	}},
	{engine.Tween(250*ms, ease.CubicBezier(.4, 0, .2, 1)).After(50 * ms), []string{
		".25s cubic-bezier(.4,0,.2,1) 50ms;", "CUBIC-BEZIER(.4, 0, .2, 1) 250ms 50ms", "250ms 50ms cubic-bezier(.4,0,.2,1) background-color",
		"Max-Height 250ms (.4, 0, .2, 1) 50ms", "250ms [.4, 0, .2, 1] .05s", "250ms cubic-bezier(.4, /* ) */ 0, .2, 1)50ms",
	}},
	{engine.Tween(300*ms, ease.CubicBezier(.4, 0, .2, 1)), []string{"300ms 0.4, 0, 0.2, 1", "top 300ms .4 ,0,.2,1, left 300ms (.4, 0, .2, 1)"}},
	{engine.Tween(300*ms, ease.CubicBezier(.4, -1, .2, 1)), []string{"300ms .4, -1, .2, 1"}},
	{engine.Tween(180*ms, ease.EaseOut), []string{
		"transition: opacity 180ms ease-out, transform 180ms ease-out;", "-webkit-transition: 180ms ease-out !important;", "--Enter: .18s ease-out;",
		"Transition:\r\n\ttop .18s ease-out,\r\n\tleft 180ms cubic-bezier(0, 0, .58, 1) 0s ! IMPORTANT",
	}},
	{engine.Tween(450*ms, ease.Piecewise(ease.Point{}, ease.Point{X: .3, Y: .8}, ease.Point{X: 1, Y: 1})), []string{
		"450ms linear(0, .8 30%, 1)", "transform\n\tlinear(\n0,\n.8 30%,\n1\n) 450ms",
	}},
	{engine.Tween(sec, ease.OutCubic), []string{"1s power2.out", "easeOutCubic 1s", "1s ease out cubic", "out cubic left 1s"}},
	{engine.Tween(sec, ease.Reverse(ease.Back(3))), []string{"1s back.out(3)"}},
	{engine.Tween(sec, ease.Linear), []string{"linear 1s", "line-height linear 1s"}},
	{engine.Tween(0, ease.Linear), []string{"0s", "none", "transition: NONE;", "none 0s ease 0s", "0s none", "none 1s", "top 0s ease, left 0s linear"}},
	{engine.Tween(0, ease.Linear).After(200 * ms), []string{"visibility 0s 200ms"}},
	{engine.Spring(spring.New(350*ms, 0.25)), []string{"spring(350ms, 0.25)", "Spring(.35s,.25);", "top spring(350ms, .25), left spring(.35s, .25)", "all spring(bounce: .25, duration: 350ms)", "spring(350ms, bounce: .25)"}},
	{engine.Spring(spring.New(350*ms, 0)).After(50 * ms), []string{"spring(350ms) 50ms"}},
	{engine.Spring(spring.New(350*ms, -0.5)), []string{"spring(350ms, \u22120.5)"}},
	{engine.Spring(spring.Physical(1, 400, 30)), []string{
		"spring(stiffness: 400, damping: 30, mass: 1)", "spring(Damping:30,STIFFNESS:400)", "spring(mass: 2, stiffness: 800, damping: 60)",
		"spring(stiffness: 400, ratio: .75)", "spring(dampingRatio = 0.75, stiffness = 400)", "spring(mass: 4, stiffness: 1600, ratio: .75)",
	}},
}

func TestParseReads(t *testing.T) {
	for _, c := range motionTexts {
		for _, text := range c.texts {
			got, err := motiontext.Parse(text)
			tu.NoError(t, err)
			sameMotion(t, text, got, c.want)
		}
	}
}

func TestParseNamesThePlaceAndTheCause(t *testing.T) {
	const commas = "; decimal commas are not read: write 0.5, not 0,5"
	for text, want := range map[string]string{
		"":                                  "1: expected a motion, found the end",
		"300":                               `1: the time "300" has no unit; add ms or s`,
		"0.3 ease-out":                      `1: the time "0.3" has no unit; add ms or s`,
		"300ms ease 0":                      `12: the time "0" has no unit; add ms or s`,
		"spring(0.35, 0.25)":                `8: the time "0.35" has no unit; add ms or s`,
		"2min":                              `2: the unit is "min"; it must be ms or s`,
		"1e10s":                             "1: the time is too long; the limit is 292 years",
		"0,3s":                              `1: the time "0" has no unit; add ms or s` + commas,
		"1s cubic-bezier(0,4, 0, 0,2, 1)":   "17: a Bézier takes 4 numbers, not 6" + commas,
		"ease-out":                          `1: the duration is missing: add one, such as "300ms"`,
		"-1s":                               "1: the duration is -1s; it must not be negative",
		"1s -50ms":                          "4: the delay is -50ms; it must not be negative",
		"1s 2s 3s":                          "7: found another time after the delay",
		"300ms ease-otu":                    `7: unknown curve "ease-otu"; the nearest is "ease-out"`,
		"eas 300ms":                         `1: unknown curve "eas"; the nearest is "ease"`,
		"300ms ease in":                     `7: unknown curve "ease in"; the nearest is "ease-in"`,
		"wobble 300ms":                      `1: unknown curve or property "wobble"`,
		"300ms ease-in ease-out":            "15: found a second curve or spring",
		"1s ease steps(2)":                  "9: found a second curve or spring",
		"spring(1s) ease":                   "12: found a second curve or spring",
		"top left 1s":                       `5: found a second property, "left"`,
		"opacity 1s, top 2s":                "13: this transition differs from the first in its duration, 2s and not 1s; give one at a time",
		"top 1s, left 1s, all 1s 5ms":       "18: this transition differs from the first in its delay, 5ms and not 0s; give one at a time",
		"top 1s ease-in, left 1s":           "17: this transition differs from the first in its curve; give one at a time",
		"spring(1s), spring(2s)":            "13: this transition differs from the first in its spring; give one at a time",
		"0s, spring(300ms)":                 "5: this transition differs from the first in its spring; give one at a time",
		"top 1s,":                           "8: expected a motion, found the end",
		"top 1s, left":                      `9: the duration is missing: add one, such as "300ms"`,
		"transition-duration: 1s":           `1: "transition-duration" is only a part of a motion; write them all in one, as in "200ms ease-out"`,
		"animation: 1s":                     `1: the property "animation" holds no transition`,
		"1s cubic-bezier(2, 0, 0, 1)":       "17: x is 2; it must be from 0 to 1",
		"1s var(--ease)":                    `4: expected a curve, found "var"; var() is not read: write its value`,
		"1s !urgent":                        `4: expected the end, found "!urgent"`,
		"1s; 2s":                            `5: expected the end, found "2s"`,
		"sprign(1s)":                        `1: unknown function "sprign"; the nearest is "spring"`,
		"spring":                            `1: a spring needs settings, as in "spring(350ms, 0.25)"`,
		"300ms spring(1s)":                  "7: a spring has its own duration; a delay goes after it",
		"spring(1s) 1s 1s":                  "15: found another time after the delay",
		"spring(1s, 0, 3)":                  `15: expected a name, as in "damping: 30", found "3"`,
		"spring(1s, 2)":                     "1: bounce is 2; it must be above -1 and at most 1",
		"spring(0s)":                        "1: duration is 0s; it must be positive",
		"spring(bounce: 0.2)":               "1: the spring's duration is missing",
		"spring(damping: 3)":                "1: the spring's stiffness is missing",
		"spring(stiffness: 400)":            "1: the spring's damping or ratio is missing",
		"spring(stiffness 400)":             `18: expected ":", found "400"`,
		"spring(mass: 1, mass: 2)":          "17: mass is given twice",
		"spring(1s, mass: 2)":               "1: duration and bounce don't mix with stiffness, damping, ratio and mass",
		"spring(tension: 170)":              `8: unknown setting "tension"; a spring has duration, bounce, stiffness, damping, ratio, mass`,
		"spring(stiffness:4, ratio:-1)":     "1: ratio is -1; it must be 0 or more, and keep the damping within 1e100",
		"spring(stiffness:4,ratio:1,mass:0": "1: mass is 0; it must be positive and finite",
	} {
		_, err := motiontext.Parse(text)
		tu.Equal(t, text, fmt.Sprint(err), "column "+want)
	}
	for text, want := range map[string]string{
		"spring(stiffness: 4, damping: 1, ratio: 1)": "not both",
		"spring(stiffness: 4, damping: 0)":           "never end",
		"1s\n  steps(0)":                             "line 2, column 9",
		strings.Repeat(" ", 64<<10) + "1s":           "the limit is 64 KiB",
	} {
		_, err := motiontext.Parse(text)
		tu.ErrorHas(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range motionTexts {
		for _, text := range c.texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := motiontext.Parse(text)
		if err != nil {
			if len(err.Error()) > 210 || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is not one short line: %q", err)
			}
			return
		}
		if err := m.Validate(); err != nil {
			tu.ErrorHas(t, err, "duration is 0s")
		}
	})
}

func TestBareNumbersInAMotionAreExplained(t *testing.T) {
	for text, cause := range map[string]string{
		"spring(1, 100, 10, 0)":              "need names",
		"spring(1 100 10 0)":                 "need names",
		"spring(400, 30)":                    "need names",
		"spring(400, 1)":                     "no unit",
		"spring(0,35s)":                      "decimal commas",
		"spring(1,25s)":                      `"1" has no unit`,
		"spring(400, 0.3)":                   "no unit",
		"1,000ms":                            "1500 or 1.5",
		"spring(stiffness: 1,500, ratio: 1)": "1500 or 1.5",
		"300ms ease -in":                     "unknown curve",
		"300ms none":                         "GSAP",
	} {
		if _, err := motiontext.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: the error is %v, want %q", text, err, cause)
		}
	}
}
