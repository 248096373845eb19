package gioanim

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
)

// glideState is where a Glide belongs, and how far it is from there. It belongs
// at one of its sightings, which is called its home.
type glideState struct {
	// region is nil until the Glide has been seen.
	region *region
	page   *appearance
	anchor anchorID
	// corner and laidOut are the origins of the home's bearing, give or take blur.
	corner, laidOut f32.Point
	blur            float32
	// inRegion is the transform that the lag in place is drawn from.
	inRegion f32.Affine2D
	// natural is the size at rest, and shown the one on screen.
	natural, shown image.Point
	place, size    trail
	lead           lead
	// elsewhere is set if it has sightings in other pages, and doubled if it has two in its own.
	flying, elsewhere, doubled bool
	// fresh is set in a frame in which it forgot where it was.
	fresh bool
}

func (s *glideState) moving() bool { return s.place.Moving() || s.size.Moving() }

func (s *glideState) withdraw(gtx *layout.Context) {
	s.place.Withdraw(gtx)
	s.size.Withdraw(gtx)
}

// role returns what a sighting in a page is to do.
func (s *glideState) role(r *region, page *appearance) role {
	switch {
	case s.region != r || s.doubled:
		return plain
	case s.flying:
		return flying
	case page == s.page:
		return placed
	case s.elsewhere:
		return absent
	}
	return plain
}

// resolve decides a Glide's state from its sightings, and whether they were drawn so.
func (r *region) resolve(gtx *layout.Context, g *Glide) {
	first := g.first
	if first == nil {
		return
	}
	g.first = nil
	for s := first; s != nil; s = s.next {
		if carrier := r.spaces[s.space].carrier; carrier > 0 {
			r.resolve(gtx, r.sightings[carrier-1].glide)
		}
	}
	g.now.withdraw(gtx)
	g.now, g.drawn = g.before, r.scene.glides.layouts
	now := &g.now
	e := r.endsOf(first, now.page)
	now.follow(gtx, r, &e)

	offset := snapped(now.place.lag().Add(now.lead.offset), now.shown != now.natural)
	for s := first; s != nil; s = s.next {
		want := now.role(r, r.spaces[s.space].page)
		r.wrong = r.wrong || !s.looksLike(want, now, offset, s == e.home)
		s.at, s.opacity, s.live = r.inRegion(s), 0, true
		if want == plain || s == e.home {
			s.opacity = 1
		}
	}
	if now.flying {
		e.fade(r, now.inRegion.Mul(f32.AffineId().Offset(offset)))
	}
	r.queue(first, e.home)
}

// looksLike reports whether a sighting was drawn as it turns out that it should be.
func (s *sighting) looksLike(want role, now *glideState, offset f32.Point, home bool) bool {
	switch {
	case want == plain:
		return s.role == plain || s.role == placed && s.offset == f32.Point{} && s.size == s.natural
	case want == placed:
		return (s.role == placed || s.role == plain) && s.offset == offset && s.size == now.shown
	case want == flying && (home || now.lead.on):
		return s.role == flying && s.size == now.shown
	}
	return s.role == want
}

