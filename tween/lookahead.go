package tween

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/tween/ease"
)

// lookahead asks how long nothing changes, going forwards or backwards from a
// time. The answer is at most limit.
type lookahead struct {
	at        time.Duration
	backwards bool
	limit     time.Duration
}

// since makes the time relative to origin.
func (l lookahead) since(origin time.Duration) lookahead {
	l.at = nanos.Sub(l.at, origin)
	return l
}

// within lowers the limit to the ends of a span. Those may be nanos.Min and Never, for no end.
func (l lookahead) within(begin, end time.Duration) lookahead {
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
	// sampleReach bounds the cost of one lookahead, at the price of a wake-up that often.
	sampleReach = 10 * time.Second
)

// flatFor returns how long a curve, stretched to the given length, keeps its
// value. A curve is opaque, so it is sampled. A change within the first gap counts as motion.
func flatFor(curve ease.Func, length time.Duration, l lookahead) time.Duration {
	if curve == nil {
		return 0
	}
	limit := min(l.within(0, length).limit, sampleReach)
	if limit <= 0 {
		return limit
	}
	present := eased(curve, l.at, length)
	return nanos.LookAhead(min(sampleGap, limit), limit, sampleGap, func(wait time.Duration) bool {
		return eased(curve, l.at+wait*sign(l.backwards), length) != present
	})
}
