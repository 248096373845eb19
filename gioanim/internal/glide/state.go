package glide

import (
	"image"
	"math"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// state is where a Glide's home is, and how far it is from there.
type state struct {
	// region is nil until the Glide has been drawn.
	region *Region
	page   Page
	anchor anchorName
	// corner and laidOut are the origins of the home's position, give or take blur.
	corner, laidOut f32.Point
	blur            float32
	// clipCorner is that of the clip around the home.
	clipCorner f32.Point
	// inRegion is the transform that the lag in place is drawn from.
	inRegion f32.Affine2D
	// natural is the size at rest, and shown the one on screen.
	natural, shown image.Point
	// filled is the home's.
	filled      bool
	place, size engine.Trail
	scrub       scrub
	flying      bool
	// elsewhere is set if it has instances in other pages, and doubled if it has two in its own.
	elsewhere, doubled bool
}

func (s *state) moving() bool { return s.place.Moving() || s.size.Moving() }

// resolve decides a Glide's state from its instances, and fills their slots.
func (r *Region) resolve(gtx *layout.Context, g *Glide) {
	first := g.first
	if first == nil {
		return
	}
	g.first = nil
	for in := first; in != nil; in = in.next {
		if parent := r.parentOf(in.space); parent != nil {
			r.resolve(gtx, parent.glide)
		}
	}
	g.state, g.drawn = g.initial, r.scene.clock.Frame()
	s := &g.state
	e := r.endsOf(gtx, first, s.page)
	s.follow(gtx, r, &e)

	offset := s.place.Lag().Add(s.scrub.offset)
	if s.shown != s.natural { // A size is in whole pixels, and the far edges would shiver.
		offset = rounded(offset)
	}
	for in := first; in != nil; in = in.next {
		in.at = r.inRegion(in.mark, in.space)
		switch {
		case s.doubled:
			r.bind(in, f32.Point{}, in.natural)
		case s.flying:
			in.slot.Bind(r.nothing)
			in.flying, in.at = true, probe.Place{Affine2D: s.inRegion.Mul(r.fit(in, offset, s.shown)), Drawn: true}
		case in == e.home:
			r.bind(in, offset, s.shown)
		default: // It only takes up room, since the Glide is elsewhere.
			in.slot.Bind(r.nothing)
		}
	}
	if s.flying {
		r.crossFade(gtx, &e)
	}
}

// bind draws an instance in its slot, at an offset and a size.
func (r *Region) bind(in *instance, offset f32.Point, size image.Point) {
	content := in.content
	if offset != (f32.Point{}) || size != in.size {
		matrix, macro := r.fit(in, offset, size), op.Record(r.ops)
		moved := op.Affine(matrix).Push(r.ops)
		content.Add(r.ops)
		moved.Pop()
		content, in.at.Affine2D = macro.Stop(), in.at.Mul(matrix)
	}
	in.slot.Bind(content)
}

// fit returns the transform that gives an instance an offset and a size. A size cannot
// be chosen after layout, so an instance that was laid out at another is stretched.
func (r *Region) fit(in *instance, offset f32.Point, size image.Point) f32.Affine2D {
	scale := func(to, from int) float32 {
		if from == 0 {
			return 1
		}
		return float32(max(1, to)) / float32(from)
	}
	r.stretched = r.stretched || size != in.size
	return f32.NewAffine2D(scale(size.X, in.size.X), 0, offset.X, 0, scale(size.Y, in.size.Y), offset.Y)
}

// follow takes in where the Glide has been laid out in this frame.
func (s *state) follow(gtx *layout.Context, r *Region, e *ends) {
	home, space := e.home, &r.spaces[e.home.space]
	moved := space.page != s.page
	// With no other end to fly from, it enters with its page.
	entering := moved && e.other == nil && space.mover != 0 && !s.flying
	held := e.other != nil && (isHeld(e.homePage) || isHeld(e.otherPage))
	if s.region != r || s.doubled || e.doubled || entering || moved && !held && s.scrolledBy(r, e) {
		*s = state{}
	}
	fresh := s.region == nil
	s.flying = s.flying || held || !fresh && moved && e.other != nil
	position, onScreen := r.position(home), r.inRegion(home.mark, home.space)
	rest, legible := onScreen.Affine2D, position.Legible() && onScreen.Legible()
	if s.flying && legible {
		rest = r.atRest(home)
	}

	anchor := &r.spaces[space.anchor]
	switch {
	case e.other != nil && (held || s.scrub.on):
		s.followPages(gtx, r, e, rest, legible)
	case fresh:
		s.natural, s.shown = home.natural, home.natural
		push := layout.FPt(anchor.push) // A row that is pulled into view comes with the others.
		s.place.Take(gtx, engine.Step{By: push, Fresh: true}, push, &home.motion)
	default:
		s.resize(gtx, r, home)
		if legible {
			s.move(gtx, r, home, &position, rest)
		}
	}
	if legible || fresh {
		s.inRegion = rest
	}
	if legible || fresh || moved {
		s.corner, s.laidOut, s.anchor = draw.Origin(position.Affine2D), draw.Origin(position.laidOut), anchor.name
		s.blur, s.clipCorner = position.Blur, r.finder.probe.Clip(home.mark).Min
		if !legible {
			s.blur = float32(math.Inf(1))
		}
	}
	s.region, s.page, s.elsewhere, s.doubled, s.filled = r, space.page, e.elsewhere, e.doubled, home.filled
	s.flying = s.flying && (s.moving() || e.other != nil || space.mover != 0)
}

// scrolledBy reports whether an end has come or gone while both pages stayed, as
// the next photo does in an open lightbox. Only a page's arrival or departure is a flight.
func (s *state) scrolledBy(r *Region, e *ends) bool {
	arrived := r.spaces[e.home.space].since+1 >= r.scene.clock.Frame()
	departed := s.page != nil && !slices.Contains(r.staying, s.page)
	return (e.elsewhere || s.elsewhere) && !arrived && !departed
}

// move takes in the home's place, from its anchor and in the region.
func (s *state) move(gtx *layout.Context, r *Region, home *instance, p *position, inRegion f32.Affine2D) {
	space := &r.spaces[home.space]
	anchor, takingOff := &r.spaces[space.anchor], s.flying && space.page != s.page
	// If it has not been seen clearly, it has nowhere to come from.
	if math.IsInf(float64(s.blur), 0) || r.scene.clock.Resized() && !takingOff {
		return
	}
	step := engine.Step{By: stepFrom(s.laidOut, p.laidOut), Blur: s.blur + p.Blur, Stretch: space.stretch}
	way := stepFrom(s.corner, p.Affine2D)
	acrossRegion := stepFrom(draw.Origin(s.inRegion), inRegion)
	switch {
	case space.page == s.page && anchor.name == s.anchor:
		if !r.scrolled(home, s.clipCorner) {
			push := layout.FPt(anchor.push)
			step.By = step.By.Add(push)
			s.place.Take(gtx, step, way.Add(push), &home.motion)
		}
	case space.page == s.page && anchor.name.nameless() && s.anchor.nameless():
		// A number changes in a scroll too. With a jump inside the anchor, it is most likely another one.
		s.place.Take(gtx, step, acrossRegion, &home.motion)
	case engine.Length(acrossRegion) > float64(step.Blur):
		s.place.Jump(gtx, acrossRegion, &home.motion)
	}
}

// resize takes in the home's natural size.
func (s *state) resize(gtx *layout.Context, r *Region, home *instance) {
	step, motion := layout.FPt(home.natural.Sub(s.natural)), home.motion.Toward(home.natural)
	switch {
	case home.sizeTrail > 0:
		s.size = r.sizes[home.sizeTrail-1]
	case s.scrub.on || r.spaces[home.space].page != s.page:
		s.endScrub(gtx, &home.motion)
		s.size.Jump(gtx, step, &motion)
	default:
		s.size.Take(gtx, engine.Step{}, f32.Point{}, &motion)
	}
	s.natural, s.shown = home.natural, s.size.Size(home.natural)
}
