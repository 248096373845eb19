package tween_test

import (
	"strings"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func drain(p *tween.Player) string {
	var names []string
	for e, ok := p.Event(); ok; e, ok = p.Event() {
		if e.Done {
			e.Marker = "done"
		}
		names = append(names, e.Marker)
	}
	return strings.Join(names, " ")
}

func twoSegments(t *testing.T, x *float64) *tween.Player {
	p := &tween.Player{Timeline: build(t, tween.Sequence(
		tween.Marker("a"), move(x, 0, 1000, sec), tween.Marker("b"), tween.Marker("c"), move(x, 1000, 2000, sec)))}
	p.Update(at(0))
	return p
}

func TestAFrameCarriesOverIntoTheNextSegment(t *testing.T) {
	var x float64
	p := twoSegments(t, &x)
	p.Seek(at(0), 998*ms)
	p.Update(at(16 * ms))
	tu.Near(t, "x", x, 1014, 1e-9)
}

func TestSeekingReportsNoEventTwice(t *testing.T) {
	var x float64
	p := twoSegments(t, &x)
	p.Seek(at(0), 995*ms)
	for now := time.Duration(0); now < 2*sec; now += 5 * ms {
		p.Update(at(now))
		p.Seek(at(now), p.Elapsed())
	}
	tu.Equal(t, "events", drain(p), "a b c done")
	tu.Equal(t, "x", x, 2000)
}

func TestControls(t *testing.T) {
	var x float64
	p := twoSegments(t, &x)
	p.CatchUp = true
	expect := func(now time.Duration, want float64, events string) {
		t.Helper()
		p.Update(at(now))
		tu.Near(t, "x", x, want, 1e-9)
		tu.Equal(t, "events", drain(p), events)
	}
	p.Pause(at(100 * ms))
	expect(60*sec, 100, "a")
	p.Play(at(70 * sec))
	p.SetSpeed(at(70*sec), 2)
	p.SetSpeed(at(70*sec), 0)
	expect(70500*ms, 1100, "b c")
	p.Reverse(at(70500 * ms))
	expect(70600*ms, 900, "c b")
	expect(99*sec, 0, "a done")
	tu.Equal(t, "Playing", p.Playing(), false)
	p.Play(at(100 * sec))
	expect(100100*ms, 1800, "")
	p.Skip(at(100100 * ms))
	p.Skip(at(100100 * ms))
	expect(101*sec, 0, "c b a done")

	p.Timeline = build(t, move(&x, 5, 6, sec))
	expect(200*sec, 5, "")
	expect(201*sec, 6, "done")
}

func TestAdvanceByDeltas(t *testing.T) {
	var x float64
	p := tween.Player{Timeline: twoSegments(t, &x).Timeline}
	expect := func(dt time.Duration, want float64, events string) {
		t.Helper()
		p.Advance(dt)
		tu.Near(t, "x", x, want, 1e-9)
		tu.Equal(t, "events", drain(&p), events)
	}
	expect(300*ms, 300, "a")
	expect(-sec, 300, "")
	p.Pause(noClock)
	expect(sec, 300, "")
	p.Play(noClock)
	p.SetSpeed(noClock, 2)
	expect(0, 300, "")
	expect(400*ms, 1100, "b c")
	p.CatchUp = true
	p.Reverse(noClock)
	expect(100*ms, 900, "c b")

	p.Timeline = build(t, move(&x, 5, 6, sec))
	expect(16*ms, 5, "")
	expect(year, 6, "done")
}

func TestStallResumesButASleepCountsInFull(t *testing.T) {
	var x float64
	p := tween.Player{Timeline: build(t, tween.Sequence(move(&x, 0, 1000, sec), move(&x, 0, 1000, sec).After(5*sec)))}
	p.Update(at(0))
	p.Update(at(10 * sec))
	tu.Equal(t, "after a stall", p.Elapsed(), 50*ms)
	p.Seek(at(10*sec), 2*sec)
	tu.Equal(t, "sleep", p.UntilChange(), 4*sec)
	p.Update(at(30 * sec))
	tu.Equal(t, "after oversleeping", p.Elapsed(), 6050*ms)
}

func TestATweenBetweenEqualStatesIsAHold(t *testing.T) {
	var x float64
	p := tween.Player{Timeline: build(t, move(&x, 1, 1, 4*sec))}
	p.Update(at(0))
	tu.Equal(t, "sleep", p.UntilChange(), 4*sec)
}

func TestSkipKeepsEndlessClipsPlaying(t *testing.T) {
	var x, y float64
	p := tween.Player{Timeline: build(t, tween.Together(move(&x, 0, 1, sec), move(&y, 0, 4, 4*sec).Repeat(tween.Forever, tween.Normal)))}
	p.Skip(at(0))
	p.Update(at(0))
	tu.Equal(t, "x, y", [2]float64{x, y}, [2]float64{1, 1})
	tu.Equal(t, "Playing", p.Playing(), true)
}

// Anything that walked the iterations here would not finish.
func TestHugeJumpsCostNothing(t *testing.T) {
	var x float64
	lap := tween.Sequence(move(&x, 0, 10, 10), tween.Marker("lap"))
	p := tween.Player{CatchUp: true, Timeline: build(t, lap.Repeat(tween.Forever, tween.Normal))}
	p.Seek(at(0), year+3)
	p.Update(at(year))
	tu.Near(t, "x", x, 3, 1e-9)
	for i := range time.Duration(3) {
		e, _ := p.Event()
		tu.Equal(t, "event", e, tween.Event{Marker: "lap", At: year + 10*(i+1)})
	}
}

func TestASeekLongAfterASkipReportsItsMarker(t *testing.T) {
	timeline, _ := tween.NewTimeline(tween.Sequence(tween.Hold(time.Second), tween.Marker("mid"), tween.Hold(time.Second)))
	p, now := tween.Player{Timeline: timeline}, time.Unix(1, 0)
	frames := func(n int) (markers string) {
		for range n {
			now = now.Add(16 * time.Millisecond)
			p.Update(now)
			for e, ok := p.Event(); ok; e, ok = p.Event() {
				markers += e.Marker
			}
		}
		return markers
	}
	p.Skip(now)
	frames(100)
	p.Pause(now)
	p.Seek(now, time.Second)
	p.Play(now)
	if got := frames(100); got != "mid" {
		t.Errorf("markers %q, want mid", got)
	}
}
