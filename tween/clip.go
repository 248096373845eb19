package tween

import (
	"errors"
	"slices"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Clip is a piece of a [Timeline]: a track, a marker, a pause, or an
// arrangement of other clips. Tracks come from the Track methods of [Float],
// [Value] and [Keyframes].
//
// Clips are immutable, and may be used more than once. Mistakes in them are
// reported by [NewTimeline]. The zero Clip is empty.
type Clip struct {
	kind  clipKind
	delay time.Duration
	err   error

	track    *track
	name     string
	pauses   bool
	children []Clip
	// timing is the length of a hold, or the iterations and direction of a repeat.
	timing Timing
}

type clipKind uint8

const (
	holdClip clipKind = iota
	trackClip
	markerClip
	sequenceClip
	togetherClip
	staggerClip
	repeatClip
)

func (k clipKind) String() string {
	return [...]string{"Hold", "Track", "Marker", "Sequence", "Together", "Stagger", "Repeat"}[k]
}

// Sequence plays each clip when those before it have ended.
func Sequence(clips ...Clip) Clip { return Clip{kind: sequenceClip, children: slices.Clone(clips)} }

// Together starts all clips at once, and lasts until the last has ended.
func Together(clips ...Clip) Clip { return Clip{kind: togetherClip, children: slices.Clone(clips)} }

// Hold is a pause in which nothing changes.
func Hold(duration time.Duration) Clip { return Clip{timing: Timing{Duration: duration}} }

// Marker is a moment that a [Player] reports as an [Event] when it passes.
func Marker(name string) Clip { return Clip{kind: markerClip, name: name} }

// PauseMarker is a [Marker] at which a [Player] pauses, exactly on its time and
// in either direction, until Play or Reverse. Seeking to it does not pause.
func PauseMarker(name string) Clip { return Clip{kind: markerClip, name: name, pauses: true} }

// After starts the clip later than it otherwise would: a gap in a [Sequence],
// an offset in [Together]. A negative delay overlaps the clip before. What
// would fall before the start of the timeline, or of a repeat, is cut off.
func (c Clip) After(delay time.Duration) Clip {
	c.delay = nanos.Add(c.delay, delay)
	return c
}

// Repeat plays the clip several times, or [Forever], with iterations and
// direction as in [Timing]. Repeat(1, Reverse) plays it backwards.
func (c Clip) Repeat(iterations int, direction Direction) Clip {
	return Clip{kind: repeatClip, children: []Clip{c}, timing: Timing{Iterations: iterations, Direction: direction}}
}

// source is a tween or keyframes.
type source[T any] interface {
	At(elapsed time.Duration) T
	stillFor(l lookahead) time.Duration
}

// track is a source bound to its target, with the type hidden.
type track struct {
	// target is the pointer, kept only to tell which tracks share one.
	target     any
	begin, end time.Duration
	write      func(elapsed time.Duration)
	stillFor   func(l lookahead) time.Duration
}

func newTrack[T any](target *T, s source[T], begin, end time.Duration, err error) Clip {
	if target == nil {
		err = errors.New("the target is nil")
	}
	return Clip{kind: trackClip, err: err, track: &track{
		target: target, begin: begin, end: end,
		write:    func(elapsed time.Duration) { *target = s.At(elapsed) },
		stillFor: s.stillFor,
	}}
}
