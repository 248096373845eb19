package tween

import (
	"sync"
	"time"
)

// bookmark is a place among markers: a time, less the first few markers at that time.
type bookmark struct {
	at        time.Duration
	backwards bool
	passed    int
}

// after returns the place just beyond m, which is the first marker from b.
func (b bookmark) after(m marker) bookmark {
	if m.at != b.at {
		b.at, b.passed = m.at, 0
	}
	b.passed++
	return b
}

// markerFinder answers questions about a timeline's markers. An answer depends
// on the question alone. But seeking visits every loop, so the finder leaves
// its cursor where it is: the next question is mostly about the same marker or
// the one after.
type markerFinder struct {
	// mutex lets players on different goroutines share a timeline.
	mutex sync.Mutex
	set   *markerSet
	// If placed is set, the cursor is on the first marker from last.
	last   bookmark
	placed bool
}

// first returns the first marker from a place.
func (f *markerFinder) first(from bookmark) (marker, bool) {
	if f.set.size() == 0 {
		return marker{}, false
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !f.placed || !f.moveOn(from) {
		f.set.seek(from.at, from.backwards, nil)
		for range from.passed {
			f.set.next()
		}
	}
	f.last, f.placed = from, true
	return f.set.current()
}

// moveOn brings the cursor to a place without seeking, and reports whether it could.
func (f *markerFinder) moveOn(to bookmark) bool {
	m, found := f.set.current()
	switch {
	case to == f.last:
		return true
	case found && to == f.last.after(m):
		f.set.next()
		return true
	case to.backwards != f.last.backwards || to.passed > 0:
		return false
	}
	overtakes := found && beyond(to.at, m.at, to.backwards)
	return beyond(to.at, f.last.at, to.backwards) && !overtakes
}

// named returns the earliest marker of a name.
func (f *markerFinder) named(name string) (marker, bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.placed = false
	f.set.seek(0, false, &name)
	return f.set.current()
}
