package tween_test

import (
	"fmt"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

func TestTimingSleepsThroughFlatParts(t *testing.T) {
	steps := ease.Steps(8, ease.JumpEnd)
	blip := ease.Piecewise(ease.Point{}, ease.Point{X: 0.5}, ease.Point{X: 0.5, Y: 1}, ease.Point{X: 0.5006, Y: 1}, ease.Point{X: 0.5006}, ease.Point{X: 1})
	for name, c := range map[string]struct {
		timing        tween.Timing
		elapsed, want time.Duration
	}{
		"to the next step":        {tween.Timing{Duration: 2 * sec, Ease: steps}, 100*ms + 7, 150*ms - 7},
		"backwards":               {tween.Timing{Duration: 2 * sec, Ease: steps, Direction: tween.Reverse}, 100 * ms, 150*ms + 1},
		"on from the delay":       {tween.Timing{Duration: 2 * sec, Ease: steps, Delay: sec}, 0, 1250 * ms},
		"no further than the end": {tween.Timing{Duration: 2 * sec, Ease: ease.OutSquare}, sec, sec},
		"to a change that's gone": {tween.Timing{Duration: 2 * sec, Ease: blip}, 300 * time.Microsecond, sec - 300*time.Microsecond},
		"only so far":             {tween.Timing{Duration: year, Ease: steps}, 0, 10 * sec},
	} {
		tu.Equal(t, name, c.timing.UntilChange(c.elapsed), c.want)
	}
	for _, curve := range []ease.Func{nil, ease.InOutCubic, ease.OutBounce, ease.Emphasized} {
		for elapsed := time.Duration(0); elapsed < 995*ms; elapsed += ms {
			tu.Equal(t, "in motion", tween.Timing{Duration: sec, Ease: curve}.UntilChange(elapsed), 0)
		}
	}
}

// One player is drawn on every refresh, and another only when it asks.
func TestASleepingPlayerDrawsEveryChangeAndFewRepeats(t *testing.T) {
	steps := ease.Steps(8, ease.JumpEnd)
	stepped := func(x *float64) tween.Clip {
		return tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: 2 * sec, Ease: steps}}.Track(x)
	}
	for name, clip := range map[string]func(x *float64) tween.Clip{
		"steps":    stepped,
		"reversed": func(x *float64) tween.Clip { return stepped(x).Repeat(1, tween.Reverse).After(sec) },
		"keyframes": func(x *float64) tween.Clip {
			k, _ := tween.NewSpline(tween.Lerp, key{Ease: steps}, key{At: sec, Value: 4, Ease: ease.InOutSquare}, key{At: 3 * sec})
			return k.Track(x)
		},
		"plateau": func(x *float64) tween.Clip {
			plateau := ease.Piecewise(ease.Point{}, ease.Point{X: 0.1, Y: 0.5}, ease.Point{X: 0.9, Y: 0.5}, ease.Point{X: 1, Y: 1})
			return tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: 2 * sec, Ease: plateau}}.Track(x)
		},
	} {
		for _, rate := range []time.Duration{24, 120, 240} {
			for _, backwards := range []bool{false, true} {
				var drawn, truth float64
				sleeper, steady := tween.Player{Timeline: build(t, clip(&drawn))}, tween.Player{Timeline: build(t, clip(&truth))}
				if backwards {
					for _, p := range []*tween.Player{&sleeper, &steady} {
						p.Seek(at(0), year)
						p.Reverse(at(0))
					}
				}
				what := fmt.Sprint(name, " at ", int(rate), " Hz, backwards ", backwards)
				frames, repeats := 0, -1 // The first frame has none before it.
				for now, wake := time.Duration(0), time.Duration(0); sleeper.Playing(); now += sec / rate {
					steady.Update(at(now))
					if now >= wake {
						before := drawn
						sleeper.Update(at(now))
						wake = now + sleeper.UntilChange()
						frames++
						if drawn == before {
							repeats++
						}
					}
					tu.Equal(t, what, drawn, truth)
				}
				if repeats > frames/10+2 {
					t.Errorf("%s: %d of %d frames repeat", what, repeats, frames)
				}
			}
		}
	}
}

func TestAFlatCurveIsNotSampledAgainOnEachFrame(t *testing.T) {
	samples := 0
	counted := func(t float64) float64 {
		samples++
		return ease.InSquare(t)
	}
	flat := tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: 5 * sec, Ease: counted}}.Track(new(float64))
	for name, clip := range map[string]tween.Clip{"alone": flat, "beside motion": tween.Together(flat, move(new(float64), 0, 1, 5*sec))} {
		samples = 0
		p := tween.Player{Timeline: build(t, clip)}
		for p.Playing() {
			p.Advance(10 * ms)
			p.UntilChange()
		}
		if samples > 7000 {
			t.Errorf("%s: %d samples in 5,000 ms", name, samples)
		}
	}
}

func TestSeekingAndTurningEndASleep(t *testing.T) {
	p := tween.Player{Timeline: build(t, tween.Sequence(move(new(float64), 0, 1, sec), tween.Hold(5*sec)))}
	p.Advance(2 * sec)
	tu.Equal(t, "in the hold", p.UntilChange(), 4*sec)
	p.Reverse(noClock)
	tu.Equal(t, "turned round", p.UntilChange(), sec)
	p.Seek(noClock, 500*ms)
	tu.Equal(t, "in motion", p.UntilChange(), 0)
}
