package tween

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween/ease"
)

// Forever is the number of iterations of an animation that does not end.
const Forever = -1

// Never is the time of something that does not happen, such as the end of an
// endless animation. It is the longest duration.
const Never time.Duration = math.MaxInt64

// Direction says which way each iteration runs.
type Direction int

// The directions of CSS and Web Animations.
const (
	Normal           Direction = iota // Forwards each time.
	Reverse                           // Backwards each time.
	Alternate                         // Forwards, then backwards, and so on.
	AlternateReverse                  // Backwards, then forwards, and so on.
)

func (d Direction) alternates() bool { return d == Alternate || d == AlternateReverse }

func (d Direction) backwardsIn(iteration int64) bool {
	return (d == Reverse || d == AlternateReverse) != (d.alternates() && iteration%2 == 1)
}

// Timing turns elapsed time into progress. It is the Web Animations model,
// filling both ways: progress holds its first value during the delay and its
// last value after the end.
//
// A Timing that Validate refuses goes straight to its end once the delay is over.
type Timing struct {
	// Duration is the length of one iteration. Delay comes before the first; a
	// negative one starts part of the way in.
	Duration, Delay time.Duration
	// Iterations is how often it runs: 0 means once, and Forever without end.
	Iterations int
	Direction  Direction
	// Ease shapes each iteration. Nil is linear.
	Ease ease.Func
}

// Progress returns how far along the animation is after elapsed: 0 at the start
// of an iteration and 1 at its end, exactly, whatever Ease gives there. In
// between, a curve may overshoot. Where Ease is not finite, progress is linear.
func (t Timing) Progress(elapsed time.Duration) float64 {
	iteration, part := t.locate(elapsed)
	length := max(1, t.Duration)
	if t.Direction.backwardsIn(iteration) {
		part = length - part
	}
	return eased(t.Ease, part, length)
}

func eased(curve ease.Func, part, length time.Duration) float64 {
	linear := float64(part) / float64(length)
	if curve == nil || part == 0 || part == length {
		return linear
	}
	return num.Or(curve(linear), linear)
}

// locate returns the iteration that elapsed falls in, and the time into it. A
// Timing without a duration counts as one nanosecond long.
func (t Timing) locate(elapsed time.Duration) (iteration int64, part time.Duration) {
	switch {
	case elapsed < t.Delay:
		return 0, 0
	case t.Done(elapsed):
		return max(int64(t.Iterations), 1) - 1, max(1, t.Duration)
	}
	active := nanos.Sub(elapsed, t.Delay)
	return int64(active / t.Duration), active % t.Duration
}

// End returns the elapsed time at which the animation is done, delay included, or [Never].
func (t Timing) End() time.Duration {
	if !t.runs() {
		return t.Delay
	}
	length := Never
	if t.Iterations != Forever {
		length = nanos.Times(t.Duration, max(int64(t.Iterations), 1))
	}
	if length == Never {
		return Never
	}
	return nanos.Add(t.Delay, length)
}

// Done reports whether the animation has ended after elapsed.
func (t Timing) Done(elapsed time.Duration) bool {
	end := t.End()
	return elapsed >= end && (end != Never || !t.runs())
}

// UntilChange returns how long a render loop may sleep after elapsed: through
// the delay, and through a flat part of Ease up to the end of the iteration. It
// is zero while progress moves, and [Never] once the animation is done.
//
// Flat parts are found by sampling Ease every millisecond, for up to 10 seconds
// ahead. A change that is undone within a millisecond may be slept through.
func (t Timing) UntilChange(elapsed time.Duration) time.Duration {
	return t.stillFor(lookahead{at: elapsed, limit: Never})
}

func (t Timing) stillFor(l lookahead) time.Duration {
	switch {
	case t.Done(l.at):
		return l.within(t.End(), Never).limit
	case l.at >= t.Delay:
		return flatFor(t.Ease, t.Duration, t.inIteration(l))
	}
	delay := l.within(nanos.Min, t.Delay).limit
	if delay == l.limit || !t.runs() {
		return delay
	}
	// The curve may begin flat, and then the delay's end is no reason to wake.
	start := t.inIteration(lookahead{at: t.Delay, limit: l.limit - delay})
	return delay + flatFor(t.Ease, t.Duration, start)
}

// inIteration turns a lookahead from a time at which t runs into one along its curve.
func (t Timing) inIteration(l lookahead) lookahead {
	iteration, part := t.locate(l.at)
	l.at = part
	if t.Direction.backwardsIn(iteration) {
		l.at, l.backwards = t.Duration-part, !l.backwards
	}
	return l
}

func (t Timing) runs() bool {
	return t.Duration > 0 && t.Iterations >= Forever && t.Direction >= Normal && t.Direction <= AlternateReverse
}

// Validate names the field and the value that keep the Timing from running, if any.
func (t Timing) Validate() error {
	if t.Duration == 0 {
		return fmt.Errorf("tween: Duration is %v; it must be positive", t.Duration)
	}
	return inPackage(t.check())
}

// check allows a Duration of zero, which in a timeline sets a value at once.
func (t Timing) check() error {
	switch {
	case t.Duration < 0:
		return fmt.Errorf("Duration is %v; it must be positive", t.Duration)
	case t.Iterations < Forever:
		return fmt.Errorf("Iterations is %d; it must be Forever or not negative", t.Iterations)
	case t.Direction < Normal || t.Direction > AlternateReverse:
		return fmt.Errorf("Direction is %d; there is no such direction", t.Direction)
	case t.Iterations != Forever && t.End() == Never:
		return fmt.Errorf("Delay %v and %d × Duration %v overflow", t.Delay, max(t.Iterations, 1), t.Duration)
	}
	return nil
}

func inPackage(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("tween: %w", err)
}
