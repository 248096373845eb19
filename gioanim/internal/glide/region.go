package glide

import (
	"slices"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Scene is what the Glides of a scene share.
type Scene struct {
	root Region
	// inside is the innermost region that is being laid out. It is nil wherever a Glide is just its widget.
	inside *Region
	clock  *engine.Clock
	// ended is the latest frame whose layout is over.
	ended uint64
	// sizing is set in a layout that only finds a Glide's natural size.
	sizing bool
	// checked is set once the probe has been checked, and unsupported if it failed.
	checked, unsupported bool
}

func (s *Scene) glides() *Scene { return s }

// sceneOf returns the scene that gtx is in, or nil. A scene's entry in gtx.Values embeds it.
func sceneOf(gtx *layout.Context) *Scene {
	if entry, ok := gtx.Values[engine.Key].(interface{ glides() *Scene }); ok {
		return entry.glides()
	}
	return nil
}

// Layout lays out a scene's content, in its root region.
func (s *Scene) Layout(gtx layout.Context, clock *engine.Clock, w layout.Widget) layout.Dimensions {
	s.clock, s.sizing = clock, false
	dims := s.root.layout(gtx, s, w)
	s.ended = clock.Frame()
	return dims
}

func (s *Scene) supported() bool {
	if !s.checked {
		s.checked, s.unsupported = true, probe.Check() != nil
	}
	return !s.unsupported
}

// Region finds the Glides in some content, and draws them where they should be.
type Region struct {
	// scene and ops are set during a layout.
	scene *Scene
	ops   *op.Ops
	// finder is nil while there is no Glide, because its router holds on to the content's tags.
	finder    *finder
	rehearsal engine.Rehearsal[struct{}]
	wheel     wheelListener

	// The rest is of one layout.

	// nothing is an empty recording, for slots.
	nothing   op.CallOp
	spaces    []space
	instances []instance
	// sizes are the size trails of the instances whose natural size has changed.
	sizes []engine.Trail
	// staying are the pages that are not leaving, nor in one that is.
	staying []Page
	// inside is the index of the space that is being laid out.
	inside int
	// anchors counts the nameless anchors so far.
	anchors int
	// inBareRow is set in a list's row that has no space yet.
	inBareRow bool
	// flights are the flying instances to draw, from the bottom up.
	flights []*instance
	// stretched is set if an instance was laid out at the wrong size, which the next frame mends.
	stretched bool
}

// finder is what a region needs once it has a Glide.
type finder struct {
	probe      probe.Probe
	slots      probe.Slots
	recordings []op.CallOp
	// place is Region.place. Through this field, only a program with a Glide links it.
	place func(*Region, layout.Context, op.CallOp) time.Duration
}

// mark puts a new mark in a slot.
func (f *finder) mark(slot *probe.Slot) probe.Mark {
	mark, call := f.probe.Record()
	slot.Bind(call)
	return mark
}

// RegionOf returns the region that gtx is in. It is nil wherever a Glide is just its widget.
func RegionOf(gtx *layout.Context) *Region {
	s := sceneOf(gtx)
	if s == nil || s.inside == nil || s.inside.ops != gtx.Ops || s.sizing || s.unsupported || s.clock.Skips(engine.Movement) {
		return nil
	}
	return s.inside
}

// Layout lays out w, once.
func (r *Region) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	s := sceneOf(&gtx)
	if s == nil || s.sizing || !s.clock.InLayout() || r.scene != nil {
		return w(gtx)
	}
	return r.layout(gtx, s, w)
}

func (r *Region) layout(gtx layout.Context, scene *Scene, w layout.Widget) layout.Dimensions {
	outer := scene.inside
	defer func() { scene.inside, r.scene, r.ops = outer, nil, nil }()
	// Each Glide keeps the state that its frame began with, so the region has only its request to take back.
	take := r.rehearsal.Begin(&gtx, nil, false)
	if gtx.Ops == nil || take.Late {
		scene.inside = nil
		return w(gtx)
	}
	scene.inside, r.scene, r.ops = r, scene, gtx.Ops
	r.reset()
	content, dims := draw.Record(gtx, w)
	content.Add(gtx.Ops)
	wait := engine.Never
	if len(r.instances) == 0 {
		r.finder = nil
	} else {
		wait = r.finder.place(r, gtx, content)
	}
	r.rehearsal.Request(&gtx, wait)
	return dims
}

// place draws the Glides in some content where they should be, and returns how long it is until one needs a frame.
func (r *Region) place(gtx layout.Context, content op.CallOp) time.Duration {
	r.find(content)
	listen := r.wheel.read(&gtx, r)
	for i := range r.instances {
		r.resolve(&gtx, r.instances[i].glide)
	}
	r.drawFlights(&gtx)
	if listen {
		r.wheel.add(gtx.Ops)
	}
	return r.wait(&gtx)
}

func (r *Region) reset() {
	clear(r.spaces)
	clear(r.instances)
	clear(r.staying)
	r.spaces, r.instances, r.staying = append(r.spaces[:0], space{}), r.instances[:0], r.staying[:0]
	r.sizes, r.flights = r.sizes[:0], r.flights[:0]
	r.inside, r.anchors, r.inBareRow, r.stretched = 0, 0, false, false
}

// add notes that a Glide is being laid out here, and returns the index of the instance.
func (r *Region) add(gtx *layout.Context, g *Glide, m engine.Motion) int {
	if len(r.instances) == 0 {
		if r.finder == nil {
			r.finder = &finder{place: (*Region).place}
		}
		r.nothing = op.Record(r.ops).Stop()
		r.finder.slots.Begin(r.ops, gtx.Now)
	}
	r.enterRow()
	r.wantMarks()
	r.instances = append(r.instances, instance{glide: g, motion: m, space: r.inside})
	return len(r.instances) - 1
}

// find replays the content with a mark in each slot, and gives each Glide the list of its instances that were drawn.
func (r *Region) find(content op.CallOp) {
	f := r.finder
	f.recordings = append(f.recordings[:0], content)
	f.probe.Reset()
	for i := range r.spaces {
		if s := &r.spaces[i]; s.slot != nil {
			s.mark = f.mark(s.slot)
		}
	}
	for i := range r.instances {
		in := &r.instances[i]
		in.mark = f.mark(in.slot)
		if in.hasChildren { // They are found in their parent's own coordinates.
			f.recordings = append(f.recordings, in.content)
		}
	}
	f.probe.Replay(f.recordings)

	for i := range r.spaces {
		if slot := r.spaces[i].slot; slot != nil {
			slot.Bind(r.nothing)
		}
	}
	for i := range r.instances {
		in := &r.instances[i]
		parent := r.parentOf(in.space)
		in.drawn = f.probe.Place(in.mark).Drawn && (parent == nil || parent.drawn)
		if !in.drawn { // It was only measured, or is added to the frame outside the region.
			in.slot.Bind(in.content)
		}
	}
	for i := range slices.Backward(r.instances) {
		if in := &r.instances[i]; in.drawn {
			in.next, in.glide.first = in.glide.first, in
		}
	}
}

// wait returns how long it is until a Glide needs a frame.
func (r *Region) wait(gtx *layout.Context) (wait time.Duration) {
	if r.stretched {
		return 0
	}
	wait = engine.Never
	for i := 0; i < len(r.instances) && wait > 0; i++ {
		if in := &r.instances[i]; in.drawn {
			wait = min(wait, in.glide.state.place.Wait(gtx), in.glide.state.size.Wait(gtx))
		}
	}
	return wait
}
