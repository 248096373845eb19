package animtest_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/font/gofont"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

// verdict is a TB that keeps the failure.
type verdict struct{ err error }

func (*verdict) Helper() {}

func (v *verdict) Fatalf(format string, args ...any) { v.err = fmt.Errorf(format, args...) }

// stepping is a scenario for a widget that moves x by step on every frame.
func stepping(step func(x float32, clamped, raw time.Duration) float32) func(*animtest.Window) {
	return func(w *animtest.Window) {
		var (
			x     float32
			clock frame.Clock
		)
		w.Watch("x", func() float32 { return x })
		w.Show(func(gtx layout.Context) layout.Dimensions {
			dt := clock.Tick(gtx.Now)
			x = step(x, dt, clock.RawDelta())
			gtx.Execute(op.InvalidateCmd{})
			return layout.Dimensions{}
		})
		w.Run(300 * ms)
	}
}

func TestChecksTellRightFromWrong(t *testing.T) {
	for name, c := range map[string]struct {
		step         func(x float32, clamped, raw time.Duration) float32
		rates, jumps []string
	}{
		"180 px/s": {step: func(x float32, dt, _ time.Duration) float32 { return x + 180*float32(dt.Seconds()) }},
		"three pixels a frame": {
			step:  func(x float32, _, _ time.Duration) float32 { return x + 3 },
			rates: []string{"x depends on the frame rate: after 41.67ms it is 6 at 24 Hz, but 66 at 480 Hz"},
			jumps: []string{"x jumps at 240 Hz"},
		},
		"an unclamped delta": {
			step:  func(x float32, _, raw time.Duration) float32 { return x + 180*float32(raw.Seconds()) },
			jumps: []string{"x jumps at 60 Hz with stalls: after 1.01667s it goes from 0 to 183 in one frame, where 10 is allowed"},
		},
		"a target times the delta": {
			step:  func(_ float32, dt, _ time.Duration) float32 { return 100 * float32(dt.Seconds()) },
			rates: []string{"4.16667 at 24 Hz"},
		},
		"NaN": {
			step:  func(float32, time.Duration, time.Duration) float32 { return float32(math.NaN()) },
			rates: []string{"NaN"}, jumps: []string{"NaN"},
		},
		"nothing moves": {
			step:  func(float32, time.Duration, time.Duration) float32 { return 1 },
			rates: []string{"no watched value ever changed"}, jumps: []string{"no watched value ever changed"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var rates, jumps verdict
			animtest.CheckRates(&rates, 0.01, stepping(c.step))
			animtest.CheckNoJumps(&jumps, 200, stepping(c.step))
			for got, want := range map[*verdict][]string{&rates: c.rates, &jumps: c.jumps} {
				if want == nil {
					tu.NoError(t, got.err)
				} else {
					tu.ErrorHas(t, got.err, want...)
				}
			}
		})
	}
}

func TestCatchesAWidgetThatNeverSleeps(t *testing.T) {
	var (
		w animtest.Window
		v verdict
	)
	stepping(func(x float32, _, _ time.Duration) float32 { return x })(&w)
	w.RunUntilIdle(&v)
	tu.ErrorHas(t, v.err, "never idle", "3600 frames")
	frames := w.Frames()
	tu.Equal(t, "time to six more frames", w.RunUntil(t, func() bool { return w.Frames() == frames+6 }).Round(ms), 100*ms)
	new(animtest.Window).RunUntil(&v, func() bool { return false })
	tu.ErrorHas(t, v.err, "still false")
}

func TestDrawsOnlyWhatIsAskedFor(t *testing.T) {
	w := animtest.Window{Rate: 50}
	var drawn []time.Duration
	w.Show(func(gtx layout.Context) layout.Dimensions {
		switch drawn = append(drawn, w.Elapsed()); len(drawn) {
		case 1, 3:
			gtx.Execute(op.InvalidateCmd{})
		case 2:
			gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(time.Second)})
		}
		return layout.Dimensions{}
	})
	tu.Equal(t, "frames", w.Run(1030*ms), 2)
	w.Stall(time.Second)
	w.Click(f32.Pt(1, 1))
	tu.Equal(t, "time to idle", w.RunUntilIdle(t), 0)
	tu.Equal(t, "times", fmt.Sprint(drawn), "[0s 20ms 1.02s 2.03s]")
}

func TestJitterAndStallsFollowTheSeed(t *testing.T) {
	times := func(seed uint64) (drawn []time.Duration) {
		w := animtest.Window{Jitter: 0.5, StallChance: 0.2, Seed: seed}
		w.OnFrame = func(*op.Ops) { drawn = append(drawn, w.Elapsed()) }
		stepping(func(x float32, _, _ time.Duration) float32 { return x })(&w)
		return drawn
	}
	tu.Equal(t, "the same seed repeats", slices.Equal(times(1), times(1)), true)
	tu.Equal(t, "another seed repeats", slices.Equal(times(1), times(2)), false)
	tu.Equal(t, "it stalled", slices.Max(times(1)) > time.Second, true)
}

func TestOddSettingsDoNotHang(t *testing.T) {
	for _, x := range tu.OddFloats() {
		w := animtest.Window{Rate: x, Jitter: x, StallChance: x}
		w.Run(time.Second)
		stepping(func(x float32, _, _ time.Duration) float32 { return x })(&w)
		for _, d := range tu.OddDurations() {
			w.Stall(d)
			w.Run(min(d, ms))
			tu.Equal(t, "time runs forwards", w.Elapsed() >= 1300*ms, true)
		}
	}
}

func TestInputReachesGioWidgets(t *testing.T) {
	var (
		button widget.Clickable
		editor widget.Editor
		clicks int
	)
	list, theme := layout.List{Axis: layout.Vertical}, material.NewTheme()
	theme.Shaper = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Regular()))
	w := animtest.Window{Size: image.Pt(200, 200)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if button.Clicked(gtx) {
			clicks++
		}
		rows := []layout.Widget{material.Button(theme, &button, "Send").Layout, material.Editor(theme, &editor, "").Layout, layout.Spacer{Height: 900}.Layout}
		return list.Layout(gtx, len(rows), func(gtx layout.Context, i int) layout.Dimensions { return rows[i](gtx) })
	})
	at, found := w.Find("Send")
	tu.Equal(t, "found", found, true)
	w.Click(at)
	w.Key(key.NameTab, 0)
	w.Key(key.NameSpace, 0)
	tu.Equal(t, "clicks", clicks, 2)
	w.Key(key.NameTab, 0)
	w.Type("bré")
	w.Type("io")
	tu.Equal(t, "text", editor.Text(), "bréio")
	w.Scroll(f32.Pt(100, 150), f32.Pt(0, 300))
	tu.Equal(t, "first row", list.Position.First, 2)
	_, found = w.Find("Send")
	tu.Equal(t, "found after scrolling away", found, false)
}
