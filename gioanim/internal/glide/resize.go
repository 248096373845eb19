package glide

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Resize is a container whose size trails its child's. Unlike a Glide it needs no region.
type Resize struct {
	state     resizeState
	rehearsal engine.Rehearsal[resizeState]
	// growth is the latest step of its own animation.
	growth image.Point
}

type resizeState struct {
	trail engine.Trail
	// natural is the child's size in the last layout, which had these constraints.
	natural     image.Point
	constraints layout.Constraints
	started     bool
}

// Layout lays out w at its own size, and returns dimensions that move toward that.
func (r *Resize) Layout(gtx layout.Context, m engine.Motion, w layout.Widget) layout.Dimensions {
	content, dims := draw.Record(gtx, w)
	s, clock, state := &r.state, engine.Of(&gtx), engine.Plain[resizeState]{Of: &r.state}
	if !r.rehearsal.Reached(&gtx) {
		before, last := s.trail.Size(s.natural), r.growth
		s.trail.Advance(&gtx)
		r.growth = s.trail.Size(s.natural).Sub(before)
		clock.NoteGrowth(r.growth, last)
	}

	take := r.rehearsal.Begin(&gtx, state, true)
	natural := gtx.Constraints.Constrain(dims.Size)
	if s.started && !clock.Resized() {
		step, motion := layout.FPt(s.freeStep(natural, gtx.Constraints, clock == nil)), m.Toward(natural)
		s.trail.Take(&gtx, engine.Step{By: step}, step, &motion)
	}
	s.natural, s.constraints, s.started = natural, gtx.Constraints, true
	r.rehearsal.Request(&gtx, s.trail.WaitForSize(&gtx))
	if s.trail.Moving() {
		dims = draw.WithSize(dims, gtx.Constraints.Constrain(s.trail.Size(natural)))
		defer clip.Rect{Max: dims.Size}.Push(gtx.Ops).Pop()
	}
	content.Add(gtx.Ops)
	r.rehearsal.End(state, take)
	return dims
}

// Moving reports whether the size has yet to arrive.
func (r *Resize) Moving() bool { return r.state.trail.Moving() }

// freeStep returns the part of a change in size that the constraints leave room to animate.
// Without a scene to ask, a change in room that the child fills is taken for the window's.
func (s *resizeState) freeStep(natural image.Point, c layout.Constraints, noScene bool) image.Point {
	step, old := natural.Sub(s.natural), s.constraints
	if c.Min.X == c.Max.X || noScene && natural.X == c.Max.X && s.natural.X == old.Max.X {
		step.X = 0
	}
	if c.Min.Y == c.Max.Y || noScene && natural.Y == c.Max.Y && s.natural.Y == old.Max.Y {
		step.Y = 0
	}
	return step
}
