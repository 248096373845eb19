package gioanim

import (
	"cmp"
	"image"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/probe"
	"github.com/brio-anim/brio/internal/num"
)

// ends is a Glide's sightings, sorted out.
type ends struct {
	// other is the end that a flight would come from: the most visible of those in another transition.
	home, other *sighting
	// homePage and otherPage are the moving pages that they are in, if any.
	homePage, otherPage *appearance
	// elsewhere is set if there is a sighting in another page, and doubled if a second in the home's.
	elsewhere, doubled bool
}

// endsOf sorts out a list of sightings. old is the page that the Glide has been at home in.
func (r *region) endsOf(first *sighting, old *appearance) ends {
	e := ends{home: first}
	for s := first.next; s != nil; s = s.next {
		if r.spaces[s.space].outranks(&r.spaces[e.home.space], old) {
			e.home = s
		}
	}
	home := &r.spaces[e.home.space]
	e.homePage = r.spaces[home.mover].page
	for s := first; s != nil; s = s.next {
		in := &r.spaces[s.space]
		if s == e.home || in.page == home.page {
			e.doubled = e.doubled || s != e.home
			continue
		}
		e.elsewhere = true
		page := r.spaces[in.mover].page
		if page != e.homePage && (e.other == nil || weight(page, e.homePage) > weight(e.otherPage, e.homePage)) {
			e.other, e.otherPage = s, page
		}
	}
	if e.doubled {
		e.other, e.otherPage = nil, nil
	}
	return e
}

// outranks reports whether a space makes a better home than one that was laid out before it.
func (s *space) outranks(earlier *space, old *appearance) bool {
	switch {
	case s.leaving != earlier.leaving:
		return earlier.leaving
	case s.leaving:
		return earlier.page != old
	}
	return cmp.Or(cmp.Compare(s.since, earlier.since), cmp.Compare(s.depth, earlier.depth)) >= 0
}

func (a *appearance) isHeld() bool { return a != nil && a.held }

// weight is how much of an end shows. One that is in no moving page has what the other end leaves.
func weight(page, opposite *appearance) float64 {
	switch {
	case page != nil:
		return page.progress()
	case opposite != nil:
		return 1 - opposite.progress()
	}
	return 1
}

// shareOf returns how far a flight has come from the other end toward home, by their pages.
func shareOf(home, other *appearance) float64 {
	near, far := weight(home, other), weight(other, home)
	return num.Or(near/(near+far), 1)
}

// lead is a flight that goes by its pages' progress instead of its own motion.
// It does so from when they are held until they rest.
type lead struct {
	on                  bool
	homePage, otherPage *appearance
	homeSize, otherSize image.Point
	// offset is from home.
	offset f32.Point
	// A flight that was caught at the share bentAt was this far from where its pages would have it.
	bend, sizeBend f32.Point
	bentAt         float64
}

// size returns the size for this frame. An end may be laid out before the other's page is.
func (l *lead) size(gtx *layout.Context) image.Point {
	for _, page := range [...]*appearance{l.homePage, l.otherPage} {
		if page != nil {
			page.Advance(gtx)
		}
	}
	share := shareOf(l.homePage, l.otherPage)
	return grown(l.homeSize, l.along(layout.FPt(l.otherSize.Sub(l.homeSize)), l.sizeBend, share))
}

// along returns what is left of a way from home, at a share of the flight.
func (l *lead) along(way, bend f32.Point, share float64) f32.Point {
	return way.Mul(float32(1 - share)).Add(bend.Mul(float32(tent(share, l.bentAt))))
}

func (s *glideState) followLead(gtx *layout.Context, r *region, e *ends, home f32.Affine2D, legible bool) {
	l, share := &s.lead, shareOf(e.homePage, e.otherPage)
	l.homePage, l.otherPage, l.homeSize, l.otherSize = e.homePage, e.otherPage, e.home.natural, e.other.natural
	caught := !l.on && s.moving() && s.page == r.spaces[e.home.space].page
	if caught {
		l.bentAt, l.offset = share, s.place.lag()
		l.sizeBend = s.size.lag().Sub(layout.FPt(l.otherSize.Sub(l.homeSize)).Mul(float32(1 - share)))
	}
	if other := r.bearing(e.other); legible && other.Legible() {
		way := tidy(home.Invert().Transform(originOf(r.atRest(e.other))))
		if caught {
			l.bend = l.offset.Sub(way.Mul(float32(1 - share)))
		}
		l.offset = l.along(way, l.bend, share)
	}
	l.on, s.place, s.size = true, trail{}, trail{}
	s.natural, s.shown = e.home.natural, l.size(gtx)
}

