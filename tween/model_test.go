package tween_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// model is a random clip with its markers listed the slow way.
type model struct {
	clip   tween.Clip
	length time.Duration
	// markers has them for playing forwards, and for playing backwards.
	markers map[bool][]mark
}

type mark struct {
	tween.Event
	inLoop bool
}

// met returns the markers as a player meets them, with what lies before zero cut off.
func (m model) met(backwards bool) []tween.Event {
	var events []tween.Event
	for _, e := range m.markers[backwards] {
		if e.At >= 0 || !e.inLoop {
			events = append(events, tween.Event{Marker: e.Marker, At: max(0, e.At)})
		}
	}
	slices.SortStableFunc(events, func(a, b tween.Event) int {
		if backwards {
			a, b = b, a
		}
		return cmp.Compare(a.At, b.At)
	})
	return events
}

type modeller struct {
	t       *rapid.T
	targets *[3]float64
	names   int
}

func (m *modeller) millis(lo int) time.Duration {
	return time.Duration(rapid.IntRange(lo, 6).Draw(m.t, "ms")) * ms
}

// curve is linear, or has flat parts that sampling can't miss.
func (m *modeller) curve() ease.Func {
	curves := []ease.Func{nil, ease.InOutSquare, ease.Steps(2, ease.JumpStart), ease.Steps(3, ease.JumpEnd)}
	return curves[rapid.IntRange(0, len(curves)-1).Draw(m.t, "curve")]
}

func (m *modeller) draw(depth int) model {
	target := &m.targets[rapid.IntRange(0, 2).Draw(m.t, "target")]
	m.names++
	id := float64(m.names)
	switch kind := rapid.IntRange(0, min(2+3*depth, 7)).Draw(m.t, "kind"); kind {
	case 0:
		name, marker := fmt.Sprint("m", id), tween.Marker
		if m.names%3 == 0 {
			name, marker = fmt.Sprint("pause", id), tween.PauseMarker
		}
		one := []mark{{Event: tween.Event{Marker: name}}}
		return model{marker(name), 0, map[bool][]mark{false: one, true: one}}
	case 1:
		timing := tween.Timing{Duration: m.millis(0), Delay: m.millis(0), Ease: m.curve()}
		timing.Iterations, timing.Direction = m.iterations()
		f := tween.Float[float64]{From: id, To: -id, Timing: timing}
		return model{f.Track(target), f.End(), nil}
	case 2:
		k, _ := tween.NewKeyframes(tween.Lerp, key{Value: id, Hold: true}, key{At: m.millis(1), Ease: m.curve()}, key{At: 12 * ms, Value: id})
		return model{k.Track(target), k.End(), nil}
	case 3, 4:
		return m.repeat(m.draw(depth - 1))
	default:
		return m.group(kind == 5, depth-1)
	}
}

func (m *modeller) iterations() (int, tween.Direction) {
	return rapid.IntRange(1, 3).Draw(m.t, "iterations"), tween.Direction(rapid.IntRange(0, 3).Draw(m.t, "direction"))
}

func (m *modeller) group(together bool, depth int) model {
	all := model{markers: map[bool][]mark{}}
	var clips []tween.Clip
	for range rapid.IntRange(1, 4).Draw(m.t, "clips") {
		child, start := m.draw(depth), m.millis(-3)
		clips = append(clips, child.clip.After(start))
		if !together {
			start += all.length
		}
		shifted := func(backwards bool) []mark {
			marks := slices.Clone(child.markers[backwards])
			for i := range marks {
				marks[i].At += start
			}
			return marks
		}
		all.markers[false] = append(all.markers[false], shifted(false)...)
		all.markers[true] = append(shifted(true), all.markers[true]...)
		all.length = max(all.length, start+child.length)
	}
	all.clip = tween.Sequence(clips...)
	if together {
		all.clip = tween.Together(clips...)
	}
	return all
}

