package shape

import (
	"math"
)

// Morph is the way from one shape to another. It never changes, and may be
// shared. The zero Morph is empty all the way.
type Morph struct{ morph *morph }

type morph struct {
	from, to *figure
	// turn comes on top of the plans, which lead to the second shape as it is before the turn.
	turn  turn
	plans [looks]*morphPlan
}

type morphPlan struct {
	between       []movingLayer
	before, after overshoot
}

// NewMorph prepares the way between two shapes, as they are trimmed.
//
// Contours are matched by place and size. Holes become holes, open strokes stay
// open, and a contour without a partner grows from a point or shrinks to one.
// If one shape is just the other turned, it turns.
// Colours, opacities and widths blend. A fill becomes a stroke by fading, as the stroke widens along its edge.
// Each view box is fitted alike, so the two need not be the same.
func NewMorph(from, to Shape) Morph {
	m := &morph{from: from.still(), to: to.still()}
	m.turn = findTurn(allContours(m.from.layers[penned]), allContours(m.to.layers[penned]))
	p := planner{joined: map[[2]*curve]track{}}
	for look := range looks {
		from, to := m.from.layers[look], m.turn.undo(m.to.layers[look])
		between := p.planLayers(from, to)
		var tracks []track
		for _, l := range between {
			tracks = append(tracks, l.tracks...)
		}
		m.plans[look] = &morphPlan{between, newOvershoot(from, newFlow(tracks)), newOvershoot(to, newFlow(backward(tracks)))}
	}
	return Morph{m}
}

func allContours(layers []layer) (contours []contour) {
	for _, l := range layers {
		contours = append(contours, l.contours...)
	}
	return contours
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

func (m *morph) view(look look, progress float64, t trim) view {
	plan := m.plans[look]
	v := view{moving: plan.between, progress: progress}
	switch {
	case progress == 0:
		return view{still: m.from.layers[look], trim: t}
	case progress == 1:
		return view{still: m.to.layers[look], trim: t}
	case progress < 0:
		v = plan.before.view(-progress)
	case progress > 1:
		v = plan.after.view(progress - 1)
	}
	v.trim, v.rotation = t, m.turn.at(progress)
	return v
}

// overshoot carries one end of a morph further.
//
// If each point simply kept going, edges that had shrunk to nothing would come
// back inside out, and thin parts would cross. So the plane is warped instead,
// by a smoothed copy of the movement. A warp whose slope is under 1 cannot fold.
type overshoot struct {
	layers []movingLayer
	// limit is the progress past the end that the layers stand for.
	limit float64
}

// newOvershoot takes an end of a morph, and the flow that leads away from it.
func newOvershoot(end []layer, away flow) overshoot {
	const steepest, furthest = 0.7, 0.6
	o := overshoot{layers: make([]movingLayer, len(end)), limit: min(steepest/away.steepness(), furthest)}
	warp := func(p point) point { return p.Minus(away.at(p).Times(o.limit)) }
	for i, l := range end {
		o.layers[i] = movingLayer{from: l.coat, change: holding, tracks: make([]track, len(l.contours))}
		for j, c := range l.contours {
			o.layers[i].tracks[j] = track{from: c, to: c.moved(warp), end: 1}
		}
	}
	return o
}

// view slows to a stop at the limit.
func (o overshoot) view(past float64) view {
	return view{moving: o.layers, progress: math.Tanh(past / o.limit)}
}
