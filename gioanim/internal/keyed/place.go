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
	guide := s.guide(seen[top:], from+top)
	if guide == nil {
		return first, offset
	}
	return guide.Index, closing - guide.Place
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
		if above := start - 1; i == 0 && above >= 0 && s.Rows[above].was == r.was-1 && s.Rows[above].Index == r.Index-1 {
			allowed += len(seen)
		}
		if block.Index-r.Index <= allowed {
			return r
		}
	}
	return block
}
