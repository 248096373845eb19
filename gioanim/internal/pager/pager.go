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
	"time"

	"gioui.org/io/event"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/locate"
	"github.com/brio-anim/brio/internal/num"
)

// Options are the fields of a gioanim.Pager, which documents them.
type Options struct {
	Axis                                     layout.Axis
	Motion                                   engine.Motion
	PageLength, Gap                          unit.Dp
	ScrollAnyAxis, Loop, Coast, Locked, Keys bool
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
	// neighbours is how many pages show on each side of one that rests, at most.
	neighbours int
	fromCenter float64
	// rolled is how far the wheel has gone since it last turned a page that coasts.
	rolled float64
	// turning is set from a turn until its arrival is reported, and released from a gesture's end until that is.
	turning, released bool

	// size is the view's, and spot its place while a row is carried. overhung is how long that has hung over an edge.
	size     image.Point
	spot     locate.Spot
	overhung time.Duration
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

// Layout lays out the pages that are in view.
func (p *Pager) Layout(gtx layout.Context, pages int, w layout.ListElement) layout.Dimensions {
	room := p.Axis.Convert(gtx.Constraints.Max)
	length, gap := room.X, max(0, gtx.Dp(p.Gap))
	if own := gtx.Dp(p.PageLength); own > 0 {
		length = min(own, length)
	}
	// margin is the room on each side of the page in the middle.
	pitch, margin := max(1, length+gap), (room.X-length)/2
	p.mirrored = p.Axis == layout.Horizontal && gtx.Locale.Direction.Progression() == system.TowardOrigin
	p.neighbours = (room.X - length - margin - gap + pitch - 1) / pitch
	p.fit(&gtx, float64(pitch), max(0, pages))
	p.axis.Extent = float64(room.X)
	scope := p.node.Enter(&gtx, (*member)(p), grip.Place{View: true})
	p.readWheel(&gtx)

	position, breadth := p.position(), 0
	pageContext, scrolled := gtx, math.Round(position*float64(pitch))
	pageContext.Constraints.Min = p.Axis.Convert(image.Pt(length, p.Axis.Convert(gtx.Constraints.Min).Y))
	pageContext.Constraints.Max = p.Axis.Convert(image.Pt(length, room.Y))
	macro := op.Record(gtx.Ops)
	for slot := int(math.Floor(position)) - p.neighbours; slot <= int(math.Ceil(position))+p.neighbours; slot++ {
		at, index := margin+int(-p.forward())*engine.WholePixels(float64(slot)*float64(pitch)-scrolled), p.wrap(p.route.pageAt(slot))
		if index < 0 || index >= pages || at+length <= 0 && length > 0 || at >= max(1, room.X) {
			continue
		}
		p.fromCenter = float64(slot) - position
		moved := op.Offset(p.Axis.Convert(image.Pt(at, 0))).Push(gtx.Ops)
		dims := glide.Anchor(pageContext, &p.anchors, index, func(gtx layout.Context) layout.Dimensions { return w(gtx, index) })
		moved.Pop()
		breadth = max(breadth, p.Axis.Convert(dims.Size).Y)
	}
	inView := macro.Stop()
	scope.Settle(&gtx)
	if p.fromCenter = 0; gtx.Enabled() {
		p.turnByWheel(&gtx)
	}
	if p.Keys {
		p.readKeys(&gtx) // After the pages, so that a Zoom or an editor in them keeps its keys.
	}

	size := gtx.Constraints.Constrain(p.Axis.Convert(image.Pt(room.X, breadth)))
	view := clip.Rect{Max: size}.Push(gtx.Ops)
	if p.Keys {
		event.Op(gtx.Ops, &p.Keys)
	}
	scope.Listen(gtx.Ops)
	inView.Add(gtx.Ops)
	view.Pop()
	if p.size = size; p.node.Carrying() {
		p.spot.Mark(&gtx)
	} else {
		p.overhung = 0
	}
	scope.Exit(&gtx, image.Rectangle{Max: size})
	p.request(&gtx)
	return layout.Dimensions{Size: size}
}

// FromCenter returns how many pages after the middle of the view the one that is being laid out lies.
func (p *Pager) FromCenter() float64 { return p.fromCenter }

// fit moves the pager to this frame, and then to its room and its number of pages.
func (p *Pager) fit(gtx *layout.Context, length float64, pages int) {
	p.axis.Advance(gtx)
	if len(p.route.pages) > 0 && !p.held && !p.axis.Moving() {
		p.restOn(p.Page())
	}
	p.renumber(p.Page() - p.route.pageAt(p.slot)) // A loop's pages are numbered anew on each round.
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

func (p *Pager) loops() bool { return p.Loop && p.pages > 1 }

// wrap returns the page that a number stands for, which in a loop may be from another round.
func (p *Pager) wrap(page int) int {
	if !p.loops() {
		return page
	}
	return (page%p.pages + p.pages) % p.pages
}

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
	p.length, p.axis.Elastic = length, true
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
	if p.bound(); p.route.pageAt(p.slot) <= last {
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
func (p *Pager) turn(gtx *layout.Context, slot, velocity float64, coasts bool) {
	p.keep()
	first, last := p.route.slots(max(1, p.pages))
	if !p.loops() {
		slot = num.Clamp(slot, float64(first), float64(last))
	}
	p.slot, p.sent, p.turning = int(slot), p.Motion, true
	if way := p.place(p.slot) - p.axis.Position(); coasts && math.Abs(way) > p.length && way*velocity > 0 {
		p.axis.CoastTo(p.place(p.slot), velocity, engine.SnapPixels)
	} else {
		p.axis.Throw(p.place(p.slot), velocity, p.Motion.With(engine.NoOvershoot))
	}
	p.axis.Advance(gtx)
	engine.Of(gtx).Wake(gtx, 0)
}
