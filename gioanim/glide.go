package gioanim

import (
	"fmt"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Glide takes a widget smoothly to wherever layout puts it, in any container,
// and to whatever size. Input follows what is drawn. It needs a [Scene]: without
// one, or with reduced motion, it is just the widget.
//
// Laid out in two pages of a [Switch], or in a page and a [Presence], it is a
// shared element: it flies between the two, above both, and cross-fades. While
// both are shown, the one shown last has it, and the other keeps an empty place.
//
// A resized window, a scroll and a layout that is itself animating are followed,
// a frame or two late. Long steps at under 40 frames a second look like jumps, and
// are smoothed. A Glide that is left out of a frame forgets where it was.
type Glide struct{ glide glide.Glide }

// Layout lays out w, and returns the dimensions that it has at rest, so that what
// lies around it takes its new place at once, or glides there too.
//
// While the size changes, w gets exact constraints on each axis that changes, and is
// clipped if it is larger. Unless the Glide's own constraints are exact, w is first laid
// out at its own size. Both layouts have its input, and only the second is drawn.
func (g *Glide) Layout(gtx layout.Context, m Motion, w layout.Widget) layout.Dimensions {
	return g.glide.Layout(gtx, m.plan, w)
}

// Moving reports whether the widget has yet to arrive, as of the latest frame.
// A change of place is known only once the scene's content has been laid out.
func (g *Glide) Moving() bool { return g.glide.Moving() }

// Glides keeps a [Glide] for each key that is being laid out, such as the ID of
// a photo in a list and on its detail page. It drops the others, so it does not
// grow with the keys that it has seen.
type Glides[K comparable] struct{ keyed glide.Keyed[K] }

// Layout is [Glide.Layout] for the Glide of a key.
func (s *Glides[K]) Layout(gtx layout.Context, key K, m Motion, w layout.Widget) layout.Dimensions {
	return s.keyed.Layout(gtx, key, m.plan, w)
}

// Moving reports whether any of the Glides has yet to arrive.
func (s *Glides[K]) Moving() bool { return s.keyed.Moving() }

// Anchor lays out w, and makes each [Glide] in it ignore the movement of w as a whole.
// Put it around the content of a container of your own that scrolls or drags, or the
// rows of a plain layout.List that the program scrolls. This package's containers are anchors already.
//
// With no Glide inside, it costs next to nothing.
func Anchor(gtx layout.Context, w layout.Widget) layout.Dimensions {
	return glide.Anchor(gtx, nil, 0, w)
}

// Region confines the work of Glides to a part of the page. Without one, a [Scene]
// searches all that its content draws for them in every frame. With one, it searches only the Region's.
//
// It is an [Anchor] too. A Glide cannot fly into or out of it, so for shared
// elements put it around the [Switch].
type Region struct{ region glide.Region }

// Layout lays out w, once.
func (r *Region) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	return r.region.Layout(gtx, w)
}

// CheckGlides reports why Glides cannot work with the version of Gio that the program was
// built with, or nil if they can. They rely on two things that Gio does but does not promise,
// which are tried once, at first use. If that fails, every Glide is just its widget.
func CheckGlides() error {
	if err := probe.Check(); err != nil {
		return fmt.Errorf("gioanim: Glides are off: %w", err)
	}
	return nil
}