// endLead hands what is left of a led flight over to the Glide's own motion.
func (s *glideState) endLead(gtx *layout.Context, m *Motion) {
	if !s.lead.on {
		return
	}
	if shareOf(s.lead.homePage, s.lead.otherPage) < 1 || distance(s.lead.offset) > 1 {
		s.place.jump(gtx, s.lead.offset.Mul(-1), m)
		s.size.jump(gtx, layout.FPt(s.natural.Sub(s.shown)), m)
	}
	s.lead = lead{}
}

// inRegion returns a sighting's transform, as it will be on screen.
func (r *region) inRegion(s *sighting) f32.Affine2D {
	return r.carried(s, r.probe.Place(s.mark).Affine2D)
}

// atRest is inRegion without the pose of the sighting's page, so that a flight
// heads for where its end will be, and does not chase a page that slides.
func (r *region) atRest(s *sighting) f32.Affine2D {
	in := &r.spaces[s.space]
	mover := &r.spaces[in.mover]
	around := r.probe.Place(mover.mark)
	if mover.page == nil || mover.carrier != in.carrier || !around.Legible() {
		return r.inRegion(s)
	}
	return r.carried(s, probe.Tidy(undo(around.Affine2D, mover.page.matrix, r.probe.Place(s.mark).Affine2D)))
}

// carried adds the transform of the flying copy that a sighting is in, if any: that was replayed on its own.
func (r *region) carried(s *sighting, place f32.Affine2D) f32.Affine2D {
	if carrier := r.spaces[s.space].carrier; carrier > 0 {
		return r.sightings[carrier-1].at.Mul(place)
	}
	return place
}

// fade puts the two copies of a flight in one place, and cross-fades them.
func (e *ends) fade(r *region, at f32.Affine2D) {
	// One copy is always opaque, so that nothing shows through. They change over
	// in the middle of the way, which looks the same whichever is on top.
	const margin = 0.15
	share, whole := 1.0, 1.0
	if e.other != nil {
		share = shareOf(e.homePage, e.otherPage)
	}
	if r.spaces[e.home.space].leaving { // It has nowhere to land, and goes with its pages.
		whole = weight(e.homePage, nil)
		if e.other != nil {
			whole = min(1, whole+weight(e.otherPage, e.homePage))
		}
		e.home.live = false
	}
	e.home.at, e.home.opacity = at, float32(whole*num.Clamp((share-margin)/(1-2*margin), 0, 1))
	if e.other != nil {
		e.other.at, e.other.opacity, e.other.live = at, float32(whole*min(1, (1-share)/margin)), false
	}
}

// queue adds a Glide's flying copies to those that are drawn, with its home on top.
func (r *region) queue(first, home *sighting) {
	for s := first; s != nil; s = s.next {
		if s != home && s.role == flying && s.opacity > faintest {
			r.flights = append(r.flights, s)
		}
	}
	// A live copy is drawn even at no opacity, so that it has the focus and the clicks.
	if home.role == flying && (home.live || home.opacity > faintest) {
		r.flights = append(r.flights, home)
	}
}

// drawFlights defers the copies, which takes them above a page that is itself deferred, and out of every clip.
func (r *region) drawFlights(ops *op.Ops) {
	if len(r.flights) == 0 {
		return
	}
	macro := op.Record(ops)
	for _, s := range r.flights {
		content := s.content
		if s.opacity == 1 {
			content = r.scene.shielded(ops, content, s.size)
		} else {
			r.scene.noteLayer()
		}
		drawAt(ops, content, s.at, s.opacity)
		if !s.live {
			moved := op.Affine(s.at).Push(ops)
			cover(ops, image.Rectangle{Max: s.size}, r)
			moved.Pop()
		}
	}
	op.Defer(ops, macro.Stop())
}
