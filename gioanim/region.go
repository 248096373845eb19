package gioanim

import (
	"slices"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Region confines the work of Glides to a part of the page. Without one, a
// [Scene] searches all of its content for them in every frame, and lays all of
// it out again when one has a new place. With one, it does so only
// with the Region's content.
//
// It is an [Anchor] too. A Glide cannot fly into or out of it, so for shared
// elements put it around the [Switch].
type Region struct{ region region }

// Layout lays out w: once, except in a frame in which a [Glide] in it has a new place.
func (r *Region) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	s := sharedOf(&gtx)
	if s == nil || !s.InLayout() || r.region.scene != nil {
		return w(gtx)
	}
	return r.region.layout(gtx, s, w)
}

// maxPasses is one to find a change and one to draw it, and a third for what the second brings about.
const maxPasses = 3

// region finds the Glides in some content, and lays it out until they are drawn where they should be.
type region struct {
	// scene and ops are set during a layout.
	scene *shared
	ops   *op.Ops
	probe *probe.Probe
	// liveIn is the scene's layout in which the region last had an enabled context.
	liveIn uint64

	// The rest is of one pass.
	pass      int
	spaces    []space
	sightings []sighting
	// inside is the index of the space that is being laid out, and anchors counts the Anchors so far.
	inside, anchors int
	// inBareRow is set in a list's row that has no space yet.
	inBareRow bool
	// recordings are the content and the copies in flight. flights are the copies to draw, from the bottom up.
	recordings []op.CallOp
	flights    []*sighting
	// wrong is set if a Glide was not drawn as it should be.
	wrong bool
}

// regionOf returns the region that gtx is in. It is nil wherever a Glide is just its widget.
func regionOf(gtx *layout.Context) *region {
	s := sharedOf(gtx)
	if s == nil {
		return nil
	}
	r := s.glides.inside
	if r == nil || r.ops != gtx.Ops || engine.IsMeasuring(gtx) || s.Skips(engine.Movement) {
		return nil
	}
	return r
}

func (r *region) layout(gtx layout.Context, scene *shared, w layout.Widget) layout.Dimensions {
	outer := scene.glides.inside
	defer func() { scene.glides.inside, r.scene, r.ops = outer, nil, nil }()
	measuredLate := !gtx.Enabled() && r.liveIn == scene.glides.layouts
	if gtx.Ops == nil || engine.IsMeasuring(&gtx) || measuredLate {
		scene.glides.inside = nil
		return w(gtx)
	}
	scene.glides.inside, r.scene, r.ops = r, scene, gtx.Ops
	if gtx.Enabled() {
		r.liveIn = scene.glides.layouts
	}
	for r.pass = 0; ; r.pass++ {
		r.reset()
		content, dims := record(gtx, w)
		if len(r.sightings) == 0 {
			r.probe = nil // Its router holds on to the content's tags.
			content.Add(gtx.Ops)
			return dims
		}
		r.settle(&gtx, content)
		if !r.wrong || r.pass == maxPasses-1 {
			content.Add(gtx.Ops)
			r.drawFlights(gtx.Ops)
			r.request(&gtx)
			return dims
		}
	}
}

func (r *region) reset() {
	clear(r.spaces)
	clear(r.sightings)
	r.spaces, r.sightings, r.flights = append(r.spaces[:0], space{}), r.sightings[:0], r.flights[:0]
	r.inside, r.anchors, r.inBareRow, r.wrong = 0, 0, false, false
	if r.probe != nil {
		r.probe.Reset()
	}
}

// sight notes that a Glide is being laid out here, and returns the index of the sighting.
func (r *region) sight(g *Glide, m Motion) int {
	if r.probe == nil {
		r.probe = new(probe.Probe)
	}
	r.enterRow()
	r.want()
	r.sightings = append(r.sightings, sighting{glide: g, motion: m, space: r.inside, mark: r.probe.Add(r.ops)})
	return len(r.sightings) - 1
}

// settle finds where each Glide was laid out, and decides where it is to be drawn.
func (r *region) settle(gtx *layout.Context, content op.CallOp) {
	r.recordings = append(r.recordings[:0], content)
	for i := range r.sightings {
		if s := &r.sightings[i]; s.role == flying {
			r.recordings = append(r.recordings, s.content)
		}
	}
	r.probe.Replay(r.recordings)

	// What was only measured has no say.
	for i := range r.sightings {
		s := &r.sightings[i]
		carrier := r.spaces[s.space].carrier
		s.drawn = r.probe.Place(s.mark).Drawn && (carrier == 0 || r.sightings[carrier-1].drawn)
	}
	for i := range slices.Backward(r.sightings) {
		if s := &r.sightings[i]; s.drawn {
			s.next, s.glide.first = s.glide.first, s
		}
	}
	for i := range r.sightings {
		r.resolve(gtx, r.sightings[i].glide)
	}
}

func (r *region) request(gtx *layout.Context) {
	for i := range r.sightings {
		if s := &r.sightings[i]; s.drawn {
			s.glide.now.place.Request(gtx, nil)
			s.glide.now.size.Request(gtx, nil)
		}
	}
}

// sceneGlides is what the Glides of a scene share.
type sceneGlides struct {
	root region
	// inside is the innermost region that is being laid out.
	inside *region
	// layouts counts the scene's layouts, with a measurement and the layout after it as one.
	// ended is the latest that is over, and used the latest with a Glide.
	layouts, ended, used uint64
	rehearsal            engine.Rehearsal
	// travelled and lastTravel are the pixels that other animations have moved in
	// this layout, up to the start of the watch, and in the one before.
	travelled, lastTravel float64
	watching              bool
}

func (s *sceneGlides) begin(gtx *layout.Context, clock *engine.Clock) {
	if engine.IsMeasuring(gtx) {
		return
	}
	measured, _ := s.rehearsal.Begin(gtx)
	if !measured {
		s.layouts++
		s.lastTravel, s.travelled = s.travelled, 0
	}
	s.watching = s.used > 0 && s.used+1 >= s.layouts
	if s.watching {
		clock.Watch()
	}
}

func (s *sceneGlides) end(clock *engine.Clock) {
	if s.watching {
		s.travelled += clock.Unwatch(0)
	}
	s.ended, s.watching = s.layouts, false
}

// travel returns the pixels that other animations have moved so far in this layout.
func (s *shared) travel() float64 {
	if !s.glides.watching {
		return 0
	}
	sinceBegin := s.Watch()
	s.Unwatch(sinceBegin)
	return s.glides.travelled + sinceBegin
}
