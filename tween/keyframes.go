package tween

import (
	"errors"
	"fmt"
	"reflect"
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/tween/ease"
)

// Key is a state that [Keyframes] pass through.
type Key[T any] struct {
	// At is the elapsed time of the state. Two keys at one time make a jump.
	At    time.Duration
	Value T
	// Ease shapes the segment from this key to the next, as in CSS. Nil is linear.
	Ease ease.Func
	// Hold keeps Value until the next key, and then jumps. A key with the same
	// Value as the next is a hold too.
	Hold bool
}

// Keyframes pass through a series of states. Before the first key they hold its
// value, and after the last they hold that. The zero Keyframes give the zero T.
type Keyframes[T any] struct {
	keys []Key[T]
	lerp func(from, to T, progress float64) T
	// handles are the inner Bézier control points of each segment of a spline.
	handles [][2]T
}

// NewKeyframes joins keys with straight segments, using an interpolation such
// as [Lerp]. The keys are in order of time, from zero up. An error names the
// key at fault, counting from 0.
func NewKeyframes[T any](lerp func(from, to T, progress float64) T, keys ...Key[T]) (Keyframes[T], error) {
	if lerp == nil {
		return Keyframes[T]{}, errors.New("tween: lerp is nil")
	}
	if len(keys) == 0 {
		return Keyframes[T]{}, errors.New("tween: no keyframes")
	}
	k := Keyframes[T]{keys: make([]Key[T], len(keys)), lerp: lerp}
	for i, key := range keys {
		switch {
		case key.At < 0 || key.At == Never:
			return Keyframes[T]{}, fmt.Errorf("tween: key %d: At is %v; it must be from 0 to below Never", i, key.At)
		case i > 0 && key.At < keys[i-1].At:
			return Keyframes[T]{}, fmt.Errorf("tween: key %d: At is %v, before key %d at %v", i, key.At, i-1, keys[i-1].At)
		case !allFinite(reflect.ValueOf(key.Value)):
			return Keyframes[T]{}, fmt.Errorf("tween: key %d: Value is %v; it must be finite", i, key.Value)
		}
		// A segment between equal values is a hold, which a player can sleep through.
		key.Hold = key.Hold || i+1 < len(keys) && reflect.DeepEqual(key.Value, keys[i+1].Value)
		k.keys[i] = key
	}
	return k, nil
}

// NewSpline is [NewKeyframes] with a smooth curve through the keys: velocity is
// continuous, and zero next to a hold. The curve may swing beyond the keys, so
// lerp must accept progress outside [0, 1].
func NewSpline[T any](lerp func(from, to T, progress float64) T, keys ...Key[T]) (Keyframes[T], error) {
	k, err := NewKeyframes(lerp, keys...)
	if err != nil {
		return k, err
	}
	k.handles = make([][2]T, len(keys)-1)
	for i := range k.handles {
		if keys[i].At < keys[i+1].At {
			k.handles[i] = [2]T{k.handle(i-1, i, i+1), k.handle(i+2, i+1, i)}
		}
	}
	return k, nil
}

// handle returns the control point that leaves key i toward its neighbour
// ahead, parallel to the line between both its neighbours (Catmull-Rom).
func (k Keyframes[T]) handle(behind, i, ahead int) T {
	here, next := k.keys[i], k.keys[ahead]
	if behind < 0 || behind >= len(k.keys) || k.keys[behind].At == here.At {
		return k.lerp(here.Value, next.Value, 1.0/3)
	}
	if k.keys[min(behind, i)].Hold {
		return here.Value
	}
	previous := k.keys[behind]
	// This is here + reach/2·(next − previous), written with nothing but lerp.
	reach := 2.0 / 3 * float64(next.At-here.At) / float64(next.At-previous.At)
	return k.lerp(k.lerp(previous.Value, here.Value, 1+reach), k.lerp(here.Value, next.Value, reach), 0.5)
}

// At returns the state after elapsed, in O(log n). At a key it is exactly that key's Value.
func (k Keyframes[T]) At(elapsed time.Duration) T {
	if len(k.keys) == 0 {
		var zero T
		return zero
	}
	i := max(0, k.keyBefore(elapsed))
	from := &k.keys[i]
	if from.Hold || elapsed <= from.At || i == len(k.keys)-1 {
		return from.Value
	}
	to := &k.keys[i+1]
	p := eased(from.Ease, elapsed-from.At, to.At-from.At)
	if k.handles == nil {
		return k.lerp(from.Value, to.Value, p)
	}
	h := &k.handles[i]
	a, b, c := k.lerp(from.Value, h[0], p), k.lerp(h[0], h[1], p), k.lerp(h[1], to.Value, p)
	return k.lerp(k.lerp(a, b, p), k.lerp(b, c, p), p)
}

// keyBefore returns the index of the last key at or before elapsed, or -1.
func (k Keyframes[T]) keyBefore(elapsed time.Duration) int {
	return sort.Search(len(k.keys), func(i int) bool { return k.keys[i].At > elapsed }) - 1
}

// End returns the time of the last key.
func (k Keyframes[T]) End() time.Duration {
	if len(k.keys) == 0 {
		return 0
	}
	return k.keys[len(k.keys)-1].At
}

// Track returns a clip in which the keyframes write to target.
func (k Keyframes[T]) Track(target *T) Clip {
	if len(k.keys) == 0 {
		return newTrack(target, k, 0, 0, errors.New("no keyframes"))
	}
	return newTrack(target, k, k.keys[0].At, k.End(), nil)
}

func (k Keyframes[T]) stillFor(l lookahead) time.Duration {
	i := k.keyBefore(l.at)
	if i < 0 {
		return l.within(nanos.Min, k.keys[0].At).limit
	}
	from := &k.keys[i]
	if i == len(k.keys)-1 {
		return l.within(from.At, Never).limit
	}
	end := k.keys[i+1].At
	if from.Hold {
		return l.within(from.At, end).limit
	}
	return flatFor(from.Ease, end-from.At, l.since(from.At))
}
