package grip

import (
	"math"
	"time"

	"gioui.org/layout"
)

// A burst is the events of one turn of a wheel, or of one swipe on a touchpad with its
// momentum. Gio says neither where one begins or ends, nor which way it is meant to go.

const (
	// TouchpadGap tells a touchpad, which reports more often than this, from a wheel. Gio does not.
	TouchpadGap = 35 * time.Millisecond
	// burstGap is the silence that ends a burst.
	burstGap = 100 * time.Millisecond
	// memory is how long it takes for a distance to count for only a third.
	memory = 200 * time.Millisecond
	// moment is memory for telling what came in the same event.
	moment = 10 * time.Millisecond
	// drift is how many times further a swipe goes along its own axis than across it, at least.
	drift = 3
	// tailDrift is the same for recent distances, which still tell the way when a swipe's momentum has all but died.
	tailDrift = 24
	// notch, in pixels, is a first event that can only be meant. On X11 a wheel's notch is 10.
	notch = 4
	// intent, in dp, is a recent distance that is more than a finger's drift.
	intent = 24
	// coastEvents is how long deltas must have died away before a rise is a new swipe.
	coastEvents = 8
)

func fade(distance float64, by, memory time.Duration) float64 {
	return distance * math.Exp(-max(0, by.Seconds())/memory.Seconds())
}

// bearing is how far the wheel has lately gone along each axis, in all the widgets that share gestures.
type bearing struct {
	lately, justNow [2]float64
	at              time.Time
}

func (b *bearing) add(gtx *layout.Context, axis int, distance float64) {
	since := gtx.Now.Sub(b.at)
	if since > burstGap {
		*b = bearing{}
	}
	for i := range b.lately {
		b.lately[i], b.justNow[i] = fade(b.lately[i], since, memory), fade(b.justNow[i], since, moment)
	}
	b.at, b.lately[axis], b.justNow[axis] = gtx.Now, b.lately[axis]+math.Abs(distance), b.justNow[axis]+math.Abs(distance)
}

// Drifts reports whether the latest turn along an axis is only the drift of a swipe across it.
func (n *Node) Drifts(axis int) bool {
	if n.reader == nil {
		return false
	}
	b := &n.reader.bearing
	return b.justNow[1-axis] > drift*b.justNow[axis] || b.lately[1-axis] > tailDrift*b.lately[axis]
}

// Leads reports whether the wheel has lately gone further along an axis than across it.
func (n *Node) Leads(axis int) bool {
	return n.reader == nil || n.reader.bearing.lately[axis] >= n.reader.bearing.lately[1-axis]
}

// Bursts counts the bursts in a widget's turns.
type Bursts struct {
	// way is the sign of the present burst, and recent how far it has lately gone.
	way, recent float64
	// peak is its largest event, and low the least of the since that have followed.
	peak, low float64
	since     int
	// rising is set if the last event was well over low.
	rising  bool
	counted bool
}

// Add takes a turn. It returns the sign of a burst that has just become certain, or zero.
func (b *Bursts) Add(t Turn, pixelsPerDp float64) (way float64) {
	size, way := math.Abs(t.Distance), math.Copysign(1, t.Distance)
	// One large event may be two that came together, so it takes a second.
	rises := b.since >= coastEvents && b.low <= b.peak/3 && size > 1.5*b.low+2*pixelsPerDp
	if way != b.way || t.Gap > burstGap || rises && b.rising {
		*b, rises = Bursts{way: way}, false
	}
	b.recent, b.rising = fade(b.recent, t.Gap, memory)+size, rises
	b.low, b.since = min(b.low, size), b.since+1
	if size > b.peak && !rises {
		b.peak, b.low, b.since = size, size, 0
	}
	if b.counted || b.recent < intent*pixelsPerDp && (t.Gap <= burstGap || size < notch) {
		return 0
	}
	b.counted = true
	return way
}

// Doubt takes back the latest count, so that the burst may yet become certain.
func (b *Bursts) Doubt() { b.counted = false }
