package tween

import "time"

// Event is something that a [Player] has passed: a marker, or the end.
type Event struct {
	// Marker is the name of the marker. It is empty when Done is set.
	Marker string
	// Done is set when the player has reached the end it was playing toward.
	Done bool
	// At is the event's elapsed time on the timeline.
	At time.Duration
}

// maxRuns bounds the memory of a player whose events nobody polls.
const maxRuns = 16

// run is a stretch of the timeline, ends included, that was played in one
// direction and has events still to report.
type run struct {
	from, to  time.Duration
	backwards bool
	done      bool
	// reported counts the markers at from that were reported already.
	reported int
}

func (r *run) step() time.Duration {
	if r.backwards {
		return -1
	}
	return 1
}

// trim moves the start of the run to its next marker, and reports whether it has one.
func (r *run) trim(s *score) bool {
	at, ok := s.nextMarker(r.from, r.backwards)
	if !ok || at != r.to && (at > r.to) != r.backwards {
		return false
	}
	if at != r.from {
		r.from, r.reported = at, 0
	}
	return true
}

// eventQueue holds stretches instead of events, so that recording a frame costs
// the same however many markers it crossed.
type eventQueue struct {
	runs  [maxRuns]run
	count int
}

func (q *eventQueue) push(s *score, r run) {
	if q.count > 0 {
		if last := &q.runs[q.count-1]; !last.done && last.backwards == r.backwards && last.to+r.step() == r.from {
			last.to, last.done = r.to, r.done
			return
		}
	}
	if !r.trim(s) && !r.done {
		return
	}
	if q.count == maxRuns {
		q.dropOldest()
	}
	q.runs[q.count] = r
	q.count++
}

func (q *eventQueue) dropOldest() {
	q.count = copy(q.runs[:], q.runs[1:q.count])
}

func (q *eventQueue) pop(s *score) (Event, bool) {
	for ; q.count > 0; q.dropOldest() {
		r := &q.runs[0]
		for r.trim(s) {
			skip := r.reported
			if name, ok := s.markerAt(r.from, r.backwards, &skip); ok {
				r.reported++
				return Event{Marker: name, At: r.from}, true
			}
			if r.from == r.to {
				break
			}
			r.from, r.reported = r.from+r.step(), 0
		}
		if r.done {
			end := Event{Done: true, At: r.to}
			q.dropOldest()
			return end, true
		}
	}
	return Event{}, false
}
