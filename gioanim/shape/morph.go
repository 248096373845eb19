package shape

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// Morph is the way from one shape to another. It never changes, and may be
// shared. The zero Morph is empty all the way.
type Morph struct{ morph *morph }

type morph struct {
	from, to *figure
	// turn comes on top of the plans, which lead to the second shape as it is before the turn.
	turn  turn
	plans [styles]*morphPlan
}

type morphPlan struct {
	between       []track
	before, after overshoot
}

// NewMorph prepares the way between two shapes, as they are trimmed.
//
// Contours are matched by place and size. Holes become holes, open strokes stay
// open, and a contour without a partner grows from a point or shrinks to one.
// If one shape is just the other turned, it turns.
// Each view box is fitted alike, so the two need not be the same.
func NewMorph(from, to Shape) Morph {
	m := &morph{from: from.still(), to: to.still()}
	m.turn = findTurn(m.from.contours[stroked], m.to.contours[stroked])
	p := planner{joined: map[[2]*curve]track{}}
	for how := range styles {
		from, to := m.from.contours[how], m.turn.undo(m.to.contours[how])
		m.plans[how] = newMorphPlan(from, to, p.plan(from, to, how))
	}
	return Morph{m}
}

func newMorphPlan(from, to []contour, tracks []track) *morphPlan {
	back := make([]track, len(tracks))
	for i, t := range tracks {
		back[i] = t.backward()
	}
	return &morphPlan{tracks, newOvershoot(from, newFlow(tracks)), newOvershoot(to, newFlow(back))}
}

// At returns the shape at a progress: exactly the first at 0, and the second
// at 1. Beyond them, as on a spring, the shape stretches on the way it was
// going, but never so far as to fold. NaN counts as 0.
func (m Morph) At(progress float32) Shape {
	if m.morph == nil {
		return Shape{}
	}
	if math.IsNaN(float64(progress)) {
		progress = 0
	}
	return Shape{morph: m.morph, progress: float64(progress)}
}

func (m *morph) pose(how style, progress float64, t trim) pose {
	if t.set {
		// The ends may start elsewhere than the tracks do, so a trim keeps to the tracks, or it would jump.
		progress = num.Clamp(progress, 0, 1)
	}
	plan := m.plans[how]
	p := pose{tracks: plan.between, progress: progress, trim: t}
	switch {
	case progress == 0 && !t.set:
		return pose{still: m.from.contours[how]}
	case progress == 1 && !t.set:
		return pose{still: m.to.contours[how]}
	case progress < 0:
		p = plan.before.pose(-progress)
	case progress > 1:
		p = plan.after.pose(progress - 1)
	}
	p.rotation = m.turn.at(progress)
	return p
}

// overshoot carries one end of a morph further.
//
// If each point simply kept going, edges that had shrunk to nothing would come
// back inside out, and thin parts would cross. So the plane is warped instead,
// by a smoothed copy of the movement. A warp whose slope is under 1 cannot fold.
type overshoot struct {
	tracks []track
	// limit is the progress past the end that the tracks stand for.
	limit float64
}

// newOvershoot takes an end of a morph, and the flow that leads away from it.
func newOvershoot(end []contour, away flow) overshoot {
	const steepest, furthest = 0.7, 0.6
	o := overshoot{tracks: make([]track, len(end)), limit: min(steepest/away.steepness(), furthest)}
	warp := func(p point) point { return p.Minus(away.at(p).Times(o.limit)) }
	for i, c := range end {
		o.tracks[i] = track{from: c, to: c.moved(warp), end: 1}
	}
	return o
}

// pose slows to a stop at the limit.
func (o overshoot) pose(past float64) pose {
	return pose{tracks: o.tracks, progress: math.Tanh(past / o.limit)}
}
