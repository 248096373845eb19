package gioanim

import (
	"image"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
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
// A resized window and a layout that is itself animating are followed at once.
// So is a scroll, if there is an [Anchor] between the list and the Glide. A Glide
// that is left out of a frame forgets where it was.
//
// Gio tells no widget where it is, so in the frame of a change the scene's content
// is laid out a second time, and at most a third, at the same gtx.Now. Read events
// inside the content that acts on them, and count nothing by calls. A [Region]
// confines that to a part of the page.
type Glide struct {
	// before is the state that this layout of the scene began with, and now is what
	// the latest pass has made of it. Each pass starts afresh, so only the last counts.
	before, now glideState
	scene       *shared
	// reached and drawn are the scene's latest layouts with the Glide in them, and on screen.
	reached, drawn uint64
	// first heads the list of its sightings, until they are resolved.
	first *sighting
}

// sighting is one call of Glide.Layout.
type sighting struct {
	glide  *Glide
	motion Motion
	space  int
	mark   probe.Mark
	role   role
	// natural is the widget's own size, and size and offset how it was drawn.
	natural, size image.Point
	offset        f32.Point
	// travel is what a change in size is judged by.
	travel float64
	// content is the recording of a copy that is flying.
	content op.CallOp

	// The rest is known after the replay.
	drawn bool
	next  *sighting
	// at, opacity and live are how a flying copy is to be drawn.
	at      f32.Affine2D
	opacity float32
	live    bool
}

// role is what a sighting does with its widget.
type role uint8

const (
	// A plain widget is drawn as it is, and a placed one on its way to its place and size.
	plain role = iota
	placed
	// A flying one is recorded, for the region to draw above its content.
	flying
	// An absent one only takes up room, since the Glide is elsewhere.
	absent
)

// Layout lays out w, and returns the dimensions that it has at rest, so that what
// lies around it takes its new place at once, or glides there too.
//
// While the size changes, w is called twice: to measure it, in a disabled context,
// and with exact constraints on each axis that changes. It is never stretched;
// if it is larger than those constraints, it is clipped.
func (g *Glide) Layout(gtx layout.Context, m Motion, w layout.Widget) layout.Dimensions {
	r := regionOf(&gtx)
	if r == nil {
		return w(gtx)
	}
	g.reach(&gtx, r.scene)
	// The first pass expects that nothing has changed.
	expected := &g.before
	if r.pass > 0 {
		expected = &g.now
	}
	index := r.sight(g, m)
	s := r.sightings[index] // A copy, since Glides inside add to the slice.
	s.role = expected.role(r, r.spaces[s.space].page)

	var dims layout.Dimensions
	measured := s.role == absent || s.role == flying || s.role == placed && expected.size.Moving()
	if measured {
		_, dims = record(engine.Measuring(gtx), w)
		s.travel = r.scene.glides.lastTravel // A measurement shows the content as of the last frame.
	} else {
		// The frame that ends a change of size has a last step of it.
		lastStep := lengthOf(g.before.shown.Sub(g.before.natural))
		s.content, dims = g.carry(gtx, r, index, s.role, float32(lastStep), w)
		s.travel = r.scene.travel()
	}
	s.natural, s.size = dims.Size, dims.Size
	if s.role == placed || s.role == flying {
		s.size = g.sizeFor(&gtx, r, &s, expected)
	}
	if s.size != s.natural || measured && s.role != absent {
		g.resize(gtx, r, index, &s, w)
	}

	switch s.role {
	case placed:
		s.offset = snapped(expected.place.lag(), s.size != s.natural)
		if s.offset != (f32.Point{}) {
			defer op.Affine(f32.AffineId().Offset(s.offset)).Push(gtx.Ops).Pop()
		}
		s.content.Add(gtx.Ops)
	case plain:
		s.content.Add(gtx.Ops)
	case flying, absent:
	}
	r.sightings[index] = s
	return dims
}

// Moving reports whether the widget has yet to arrive, as of the latest frame.
// A change of place is known only once the scene's content has been laid out.
func (g *Glide) Moving() bool {
	return g.scene != nil && g.drawn >= g.scene.glides.ended && (g.now.flying || g.now.moving())
}

// reach brings the Glide to this layout of the scene.
func (g *Glide) reach(gtx *layout.Context, scene *shared) {
	layouts := scene.glides.layouts
	if g.scene == scene && g.reached == layouts {
		return
	}
	g.now.withdraw(gtx)
	if g.scene != scene || g.drawn+1 != layouts {
		g.now, g.drawn = glideState{}, 0
	}
	// A Glide moves nothing else, so its own movement explains no other's.
	mark := scene.Watch()
	g.now.place.Advance(gtx)
	g.now.size.Advance(gtx)
	scene.Overlook(mark)
	g.before, g.scene, g.reached, scene.glides.used = g.now, scene, layouts, layouts
}

// carry records the widget, as the anchor of the Glides in it.
func (g *Glide) carry(gtx layout.Context, r *region, index int, as role, stretch float32, w layout.Widget) (op.CallOp, layout.Dimensions) {
	own := space{kind: glideSpace, anchor: anchorID{glide: g}, stretch: stretch}
	if as == flying {
		own.carrier = index + 1
	}
	macro := op.Record(gtx.Ops)
	dims, _ := r.within(gtx, own, w)
	return macro.Stop(), dims
}

// sizeFor returns the size to draw a sighting at. Unlike its place, that can be known in the first pass.
func (g *Glide) sizeFor(gtx *layout.Context, r *region, s *sighting, expected *glideState) image.Point {
	switch {
	case expected.lead.on:
		return expected.lead.size(gtx)
	case g.before.region != r, r.pass > 0 && expected.fresh:
		return expected.shown
	case s.natural == g.before.natural && !g.before.lead.on:
		return grown(s.natural, g.before.size.lag())
	}
	trial := g.before
	trial.endLead(gtx, &s.motion)
	trial.resize(gtx, r, s)
	return trial.shown
}

// resize records the widget at the sighting's size.
func (g *Glide) resize(gtx layout.Context, r *region, index int, s *sighting, w layout.Widget) {
	// An axis that does not change is left alone, since a minimum leaks into a Flex's children.
	if s.size.X != s.natural.X {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = s.size.X, s.size.X
	}
	if s.size.Y != s.natural.Y {
		gtx.Constraints.Min.Y, gtx.Constraints.Max.Y = s.size.Y, s.size.Y
	}
	content, dims := g.carry(gtx, r, index, s.role, float32(lengthOf(s.size.Sub(g.before.shown))), w)
	s.content = content
	if s.size != s.natural && (dims.Size.X > s.size.X || dims.Size.Y > s.size.Y) {
		macro := op.Record(gtx.Ops)
		bounds := clip.Rect{Max: s.size}.Push(gtx.Ops)
		content.Add(gtx.Ops)
		bounds.Pop()
		s.content = macro.Stop()
	}
}
