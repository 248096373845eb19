package gioanim

// gone is the index of a row that is not in the slice.
const gone = -1

// keyed is the identity of a row: its key, and its index now and a frame ago.
type keyed[K comparable] struct {
	key        K
	index, was int
}

// occurrence tells items with the same key apart.
type occurrence[K comparable] struct {
	key K
	nth int
}

// keyIndex follows rows across edits. Its maps hold only the keys on screen, so
// an edit costs a few small look-ups for each item, and no allocation.
type keyIndex[K comparable] struct {
	current, previous []K
	counts            map[K]int
	wanted            map[occurrence[K]]*keyed[K]
}

func (x *keyIndex[K]) read(n int, keyAt func(int) K) {
	clear(x.current)
	if x.current = x.current[:0]; cap(x.current) < n || cap(x.current) > 4*n+1024 {
		x.current = make([]K, 0, n+n/4)
	}
	for i := range n {
		x.current = append(x.current, keyAt(i))
	}
}

// match reads the edited slice, and sets the index of every row.
func (l *List[K, T]) match(n int, keyAt func(int) K) {
	x := &l.keys
	if x.counts == nil {
		x.counts, x.wanted = make(map[K]int), make(map[occurrence[K]]*keyed[K])
	}
	x.current, x.previous = x.previous, x.current
	x.read(n, keyAt)

	leavers := 0
	for _, r := range l.rows {
		x.counts[r.key] = 0
		if r.index == gone {
			leavers++
		}
	}
	present := l.rows[leavers:]
	for i, key := range x.previous {
		nth, onScreen := x.counts[key]
		if len(present) > 0 && present[0].index == i {
			x.wanted[occurrence[K]{key, nth}], present = &present[0].keyed, present[1:]
		}
		if onScreen {
			x.counts[key]++
		}
	}
	// A leaver comes back if its key gains an occurrence.
	for _, r := range l.rows[:leavers] {
		x.wanted[occurrence[K]{r.key, x.counts[r.key]}] = &r.keyed
		x.counts[r.key]++
	}

	for _, r := range l.rows {
		x.counts[r.key], r.index = 0, gone
	}
	for i, key := range x.current {
		if nth, onScreen := x.counts[key]; onScreen {
			if r := x.wanted[occurrence[K]{key, nth}]; r != nil {
				r.index = i
			}
			x.counts[key]++
		}
	}
	clear(x.counts)
	clear(x.wanted)
}

// traceArrivals finds where the new rows of an edit were before it, if anywhere.
func (l *List[K, T]) traceArrivals(arrivals []*row[K, T]) {
	x := &l.keys
	for i, r := range arrivals {
		x.counts[r.key] = i
	}
	for was := 0; was < len(x.previous) && len(x.counts) > 0; was++ {
		if i, ok := x.counts[x.previous[was]]; ok && (was < l.window.first || was >= l.window.end) {
			arrivals[i].was = was
			delete(x.counts, x.previous[was])
		}
	}
	clear(x.counts)
}

// editEnd returns the index from which the slice is as it was before the edit.
func (x *keyIndex[K]) editEnd() int {
	now, before := len(x.current), len(x.previous)
	for now > 0 && before > 0 && x.current[now-1] == x.previous[before-1] {
		now, before = now-1, before-1
	}
	return now
}
