package tween

import (
	"sort"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/tween/ease"
)

// look asks how long nothing changes, going one way from a time. The answer is
// at most limit, beyond which the asker has other reasons to wake.
type look struct {
	at        time.Duration
	backwards bool
	limit     time.Duration
}

// since makes the look's time relative to origin.
func (l look) since(origin time.Duration) look {
	l.at = nanos.Sub(l.at, origin)
	return l
}

// within stops the look at the ends of a span. Those may be nanos.Min and Never, for no end.
func (l look) within(begin, end time.Duration) look {
	switch {
	case l.backwards && begin != nanos.Min:
		l.limit = min(l.limit, nanos.Sub(l.at, begin))
	case !l.backwards && end != Never:
		l.limit = min(l.limit, nanos.Sub(end, l.at))
	}
	return l
}

const (
	// sampleGap is well under a frame of any display.
	sampleGap = time.Millisecond
	// sampleReach bounds the cost of one look, at the price of a wake-up that often.
	sampleReach = 10 * time.Second
)

// flatFor returns how long a curve, stretched to the given length, keeps its
// value. A curve is opaque, so it is sampled. A change within the first gap counts as motion.
func flatFor(curve ease.Func, length time.Duration, l look) time.Duration {
	if curve == nil {
		return 0
	}
	limit := min(l.within(0, length).limit, sampleReach)
	present := eased(curve, l.at, length)
	differs := func(wait time.Duration) bool {
		return eased(curve, l.at+wait*sign(l.backwards), length) != present
	}
	for same := time.Duration(0); same < limit; same += sampleGap {
		gap := min(sampleGap, limit-same)
		if !differs(same + gap) {
			continue
		}
		if same == 0 {
			return 0
		}
		// Find the very nanosecond, so that the frame is neither late nor wasted.
		edge := sort.Search(int(gap), func(ns int) bool { return differs(same + time.Duration(ns)) })
		return same + time.Duration(edge)
	}
	return limit
}
