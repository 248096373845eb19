package keyed

import "slices"

// snapshot is a view before a layout that may be taken back.
type snapshot[K comparable, T any] struct {
	viewState
	// rows were the set's, and states what they held.
	rows   []*Row[K, T]
	states []Row[K, T]
	window span
	keys   backup[K]
}

// Save implements [engine.State].
func (v *View[K, T]) Save(to *snapshot[K, T]) {
	v.Forget(to)
	to.viewState, to.window, to.rows = v.viewState, v.set.window, append(to.rows, v.set.Rows...)
	for _, r := range v.set.Rows {
		to.states = append(to.states, *r)
	}
	v.set.keys.backups = append(v.set.keys.backups, &to.keys)
}

// Restore implements [engine.State].
func (v *View[K, T]) Restore(from *snapshot[K, T]) {
	s := &v.set
	for _, r := range s.Rows {
		s.free(r)
	}
	for i, r := range from.rows {
		*r = from.states[i]
	}
	s.spare = slices.DeleteFunc(s.spare, func(r *Row[K, T]) bool { return r.serial != 0 })
	v.viewState, s.window, s.Rows = from.viewState, from.window, append(s.Rows[:0], from.rows...)
	if from.keys.filled {
		s.read(len(from.keys.keys), func(i int) K { return from.keys.keys[i] })
	}
}

// Forget implements [engine.State].
func (v *View[K, T]) Forget(old *snapshot[K, T]) {
	clear(old.states)
	clear(old.keys.keys)
	old.rows, old.states, old.keys = old.rows[:0], old.states[:0], backup[K]{keys: old.keys.keys[:0]}
	x := &v.set.keys
	x.backups = slices.DeleteFunc(x.backups, func(b *backup[K]) bool { return b == &old.keys })
}
