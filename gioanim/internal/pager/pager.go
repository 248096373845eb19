// Package pager shows one page at a time, and turns it by swipe, wheel or command.
//
// Its axis counts pixels from the first page toward the last, whichever way that is on
// screen. A flick is a release that is fast enough to turn a page from short of halfway.
// A slot is a page's length of that axis. Each page is in its own slot, except during a
// turn to a far page: the route then leaves out those between.
package pager

import (
	"image"
	"math"
	"slices"

	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/internal/num"
)

// Options are the fields of a gioanim.Pager, which documents them.
type Options struct {
	Axis          layout.Axis
	Motion        engine.Motion
	ScrollAnyAxis bool
}

// Pager is a row of pages. Set Options before each call.
type Pager struct {
	Options
	state
	rehearsal engine.Rehearsal[state]

	node    grip.Node
	anchors glide.Owner
	onsets  engine.Onsets
	// sent is the motion of the latest turn.
	sent   engine.Motion
	bursts grip.Bursts
	// wheeled is how many pages the wheel has asked to turn since the last layout.
	wheeled int
	// mirrored is set for right to left.
	mirrored bool
	held     bool
}

// state is what a change of room or of the number of pages alters.
type state struct {
	axis axis.Axis
	// length is that of a page, and zero until the first layout.
	length float64
	route  route
	// slot is the one that is shown or being turned to.
	slot, pages int
	// wanted is the page of a To, before it was limited. It is kept until a layout that has pages.
	wanted int
	// heldAt is the position at which the pointer took hold.
	heldAt float64
}

func (s *state) Save(to *state)      { to.set(s) }
func (s *state) Restore(from *state) { s.set(from) }
func (*state) Forget(*state)         {}

func (s *state) set(from *state) {
	own := s.route
	*s = *from
	s.route = own
	s.route.set(&from.route)
}

// keep saves what a command or a gesture does from being taken back.
func (p *Pager) keep() { p.rehearsal.Keep(&p.state) }

// Layout lays out the one or two pages that are in view.
func (p *Pager) Layout(gtx layout.Context, pages int, w layout.ListElement) layout.Dimensions {
	room := p.Axis.Convert(gtx.Constraints.Max)
	p.mirrored = p.Axis == layout.Horizontal && gtx.Locale.Direction.Progression() == system.TowardOrigin
	p.fit(&gtx, float64(max(1, room.X)), max(0, pages))
	scope := p.node.Enter(&gtx, (*member)(p), grip.Place{View: true})
	p.readWheel(&gtx)

	scrolled := math.Round(p.position() * float64(room.X))
	first := int(math.Floor(scrolled / float64(max(1, room.X))))
	start := engine.WholePixels(float64(first)*float64(room.X) - scrolled)
	pageContext, breadth := gtx, 0
	pageContext.Constraints.Min = p.Axis.Convert(image.Pt(room.X, p.Axis.Convert(gtx.Constraints.Min).Y))
	var inView [2]op.CallOp
	for i := range inView {
		if index := p.route.pageAt(first + i); index >= 0 && index < pages && (i == 0 || start != 0) {
			macro := op.Record(gtx.Ops)
			dims := glide.Anchor(pageContext, &p.anchors, index, func(gtx layout.Context) layout.Dimensions { return w(gtx, index) })
			inView[i], breadth = macro.Stop(), max(breadth, p.Axis.Convert(dims.Size).Y)
		}
	}
	scope.Settle(&gtx)
	if gtx.Enabled() {
		p.turnByWheel(&gtx)
	}

	size := gtx.Constraints.Constrain(p.Axis.Convert(image.Pt(room.X, breadth)))
	view := clip.Rect{Max: size}.Push(gtx.Ops)
	scope.Listen(gtx.Ops)
	for i, page := range inView {
		draw.At(gtx.Ops, p.Axis.Convert(image.Pt(int(-p.forward())*(start+i*room.X), 0)), page)
	}
	view.Pop()
	scope.Exit(&gtx, image.Rectangle{Max: size})
	p.request(&gtx)
	return layout.Dimensions{Size: size}
}

// fit moves the pager to this frame, and then to its room and its number of pages.
func (p *Pager) fit(gtx *layout.Context, length float64, pages int) {
	p.axis.Advance(gtx)
	if len(p.route.pages) > 0 && !p.held && !p.axis.Moving() {
		p.restOn(p.Page())
	}
	take := p.rehearsal.Begin(gtx, &p.state, length != p.length || pages != p.pages || p.wanted != 0)
	known := p.pages
	if known == 0 && pages == 0 {
		p.wanted = max(p.wanted, p.slot)
	}
	p.setLength(length)
	p.setPages(pages)
	switch {
	case pages == 0 || p.wanted < known || p.wanted == 0:
	case known == 0:
		p.restOn(min(p.wanted, pages-1))
	default: // To was given a page that has only just been added.
		p.send(gtx, p.wanted)
	}
	if pages > 0 {
		p.wanted = 0
	}
	p.rehearsal.End(&p.state, take)
}

