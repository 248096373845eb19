package gioanim

import (
	"slices"

	"gioui.org/layout"
)

const (
	// maxPages bounds the work when keys change faster than pages can leave.
	maxPages = 6
	// legible is the progress by which a page can be read, and so all but one other must have gone.
	legible = 0.1
)

// pageStack is the pages of a Switch that are on screen.
type pageStack[K comparable] struct {
	// pages are in the order of drawing.
	pages []*page[K]
	// next is the page that a finger is holding the current one toward.
	current, next *page[K]
	toward        K
	finger        finger
	// turns counts the pages that have been seen and then replaced.
	turns int
}

type page[K comparable] struct {
	key K
	pageState
	deaf deafener
}

type pageState struct {
	// echo finishes an exit on one side, while the page enters again from the other.
	look, echo appearance
	// leftAt is the stack's turns when the page was replaced.
	leftAt int
	// stays is set if its exit is to wait until it is covered, and crowded if it must hurry.
	stays, crowded bool
}

func (s *pageStack[K]) copyFrom(other *pageStack[K]) {
	pages := s.pages
	clear(pages)
	*s = *other
	s.pages = append(pages[:0], other.pages...)
}

func (s *pageStack[K]) find(key K) *page[K] {
	for _, p := range s.pages {
		if sameKey(p.key, key) {
			return p
		}
	}
	return nil
}

// update brings every page to this frame, before any is laid out.
func (s *pageStack[K]) update(gtx *layout.Context, key K, t *Transition) {
	if s.current == nil {
		s.current = &page[K]{key: key}
		s.current.look.visible = true
		s.pages = append(s.pages, s.current)
	}
	for _, p := range s.pages {
		p.look.Advance(gtx)
		p.echo.Advance(gtx)
	}
	s.prune()
	if s.finger.down {
		s.followFinger(gtx, key, t)
	}
	if !sameKey(key, s.current.key) {
		s.turnTo(gtx, key, t)
	}
	s.prune() // What has just been sent away may be gone at once.
	for _, p := range s.pages {
		p.look.request(gtx)
		p.echo.request(gtx)
	}
}

// add adds a page above the others, or beneath them if it is to be uncovered.
func (s *pageStack[K]) add(gtx *layout.Context, key K, t *Transition) *page[K] {
	p, at := &page[K]{key: key}, len(s.pages)
	if t.enter.stays(gtx) && !t.exit.stays(gtx) {
		at = 0
	}
	s.pages = slices.Insert(s.pages, at, p)
	return p
}

func (s *pageStack[K]) followFinger(gtx *layout.Context, key K, t *Transition) {
	if s.next != nil && !sameKey(s.toward, s.next.key) {
		s.letGo(gtx, s.current.key, t)
	}
	if s.next == nil && !sameKey(s.toward, s.current.key) {
		s.next = s.find(s.toward)
		caught := s.next != nil
		if !caught {
			s.next = s.add(gtx, s.toward, t)
			s.current.stays = t.exit.stays(gtx)
		}
		s.next.crowded = false
		progress := s.next.look.progress()
		s.current.look.take(gtx, caught, 1-progress, t)
		s.next.look.take(gtx, true, progress, t)
	}
	if s.next != nil {
		s.current.look.hold(gtx, 1-s.finger.progress)
		s.next.look.hold(gtx, s.finger.progress)
	}
	if s.finger.lifted || !sameKey(key, s.current.key) {
		s.letGo(gtx, key, t)
		s.finger, s.toward = finger{}, *new(K)
	}
}

// letGo sends the two held pages on their way. A key that is neither's is left to turnTo.
func (s *pageStack[K]) letGo(gtx *layout.Context, key K, t *Transition) {
	if s.next == nil {
		return
	}
	finish := sameKey(key, s.next.key)
	s.current.look.release(gtx, !finish, -s.finger.velocity, t.enter.motion)
	s.next.look.release(gtx, finish, s.finger.velocity, t.enter.motion)
	if finish {
		s.replace(s.next)
	}
	s.next = nil
}