// follow takes in where the Glide has been laid out in this frame.
func (s *glideState) follow(gtx *layout.Context, r *region, e *ends) {
	home, in := e.home, &r.spaces[e.home.space]
	moved := in.page != s.page
	// With no other end to fly from, it enters with its page.
	entering := moved && e.other == nil && in.mover != 0 && !s.flying
	held := e.other != nil && (e.homePage.isHeld() || e.otherPage.isHeld())
	if s.region != r || s.doubled || e.doubled || entering || moved && !held && s.scrolledBy(r, e) {
		*s = glideState{}
	}
	s.fresh = s.region == nil
	s.flying = s.flying || held || s.region != nil && moved && e.other != nil
	place := r.bearing(home)
	rest, legible := r.inRegion(home), place.Legible()
	if s.flying && legible {
		rest = r.atRest(home)
	}

	switch {
	case e.other != nil && (held || s.lead.on):
		s.followLead(gtx, r, e, rest, legible)
	case s.region == nil:
		s.natural, s.shown = home.natural, home.natural
	default:
		s.endLead(gtx, &home.motion)
		s.resize(gtx, r, home)
		if legible {
			s.move(gtx, r, home, &place, rest)
		}
	}
	if legible || s.region == nil {
		s.inRegion = rest
	}
	if legible || s.region == nil || moved {
		s.corner, s.laidOut, s.blur, s.anchor = originOf(place.Affine2D), originOf(place.laidOut), place.Blur, in.anchor
	}
	s.region, s.page, s.elsewhere, s.doubled = r, in.page, e.elsewhere, e.doubled
	s.flying = s.flying && (s.moving() || e.other != nil || in.mover != 0)
}

// scrolledBy reports whether an end has come or gone while both pages stayed, as
// the next photo does in an open lightbox. Only a page's arrival or departure is a flight.
func (s *glideState) scrolledBy(r *region, e *ends) bool {
	now := r.scene.glides.layouts
	arrived := r.spaces[e.home.space].since+1 >= now
	departed := s.page != nil && s.page.stayedIn != now
	return (e.elsewhere || s.elsewhere) && !arrived && !departed
}

// move takes in the home's place, from its anchor and in the region.
func (s *glideState) move(gtx *layout.Context, r *region, home *sighting, b *bearing, inRegion f32.Affine2D) {
	in := &r.spaces[home.space]
	takingOff := s.flying && in.page != s.page
	// If it has not been seen clearly, it has nowhere to come from.
	if math.IsInf(float64(s.blur), 0) || r.scene.windowResized() && !takingOff {
		return
	}
	// Steps are in the widget's own pixels, as its offset is.
	from := func(old f32.Point, now f32.Affine2D) f32.Point { return tidy(now.Invert().Transform(old).Mul(-1)) }
	c := change{step: from(s.laidOut, b.laidOut), blur: s.blur + b.Blur, stretch: in.stretch, travel: r.scene.travel()}
	jump := s.place.judge(gtx, &c) == jumped
	// An Anchor's number changes in a scroll too. With a new place in it, it is most likely another Anchor.
	numbered := in.anchor.number > 0 && s.anchor.number > 0
	way := from(s.corner, b.Affine2D)
	if in.page != s.page || in.anchor != s.anchor && (jump || !numbered) {
		way = from(originOf(s.inRegion), inRegion)
		c.step, c.certain = way, true
	}
	s.place.take(gtx, &c, way, &home.motion)
}

// resize takes in a sighting's size.
func (s *glideState) resize(gtx *layout.Context, r *region, home *sighting) {
	in := &r.spaces[home.space]
	c := change{step: layout.FPt(home.natural.Sub(s.natural)), stretch: in.stretch, travel: home.travel, certain: in.page != s.page}
	if !r.scene.windowResized() || c.certain {
		motion := home.motion.toward(home.natural)
		s.size.take(gtx, &c, c.step, &motion)
	}
	s.natural, s.shown = home.natural, grown(home.natural, s.size.lag())
}

func grown(size image.Point, by f32.Point) image.Point {
	return image.Pt(max(0, size.X+wholePixels(float64(by.X))), max(0, size.Y+wholePixels(float64(by.Y))))
}

// snapped rounds an offset if the size is changing. A size is in whole pixels, and the far edges would shiver.
func snapped(offset f32.Point, resizing bool) f32.Point {
	if resizing {
		return f32.Pt(float32(math.Round(float64(offset.X))), float32(math.Round(float64(offset.Y))))
	}
	return offset
}

// tidy rounds to what the probe can tell apart, so that whole pixels stay whole.
func tidy(p f32.Point) f32.Point { return snapped(p.Mul(64), true).Div(64) }
