package glide

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Glide is a widget that goes smoothly to its place and size.
type Glide struct {
	// initial is the state that this frame began with. Each layout of the region makes
	// state from it afresh, so only the last counts.
	initial, state state
	scene          *Scene
	owner          Owner
	// reached and drawn are the scene's latest frames with the Glide in them, and on screen.
	reached, drawn uint64
	// metHome is set once this frame has laid it out in the page that it began in.
	metHome bool
	// resizing is set if it is known to be drawn at another size than its natural one in this frame.
	resizing bool
	// first heads the list of its instances, until they are resolved.
	first *instance
}

// instance is one call of Glide.Layout.
type instance struct {
	glide  *Glide
	motion engine.Motion
	space  int
	// natural is the widget's own size, and size the one that content was laid out at.
	natural, size image.Point
	content       op.CallOp
	slot          *probe.Slot
	// sizeTrail is one more than the index of its trail in the region's sizes, or zero.
	sizeTrail int
	// filled is set if the constraints were exact, and the widget took that size.
	filled      bool
	hasChildren bool

	// The rest is known after the replay.

	mark  probe.Mark
	drawn bool
	next  *instance
	// at is the transform that content is drawn with, in the region.
	at     probe.Place
	flying bool
	// opacity is a flying instance's, and live says whether it takes input.
	opacity float32
	live    bool
}

// Layout lays out w, and returns its natural dimensions. If it is to be drawn at
// another size, that takes a second layout, unless the constraints tell the natural size.
func (g *Glide) Layout(gtx layout.Context, m engine.Motion, w layout.Widget) layout.Dimensions {
	r := RegionOf(&gtx)
	if r == nil || !r.scene.supported() {
		return w(gtx)
	}
	g.reach(&gtx, r.scene)
	index := r.add(&gtx, g, m)
	atHome := g.initial.region == r && g.initial.page == r.spaces[r.inside].page
	exact := gtx.Constraints.Min == gtx.Constraints.Max

	dims := layout.Dimensions{Size: gtx.Constraints.Max}
	known := exact && atHome && g.initial.filled && g.chooseSize(&gtx, r, index, dims.Size) != dims.Size
	sizingOnly := !known && g.resizing
	switch {
	case sizingOnly: // The Glides inside are then just their widgets, or nested ones would double the work.
		r.scene.sizing = true
		_, dims = draw.Record(gtx, w)
		r.scene.sizing = false
	case !known:
		// The frame that ends a change of size has a last step of it.
		dims = g.record(gtx, r, index, g.initial.shown.Sub(g.initial.natural), w)
	}
	size := r.instances[index].size
	if !known {
		size = g.chooseSize(&gtx, r, index, dims.Size)
	}
	filled := exact && dims.Size == gtx.Constraints.Max
	if size != dims.Size || sizingOnly {
		drawn := g.recordAt(gtx, r, index, w)
		if known {
			dims, filled = draw.WithSize(drawn, dims.Size), drawn.Size == size
		}
	}
	g.metHome, g.resizing = g.metHome || atHome, g.resizing || size != dims.Size && gtx.Enabled()

	in := &r.instances[index]
	in.filled, in.slot = filled, r.finder.slots.Next()
	in.slot.Bind(in.content).Add(gtx.Ops)
	return dims
}

// Moving reports whether the widget has yet to arrive, as of the latest frame.
func (g *Glide) Moving() bool {
	return g.scene != nil && g.drawn >= g.scene.ended && (g.state.flying || g.state.moving())
}

// reach brings the Glide to this frame.
func (g *Glide) reach(gtx *layout.Context, scene *Scene) {
	frame := scene.clock.Frame()
	if g.scene == scene && g.reached == frame {
		return
	}
	if g.scene != scene || g.drawn+1 != frame {
		g.state, g.drawn = state{}, 0
	}
	s := &g.state
	s.place.Advance(gtx)
	s.size.Advance(gtx)
	g.initial, g.scene, g.reached = *s, scene, frame
	g.metHome, g.resizing = false, s.size.Size(s.natural) != s.natural
}

// chooseSize gives an instance its natural size, and returns the size to lay it out at.
func (g *Glide) chooseSize(gtx *layout.Context, r *Region, index int, natural image.Point) image.Point {
	in, was := &r.instances[index], &g.initial
	space := &r.spaces[in.space]
	in.natural, in.size, in.sizeTrail = natural, natural, 0
	switch {
	case was.region != r || was.doubled:
	case was.scrub.on:
		in.size = was.scrub.size(gtx)
	case space.page != was.page:
		if g.mayMoveTo(r, space) {
			in.size = was.size.Size(was.natural)
		}
	case natural == was.natural:
		in.size = was.size.Size(natural)
	default:
		r.sizes = append(r.sizes, was.size)
		in.sizeTrail = len(r.sizes)
		trail := &r.sizes[in.sizeTrail-1]
		if !r.scene.clock.Resized() {
			step, motion := layout.FPt(natural.Sub(was.natural)), in.motion.Toward(natural)
			trail.Take(gtx, engine.Step{By: step, Stretch: space.stretch}, step, &motion)
		}
		in.size = trail.Size(natural)
	}
	return in.size
}

// mayMoveTo foresees whether an instance in another page will have the Glide's present
// size. If that turns out to be wrong, the instance is stretched for one frame.
func (g *Glide) mayMoveTo(r *Region, s *space) bool {
	was := &g.initial
	pageLeaves := was.page != nil && (was.page.Held() || !was.page.Visible())
	pageArrives := s.since+1 >= r.scene.clock.Frame() || isHeld(r.spaces[s.mover].page)
	return was.flying || pageLeaves || pageArrives || !was.elsewhere && !g.metHome
}

// record records the widget, as the anchor of the Glides in it. growth is its change of size in this frame.
func (g *Glide) record(gtx layout.Context, r *Region, index int, growth image.Point, w layout.Widget) layout.Dimensions {
	start, s := r.enter(glideSpace)
	s.name, s.parent = anchorName{owner: &g.owner}, index+1
	s.stretch += float32(engine.Length(layout.FPt(growth)))
	content, dims := draw.Record(gtx, w)
	in := &r.instances[index]
	in.content, in.hasChildren = r.leave(start, content), len(r.instances) > start
	return dims
}

// recordAt records the widget at the instance's size, in place of any earlier recording.
func (g *Glide) recordAt(gtx layout.Context, r *Region, index int, w layout.Widget) layout.Dimensions {
	clear(r.instances[index+1:])
	r.instances = r.instances[:index+1]
	natural, size := r.instances[index].natural, r.instances[index].size
	// An axis that does not change is left alone, since a minimum leaks into a Flex's children.
	if size.X != natural.X {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = size.X, size.X
	}
	if size.Y != natural.Y {
		gtx.Constraints.Min.Y, gtx.Constraints.Max.Y = size.Y, size.Y
	}
	dims := g.record(gtx, r, index, size.Sub(g.initial.shown), w)
	if in := &r.instances[index]; size != natural && (dims.Size.X > size.X || dims.Size.Y > size.Y) {
		macro := op.Record(gtx.Ops)
		bounds := clip.Rect{Max: size}.Push(gtx.Ops)
		in.content.Add(gtx.Ops)
		bounds.Pop()
		in.content = macro.Stop()
	}
	return dims
}
