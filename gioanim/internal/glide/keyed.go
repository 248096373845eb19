package glide

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Keyed keeps a Glide for each key that is being laid out.
type Keyed[K comparable] struct {
	byKey map[K]*Glide
	live  []keyedGlide[K]
	// spare holds dropped Glides, so that scrolling allocates none.
	spare []*Glide
	// swept is the scene's frame in which unused keys were last dropped.
	swept uint64
}

type keyedGlide[K comparable] struct {
	key   K
	glide *Glide
}

// Layout is [Glide.Layout] for the Glide of a key.
func (s *Keyed[K]) Layout(gtx layout.Context, key K, m engine.Motion, w layout.Widget) layout.Dimensions {
	r, again := RegionOf(&gtx), key
	if r == nil || !r.scene.supported() || key != again { // No map can find a NaN, or delete it.
		return w(gtx)
	}
	if frame := r.scene.clock.Frame(); s.swept != frame {
		s.swept = frame
		s.sweep()
	}
	g := s.byKey[key]
	if g == nil {
		g = s.add(key)
	}
	return g.Layout(gtx, m, w)
}

// Moving reports whether any of the Glides has yet to arrive.
func (s *Keyed[K]) Moving() bool {
	return slices.ContainsFunc(s.live, func(k keyedGlide[K]) bool { return k.glide.Moving() })
}

// sweep drops the Glides that were not in the last frame, which have forgotten their places anyway.
func (s *Keyed[K]) sweep() {
	s.live = slices.DeleteFunc(s.live, func(k keyedGlide[K]) bool {
		if k.glide.reached+1 >= k.glide.scene.clock.Frame() {
			return false
		}
		delete(s.byKey, k.key)
		*k.glide = Glide{}
		s.spare = append(s.spare, k.glide)
		return true
	})
	s.spare = slices.Delete(s.spare, min(len(s.spare), len(s.live)+1), len(s.spare))
}

func (s *Keyed[K]) add(key K) *Glide {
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
