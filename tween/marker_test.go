package tween_test

import (
	"fmt"
	"runtime"
	"sync"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// noClock is the time for the controls of a player that is advanced by deltas.
var noClock time.Time

// chapters is 2 s long, with markers at its start, its middle, 5 ms after that, and 5 ms before its end.
func chapters(t *testing.T) *tween.Player {
	p := &tween.Player{Timeline: build(t, tween.Together(
		move(new(float64), 0, 1, 2*sec),
		tween.Marker("start"), tween.Marker("middle").After(sec), tween.Marker("close").After(1005*ms), tween.Marker("late").After(1995*ms)))}
	p.Update(at(0))
	return p
}

func TestPausingAndSeekingToAnEventPlaysOn(t *testing.T) {
	for _, frame := range []time.Duration{7 * ms, 16 * ms, 41 * ms} {
		// A program that reads the clock for each call finds it a little later each time.
		for _, lag := range []time.Duration{0, time.Microsecond} {
			p := chapters(t)
			var heard []string
			for now := frame; now < 3*sec && len(heard) < 5; now += frame {
				if !p.Playing() {
					p.Play(at(now - frame/2))
				}
				p.Update(at(now))
				for e, ok := p.Event(); ok; e, ok = p.Event() {
					heard = append(heard, e.Marker)
					p.Pause(at(now + lag))
					p.Seek(at(now+2*lag), e.At)
					tu.Equal(t, "Elapsed", p.Elapsed(), e.At)
				}
			}
			tu.Equal(t, "events", fmt.Sprintf("%q", heard), `["start" "middle" "close" "late" ""]`)
		}
	}
}

func TestSeekingToAnEventAfterPollingThemAll(t *testing.T) {
	p := chapters(t)
	drain(p)
	p.Advance(1010 * ms)
	tu.Equal(t, "events", drain(p), "middle close")
	p.Pause(at(0))
	p.Advance(sec)
	p.SeekMarker(at(0), "middle")
	p.Play(at(0))
	p.Advance(sec)
	tu.Equal(t, "events", drain(p), "close late done")
}

func TestSeekingToAnEventNearTheEndKeepsPlaying(t *testing.T) {
	p := chapters(t)
	p.Advance(1990 * ms)
	drain(p)
	p.Advance(16 * ms)
	e, _ := p.Event()
	p.Seek(at(0), e.At)
	tu.Equal(t, "events", drain(p), "")
	p.Advance(16 * ms)
	tu.Equal(t, "events", drain(p), "done")
}

func TestSeekingBackToReplayReportsTheMarkerAgain(t *testing.T) {
	p := chapters(t)
	drain(p)
	p.Advance(500 * ms)
	p.Pause(at(0))
	p.Seek(at(0), 0)
	p.Play(at(0))
	p.Advance(sec)
	tu.Equal(t, "after a restart", drain(p), "start middle")
	p.Seek(at(0), 0)
	p.Skip(at(0))
	tu.Equal(t, "in a loop made by hand", drain(p), "start middle close late done")
	p.Pause(at(0))
	p.Seek(at(0), 0)
	p.Play(at(0))
	p.Advance(0)
	tu.Equal(t, "after the end", drain(p), "start")
}

func TestPauseMarkers(t *testing.T) {
	var x float64
	p := tween.Player{Timeline: build(t, tween.Sequence(
		move(&x, 0, 1, sec), tween.PauseMarker("one"), tween.Marker("also"),
		move(&x, 1, 2, sec), tween.PauseMarker("two"), move(&x, 2, 3, sec)))}
	expect := func(dt time.Duration, want float64, events string, playing bool) {
		t.Helper()
		p.Advance(dt)
		tu.Equal(t, "x", x, want)
		tu.Equal(t, "events", drain(&p), events)
		tu.Equal(t, "Playing", p.Playing(), playing)
	}
	expect(year, 1, "one also", false)
	expect(sec, 1, "", false)
	tu.Equal(t, "sleep", p.UntilChange(), tween.Never)
	p.Skip(noClock)
	expect(0, 2, "two", false)
	p.Reverse(noClock)
	expect(year, 1, "also one", false)
	p.SeekMarker(noClock, "two")
	p.Play(noClock)
	expect(500*ms, 1.5, "two", true)

	p.Timeline = build(t, tween.Sequence(tween.PauseMarker("ready"), move(&x, 0, 1, sec)).Repeat(tween.Forever, tween.Normal))
	expect(0, 0, "ready", false)
	p.Skip(noClock)
	expect(0, 0, "ready", false)
	tu.Equal(t, "Elapsed", p.Elapsed(), sec)

	_, err := tween.NewTimeline(tween.PauseMarker("far").After(tween.Never))
	tu.ErrorHas(t, err, `PauseMarker("far")`)
	tu.Equal(t, "a marker of the zero Player", new(tween.Player).SeekMarker(noClock, ""), false)
}

func staggeredLaps(n int, stagger tween.Stagger, iterations int) tween.Clip {
	clips := make([]tween.Clip, n)
	for i := range clips {
		clips[i] = tween.Sequence(tween.Hold(sec), tween.Marker("lap")).Repeat(iterations, tween.Normal)
	}
	return stagger.Of(clips...)
}

func TestPollingManyRepeatsTakesLinearWork(t *testing.T) {
	for name, clip := range map[string]func(n int) tween.Clip{
		"apart":       func(n int) tween.Clip { return staggeredLaps(n, tween.Stagger{Gap: 5 * sec}, 3) },
		"overlapping": func(n int) tween.Clip { return staggeredLaps(n, tween.Stagger{Within: sec}, 3) },
		"at once":     func(n int) tween.Clip { return staggeredLaps(n, tween.Stagger{}, 3) },
		"endless":     func(n int) tween.Clip { return staggeredLaps(n, tween.Stagger{Within: 6 * sec}, tween.Forever) },
		"nested":      func(n int) tween.Clip { return staggeredLaps(n, tween.Stagger{Gap: ms}, 2).Repeat(3, tween.Alternate) },
	} {
		work := func(n int) float64 {
			p := tween.Player{Timeline: build(t, clip(n))}
			p.Skip(noClock)
			tu.Equal(t, name+": has two events a repeat", len(poll(&p)) > 2*n, true)
			return float64(tween.MarkerSeeks(p.Timeline))
		}
		tu.Near(t, name+": work for ten times as many", work(2000)/work(200), 10, 1)
	}
}

func TestDeepNestingTakesLinearMemory(t *testing.T) {
	for _, reused := range []bool{false, true} {
		bytes := func(depth int) float64 {
			targets := make([]float64, depth)
			var clip tween.Clip
			var again []tween.Clip
			for i := range targets {
				clip = tween.Sequence(move(&targets[i], 0, 1, ms), tween.Marker("m"), clip).Repeat(1, tween.Normal)
				again = append(again, move(&targets[i], 1, 2, ms))
			}
			if reused {
				clip = tween.Sequence(clip, tween.Together(again...))
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			timeline := build(t, clip)
			runtime.ReadMemStats(&after)
			timeline.Sample(time.Duration(depth)*ms - ms/2)
			tu.Equal(t, "innermost, outermost", [2]float64{targets[0], targets[depth-1]}, [2]float64{0.5, 1})
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		tu.Near(t, "memory for ten times the depth", bytes(500)/bytes(50), 10, 2)
	}
}

// Trying every iteration at every level would not finish.
func TestSeekingAnAbsentMarkerInDeepRepeats(t *testing.T) {
	clip := tween.Sequence(tween.Hold(1), tween.Marker("m"))
	for range 38 {
		clip = clip.Repeat(3, tween.Alternate)
	}
	p := tween.Player{Timeline: build(t, clip)}
	tu.Equal(t, "found", p.SeekMarker(noClock, "absent"), false)
}

func TestPlayersShareATimeline(t *testing.T) {
	timeline := build(t, staggeredLaps(20, tween.Stagger{Gap: 70 * ms}, 5))
	var counts [4]int
	var players sync.WaitGroup
	for i := range counts {
		players.Add(1)
		go func() {
			defer players.Done()
			p := tween.Player{Timeline: timeline}
			for p.Playing() {
				p.Advance(time.Duration(i+1) * 90 * ms)
				counts[i] += len(poll(&p))
			}
		}()
	}
	players.Wait()
	tu.Equal(t, "events", counts, [4]int{101, 101, 101, 101})
}

func TestMarkersAllocateNothing(t *testing.T) {
	laps := staggeredLaps(20, tween.Stagger{Gap: 70 * ms}, 5)
	timeline := build(t, tween.Sequence(laps, tween.PauseMarker("rest")).Repeat(2, tween.Alternate))
	tu.NoAllocs(t, "playing", func() {
		p := tween.Player{Timeline: timeline}
		p.SeekMarker(noClock, "lap")
		p.Skip(noClock)
		for _, ok := p.Event(); ok; _, ok = p.Event() {
			p.UntilChange()
		}
	})
}

func TestAMarkerWhereALoopTurnsComesOnceATurn(t *testing.T) {
	p := tween.Player{Timeline: build(t, tween.Sequence(tween.Marker("home"), tween.Hold(sec)).Repeat(5, tween.Alternate))}
	p.Skip(noClock)
	tu.Equal(t, "events", fmt.Sprint(poll(&p)), "[{home false 0s} {home false 2s} {home false 4s} { true 5s}]")
}
