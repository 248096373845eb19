package keyed

import "slices"

// Hold returns the first index and offset that keep what the user was looking at
// in place across an edit. first and count are the items that were in view. If
// those were shuffled there is nothing to follow, and the position stays.
func (s *Set[K, T]) Hold(first, count, offset int) (newFirst, newOffset int) {
	from := slices.IndexFunc(s.Rows, func(r *Row[K, T]) bool { return r.was >= first })
	if from < 0 {
		return first, offset
	}
	to := from
	for to < len(s.Rows) && s.Rows[to].was < first+count {
		to++
	}
	seen := s.Rows[from:to]
	top := slices.IndexFunc(seen, func(r *Row[K, T]) bool { return r.Index != Gone })
	if top < 0 {
		if to < len(s.Rows) {
			offset = hiddenPart(offset, s.Rows[to].Size)
		}
		return min(first, s.keys.editEnd()), offset
	}
	// Rows that were removed from the top of the view close up.
	closing := 0
	if seen[top].Place != seen[0].Place {
		closing = seen[top].Place + hiddenPart(offset, seen[top].Size)
	}
	if next := s.successor(from, to); next != nil {
		return next.Index, hiddenPart(offset, next.Size)
	}
	guide := s.guide(seen[top:], from+top)
	if guide == nil {
		return first, offset
	}
	return guide.Index, closing - guide.Place
}

// follows reports whether the row at s.Rows[i] is still right after the one that it was after.
func (s *Set[K, T]) follows(i int) bool {
	if i <= 0 || i >= len(s.Rows) {
		return false
	}
	before, r := s.Rows[i-1], s.Rows[i]
	return before.Index != Gone && before.was == r.was-1 && before.Index == r.Index-1
}

// successor returns the row that takes the place of the only one in view, if that has been moved away.
func (s *Set[K, T]) successor(from, to int) *Row[K, T] {
	if to != from+1 || from == 0 || to == len(s.Rows) {
		return nil
	}
	if before, next := s.Rows[from-1], s.Rows[to]; before.Index != Gone && next.Index == before.Index+1 {
		return next
	}
	return nil
}

// hiddenPart returns the offset that a row takes over from a removed one. It must not hide the row.
func hiddenPart(offset, size int) int {
	if offset > size/2 {
		return 0
	}
	return offset
}

// guide picks the row that stays in place: the topmost that has not been moved
// away from the largest block of rows that are still together. seen starts at s.Rows[start].
func (s *Set[K, T]) guide(seen []*Row[K, T], start int) *Row[K, T] {
	var (
		block, run, previous       *Row[K, T]
		longest, length            int
		pairs, neighbours, swapped int
	)
	for _, r := range seen {
		switch {
		case r.Index == Gone:
			continue
		case previous == nil:
			run = r
		case r.Index == previous.Index+1:
			pairs, neighbours, length = pairs+1, neighbours+1, length+1
		default:
			pairs, run, length = pairs+1, r, 0
			if r.Index < previous.Index {
				swapped++
			}
		}
		if length > longest {
			block, longest = run, length
		}
		previous = r
	}
	if block == nil || 2*neighbours < pairs {
		// Of two rows that have parted, the one that has kept its other neighbour has not moved.
		if first, second := s.follows(start), s.follows(start+2); len(seen) == 2 && first != second {
			if first {
				return seen[0]
			}
			return seen[1]
		}
		if swapped > 0 {
			return nil
		}
		return seen[0]
	}

	grown := max(0, len(s.keys.current)-len(s.keys.previous))
	for i, r := range seen {
		if r.Index == Gone || r.Index > block.Index {
			continue
		}
		// A top row still after the one that it followed has not moved, if it is anywhere near.
		allowed := block.was - r.was + grown
		if i == 0 && s.follows(start) {
			allowed += len(seen)
		}
		if block.Index-r.Index <= allowed {
			return r
		}
	}
	return block
}
