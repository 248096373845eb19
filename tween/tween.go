package tween

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"time"

	"github.com/brio-anim/brio/internal/num"
)

// Lerp interpolates linearly: from at progress 0 and to at 1, exactly, and
// beyond them outside that range. An end that is not finite is replaced by the
// other, and a result that is not finite by to.
func Lerp[T ~float32 | ~float64](from, to T, progress float64) T {
	between := T(float64(from) + (float64(to)-float64(from))*progress)
	if progress != 1 && num.Finite(between) {
		return between
	}
	to = num.Or(to, num.Or(from, 0))
	// The difference of two finite ends can overflow where their blend does not.
	return num.Or(T(float64(from)*(1-progress)+float64(to)*progress), to)
}

// LerpAngle is [Lerp] for angles in radians, taking the shortest way round.
// Its results may differ from to by whole turns, until progress is exactly 1.
func LerpAngle[T ~float32 | ~float64](from, to T, progress float64) T {
	turn := math.Remainder(float64(to)-float64(from), 2*math.Pi)
	if progress == 1 || math.IsNaN(turn) {
		return Lerp(from, to, progress)
	}
	return Lerp(from, from+T(turn), progress)
}

// Float is a tween from one number to another.
type Float[T ~float32 | ~float64] struct {
	From, To T
	Timing
}

// At returns the value after elapsed. The ends are exact. One that is not
// finite is ignored: the value stays at the other.
func (f Float[T]) At(elapsed time.Duration) T { return Lerp(f.From, f.To, f.Progress(elapsed)) }

// Validate names the field and the value that keep the tween from running, if any.
func (f Float[T]) Validate() error { return f.value().Validate() }

// Track returns a clip in which the tween writes to target.
func (f Float[T]) Track(target *T) Clip {
	clip := f.value().Track(target)
	if f.From == f.To { // It is a hold, which a player can sleep through.
		clip.track.stillFor = func(l lookahead) time.Duration { return l.limit }
	}
	return clip
}

func (f Float[T]) value() Value[T] {
	return Value[T]{From: f.From, To: f.To, Timing: f.Timing, Lerp: Lerp[T]}
}

// Value is a tween from one state to another, for any type.
type Value[T any] struct {
	From, To T
	Timing
	// Lerp interpolates, as [LerpAngle], gioanim.LerpPoint and gioanim.LerpColor
	// do. Progress leaves [0, 1] when a curve overshoots. Without a Lerp the
	// tween goes straight to To.
	Lerp func(from, to T, progress float64) T
}

// At returns the state after elapsed. The ends are exactly From and To.
func (v Value[T]) At(elapsed time.Duration) T {
	progress := v.Progress(elapsed)
	switch {
	case progress == 0:
		return v.From
	case progress == 1 || v.Lerp == nil:
		return v.To
	default:
		return v.Lerp(v.From, v.To, progress)
	}
}

// Validate names the field and the value that keep the tween from running, if any.
func (v Value[T]) Validate() error {
	if err := v.Timing.Validate(); err != nil {
		return err
	}
	return inPackage(v.check())
}

func (v Value[T]) check() error {
	switch {
	case v.Lerp == nil:
		return errors.New("Lerp is nil")
	case !allFinite(reflect.ValueOf(v.From)):
		return fmt.Errorf("From is %v; it must be finite", v.From)
	case !allFinite(reflect.ValueOf(v.To)):
		return fmt.Errorf("To is %v; it must be finite", v.To)
	}
	return v.Timing.check()
}

// Track returns a clip in which the tween writes to target. A tween without a
// Duration sets the target at once.
func (v Value[T]) Track(target *T) Clip {
	return newTrack(target, v, max(0, v.Delay), v.End(), v.check())
}

// allFinite looks for NaN and infinity in a value of the user's type. It runs
// when animations are built, never in a frame.
func allFinite(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return num.Finite(v.Float())
	case reflect.Struct:
		for i := range v.NumField() {
			if !allFinite(v.Field(i)) {
				return false
			}
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			if !allFinite(v.Index(i)) {
				return false
			}
		}
	default:
	}
	return true
}
