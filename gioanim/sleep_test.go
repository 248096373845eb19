package gioanim_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// sight animates a new value, and returns what can be seen of it in each frame.
type sight func() func(layout.Context) string

func colorSight(from, to color.NRGBA, m gioanim.Motion) sight {
	return func() func(layout.Context) string {
		var c gioanim.Color
		return func(gtx layout.Context) string { return fmt.Sprint(c.From(from).To(gtx, to, m)) }
	}
}

func dpSight(m gioanim.Motion) sight {
	return func() func(layout.Context) string {
		var x gioanim.Dp
		return func(gtx layout.Context) string {
			return fmt.Sprint(math.Floor(float64(x.From(0).To(gtx, 100, m)) * 16))
		}
	}
}

// tens is a number that is only ever shown to the nearest ten below.
type tens struct{}

func (tens) Vector(x float64) [1]float64                { return [1]float64{x} }
func (tens) Value(v [1]float64) float64                 { return v[0] }
func (tens) LooksSame(_ unit.Metric, a, b float64) bool { return int(a/10) == int(b/10) }

func TestOnlyFramesThatDifferAreDrawn(t *testing.T) {
	steps, err := ease.Parse("steps(8)")
	tu.NoError(t, err)
	grey := func(level uint8) color.NRGBA { return color.NRGBA{R: level, G: level, B: level, A: 255} }
	for name, look := range map[string]sight{
		"hover":       colorSight(grey(0xf5), color.NRGBA{R: 0xc8, G: 0xcd, B: 0xeb, A: 255}, gioanim.Motion{}),
		"slow colour": colorSight(grey(0xfa), grey(0x1e), gioanim.Tween(time.Minute, nil)),
		"slow length": dpSight(gioanim.Tween(2*time.Minute, nil)),
		"slow spring": dpSight(gioanim.Spring(10*sec, 0.3)),
		"steps": func() func(layout.Context) string {
			var x gioanim.Float
			return func(gtx layout.Context) string { return fmt.Sprint(x.From(0).To(gtx, 1, gioanim.Tween(2*sec, steps))) }
		},
		"rectangle": func() func(layout.Context) string {
			var r gioanim.Rect
			return func(gtx layout.Context) string {
				return r.From(image.Rect(0, 0, 9, 9)).To(gtx, image.Rect(5, 0, 30, 9), linear).String()
			}
		},
		"own type": func() func(layout.Context) string {
			var x gioanim.Value[float64, [1]float64, tens]
			return func(gtx layout.Context) string { return fmt.Sprint(int(x.From(0).To(gtx, 100, linear) / 10)) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, sleeper *stage) {
				var shown, truth string
				frames, repeats, stale, asleep, awake := 0, 0, 0, look(), look()
				waker := newStage(nil)
				sleeper.Rate, waker.Rate = 120, 500
				sleeper.show(func(gtx layout.Context) {
					now := asleep(gtx)
					if frames++; now == shown {
						repeats++
					}
					shown, stale = now, 0
				})
				waker.show(func(gtx layout.Context) {
					gioanim.Now(gtx, 0)
					truth = awake(gtx)
				})
				for !sleeper.Idle() {
					sleeper.Run(2 * ms)
					waker.Run(2 * ms)
					if shown != truth {
						stale += 2
					}
					if stale > 10 {
						t.Fatalf("after %v it still shows %s, not %s", sleeper.Elapsed(), shown, truth)
					}
				}
				if repeats > frames/10+2 || frames < 8 {
					t.Fatalf("%d of %d frames repeat the one before", repeats, frames)
				}
			})
		})
	}
}

func TestASleepingValueIsNotRounded(t *testing.T) {
	var x gioanim.Dp
	s := newStage(new(gioanim.Scene))
	s.show(func(gtx layout.Context) { x.From(0).To(gtx, 1, gioanim.Tween(100*sec, nil)) })
	tu.Equal(t, "frames", s.Run(sec), 1)
	s.Frame()
	tu.Near(t, "x", x.Value(), 0.01, 1e-6)
}

func TestAColorSleepsInSlowMotion(t *testing.T) {
	for _, rate := range []float64{120, 240} {
		s := sceneAt(rate)
		s.scene.Speed = 0.2
		var c gioanim.Color
		var last color.NRGBA
		frames, repeats := 0, 0
		s.show(func(gtx layout.Context) {
			now := c.From(color.NRGBA{0xf5, 0xf5, 0xf5, 0xff}).To(gtx, color.NRGBA{0xc8, 0xcd, 0xeb, 0xff}, gioanim.Motion{})
			if frames++; now == last {
				repeats++
			}
			last = now
		})
		s.RunUntilIdle(t)
		if repeats > frames/10+2 {
			t.Errorf("%v Hz: %d of %d frames repeat", rate, repeats, frames)
		}
	}
}
