package shape

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

// Value animates toward a shape that may change at any time, as a
// [gioanim.Float] does toward a number. Keep it between frames.
type Value struct {
	started bool
	// ends are the shapes at progress 0 and 1, and goal says which is the target.
	ends     [2]Shape
	goal     int
	morph    Morph
	progress gioanim.Float
	// base is the progress at which the morph starts. It is 0 unless the target has drifted on the way.
	base   float32
	motion gioanim.Motion
}

// To returns the shape to draw now. The first call shows the target at once.
//
// A new target starts from the shape on screen, and prepares a [Morph], which
// allocates. Going back to the one before needs none, and keeps a spring's
// velocity. A target that differs only in its trim, or in its morph's progress,
// is animated already, and is followed without lag.
func (v *Value) To(gtx layout.Context, target Shape, m gioanim.Motion) Shape {
	switch {
	case !v.started:
		v.started, v.ends = true, [2]Shape{target, target}
	case target.same(v.ends[v.goal]):
		if target.drifted(v.ends[v.goal]) {
			v.follow(gtx, target)
		}
	case v.base == 0 && target.same(v.ends[1-v.goal]) && !target.drifted(v.ends[1-v.goal]):
		v.goal = 1 - v.goal
	default:
		v.start(v.advance(gtx), target, 0)
		v.progress.Jump(0)
	}
	v.motion = m
	return v.advance(gtx)
}

// From makes the first To start from a shape instead of at its target. It does nothing later, so it can stay in the line.
func (v *Value) From(start Shape) *Value {
	if !v.started {
		v.Jump(start)
	}
	return v
}

// Arrived reports, once, that the shape has come to rest on its target. It may be called before or after To.
func (v *Value) Arrived(gtx layout.Context) bool { return v.progress.Arrived(gtx) }

// Jump shows a shape at once, and stops.
func (v *Value) Jump(to Shape) {
	*v = Value{started: true, ends: [2]Shape{to, to}}
	v.progress.Jump(0)
}

// Moving reports whether the shape was still on its way at the last call of To.
func (v *Value) Moving() bool { return v.progress.Moving() }

func (v *Value) advance(gtx layout.Context) Shape {
	progress := v.progress.To(gtx, float32(v.goal), v.motion)
	if !v.progress.Moving() || v.morph.morph == nil {
		return v.ends[v.goal]
	}
	return v.morph.At((progress - v.base) / (1 - v.base))
}

func (v *Value) start(from, to Shape, base float32) {
	// A still copy lets go of the morph before, which would hold the one before that.
	if from.morph != nil {
		from = Shape{figure: from.still()}
	}
	v.ends, v.goal, v.base = [2]Shape{from, to}, 1, base
	v.morph = NewMorph(from, to)
}

// follow aims at a target that has drifted, in the time that is left.
func (v *Value) follow(gtx layout.Context, target Shape) {
	shown := v.advance(gtx)
	const nearlyThere = 0.98
	progress := v.progress.Value()
	switch {
	case v.Moving() && v.goal == 0:
		v.start(shown, target, 0)
		v.progress.Jump(0)
	case v.Moving() && progress < nearlyThere:
		v.start(shown, target, progress)
	default:
		v.ends, v.base, v.morph = [2]Shape{target, target}, 0, Morph{}
		v.progress.Jump(float32(v.goal))
	}
}

// same reports whether two shapes are alike but for trim and progress. It
// compares their curves, so that a shape that is parsed in every frame still arrives.
func (s Shape) same(t Shape) bool {
	if s.morph != nil || t.morph != nil {
		return s.morph == t.morph
	}
	a, b := s.whole(), t.whole()
	if a == b {
		return true
	}
	alike := func(l, m []layer) bool { return slices.EqualFunc(l, m, layer.equal) }
	return a.size == b.size && a.cropped == b.cropped && slices.EqualFunc(a.layers[:], b.layers[:], alike)
}

func (s Shape) drifted(t Shape) bool { return s.trim != t.trim || s.progress != t.progress }
