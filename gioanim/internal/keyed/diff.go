package keyed

import (
	"slices"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Gone is the index of a row that is not in the list.
const Gone = -1

// occurrence tells items with the same key apart.
type occurrence[K comparable] struct {
	key K
	nth int
}

// keys are every item's key, after the last edit and during one before it too.
// The maps hold only the keys on screen, so an edit allocates nothing.
type keys[K comparable] struct {
	current, previous []K
	// unchanged is how many items at the start the edit has left alone.
	unchanged int
	// stale is set once an edit that was made off screen has come into view.
	stale  bool
	counts map[K]int
	// wanted gives the place in Set.Rows of the row that an occurrence is.
	wanted map[occurrence[K]]int
	// backups are the snapshots that have yet to copy the keys, which few of them ever need to.
	backups []*backup[K]
}

// backup is the keys as they were when a snapshot was taken, once filled is set.
type backup[K comparable] struct {
	keys   []K
	filled bool
}

// willChange fills the backups.
func (x *keys[K]) willChange() {
	for _, b := range x.backups {
		b.keys, b.filled = append(b.keys[:0], x.current...), true
	}
	x.backups = x.backups[:0]
}

// correct notes the key that an item has turned out to have. The rest must wait for
// the next layout, since a row may have edited the slice in this one.
func (x *keys[K]) correct(index int, key K) {
	if engine.SameKey(key, x.current[index]) {
		return
	}
	x.willChange()
	// A key that was left in two places would be taken for two items.
	if was := slices.Index(x.current, key); was >= 0 {
		x.current[was] = x.current[index]
	}
	x.current[index], x.stale = key, true
}

func (s *Set[K, T]) read(n int, keyAt func(int) K) {
	x := &s.keys
	x.willChange()
	clear(x.current)
	if cap(x.current) < n || cap(x.current) > 4*n+1024 {
		x.current = make([]K, n, n+n/4)
	}
	x.current, x.stale = x.current[:n], false
	for i := range x.current {
		x.current[i] = keyAt(i)
	}
}

// Edited reports whether the list's length, or any key on screen, has changed.
func (s *Set[K, T]) Edited(n int, keyAt func(int) K) bool {
	if n != len(s.keys.current) {
		return true
	}
	for _, r := range s.Rows {
		if r.Index != Gone && !engine.SameKey(keyAt(r.Index), r.Key) {
			return true
		}
	}
	return false
}

// Match reads the edited list, and sets the Index of every row. It returns how
// many items at the start are as they were. Of items with the same key, the nth
// before the edit is the nth after it.
func (s *Set[K, T]) Match(n int, keyAt func(int) K) (unchanged int) {
	x := &s.keys
	if x.counts == nil {
		x.counts, x.wanted = make(map[K]int), make(map[occurrence[K]]int)
	}
	x.willChange()
	x.current, x.previous = x.previous, x.current
	s.read(n, keyAt)
	for limit := min(n, len(x.previous)); unchanged < limit && x.current[unchanged] == x.previous[unchanged]; {
		unchanged++
	}
	x.unchanged = unchanged

	s.noteOccurrences()
	for key := range x.counts {
		x.counts[key] = 0
	}
	for i := unchanged; i < n && len(x.wanted) > 0; i++ {
		key := x.current[i]
		nth, onScreen := x.counts[key]
		if !onScreen {
			continue
		}
		x.counts[key]++
		if row, ok := x.wanted[occurrence[K]{key, nth}]; ok {
			s.Rows[row].Index = i
			delete(x.wanted, occurrence[K]{key, nth})
		}
	}
	clear(x.counts)
	clear(x.wanted)
	return unchanged
}

// noteOccurrences finds which occurrence of its key each row past the unchanged
// items was, and takes its index away.
func (s *Set[K, T]) noteOccurrences() {
	x := &s.keys
	leavers := 0
	for _, r := range s.Rows {
		if r.Index == Gone {
			leavers++
		}
		if r.Index == Gone || r.Index >= x.unchanged {
			x.counts[r.Key] = 0
		}
	}
	next := leavers
	for next < len(s.Rows) && s.Rows[next].Index < x.unchanged {
		next++
	}
	for i := x.unchanged; i < len(x.previous) && (next < len(s.Rows) || leavers > 0); i++ {
		key := x.previous[i]
		nth, onScreen := x.counts[key]
		if onScreen {
			x.counts[key]++
		}
		if next < len(s.Rows) && s.Rows[next].Index == i {
			x.wanted[occurrence[K]{key, nth}], s.Rows[next].Index = next, Gone
			next++
		}
	}
	// A leaver comes back if its key gains an occurrence.
	for i, r := range s.Rows[:leavers] {
		x.wanted[occurrence[K]{r.Key, x.counts[r.Key]}] = i
		x.counts[r.Key]++
	}
}

// traceArrivals finds where the rows that an edit has brought into view were before it, if anywhere.
func (s *Set[K, T]) traceArrivals(arrivals []*Row[K, T]) {
	x := &s.keys
	outside := func(was int) bool { return was < s.window.first || was >= s.window.end }
	for i, r := range arrivals {
		switch {
		case r.Index >= x.unchanged:
			x.counts[r.Key] = i
		case outside(r.Index):
			r.was = r.Index
		}
	}
	for was := x.unchanged; was < len(x.previous) && len(x.counts) > 0; was++ {
		if i, ok := x.counts[x.previous[was]]; ok && outside(was) {
			arrivals[i].was = was
			delete(x.counts, x.previous[was])
		}
	}
	clear(x.counts)
}

// editEnd returns the index from which the list is as it was before the edit.
func (x *keys[K]) editEnd() int {
	now, before := len(x.current), len(x.previous)
	for now > 0 && before > 0 && x.current[now-1] == x.previous[before-1] {
		now, before = now-1, before-1
	}
	return now
}

// endEdit lets go of the old keys, which may point at a lot.
func (x *keys[K]) endEdit() {
	clear(x.previous)
	x.previous, x.unchanged = x.previous[:0], len(x.current)
	if cap(x.previous) > 4*len(x.current)+1024 {
		x.previous = nil
	}
}
