package page

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
)

const (
	// maxPages bounds the work when keys change faster than pages can leave.
	maxPages = 6
	// legible is the progress by which a page can be read, and so all but one other must have gone.
	legible = 0.1
)

// update turns the pages toward key, before any is laid out.
func (s *Stack[K]) update(gtx *layout.Context, key K, t *Transition) {
	if s.current == nil {
		s.current = s.newEntry(key)
		s.current.page.Start(true)
		s.entries = append(s.entries, s.current)
	}
	s.prune()
	if s.finger.down(s.ended) {
		s.followFinger(gtx, key, t)
	}
	if !engine.SameKey(key, s.current.key) {
		s.turnTo(gtx, key, t)
	}
	s.prune() // What has just been sent away may be gone at once.
}

// add adds a page above the others, or beneath them if it is to be uncovered.
func (s *Stack[K]) add(key K, t *Transition) *entry[K] {
	e, at := s.newEntry(key), len(s.entries)
	if t.Enter.Beneath || t.Enter.Hidden[Away] != 0 && t.Exit.Hidden[Away] == 0 {
		at = 0
	}
	s.entries = slices.Insert(s.entries, at, e)
	return e
}

func (s *Stack[K]) followFinger(gtx *layout.Context, key K, t *Transition) {
	if s.next != nil && !engine.SameKey(s.toward, s.next.key) {
		s.letGo(gtx, s.current.key, t)
	}
	if s.next == nil && !engine.SameKey(s.toward, s.current.key) {
		s.next = s.find(s.toward)
		caught := s.next != nil
		if !caught {
			s.next = s.add(s.toward, t)
			s.current.stays = t.Exit.stays(gtx)
		}
		s.next.crowded = false
		progress := s.next.page.Progress()
		s.current.page.take(gtx, caught, 1-progress, t)
		s.next.page.take(gtx, true, progress, t)
	}
	if s.next != nil {
		s.current.page.holdAt(1 - s.finger.progress)
		s.next.page.holdAt(s.finger.progress)
	}
	if s.finger.lifted || !engine.SameKey(key, s.current.key) {
		s.letGo(gtx, key, t)
		s.ended = s.finger.number
	}
}

// letGo sends the two held pages on their way. A key that is neither's is left to turnTo.
func (s *Stack[K]) letGo(gtx *layout.Context, key K, t *Transition) {
	if s.next == nil {
		return
	}
	finish := engine.SameKey(key, s.next.key)
	s.current.page.release(gtx, !finish, -s.finger.velocity, t.Enter.Motion)
	s.next.page.release(gtx, finish, s.finger.velocity, t.Enter.Motion)
	if finish {
		s.current.exit = s.current.page.far
		s.replace(s.next)
	}
	s.next = nil
}

func (s *Stack[K]) replace(with *entry[K]) {
	if s.current.page.Progress() > unseen {
		s.turns++
	}
	s.current.leftAt = s.turns
	s.current, with.crowded = with, false
}

func (s *Stack[K]) turnTo(gtx *layout.Context, key K, t *Transition) {
	old, e := s.current, s.find(key)
	interrupted, velocity := s.Moving(), old.page.drive.Velocity()
	uncovered := e != nil && e.stays && slices.Index(s.entries, e) < slices.Index(s.entries, old)
	switch {
	case e == nil:
		e = s.add(key, t)
	case t.Enter.Beneath:
		if i := slices.Index(s.entries, e); i > slices.Index(s.entries, old) {
			s.entries = slices.Insert(slices.Delete(s.entries, i, i+1), 0, e)
		}
	case !uncovered:
		s.entries = append(slices.DeleteFunc(s.entries, func(other *entry[K]) bool { return other == e }), e)
	}
	s.replace(e)
	old.stays = t.Exit.stays(gtx) && old.page.Progress() > unseen
	old.page.Show(gtx, false, t)
	old.exit = old.page.far
	if uncovered {
		s.uncover(gtx, t)
	} else if !e.echo.Moving() && s.cameRound(gtx, t) {
		e.echo, e.page = e.page, Page{}
	}
	e.stays = false
	e.page.Show(gtx, true, t)
	if interrupted {
		s.couple(gtx, t, velocity)
	}
	s.markCrowded()
}

// uncover sends the pages above the current one back the way they came, rather than wait to be covered.
func (s *Stack[K]) uncover(gtx *layout.Context, t *Transition) {
	for _, e := range s.entries[slices.Index(s.entries, s.current)+1:] {
		if e.stays {
			e.stays, e.crowded = false, false
			e.page.dropOverride()
			e.page.leave(gtx, e.page.entrance, t.Exit.Motion)
		}
	}
}

// cameRound reports whether the current page, still leaving by one side, should
// enter by the other, as in a ring. A page that was only just replaced turns back.
func (s *Stack[K]) cameRound(gtx *layout.Context, t *Transition) bool {
	entrance, _ := t.Enter.away(gtx)
	opposite := func(p Pose) bool { return p[SlideX]*entrance[SlideX]+p[SlideY]*entrance[SlideY] < 0 }
	return opposite(s.current.page.Pose()) && opposite(s.current.exit) && (s.turns-s.current.leftAt >= 2 || s.current.page.Progress() < draw.Faintest)
}

// markCrowded picks the one page that may show through the current one, and marks the rest.
func (s *Stack[K]) markCrowded() {
	var strongest *entry[K]
	hasGround := false
	for _, e := range s.entries {
		switch {
		case e.stays && !hasGround:
			hasGround = true
		case e == s.current, e.crowded:
		case e.stays: // It either hides what is beneath it, or goes.
			e.crowded = true
			if e.page.opacity() >= 0.5 {
				e.page.override.opacity = 1
			}
		case e.page.far[Fade] == 0:
		case strongest == nil:
			strongest = e
		case e.page.opacity() > strongest.page.opacity():
			strongest.crowded, strongest = true, e
		default:
			e.crowded = true
		}
	}
}

// prune drops the pages that can no longer be seen.
func (s *Stack[K]) prune() {
	if len(s.entries) == 1 {
		return
	}
	// From the top down: is there a page above that is still arriving, or one that hides the rest?
	var arriving, hidden bool
	for i, e := range slices.Backward(s.entries) {
		page := &e.page
		if e == s.current || e == s.next {
			arriving = arriving || page.Moving()
			hidden = hidden || !page.Moving()
			continue
		}
		if !page.Moving() && e.echo.Moving() {
			e.page, e.echo = e.echo, Page{}
		}
		if e.crowded {
			page.override.amount = max(page.override.amount, min(1, s.current.page.Progress()/legible))
		}
		page.waiting = e.stays && arriving
		gone := !page.Moving() || e.stays && hidden || page.override == override{amount: 1}
		hidden = hidden || e.stays && page.solid()
		if gone {
			s.remove(i)
		}
	}
	for len(s.entries) > maxPages {
		s.remove(slices.IndexFunc(s.entries, func(e *entry[K]) bool {
			return e != s.current && e != s.next && (e != s.entries[0] || !e.stays)
		}))
	}
}
