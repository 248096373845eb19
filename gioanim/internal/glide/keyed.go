package glide

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Keyed keeps a Glide for each key that is being laid out. The others have forgotten their places anyway.
type Keyed[K comparable] struct{ glides engine.Store[K, Glide] }

// Layout is [Glide.Layout] for the Glide of a key.
func (s *Keyed[K]) Layout(gtx layout.Context, key K, m engine.Motion, w layout.Widget) layout.Dimensions {
	r := RegionOf(&gtx)
	if r == nil || !r.scene.supported() {
		return w(gtx)
	}
	return s.glides.Get(key, r.scene.clock.Frame()).Layout(gtx, m, w)
}

// Moving reports whether any of the Glides has yet to arrive.
func (s *Keyed[K]) Moving() bool { return s.glides.Any((*Glide).Moving) }
