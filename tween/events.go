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
	from bookmark
	to   time.Duration
	done bool
}

// firstIn returns the run's first marker among those that the finder knows.
func (r *run) firstIn(markers *markerFinder) (marker, bool) {
	m, found := markers.first(r.from)
	return m, found && !beyond(m.at, r.to, r.from.backwards)
}

// leadsInto reports whether next carries on where r ends.
func (r *run) leadsInto(next run) bool {
	backwards := r.from.backwards
	return !r.done && next.from == bookmark{at: r.to + sign(backwards), backwards: backwards}
}

// eventQueue holds stretches instead of events, so that recording a frame costs
// the same however many markers it crossed.
type eventQueue struct {
	runs  [maxRuns]run
	count int
}

func (q *eventQueue) push(a *arrangement, r run) {
	if q.count > 0 && q.runs[q.count-1].leadsInto(r) {
		last := &q.runs[q.count-1]
		last.to, last.done = r.to, r.done
		return
	}
	_, marked := r.firstIn(&a.markers)
	if !marked && !r.done {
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

func (q *eventQueue) pop(a *arrangement) (Event, bool) {
	for q.count > 0 {
		r := q.runs[0]
		m, marked := r.firstIn(&a.markers)
		if marked {
			q.runs[0].from = r.from.after(m)
			return Event{Marker: m.name, At: m.at}, true
		}
		q.dropOldest()
		if r.done {
			return Event{Done: true, At: r.to}, true
		}
	}
	return Event{}, false
}

// takeBack withdraws the waiting events beyond a marker that was just popped,
// if they are all on the way from it to the player. It reports whether they were.
func (q *eventQueue) takeBack(mark, player time.Duration) bool {
	r := &q.runs[0]
	if q.count != 1 || r.from.at != mark || r.to != player {
		return false
	}
	r.to, r.done = mark, false
	return true
}

// freshEvents is the events that a program has polled since its player last
// played on, which are those that it may be acting upon.
type freshEvents struct {
	some             bool
	earliest, latest time.Duration
	last             Event
	// player is where the player was when the last was polled.
	player time.Duration
}

func (f *freshEvents) add(e Event, player time.Duration) {
	if !f.some {
		f.earliest, f.latest = e.At, e.At
	}
	f.earliest = min(f.earliest, e.At)
	f.latest = max(f.latest, e.At)
	f.some, f.last, f.player = true, e, player
}
