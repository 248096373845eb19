package gioanim

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// rowSnap is where a fling ends: rows lie on whole pixels, so the rest could not be seen.
const rowSnap = 0.49

// index returns the list's axis as gestures number it.
func (s *Scroller) index() int { return axisIndex(s.main) }

func axisIndex(a layout.Axis) int {
	if a == layout.Vertical {
		return 1
	}
	return 0
}

// bound gives the axis the ends of the rows, and the room that a refresh holds open.
func (s *Scroller) bound() {
	s.axis.Bounds = s.reach
	if s.refreshing {
		s.axis.Bounds.Hi += s.opening
	}
}

func (s *Scroller) advance(gtx *layout.Context) {
	clock := s.cursor.Clock(gtx)
	dt := s.cursor.Advance(gtx, clock, engine.Resumes, 0)
	s.bound()
	finish := dt
	if clock.Skips(engine.Movement) {
		finish = engine.Never
	}
	switch {
	case s.axis.Coasting(): // A fling is the user's own movement, and skipping it would lose their place.
		s.axis.Step(dt, clock)
		s.collide(gtx)
	case s.axis.Moving():
		s.axis.Step(finish, clock)
	}
	if s.glide.Moving() {
		before := s.glide.Value()[0]
		s.glide.Step(finish, clock)
		s.roll(gtx, before-s.glide.Value()[0])
	}
}

// collide passes on a fling that has reached an end, or else bounces or stops it.
func (s *Scroller) collide(gtx *layout.Context) {
	velocity, ago, hit := s.axis.Hit()
	if !hit || s.node.Pass(gtx, s.index(), velocity, ago) {
		return
	}
	if clock := s.cursor.Clock(gtx); s.Bounce && !clock.Skips(engine.Movement) {
		s.axis.Throw(s.axis.Position(), velocity, engine.Motion{})
		s.axis.Step(ago, clock)
	}
}

// meetEnds acts on the ends that a layout has found. overran says that the rows
// were asked to go past one, which was not known before.
func (s *Scroller) meetEnds(gtx *layout.Context, overran bool) {
	s.bound()
	rolled := s.rolled
	s.rolled = false
	beyond := s.axis.Beyond()
	switch {
	case s.axis.Coasting():
		s.collide(gtx)
	case beyond == 0:
	case overran || math.Abs(beyond) < 0.5 && !s.held && !s.axis.Moving():
		s.axis.Jump(s.axis.Position() - beyond)
		if s.held {
			s.node.Return(gtx, s.index(), beyond)
		} else if rolled {
			s.node.OfferRest(gtx, s.index(), beyond)
		}
	case !s.held && s.axis.Target() != s.axis.Bounds.Limit(s.axis.Target()):
		s.axis.Send(s.axis.Bounds.Limit(s.axis.Target()), engine.Motion{})
	}
}

// scrollMember is a Scroller as gestures see it.
type scrollMember Scroller

func (m *scrollMember) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true, TouchOnly: !m.MouseDrag, Eager: m.onText, Leftovers: m.main == layout.Vertical}
	t.Axes[axisIndex(m.main)] = true
	return t
}

func (m *scrollMember) Advance(gtx layout.Context) (flying bool) {
	(*Scroller)(m).advance(&gtx)
	fast := math.Abs(m.seek.drive.Velocity()[0]) > catchSpeed*pixelsPerDp(gtx.Metric)
	return fast || inFlight(&gtx, &m.axis)
}

func (m *scrollMember) Room(_ int, forward bool) grip.Room {
	room := roomOf(&m.axis, forward)
	room.Keeps = forward && m.opening > 0
	room.Elastic = m.Bounce || room.Keeps
	return room
}

func (m *scrollMember) Hold() {
	m.held = true
	m.axis.Stop()
	m.glide.Finish()
	m.seek.drive.Finish()
}

func (m *scrollMember) Pull(_ int, distance float64) { m.axis.Pull(distance) }

func (m *scrollMember) Release(gtx layout.Context, t grip.Throw) {
	s := (*Scroller)(m)
	s.advance(&gtx)
	pulled := s.held && !t.Cancelled && s.opening > 0 && float64(s.Stretch()) >= s.opening
	if pulled && !s.refreshing {
		s.refreshing, s.refreshStarted = true, true
		s.bound()
	}
	s.held = false
	s.seek.drive.Finish()

	a, clock := &s.axis, s.cursor.Clock(&gtx)
	velocity := a.Resist(t.Velocity[s.index()])
	edge := a.Position() - a.Beyond()
	if (a.Rest(velocity, 0)-edge)*a.Beyond() > 0 {
		a.Throw(edge, velocity, engine.Motion{})
	} else {
		a.Coast(velocity, 0, rowSnap)
		a.Step(t.Ago, clock)
		s.collide(&gtx)
	}
	clock.Wake(&gtx, 0)
}
