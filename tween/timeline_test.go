package tween_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func move(target *float64, from, to float64, duration time.Duration) tween.Clip {
	return tween.Float[float64]{From: from, To: to, Timing: tween.Timing{Duration: duration}}.Track(target)
}

func build(t testing.TB, clip tween.Clip) tween.Timeline {
	t.Helper()
	timeline, err := tween.NewTimeline(clip)
	tu.NoError(t, err)
	return timeline
}

func TestArrangements(t *testing.T) {
	var x float64
	up, on := move(&x, 0, 10, sec), move(&x, 100, 200, sec)
	type samples = map[time.Duration]float64
	for name, c := range map[string]struct {
		clip tween.Clip
		end  time.Duration
		want samples
	}{
		"sequence": {tween.Sequence(up, on), 2 * sec, samples{-sec: 0, 500 * ms: 5, sec: 100, 9 * sec: 200}},
		"gap":      {tween.Sequence(up.After(sec), tween.Hold(sec), on), 4 * sec, samples{0: 0, 2500 * ms: 10, 3500 * ms: 150}},
		"overlap":  {tween.Sequence(up, on.After(-500*ms)), 1500 * ms, samples{400 * ms: 4, 600 * ms: 110}},
		"part of the way in": {
			tween.Sequence(up, tween.Float[float64]{From: 100, To: 200, Timing: tween.Timing{Duration: sec, Delay: -500 * ms}}.Track(&x)),
			1500 * ms, samples{750 * ms: 7.5, sec: 150}},
		"cut off": {up.After(-500 * ms), 500 * ms, samples{0: 5}},
		"the last to begin wins, however deep": {
			tween.Together(tween.Sequence(tween.Hold(2*sec), up), on.After(sec)), 3 * sec, samples{0: 100, 1500 * ms: 150, 2500 * ms: 5}},
		"set":       {tween.Sequence(up, move(&x, 0, 7, 0).After(sec)), 2 * sec, samples{2*sec - 1: 10, 2 * sec: 7}},
		"reversed":  {tween.Sequence(up, on).Repeat(1, tween.Reverse), 2 * sec, samples{0: 200, 250 * ms: 175, 1250 * ms: 7.5, 3 * sec: 0}},
		"repeated":  {tween.Sequence(up, on).Repeat(2, tween.Normal), 4 * sec, samples{2500 * ms: 5, 4 * sec: 200}},
		"yoyo":      {move(&x, 1, 1.5, 100*ms).Repeat(tween.Forever, tween.Alternate), tween.Never, samples{100 * ms: 1.5, 101 * ms: 1.495, year + 101*ms: 1.495}},
		"nested":    {tween.Sequence(up.Repeat(2, tween.Alternate), on).Repeat(2, tween.Alternate), 6 * sec, samples{1200 * ms: 8, 3100 * ms: 190, 4100 * ms: 1}},
		"late loop": {tween.Together(up, on.After(2*sec).Repeat(2, tween.Normal)), 6 * sec, samples{500 * ms: 5, 1500 * ms: 10, 2500 * ms: 150}},
		"a reversed loop takes over where its last track ends": {
			tween.Together(up, tween.Sequence(on.Repeat(2, tween.Normal), tween.Hold(3*sec)).Repeat(1, tween.Reverse)),
			5 * sec, samples{500 * ms: 5, 2900 * ms: 10, 3250 * ms: 175}},
		"staggered": {tween.Stagger{Gap: 2 * sec, From: tween.Last}.Of(up, on), 3 * sec, samples{500 * ms: 150, 2500 * ms: 5}},
	} {
		timeline := build(t, c.clip)
		tu.Equal(t, name+": End", timeline.End(), c.end)
		for elapsed, want := range c.want {
			timeline.Sample(elapsed)
			tu.Near(t, fmt.Sprint(name, " at ", elapsed), x, want, 1e-9)
		}
	}
}