// Update advances, and handles input.
func (p *Pager) Update(gtx *layout.Context) {
	if p.node.Entered() {
		p.axis.Advance(gtx)
		p.node.Read(gtx)
		p.readWheel(gtx)
		p.request(gtx)
	}
}

func (p *Pager) request(gtx *layout.Context) {
	p.onsets.Note(gtx, [2]float64{p.axis.Position()})
	p.rehearsal.Request(gtx, p.axis.Wait())
}

// To goes to a page, limited to those there are.
func (p *Pager) To(gtx *layout.Context, page int, m engine.Motion) {
	p.Update(gtx)
	switch {
	case p.held || p.length != 0 && page == p.Page() && p.wanted == 0:
	case p.length == 0:
		p.Jump(page)
	default:
		p.keep()
		p.wanted, p.sent = page, m
		p.send(gtx, page)
	}
}

func (p *Pager) send(gtx *layout.Context, page int) {
	page = max(0, min(page, p.pages-1))
	if page != p.Page() {
		at := num.Clamp(p.position(), p.axis.Bounds.Lo/p.length, p.axis.Bounds.Hi/p.length)
		p.slot = p.route.leadTo(page, int(math.Floor(at)), int(math.Ceil(at)), float64(page) > p.Value())
		p.bound()
		p.axis.Send(p.place(p.slot), p.sent)
		p.axis.Advance(gtx)
		engine.Of(gtx).Wake(gtx, 0)
	}
}

// Jump shows a page at once, and ends any gesture.
func (p *Pager) Jump(page int) {
	p.keep()
	p.node.Leave()
	p.wanted, p.held = 0, false
	p.restOn(max(0, page))
}

func (p *Pager) restOn(page int) {
	p.route.pages, p.slot = p.route.pages[:0], page
	p.bound()
	p.axis.Jump(p.place(page))
}

func (p *Pager) bound() {
	first, last := p.route.slots(max(1, p.pages))
	p.axis.Bounds = axis.Span{Lo: p.place(first), Hi: p.place(last)}
}

// Page returns the page that is shown or being turned to.
func (p *Pager) Page() int { return p.route.pageAt(p.slot) }

// Value returns where the pager is, in pages.
func (p *Pager) Value() float64 {
	at := p.position()
	if len(p.route.pages) == 0 {
		return at
	}
	slot := int(math.Floor(at))
	before, after := float64(p.route.pageAt(slot)), float64(p.route.pageAt(slot+1))
	return before + (after-before)*(at-float64(slot))
}

// position is Value in slots.
func (p *Pager) position() float64 {
	if p.length == 0 || !p.held && !p.axis.Moving() {
		return float64(p.slot)
	}
	return p.axis.Position() / p.length
}

// Held reports whether the user holds the pager.
func (p *Pager) Held() bool { return p.held }

// Moving reports whether the pager is on its way to a page.
func (p *Pager) Moving() bool { return p.axis.Moving() }

func (p *Pager) place(slot int) float64 { return float64(slot) * p.length }

// forward returns the sign of a pointer's movement toward later pages.
func (p *Pager) forward() float64 {
	if p.mirrored {
		return 1
	}
	return -1
}

func (p *Pager) setLength(length float64) {
	if length == p.length {
		return
	}
	old := p.length
	p.length, p.axis.Extent, p.axis.Elastic = length, length, true
	if old == 0 || !p.held && !p.axis.Moving() {
		p.axis.Jump(p.place(p.slot))
		return
	}
	p.axis.Scale(length / old)
	p.heldAt *= length / old
}

func (p *Pager) setPages(pages int) {
	last := max(0, pages-1)
	if pages < p.pages && len(p.route.pages) > 0 && slices.Max(p.route.pages) > last {
		p.restOn(p.Page())
	}
	p.pages = pages
	if p.bound(); p.Page() <= last {
		return
	}
	_, p.slot = p.route.slots(last + 1)
	switch {
	case p.held:
	case p.axis.Moving() && p.axis.Beyond() <= 0:
		p.axis.Send(p.place(p.slot), p.sent)
	default: // What was in view is gone, so there is nothing to move away from.
		p.axis.Jump(p.place(p.slot))
	}
}

// turn settles on a slot, starting with a velocity in the pager's own direction.
func (p *Pager) turn(gtx *layout.Context, slot, velocity float64) {
	p.keep()
	first, last := p.route.slots(max(1, p.pages))
	p.slot, p.sent = int(num.Clamp(slot, float64(first), float64(last))), p.Motion
	p.axis.Throw(p.place(p.slot), velocity, p.Motion.With(engine.NoOvershoot))
	p.axis.Advance(gtx)
	engine.Of(gtx).Wake(gtx, 0)
}
