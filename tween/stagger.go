package tween

import (
	"fmt"
	"math/bits"
	"slices"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

// Origin is the item that a [Stagger] starts from: an index, or one of the constants.
type Origin int

// The origins that need no index.
const (
	First  Origin = 0
	Last   Origin = -1
	Center Origin = -2
)

// Stagger spreads the starts of several items, like a wave from an origin.
type Stagger struct {
	// Gap is the time between the starts of neighbours.
	Gap time.Duration
	// Within, if set, is the longest time from the first start to the last. Gap
	// shrinks to fit it; without a Gap, the starts fill it.
	Within time.Duration
	// From is where the wave starts. An index beyond the items means the last.
	From Origin
}

// Delay returns when item i of n starts, for use with gioanim's Motion.After.
// The earliest is zero. An i outside the items counts as the nearest, and a
// Stagger that Validate refuses gives zero.
func (s Stagger) Delay(i, n int) time.Duration {
	if n < 2 || !s.valid() {
		return 0
	}
	last := n - 1
	i = max(0, min(i, last))
	// With an even count, the centre is two items.
	lo, hi := min(int(s.From), last), min(int(s.From), last)
	switch s.From {
	case Last:
		lo, hi = last, last
	case Center:
		lo, hi = last/2, n/2
	default:
	}
	rank, ranks := int64(max(lo-i, i-hi, 0)), int64(max(lo, last-hi))
	if ranks == 0 || s.Within == 0 || s.Gap > 0 && nanos.Times(s.Gap, ranks) <= s.Within {
		return nanos.Times(s.Gap, rank)
	}
	// Within·rank/ranks, through 128 bits since the product may overflow.
	high, low := bits.Mul64(uint64(s.Within), uint64(rank))
	delay, _ := bits.Div64(high, low, uint64(ranks))
	return time.Duration(delay)
}

// Of plays the clips together, each after its delay.
func (s Stagger) Of(clips ...Clip) Clip {
	clips = slices.Clone(clips)
	for i, c := range clips {
		clips[i] = c.After(s.Delay(i, len(clips)))
	}
	return Clip{kind: staggerClip, children: clips, err: s.check()}
}

// Validate names the field and the value that make the Stagger invalid, if any.
func (s Stagger) Validate() error { return inPackage(s.check()) }

func (s Stagger) valid() bool { return s.Gap >= 0 && s.Within >= 0 && s.From >= Center }

func (s Stagger) check() error {
	switch {
	case s.valid():
		return nil
	case s.Gap < 0:
		return fmt.Errorf("Gap is %v; it must not be negative", s.Gap)
	case s.Within < 0:
		return fmt.Errorf("Within is %v; it must not be negative", s.Within)
	}
	return fmt.Errorf("From is %d; it must be an index, Last or Center", s.From)
}
