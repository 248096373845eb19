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
	score  *score
	laneOf map[any]int
}

func buildScore(clip Clip) (*score, *clipError) {
	b := builder{score: new(score), laneOf: make(map[any]int)}
	end, err := b.place(clip, 0)
	if err != nil {
		return nil, err
	}
	s := b.score
	s.end = max(0, end)
	for i := range s.lanes {
		l := &s.lanes[i]
		slices.SortStableFunc(l.entries, func(a, b entry) int { return cmp.Compare(a.begin, b.begin) })
	}
	slices.SortStableFunc(s.markers, func(a, b marker) int { return cmp.Compare(a.at, b.at) })
	return s, nil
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
	if at = nanos.Add(at, c.delay); at == Never || at == nanos.Min {
		return 0, c.fault(errOverflow)
	}
	var length time.Duration
	switch c.kind {
	case holdClip:
		if length = c.timing.Duration; length < 0 || length == Never {
			return 0, c.fault(fmt.Errorf("duration is %v; it must be from 0 to below Never", length))
		}
	case markerClip:
		b.score.markers = append(b.score.markers, marker{at: max(0, at), name: c.name, loopsBefore: len(b.score.marked)})
	case trackClip:
		length = max(0, c.track.end)
		b.add(c.track.target, entry{origin: at, begin: nanos.Add(at, c.track.begin), track: c.track}, c.track.end)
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
	body, err := buildScore(c.children[0])
	if err != nil {
		return nil, err.within("Repeat")
	}
	l := &loop{origin: at, timing: c.timing, body: body}
	if body.end == Never {
		return nil, c.fault(errors.New("an endless clip cannot be repeated or reversed"))
	}
	l.timing.Duration = body.end
	if err := l.timing.check(); err != nil {
		return nil, c.fault(err)
	}
	for i := range body.lanes {
		inner := &body.lanes[i]
		begin := max(0, inner.entries[0].begin)
		if l.timing.Direction.backwardsIn(0) {
			begin = body.end - max(0, inner.end)
		}
		b.add(inner.target, entry{origin: at, begin: nanos.Add(at, begin), loop: l, inner: inner}, l.length())
	}
	if len(body.markers)+len(body.marked) > 0 {
		b.score.marked = append(b.score.marked, l)
	}
	b.score.settle(at, 0, l.length())
	return l, nil
}

func (b *builder) add(target any, e entry, length time.Duration) {
	i, known := b.laneOf[target]
	if !known {
		i = len(b.score.lanes)
		b.laneOf[target] = i
		b.score.lanes = append(b.score.lanes, lane{target: target})
	}
	l := &b.score.lanes[i]
	l.entries = append(l.entries, e)
	l.end = max(l.end, nanos.Add(e.origin, length))
}

// settle notes a clip at origin that runs from begin to end.
func (s *score) settle(origin, begin, end time.Duration) {
	if end == Never {
		end = begin
	}
	s.settled = max(s.settled, nanos.Add(origin, end))
}
