package tween_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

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
	var none time.Time
	p := tween.Player{Timeline: twoSegments(t, &x).Timeline}
	expect := func(dt time.Duration, want float64, events string) {
		t.Helper()
		p.Advance(dt)
		tu.Near(t, "x", x, want, 1e-9)
		tu.Equal(t, "events", drain(&p), events)
	}
	expect(300*ms, 300, "a")
	expect(-sec, 300, "")
	p.Pause(none)
	expect(sec, 300, "")
	p.Play(none)
	p.SetSpeed(none, 2)
	expect(0, 300, "")
	expect(400*ms, 1100, "b c")
	p.CatchUp = true
	p.Reverse(none)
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

// model is a random clip with its markers listed the slow way.
type model struct {
	clip    tween.Clip
	length  time.Duration
	markers []tween.Event
}

type modeller struct {
	t       *rapid.T
	targets *[3]float64
	names   int
}

func (m *modeller) millis(lo int) time.Duration {
	return time.Duration(rapid.IntRange(lo, 6).Draw(m.t, "ms")) * ms
}

func (m *modeller) draw(depth int) model {
	target := &m.targets[rapid.IntRange(0, 2).Draw(m.t, "target")]
	m.names++
	id := float64(m.names)
	switch kind := rapid.IntRange(0, min(2+3*depth, 7)).Draw(m.t, "kind"); kind {
	case 0:
		name := fmt.Sprint("m", id)
		return model{tween.Marker(name), 0, []tween.Event{{Marker: name}}}
	case 1:
		f := tween.Float[float64]{From: id, To: -id, Timing: tween.Timing{Duration: m.millis(0), Delay: m.millis(0)}}
		return model{f.Track(target), f.End(), nil}
	case 2:
		k, _ := tween.NewKeyframes(tween.Lerp, key{Value: id, Hold: true}, key{At: m.millis(1)}, key{At: 8 * ms, Value: id})
		return model{k.Track(target), k.End(), nil}
	case 3, 4:
		return m.repeat(m.draw(depth - 1))
	default:
		return m.group(kind == 5, depth-1)
	}
}

func (m *modeller) group(together bool, depth int) model {
	var all model
	var clips []tween.Clip
	for range rapid.IntRange(1, 4).Draw(m.t, "clips") {
		child, start := m.draw(depth), m.millis(0)
		clips = append(clips, child.clip.After(start))
		if !together {
			start += all.length
		}
		for _, e := range child.markers {
			all.markers = append(all.markers, tween.Event{Marker: e.Marker, At: start + e.At})
		}
		all.length = max(all.length, start+child.length)
	}
	slices.SortStableFunc(all.markers, func(a, b tween.Event) int { return int(a.At - b.At) })
	if all.clip = tween.Sequence(clips...); together {
		all.clip = tween.Together(clips...)
	}
	return all
}

func (m *modeller) repeat(body model) model {
	n, direction := rapid.IntRange(1, 3).Draw(m.t, "iterations"), tween.Direction(rapid.IntRange(0, 3).Draw(m.t, "direction"))
	all := model{clip: body.clip.Repeat(n, direction)}
	for i := 0; i < n && (i == 0 || body.length > 0); i++ {
		pass := slices.Clone(body.markers)
		if direction == tween.Reverse || direction >= tween.Alternate && (i%2 == 1) == (direction == tween.Alternate) {
			slices.Reverse(pass)
			for j := range pass {
				pass[j].At = body.length - pass[j].At
			}
		}
		for _, e := range pass {
			if turn := i > 0 && e.At == 0 && direction >= tween.Alternate; !turn {
				all.markers = append(all.markers, tween.Event{Marker: e.Marker, At: all.length + e.At})
			}
		}
		all.length += body.length
	}
	return all
}

func TestSeekingEqualsPlayingAndEventsComeOnceInOrder(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var targets [3]float64
		m := (&modeller{t: rt, targets: &targets}).draw(3)
		timeline := build(t, m.clip)
		p := tween.Player{Timeline: timeline}
		want := append(slices.Clone(m.markers), tween.Event{Done: true, At: m.length})
		if rapid.Bool().Draw(rt, "backwards") {
			p.Seek(at(0), m.length)
			p.Reverse(at(0))
			slices.Reverse(want[:len(m.markers)])
			want[len(m.markers)].At = 0
		}
		var got []tween.Event
		var before [3]float64
		var wake time.Duration
		for now := time.Duration(0); p.Playing(); now += time.Duration(rapid.IntRange(1, 20).Draw(rt, "frame")) * ms / 2 {
			p.Update(at(now))
			played, reported := targets, len(got)
			for e, ok := p.Event(); ok; e, ok = p.Event() {
				got = append(got, e)
			}
			if now < wake && (played != before || len(got) > reported) {
				rt.Fatalf("something changed at %v, in a sleep until %v", now, wake)
			}
			before, wake = played, now+p.UntilChange()
			timeline.Sample(time.Duration(rapid.Int64Range(0, int64(m.length)).Draw(rt, "elsewhere")))
			if timeline.Sample(p.Elapsed()); targets != played {
				rt.Fatalf("at %v: sampled %v, played %v", p.Elapsed(), targets, played)
			}
		}
		if !slices.Equal(got, want) {
			rt.Fatalf("events\n%v, want\n%v", got, want)
		}
	})
}
