package gioanim

import (
	"slices"

	"gioui.org/layout"
)

// Glides keeps a [Glide] for each key that is being laid out, such as the ID of
// a photo in a list and on its detail page. It drops the others, so it does not
// grow with the keys that it has seen.
type Glides[K comparable] struct {
	byKey map[K]*Glide
	live  []keyedGlide[K]
	// spare holds dropped Glides, so that scrolling allocates none.
	spare []*Glide
	// swept is the scene's layout in which unused keys were last dropped.
	swept uint64
}

type keyedGlide[K comparable] struct {
	key   K
	glide *Glide
}

// Layout is [Glide.Layout] for the Glide of a key.
func (s *Glides[K]) Layout(gtx layout.Context, key K, m Motion, w layout.Widget) layout.Dimensions {
	r, again := regionOf(&gtx), key
	if r == nil || key != again { // No map can find a NaN, or delete it.
		return w(gtx)
	}
	if layouts := r.scene.glides.layouts; s.swept != layouts {
		s.swept = layouts
		s.sweep()
	}
	g := s.byKey[key]
	if g == nil {
		g = s.add(key)
	}
	return g.Layout(gtx, m, w)
}

// Moving reports whether any of the Glides has yet to arrive.
func (s *Glides[K]) Moving() bool {
	return slices.ContainsFunc(s.live, func(k keyedGlide[K]) bool { return k.glide.Moving() })
}

// sweep drops the Glides that were not in the last layout, which have forgotten their places anyway.
func (s *Glides[K]) sweep() {
	s.live = slices.DeleteFunc(s.live, func(k keyedGlide[K]) bool {
		if k.glide.reached+1 >= k.glide.scene.glides.layouts {
			return false
		}
		delete(s.byKey, k.key)
		*k.glide = Glide{}
		s.spare = append(s.spare, k.glide)
		return true
	})
	s.spare = slices.Delete(s.spare, min(len(s.spare), len(s.live)+1), len(s.spare))
}

func (s *Glides[K]) add(key K) *Glide {
	if s.byKey == nil {
		s.byKey = make(map[K]*Glide)
	}
	var g *Glide
	if last := len(s.spare) - 1; last >= 0 {
		g = s.spare[last]
		s.spare = slices.Delete(s.spare, last, last+1)
	} else {
		g = new(Glide)
	}
	s.byKey[key], s.live = g, append(s.live, keyedGlide[K]{key, g})
	return g
}
