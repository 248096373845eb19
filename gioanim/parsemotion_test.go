package gioanim_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/motions"
	"github.com/brio-anim/brio/tween/ease"
)

func TestParseMotionGivesWhatTheConstructorsDo(t *testing.T) {
	for text, want := range map[string]gioanim.Motion{
		"300ms":                    gioanim.Tween(300*ms, ease.Ease),
		"1s linear 50ms":           gioanim.Tween(sec, nil).After(50 * ms),
		"none":                     gioanim.Tween(0, nil),
		"spring(350ms, 0.25) 50ms": gioanim.Spring(350*ms, 0.25).After(50 * ms),
	} {
		got, err := gioanim.ParseMotion(text)
		tu.NoError(t, err)
		motions.Same(t, text, got, want)
	}
}

func TestMotionTextInAThemeAndAFlag(t *testing.T) {
	var theme struct{ Enter, Unset, Null gioanim.MotionText }
	tu.NoError(t, json.Unmarshal([]byte(`{"Enter": " .2S Ease-Out;", "Null": null}`), &theme))
	motions.Same(t, "Enter", theme.Enter.Motion(), gioanim.Tween(200*ms, ease.EaseOut))
	tu.NoAllocs(t, "Motion", func() { theme.Enter.Motion() })
	written, err := json.Marshal(theme)
	tu.NoError(t, err)
	tu.Equal(t, "JSON", string(written), `{"Enter":".2S Ease-Out;","Unset":"spring(300ms, 0)","Null":"spring(300ms, 0)"}`)
	tu.NoError(t, json.Unmarshal(written, &theme))
	motions.Same(t, "Unset, read back", theme.Unset.Motion(), gioanim.Motion{})

	tu.ErrorHas(t, json.Unmarshal([]byte(`{"Enter": 300}`), &theme), "no unit")
	tu.Equal(t, "after an error", theme.Enter.String(), ".2S Ease-Out;")

	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.TextVar(&theme.Enter, "motion", gioanim.MotionText{}, "")
	tu.NoError(t, flags.Parse([]string{"-motion", "spring(1s, .5)"}))
	motions.Same(t, "flag", theme.Enter.Motion(), gioanim.Spring(sec, 0.5))
}

func FuzzMotionTextReadsWhatItWrites(f *testing.F) {
	for _, text := range []string{"\uFEFF300ms\r\n", "transition: top .25s (.4, 0, .2, 1) 50ms;", " spring(stiffness: 400, ratio: .75) /* a", "none"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var first, second gioanim.MotionText
		if first.UnmarshalText([]byte(text)) != nil {
			return
		}
		tu.NoError(t, second.UnmarshalText([]byte(first.String())))
		motions.Same(t, text, second.Motion(), first.Motion())
	})
}

func ExampleParseMotion() {
	m, _ := gioanim.ParseMotion("opacity 200ms linear 100ms")
	var x gioanim.Float
	var shown float32
	window := animtest.Window{Rate: 100}
	window.Show(func(gtx layout.Context) layout.Dimensions {
		shown = x.From(0).To(gtx, 100, m)
		return layout.Dimensions{}
	})
	window.Run(200 * time.Millisecond)
	fmt.Printf("%.0f\n", shown)

	_, err := gioanim.ParseMotion("300 ease-out")
	fmt.Println(err)
	// Output:
	// 50
	// gioanim: column 1: the time "300" has no unit; add ms or s
}

func ExampleMotionText() {
	var theme struct {
		Sheet gioanim.MotionText `json:"sheet"`
	}
	err := json.Unmarshal([]byte(`{"sheet": "spring(stiffness: 380, ratio: 0.8)"}`), &theme)
	fmt.Println(theme.Sheet, err) // Animate with theme.Sheet.Motion().
	// Output: spring(stiffness: 380, ratio: 0.8) <nil>
}

// A theme that an earlier version wrote must open, and be written back unchanged.
func TestStoredMotionsOpen(t *testing.T) {
	for text, want := range map[string]gioanim.Motion{
		"spring(300ms, 0)":                         {},
		"spring(350ms, bounce: .25) 50ms":          gioanim.Spring(350*ms, 0.25).After(50 * ms),
		"transition: -moz-opacity .2s ease-out;":   gioanim.Tween(200*ms, ease.EaseOut),
		"300ms 0.2, 0, 0, 1 50ms":                  gioanim.Tween(300*ms, ease.Standard).After(50 * ms),
		"--angle 1s ease out cubic allow-discrete": gioanim.Tween(sec, ease.OutCubic),
		"none 0s ease 0s":                          gioanim.Tween(0, nil),
		"1s OutElastic":                            gioanim.Tween(sec, ease.OutElastic),
		"1s easeOutElastic":                        gioanim.Tween(sec, ease.Reverse(ease.Elastic(0.3))),
		"1s elastic.out":                           gioanim.Tween(sec, ease.Reverse(ease.Elastic(0.3))),
	} {
		var stored gioanim.MotionText
		tu.NoError(t, json.Unmarshal([]byte(`"`+text+`"`), &stored))
		motions.Same(t, text, stored.Motion(), want)
		tu.Equal(t, "written back", stored.String(), text)
	}
}
