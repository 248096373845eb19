package engine

import "slices"

// Store keeps a value for each key that is in use, and drops the others.
type Store[K comparable, V any] struct {
	byKey map[K]*stored[K, V]
	live  []*stored[K, V]
	// spare holds dropped values, so that scrolling allocates none.
	spare []*stored[K, V]
	// swept is the frame in which unused keys were last dropped.
	swept uint64
}

type stored[K comparable, V any] struct {
	value V
	key   K
	// used is the latest frame that has asked for it.
	used uint64
}

// Get returns a key's value in a frame. It is new and zero unless that frame or the one before has asked for it.
func (s *Store[K, V]) Get(key K, frame uint64) *V {
	if s.swept != frame {
		s.sweep(frame)
	}
	e := s.byKey[key]
	if e == nil {
		e = s.add(key)
	}
	e.used = frame
	return &e.value
}

// Any reports whether one of the values passes a test.
func (s *Store[K, V]) Any(test func(*V) bool) bool {
	return slices.ContainsFunc(s.live, func(e *stored[K, V]) bool { return test(&e.value) })
}

func (s *Store[K, V]) sweep(frame uint64) {
	s.swept = frame
	s.live = slices.DeleteFunc(s.live, func(e *stored[K, V]) bool {
		if e.used+1 == frame {
			return false
		}
		delete(s.byKey, e.key)
		*e = stored[K, V]{}
		s.spare = append(s.spare, e)
		return true
	})
	s.spare = slices.Delete(s.spare, min(len(s.spare), len(s.live)+1), len(s.spare))
}

func (s *Store[K, V]) add(key K) (e *stored[K, V]) {
	if last := len(s.spare) - 1; last >= 0 {
		e = s.spare[last]
		s.spare = slices.Delete(s.spare, last, last+1)
	} else {
		e = new(stored[K, V])
	}
	if s.byKey == nil {
		s.byKey = make(map[K]*stored[K, V])
	}
	if e.key = key; e.key == key { // No map can find a NaN, or delete it.
		s.byKey[key] = e
	}
	s.live = append(s.live, e)
	return e
}
