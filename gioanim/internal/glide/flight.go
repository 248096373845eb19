package glide

import (
	"cmp"
	"image"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// ends is a Glide's instances, sorted out.
type ends struct {
	home *instance
	// other is the end that a flight would come from: the most visible of those in another transition.
	other *instance
	// homePage and otherPage are the moving pages that they are in, if any.
	homePage, otherPage Page
	// elsewhere is set if there is an instance in another page, and doubled if a second in the home's.
	elsewhere, doubled bool
}

// endsOf sorts out a list of instances. old is the page that the Glide has been at home in.
func (r *Region) endsOf(gtx *layout.Context, first *instance, old Page) ends {
	e := ends{home: first}
	for in := first.next; in != nil; in = in.next {
		if r.spaces[in.space].outranks(&r.spaces[e.home.space], old) {
			e.home = in
		}
	}
	home := &r.spaces[e.home.space]
	e.homePage = r.spaces[home.mover].page
	for in := first; in != nil; in = in.next {
		space := &r.spaces[in.space]
		if space.page == home.page {
			e.doubled = e.doubled || in != e.home
			continue
		}
		e.elsewhere = true
		page := r.spaces[space.mover].page
		if page != e.homePage && (e.other == nil || weight(gtx, page, e.homePage) > weight(gtx, e.otherPage, e.homePage)) {
			e.other, e.otherPage = in, page
		}
	}
	if e.doubled {
		e.other, e.otherPage = nil, nil
	}
	return e
}

// outranks reports whether a space makes a better home than one that was laid out before it.
func (s *space) outranks(earlier *space, old Page) bool {
	switch {
	case s.leaving != earlier.leaving:
		return earlier.leaving
	case s.leaving:
		return earlier.page != old
	}
	return cmp.Or(cmp.Compare(s.since, earlier.since), cmp.Compare(s.depth, earlier.depth)) >= 0
}

func isHeld(p Page) bool { return p != nil && p.Held() }

// weight is how much of an end shows. One that is in no moving page has what the other end leaves.
func weight(gtx *layout.Context, page, opposite Page) float64 {
	switch {
	case page != nil:
		return page.ProgressAt(*gtx)
	case opposite != nil:
		return 1 - opposite.ProgressAt(*gtx)
	}
	return 1
}

// shareOf returns how far a flight has come from the other end toward home, by their pages.
func shareOf(gtx *layout.Context, home, other Page) float64 {
	near, far := weight(gtx, home, other), weight(gtx, other, home)
	return num.Or(near/(near+far), 1)
}

// scrub is a flight that goes by its pages' progress, from when they are held until they rest.
type scrub struct {
	on                  bool
	homePage, otherPage Page
	homeSize, otherSize image.Point
	// offset is from home.
	offset f32.Point
	// A flight that was caught at the share caughtAt was this far from where its pages would have it.
	placeError, sizeError f32.Point
	caughtAt              float64
}

// size returns the size for this frame.
func (s *scrub) size(gtx *layout.Context) image.Point {
	left := s.along(layout.FPt(s.otherSize.Sub(s.homeSize)), s.sizeError, shareOf(gtx, s.homePage, s.otherPage))
	size := s.homeSize.Add(engine.SizeOf(engine.VectorOf(left)))
	return image.Pt(max(0, size.X), max(0, size.Y))
}

// along returns what is left of a way from home, at a share of the flight. The error runs out toward both ends.
func (s *scrub) along(way, err f32.Point, share float64) f32.Point {
	return way.Mul(float32(1 - share)).Add(err.Mul(float32(engine.Triangle(share, s.caughtAt))))
}

// followPages scrubs a flight. home is the place of its home at rest.
func (s *state) followPages(gtx *layout.Context, r *Region, e *ends, home f32.Affine2D, legible bool) {
	c, share := &s.scrub, shareOf(gtx, e.homePage, e.otherPage)
	c.homePage, c.otherPage, c.homeSize, c.otherSize = e.homePage, e.otherPage, e.home.natural, e.other.natural
	caught := !c.on && s.moving() && s.page == r.spaces[e.home.space].page
	if caught {
		c.caughtAt, c.offset = share, s.place.Lag()
		c.sizeError = s.size.Lag().Sub(layout.FPt(c.otherSize.Sub(c.homeSize)).Mul(float32(1 - share)))
	}
	if other := r.inRegion(e.other.mark, e.other.space); legible && other.Legible() {
		way := stepFrom(draw.Origin(r.atRest(e.other)), home).Mul(-1)
		if caught {
			c.placeError = c.offset.Sub(way.Mul(float32(1 - share)))
		}
		c.offset = c.along(way, c.placeError, share)
	}
	c.on, s.place, s.size = true, engine.Trail{}, engine.Trail{}
	s.natural, s.shown = e.home.natural, c.size(gtx)
}

// endScrub hands what is left of a scrubbed flight over to the Glide's own motion.
func (s *state) endScrub(gtx *layout.Context, m *engine.Motion) {
	c := &s.scrub
	if c.on && (shareOf(gtx, c.homePage, c.otherPage) < 1 || engine.Length(c.offset) > 1) {
		s.place.Jump(gtx, c.offset.Mul(-1), m)
		s.size.Jump(gtx, layout.FPt(s.natural.Sub(s.shown)), m)
	}
	s.scrub = scrub{}
}

// crossFade gives the two ends of a flight their opacities, and queues them with the home on top.
func (r *Region) crossFade(gtx *layout.Context, e *ends) {
	// One end is always opaque, so that nothing shows through. They change over
	// in the middle of the way, which looks the same whichever is on top.
	const margin = 0.15
	share, whole := 1.0, 1.0
	if e.other != nil {
		share = shareOf(gtx, e.homePage, e.otherPage)
	}
	e.home.live = !r.spaces[e.home.space].leaving
	if !e.home.live { // It has nowhere to land, and goes with its pages.
		whole = weight(gtx, e.homePage, nil)
		if e.other != nil {
			whole = min(1, whole+weight(gtx, e.otherPage, e.homePage))
		}
	}
	if e.other != nil {
		// It is gone well before the end, since it keeps the pointer from what lies beneath.
		e.other.opacity = float32(whole * num.Clamp((1-margin/2-share)/(margin/2), 0, 1))
		r.queue(e.other)
	}
	e.home.opacity = float32(whole * num.Clamp((share-margin)/(1-2*margin), 0, 1))
	r.queue(e.home)
}

// queue adds an instance to the flights. A live one is drawn even at no opacity, so that it has the focus and the clicks.
func (r *Region) queue(in *instance) {
	if in.live || in.opacity > draw.Faintest {
		r.flights = append(r.flights, in)
	}
}

// drawFlights defers the flights, which takes them above a page that is itself deferred, and out of every clip.
func (r *Region) drawFlights(gtx *layout.Context) {
	if len(r.flights) == 0 {
		return
	}
	ops := gtx.Ops
	macro := op.Record(ops)
	for _, in := range r.flights {
		content := in.content
		if in.opacity == 1 {
			content = draw.Protect(gtx, content, in.glide.state.shown)
		}
		draw.Transformed(gtx, content, in.at.Affine2D, in.opacity)
		if !in.live {
			moved := op.Affine(in.at.Affine2D).Push(ops)
			draw.Cover(ops, image.Rectangle{Max: in.size})
			moved.Pop()
		}
	}
	op.Defer(ops, macro.Stop())
}
