package tween

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// builder flattens clips into a score. Only a repeat opens a score of its own.
type builder struct {
	score *score
	// laneOf has the outermost lane of each target so far, which may be deep in a loop.
	laneOf map[any]*lane
	// own is the lanes whose home is this score.
	own []*lane
	// tracks counts the tracks of the whole timeline.
	tracks *int
}

func arrange(clip Clip) (*arrangement, *clipError) {
	b, err := buildScore(clip, new(int))
	if err != nil {
		return nil, err
	}
	a := &arrangement{root: b.score}
	a.markers.set, a.pauses.set = &b.score.markers, &b.score.pauses
	a.lanes = make([]*lane, *b.tracks)
	for _, l := range b.laneOf {
		a.lanes[l.order] = l
	}
	a.lanes = slices.DeleteFunc(a.lanes, func(l *lane) bool { return l == nil })
	return a, nil
}

func buildScore(clip Clip, tracks *int) (*builder, *clipError) {
	b := &builder{score: new(score), laneOf: make(map[any]*lane), tracks: tracks}
	end, err := b.place(clip, 0)
	if err != nil {
		return nil, err
	}
	b.score.end = max(0, end)
	for _, l := range b.own {
		slices.SortStableFunc(l.entries, func(a, b entry) int { return cmp.Compare(a.begin, b.begin) })
	}
	for _, markers := range [][]marker{b.score.markers.own, b.score.pauses.own} {
		slices.SortStableFunc(markers, func(a, b marker) int { return cmp.Compare(a.at, b.at) })
	}
	return b, nil
}

// clipError says which clip is at fault, by its path from the root.
type clipError struct {
	outward []string
	cause   error
}

func (e *clipError) Error() string {
	path := slices.Clone(e.outward)
	slices.Reverse(path)
	return fmt.Sprintf("tween: %s: %v", strings.Join(path, "."), e.cause)
}

func (e *clipError) within(step string) *clipError {
	e.outward = append(e.outward, step)
	return e
}

func (c Clip) fault(cause error) *clipError {
	name := c.kind.String()
	if c.kind == markerClip {
		name = fmt.Sprintf("Marker(%q)", c.name)
	}
	if c.pauses {
		name = "Pause" + name
	}
	return &clipError{outward: []string{name}, cause: cause}
}

var errOverflow = errors.New("its times overflow a time.Duration")

// place adds a clip that would start at the given time, and returns its end.
func (b *builder) place(c Clip, at time.Duration) (time.Duration, *clipError) {
	if c.err != nil {
		return 0, c.fault(c.err)
	}
	if at == Never {
		return 0, c.fault(errors.New("it comes after an endless clip"))
	}
	at = nanos.Add(at, c.delay)
	if at == Never || at == nanos.Min {
		return 0, c.fault(errOverflow)
	}
	var length time.Duration
	switch c.kind {
	case holdClip:
		length = c.timing.Duration
		if length < 0 || length == Never {
			return 0, c.fault(fmt.Errorf("duration is %v; it must be from 0 to below Never", length))
		}
	case markerClip:
		b.score.markers.add(max(0, at), c.name)
		if c.pauses {
			b.score.pauses.add(max(0, at), c.name)
		}
	case trackClip:
		length = max(0, c.track.end)
		b.addTrack(c.track, at)
		b.score.settle(at, c.track.begin, c.track.end)
	case repeatClip:
		l, err := b.placeLoop(c, at)
		if err != nil {
			return 0, err
		}
		length = l.length()
	default:
		return b.placeGroup(c, at)
	}
	if length == Never {
		return Never, nil
	}
	end := nanos.Add(at, length)
	if end == Never {
		return 0, c.fault(errOverflow)
	}
	b.score.settle(at, 0, length)
	return end, nil
}

func (b *builder) placeGroup(c Clip, at time.Duration) (time.Duration, *clipError) {
	end := at
	for i, child := range c.children {
		if c.kind == sequenceClip {
			at = end
		}
		childEnd, err := b.place(child, at)
		if err != nil {
			return 0, err.within(fmt.Sprintf("%v[%d]", c.kind, i))
		}
		end = max(end, childEnd)
	}
	return end, nil
}

func (b *builder) placeLoop(c Clip, at time.Duration) (*loop, *clipError) {
	inner, err := buildScore(c.children[0], b.tracks)
	if err != nil {
		return nil, err.within("Repeat")
	}
	body := inner.score
	if body.end == Never {
		return nil, c.fault(errors.New("an endless clip cannot be repeated or reversed"))
	}
	l := &loop{around: b.score, origin: at, timing: c.timing}
	l.timing.Duration = body.end
	if err := l.timing.check(); err != nil {
		return nil, c.fault(err)
	}
	body.loop = l
	b.adopt(inner.laneOf)
	b.score.markers.addLoop(l, &body.markers)
	b.score.pauses.addLoop(l, &body.pauses)
	b.score.settle(at, 0, l.length())
	return l, nil
}

func (b *builder) addTrack(t *track, at time.Duration) {
	l := b.laneOf[t.target]
	if l == nil {
		l = b.newLane(*b.tracks)
	}
	*b.tracks++
	l = b.bringHome(l)
	l.add(entry{origin: at, begin: nanos.Add(at, t.begin), track: t}, nanos.Add(at, t.end))
	b.laneOf[t.target] = l
}

// adopt takes over the lanes of a loop's body. Only a target that this score has
// too needs a new lane. The smaller map goes into the larger, so that deep
// nesting doesn't copy every target at every level.
func (b *builder) adopt(inner map[any]*lane) {
	smaller, larger := inner, b.laneOf
	if len(smaller) > len(larger) {
		smaller, larger = larger, smaller
	}
	for target, l := range smaller {
		if larger[target] != nil {
			l = b.bringHome(b.laneOf[target])
			l.addInner(inner[target])
		}
		larger[target] = l
	}
	b.laneOf = larger
}

// bringHome returns l if it is this score's, and else a new lane that plays it.
func (b *builder) bringHome(l *lane) *lane {
	if l.home == b.score {
		return l
	}
	outer := b.newLane(l.order)
	outer.addInner(l)
	return outer
}

func (b *builder) newLane(order int) *lane {
	l := &lane{home: b.score, order: order}
	b.own = append(b.own, l)
	return l
}

// settle notes a clip at origin that runs from begin to end.
func (s *score) settle(origin, begin, end time.Duration) {
	if end == Never {
		end = begin
	}
	s.settled = max(s.settled, nanos.Add(origin, end))
}