func TestStaggerDelays(t *testing.T) {
	for want, c := range map[string]struct {
		stagger tween.Stagger
		n       int
	}{
		"[0s 1s 2s]":          {tween.Stagger{Gap: sec}, 3},
		"[2s 1s 0s]":          {tween.Stagger{Gap: sec, From: tween.Last}, 3},
		"[2s 1s 0s 1s 2s]":    {tween.Stagger{Gap: sec, From: tween.Center}, 5},
		"[1s 0s 0s 1s]":       {tween.Stagger{Within: sec, From: tween.Center}, 4},
		"[500ms 0s 500ms 1s]": {tween.Stagger{Within: sec, From: 1}, 4},
		"[0s 500ms 1s]":       {tween.Stagger{Gap: sec, Within: sec}, 3},
		"[1ms 0s]":            {tween.Stagger{Gap: ms, Within: sec, From: 9}, 2},
		"[0s 0s]":             {tween.Stagger{Within: sec, From: tween.Center}, 2},
	} {
		delays := make([]time.Duration, c.n)
		for i := range delays {
			delays[i] = c.stagger.Delay(i, c.n)
		}
		tu.Equal(t, fmt.Sprintf("%+v", c.stagger), fmt.Sprint(delays), want)
	}
}

func TestTimelineErrorsNameTheClip(t *testing.T) {
	var x float64
	up := move(&x, 0, 1, sec)
	endless := up.Repeat(tween.Forever, tween.Normal)
	for want, clip := range map[string]tween.Clip{
		"Sequence[1].Together[0].Track: To is NaN":                   tween.Sequence(up, tween.Together(move(&x, 0, math.NaN(), sec))),
		`Sequence[1].Marker("late"): it comes after an endless clip`: tween.Sequence(tween.Together(up, endless), tween.Marker("late")),
		"Repeat: an endless clip cannot be repeated":                 endless.Repeat(1, tween.Reverse),
		"Repeat.Track: the target is nil":                            move(nil, 0, 1, sec).Repeat(2, tween.Normal),
		"Sequence[1].Hold: its times overflow":                       tween.Sequence(tween.Hold(200*year), tween.Hold(200*year)),
		"overflow":                                                   tween.Hold(year).Repeat(1000, tween.Normal),
		"Hold: duration is -1s":                                      tween.Hold(-sec),
		"Stagger: Gap is -1s":                                        tween.Stagger{Gap: -sec}.Of(up),
		"Track: no keyframes":                                        tween.Keyframes[float64]{}.Track(&x),
		"Repeat: Iterations is -5":                                   up.Repeat(-5, tween.Normal),
	} {
		_, err := tween.NewTimeline(clip)
		tu.ErrorHas(t, err, want)
	}
}

func TestOddTimelinesAreRefusedOrSafe(t *testing.T) {
	var x float64
	for _, a := range tu.OddDurations() {
		for _, b := range tu.OddDurations() {
			for _, n := range []int{tween.Forever, 2, math.MaxInt} {
				// A refused timeline is the zero Timeline, which must be safe too.
				timeline, _ := tween.NewTimeline(tween.Sequence(move(&x, 0, 1, a), tween.Marker("m")).Repeat(n, tween.Alternate).After(b))
				p := tween.Player{Timeline: timeline, CatchUp: n == 2}
				for i, c := range tu.OddDurations() {
					p.SetSpeed(at(c), tu.OddFloats()[i])
					p.Update(at(a))
					p.Seek(at(b), c)
					p.Reverse(at(c))
					p.Skip(at(c))
					p.Play(at(c))
					p.Event()
					timeline.Sample(c)
					if !(x >= 0 && x <= 1) || p.Elapsed() < 0 || p.Elapsed() > timeline.End() || p.UntilChange() < 0 {
						t.Fatalf("%v, %v, %v, %v: x is %v at %v", a, b, c, n, x, p.Elapsed())
					}
				}
			}
		}
	}
}