func (m *modeller) repeat(body model) model {
	n, direction := m.iterations()
	all := model{body.clip.Repeat(n, direction), time.Duration(n) * body.length, map[bool][]mark{}}
	if body.length == 0 {
		n = 1
	}
	alternates := direction >= tween.Alternate
	for _, backwards := range []bool{false, true} {
		for pass := range n {
			i, entrance := pass, time.Duration(0)
			if backwards {
				i, entrance = n-1-pass, body.length
			}
			flipped := direction == tween.Reverse || alternates && (i%2 == 1) == (direction == tween.Alternate)
			for _, e := range body.met(backwards != flipped) {
				if flipped {
					e.At = body.length - e.At
				}
				if alternates && pass > 0 && e.At == entrance {
					continue // It was met on the way to the turn.
				}
				e.At += time.Duration(i) * body.length
				all.markers[backwards] = append(all.markers[backwards], mark{e, true})
			}
		}
	}
	return all
}

func poll(p *tween.Player) (events []tween.Event) {
	for e, ok := p.Event(); ok; e, ok = p.Event() {
		events = append(events, e)
	}
	return events
}

func isPause(e tween.Event) bool { return strings.HasPrefix(e.Marker, "pause") }

// startModel returns a player at either end of a random timeline, and the events ahead of it.
func startModel(t *testing.T, rt *rapid.T, targets *[3]float64) (*tween.Player, []tween.Event) {
	m := (&modeller{t: rt, targets: targets}).draw(3)
	p := &tween.Player{Timeline: build(t, m.clip)}
	if rapid.Bool().Draw(rt, "backwards") && m.length > 0 {
		p.Seek(noClock, m.length)
		p.Reverse(noClock)
		return p, append(m.met(true), tween.Event{Done: true})
	}
	return p, append(m.met(false), tween.Event{Done: true, At: m.length})
}

func drawDelta(rt *rapid.T) time.Duration {
	return time.Duration(rapid.IntRange(1, 20).Draw(rt, "frame")) * ms / 2
}

func TestSeekingEqualsPlayingAndEventsComeOnceInOrder(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var targets, before [3]float64
		p, want := startModel(t, rt, &targets)
		var got []tween.Event
		var wake time.Duration
		for now := time.Duration(0); len(got) < len(want); now += drawDelta(rt) {
			p.Update(at(now))
			played, events := targets, poll(p)
			got = append(got, events...)
			if now < wake && (played != before || len(events) > 0) {
				rt.Fatalf("something changed at %v, in a sleep until %v", now, wake)
			}
			if len(got) > len(want) || !slices.Equal(got, want[:len(got)]) {
				rt.Fatalf("events\n%v, want\n%v", got, want)
			}
			pause := slices.IndexFunc(events, isPause)
			if pause >= 0 && now > 0 && (p.Playing() || p.Elapsed() != events[pause].At) {
				rt.Fatalf("at %v, not paused by %v", p.Elapsed(), events[pause])
			}
			if pause < 0 && !p.Playing() && len(got) < len(want) {
				rt.Fatalf("stopped at %v for no reason", p.Elapsed())
			}
			p.Play(at(now))
			before, wake = played, now+p.UntilChange()
			if len(got) == len(want) {
				break
			}
			p.Timeline.Sample(time.Duration(rapid.Int64Range(0, int64(p.Timeline.End())).Draw(rt, "elsewhere")))
			p.Timeline.Sample(p.Elapsed())
			if targets != played {
				rt.Fatalf("at %v: sampled %v, played %v", p.Elapsed(), targets, played)
			}
		}
	})
}

func TestStoppingOnEveryEventReportsEachOnce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		p, want := startModel(t, rt, new([3]float64))
		var got []tween.Event
		for len(got) < len(want) {
			p.Play(noClock)
			p.Advance(drawDelta(rt))
			for e, ok := p.Event(); ok; e, ok = p.Event() {
				got = append(got, e)
				if rapid.Bool().Draw(rt, "pause") {
					p.Pause(noClock)
				}
				p.Seek(noClock, e.At)
			}
		}
		if !slices.Equal(got, want) {
			rt.Fatalf("events\n%v, want\n%v", got, want)
		}
	})
}

func TestSeekMarkerFindsTheEarliestOfItsName(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		m := (&modeller{t: rt, targets: new([3]float64)}).draw(3)
		p := tween.Player{Timeline: build(t, m.clip)}
		events := m.met(false)
		for _, e := range events {
			first := events[slices.IndexFunc(events, func(o tween.Event) bool { return o.Marker == e.Marker })]
			if !p.SeekMarker(noClock, e.Marker) || p.SeekMarker(noClock, "absent") || p.Elapsed() != first.At {
				rt.Fatalf("at %v, want %v", p.Elapsed(), first)
			}
		}
	})
}
