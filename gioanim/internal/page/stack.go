package page

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Stack is the pages of a Switch that are on screen.
type Stack[K comparable] struct {
	order[K]
	// all holds every entry that has been made, so that a change of page allocates none.
	all    []*entry[K]
	finger finger
	// toward is the key that the finger holds the current page toward.
	toward    K
	rehearsal engine.Rehearsal[snapshot[K]]
}

// order is which pages a stack has.
type order[K comparable] struct {
	// entries are in the order of drawing.
	entries []*entry[K]
	// next is the page that a finger is holding the current one toward.
	current, next *entry[K]
	// turns counts the pages that have been seen and then replaced.
	turns int
	// ended is the number of the last hold that is over.
	ended uint32
}

type entry[K comparable] struct {
	entryState[K]
	blocker draw.Blocker
	// content and dims are of the present layout.
	content op.CallOp
	dims    layout.Dimensions
}

type entryState[K comparable] struct {
	key  K
	page Page
	// echo finishes an exit on one side, while the page enters again from the other.
	echo Page
	// leftAt is the stack's turns when the page was replaced.
	leftAt int
	// exit is the pose that it was last sent to. A train may have taken it the other way since.
	exit Pose
	// stays is set if its exit is to wait until it is covered.
	stays bool
	// crowded is set if it must hurry out, because too many pages show.
	crowded bool
}

// Layout shows the content for key, and calls w for each page that is on screen.
func (s *Stack[K]) Layout(gtx layout.Context, key K, t *Transition, w func(layout.Context, K, *Page) layout.Dimensions) layout.Dimensions {
	for _, e := range s.entries {
		e.page.advanceInLayout(&gtx)
		e.echo.Advance(&gtx)
	}
	held := s.finger.down(s.ended)
	if !held && !s.rehearsal.Reached(&gtx) {
		s.toward = *new(K)
	}
	atRest := len(s.entries) == 1 && engine.SameKey(key, s.current.key) && !s.Moving() && !held
	take := s.rehearsal.Begin(&gtx, s, !atRest)
	s.update(&gtx, key, t)
	wait := engine.Never
	for _, e := range s.entries {
		wait = min(wait, e.page.Wait(&gtx), e.echo.Wait(&gtx))
	}
	s.rehearsal.Request(&gtx, wait)
	s.record(gtx, w)
	dims := s.draw(&gtx)
	s.rehearsal.End(s, take)
	return dims
}

// record lays out the pages. The one with input goes first: a widget that is
// in two of them would otherwise send its commands to a router that drops them.
func (s *Stack[K]) record(gtx layout.Context, w func(layout.Context, K, *Page) layout.Dimensions) {
	record := func(e *entry[K]) {
		e.content, e.dims = e.page.record(gtx, &e.blocker, func(gtx layout.Context) layout.Dimensions { return w(gtx, e.key, &e.page) })
	}
	var first *entry[K]
	if gtx.Enabled() {
		first = s.current
		record(first)
	}
	for _, e := range s.entries {
		if e != first {
			record(e)
		}
	}
}

// draw draws the pages, and returns the dimensions of the current one.
func (s *Stack[K]) draw(gtx *layout.Context) (dims layout.Dimensions) {
	var bounds image.Point
	macro := op.Record(gtx.Ops)
	for i, e := range s.entries {
		if e.echo.Moving() {
			covered := op.Record(gtx.Ops)
			e.content.Add(gtx.Ops)
			draw.Cover(gtx.Ops, image.Rectangle{Max: e.dims.Size})
			e.echo.add(gtx, covered.Stop(), e.dims)
		}
		shown := s.drawPage(gtx, i)
		bounds = image.Pt(max(bounds.X, shown.Size.X), max(bounds.Y, shown.Size.Y))
		if e == s.current {
			dims = shown
		}
	}
	pages := macro.Stop()
	if s.Moving() {
		defer clip.Rect{Max: bounds}.Push(gtx.Ops).Pop()
	}
	pages.Add(gtx.Ops)
	return dims
}

// drawPage draws the page at an index. One that is Beneath shows only where the others leave it, so they need no background.
func (s *Stack[K]) drawPage(gtx *layout.Context, index int) layout.Dimensions {
	e := s.entries[index]
	if e.page.beneath && index < len(s.entries)-1 {
		defer clip.Rect(s.uncovered(gtx, index)).Push(gtx.Ops).Pop()
	}
	return e.page.add(gtx, e.content, e.dims)
}

// Hold keeps the transition from the current key to another at a progress, until Release or a change of key.
func (s *Stack[K]) Hold(to K, progress float32) {
	s.toward = to
	s.finger.hold(progress, s.ended)
	if s.next != nil && engine.SameKey(to, s.next.key) {
		s.current.page.hold.progress, s.next.page.hold.progress = 1-s.finger.progress, s.finger.progress
	}
}

// Release ends a hold at the next layout, and reports whether the transition would finish.
func (s *Stack[K]) Release(velocity float32) (finish bool) {
	return s.finger.down(s.ended) && s.finger.release(velocity)
}

// Progress returns how far the content for key is shown.
func (s *Stack[K]) Progress(key K) float64 {
	if e := s.find(key); e != nil {
		return e.page.Progress()
	}
	return 0
}

// Moving reports whether any content is entering, leaving or held.
func (s *Stack[K]) Moving() bool {
	return slices.ContainsFunc(s.entries, func(e *entry[K]) bool { return e.page.Moving() || e.echo.Moving() })
}

func (s *Stack[K]) find(key K) *entry[K] {
	for _, e := range s.entries {
		if engine.SameKey(e.key, key) {
			return e
		}
	}
	return nil
}

// newEntry returns an entry that this frame has not used, so that no Glide takes it for the page that it was.
func (s *Stack[K]) newEntry(key K) *entry[K] {
	initial := s.rehearsal.Initial()
	i := slices.IndexFunc(s.all, func(e *entry[K]) bool {
		return !slices.Contains(s.entries, e) && (initial == nil || !slices.Contains(initial.entries, e))
	})
	if i < 0 {
		i, s.all = len(s.all), append(s.all, new(entry[K]))
	}
	s.all[i].key = key
	return s.all[i]
}

func (s *Stack[K]) remove(i int) {
	s.entries[i].clear()
	s.entries = slices.Delete(s.entries, i, i+1)
}

func (e *entry[K]) clear() {
	e.entryState = entryState[K]{}
	e.blocker.Reset()
}

// snapshot is a stack before a layout that may be taken back.
type snapshot[K comparable] struct {
	order[K]
	states []entryState[K]
}

func (o *order[K]) setOrder(from *order[K]) {
	entries := append(o.entries[:0], from.entries...)
	*o = *from
	o.entries = entries
}

// Save implements [engine.State].
func (s *Stack[K]) Save(to *snapshot[K]) {
	s.Forget(to)
	to.setOrder(&s.order)
	for _, e := range s.entries {
		to.states = append(to.states, e.entryState)
	}
}

// Restore implements [engine.State].
func (s *Stack[K]) Restore(from *snapshot[K]) {
	for _, e := range s.entries {
		if !slices.Contains(from.entries, e) {
			e.clear()
		}
	}
	s.setOrder(&from.order)
	for i, e := range s.entries {
		e.entryState = from.states[i]
	}
}

// Forget implements [engine.State].
func (*Stack[K]) Forget(old *snapshot[K]) {
	clear(old.states)
	old.states = old.states[:0]
}
