package spring

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

const (
	trackedSamples = 20
	trackedSpan    = 100 * time.Millisecond
	// sampleSpacing thins out fast mice, whose last 20 samples would cover too
	// short a time to average out the rounding of times and pixels.
	sampleSpacing = 4 * time.Millisecond
	// pauseGap is the silence after which a pointer counts as having stopped.
	pauseGap = 40 * time.Millisecond
)

// Tracker estimates a pointer's velocity along one axis, by least squares on up
// to 20 samples of the last 100 ms. Times may have any base, as long as it is
// the same for all. Assign the zero Tracker to start a new gesture.
type Tracker struct {
	samples       [trackedSamples]sample
	newest, count int
}

type sample struct {
	at  time.Duration
	pos float64
	// shared is set if an earlier position had the same time.
	shared bool
}

// Add records a position. One at the same time as the last replaces it, since
// pointer times are often whole milliseconds. A gap of over 40 ms, or a time
// that goes backwards, ends the history. A position that is not finite is ignored.
func (t *Tracker) Add(at time.Duration, pos float64) {
	if !num.Finite(pos) {
		return
	}
	gap := nanos.Sub(at, t.samples[t.newest].at)
	if gap < 0 || gap > pauseGap {
		t.count = 0
	}
	crowded := t.count > 1 && t.back(0).at-t.back(1).at < sampleSpacing
	if t.count == 0 || gap != 0 && !crowded {
		t.newest = (t.newest + 1) % trackedSamples
		t.count = min(t.count+1, trackedSamples)
	}
	t.samples[t.newest] = sample{at, pos, t.count > 0 && gap == 0}
}

// Velocity returns the velocity at the newest sample, in units per second, for
// a release at the given time. It is zero with fewer than two samples, and
// when the pointer has been still for over 40 ms.
func (t *Tracker) Velocity(at time.Duration) float64 {
	last := t.samples[t.newest]
	if t.count < 2 || nanos.Sub(at, last.at) > pauseGap {
		return 0
	}
	// Sums of the powers of time, alone and times position, about the newest sample.
	var n, t1, t2, t3, t4, p0, p1, p2 float64
	for age := range t.count {
		s := t.back(age)
		if last.at-s.at > trackedSpan {
			break
		}
		dt, dp := (s.at - last.at).Seconds(), s.pos-last.pos
		n, t1, t2, t3, t4 = n+1, t1+dt, t2+dt*dt, t3+dt*dt*dt, t4+dt*dt*dt*dt
		p0, p1, p2 = p0+dp, p1+dp*dt, p2+dp*dt*dt
	}
	tt, tq, qq := t2-t1*t1/n, t3-t1*t2/n, t4-t2*t2/n
	tp, qp := p1-t1*p0/n, p2-t2*p0/n
	line := num.Or(tp/tt, 0)

	// A parabola follows a flick that speeds up. With few samples, or samples
	// bunched at two moments, it would amplify the rounding of their times.
	det := tt*qq - tq*tq
	if n < 4 || det < 1e-2*tt*qq || t.coarse(int(n)) {
		return line
	}
	slope := num.Or((tp*qq-qp*tq)/det, line)
	// After a sudden stop the parabola turns back although the pointer did not.
	if slope*line < 0 && slope*(last.pos-t.back(1).pos) <= 0 {
		return 0
	}
	return slope
}

// coarse reports whether the newest samples' times come from a clock that ticks as slowly
// as they arrive. Some then share a tick, or skip one of Windows' ticks of 15.6 ms.
func (t *Tracker) coarse(samples int) bool {
	const ms = time.Millisecond
	shortest, shared, skipped := trackedSpan, false, false
	for age := range samples - 1 {
		gap := t.back(age).at - t.back(age+1).at
		shortest, shared, skipped = min(shortest, gap), shared || t.back(age).shared, skipped || gap >= 31*ms && gap <= 32*ms
	}
	return shortest >= 10*ms && shared || shortest >= 15*ms && shortest <= 16*ms && skipped
}

func (t *Tracker) back(age int) sample {
	return t.samples[(t.newest-age+trackedSamples)%trackedSamples]
}