func (s *pageStack[K]) replace(with *page[K]) {
	if s.current.look.progress() > 0 {
		s.turns++
	}
	s.current.leftAt = s.turns
	s.current, with.crowded = with, false
}

func (s *pageStack[K]) turnTo(gtx *layout.Context, key K, t *Transition) {
	old, p := s.current, s.find(key)
	uncovered := p != nil && p.stays && slices.Index(s.pages, p) < slices.Index(s.pages, old)
	switch {
	case p == nil:
		p = s.add(gtx, key, t)
	case !uncovered:
		s.pages = append(slices.DeleteFunc(s.pages, func(q *page[K]) bool { return q == p }), p)
	}
	s.replace(p)
	old.stays = t.exit.stays(gtx) && old.look.progress() > 0
	old.look.show(gtx, false, t)
	if uncovered {
		s.uncover(gtx, t)
	} else if s.cameRound(gtx, t) {
		p.look.Withdraw(gtx)
		p.echo, p.look = p.look, appearance{}
	}
	p.stays = false
	p.look.show(gtx, true, t)
	s.thin()
}

// uncover sends the pages above the current one back the way they came, rather than wait to be covered.
func (s *pageStack[K]) uncover(gtx *layout.Context, t *Transition) {
	for _, p := range s.pages[slices.Index(s.pages, s.current)+1:] {
		if p.stays {
			p.stays, p.crowded = false, false
			p.look.unveil()
			p.look.leave(gtx, p.look.entrance, t.exit.motion)
		}
	}
}

// cameRound reports whether the current page, still leaving by one side, should
// enter by the other, as in a ring. A page that was only just replaced turns back.
func (s *pageStack[K]) cameRound(gtx *layout.Context, t *Transition) bool {
	entrance, _ := t.enter.away(gtx)
	now := s.current.look.Value()
	opposite := now[poseSlideX]*entrance[poseSlideX]+now[poseSlideY]*entrance[poseSlideY] < 0
	return opposite && (s.turns-s.current.leftAt >= 2 || s.current.look.progress() < faintest)
}

// thin picks the one page that may show through the current one, and marks the rest as crowded.
func (s *pageStack[K]) thin() {
	var strongest *page[K]
	grounded := false
	for _, p := range s.pages {
		switch {
		case p.stays && !grounded:
			grounded = true
		case p == s.current, p.crowded:
		case p.stays: // It either hides what is beneath it, or goes.
			p.crowded = true
			if p.look.opacity() >= 0.5 {
				p.look.veil.opacity = 1
			}
		case p.look.far[poseFade] == 0:
		case strongest == nil:
			strongest = p
		case p.look.opacity() > strongest.look.opacity():
			strongest.crowded, strongest = true, p
		default:
			p.crowded = true
		}
	}
}

// prune drops the pages that can no longer be seen.
func (s *pageStack[K]) prune() {
	if len(s.pages) == 1 {
		return
	}
	// From the top down: is there a page above that is still arriving, or one that hides the rest?
	var arriving, hidden bool
	for i, p := range slices.Backward(s.pages) {
		look := &p.look
		if p == s.current || p == s.next {
			arriving = arriving || look.Moving()
			hidden = hidden || !look.Moving()
			continue
		}
		if p.crowded {
			look.veil.amount = max(look.veil.amount, min(1, s.current.look.progress()/legible))
		}
		look.waiting = p.stays && arriving
		if !look.Moving() || p.stays && hidden || look.veil == (veil{amount: 1}) {
			s.pages = slices.Delete(s.pages, i, i+1)
		}
		hidden = hidden || p.stays && look.solid()
	}
	for len(s.pages) > maxPages {
		oldest := slices.IndexFunc(s.pages, func(p *page[K]) bool {
			return p != s.current && p != s.next && (p != s.pages[0] || !p.stays)
		})
		s.pages = slices.Delete(s.pages, oldest, oldest+1)
	}
}

// solid reports whether the content is opaque and in its place.
func (a *appearance) solid() bool {
	now := a.Value()
	now[poseFade], now[poseAway] = 1-a.opacity(), 0
	return now == pose{}
}
