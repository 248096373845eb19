package pager

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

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
	if !p.loops() {
		page = max(0, min(page, p.pages-1))
	}
	if p.wrap(page) != p.Page() {
		at := num.Clamp(p.position(), p.axis.Bounds.Lo/p.length, p.axis.Bounds.Hi/p.length)
		if p.loops() { // It goes the shorter way round.
			page += p.pages * int(math.RoundToEven((p.unwrapped()-float64(page))/float64(p.pages)))
		}
		p.slot, p.turning = p.route.leadTo(page, int(math.Floor(at)), int(math.Ceil(at)), p.neighbours, float64(page) > p.unwrapped()), true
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
	p.wanted, p.held, p.turning = 0, false, false
	p.restOn(max(0, page))
}

// From makes the pager start on a page. It does nothing after the first layout.
func (p *Pager) From(page int) {
	if p.length == 0 {
		p.Jump(page)
	}
}

// Shift takes in that pages have been put before the present one, or taken from there.
func (p *Pager) Shift(by int) {
	p.renumber(p.Page() - p.route.pageAt(p.slot))
	by = max(by, -p.Page())
	p.renumber(by)
	if p.pages > 0 {
		p.pages += by
	}
	p.bound()
}

// renumber adds to the number of every page, and moves nothing.
func (p *Pager) renumber(by int) {
	if by == 0 {
		return
	}
	p.keep()
	p.slot, p.route.first, p.heldAt = p.slot+by, p.route.first+by, p.heldAt+p.place(by)
	for i := range p.route.pages {
		p.route.pages[i] += by
	}
	p.axis.Shift(p.place(by))
}

// Arrived reports, once, that the pager has come to rest after a gesture or To.
func (p *Pager) Arrived(gtx *layout.Context) bool {
	p.Update(gtx)
	arrived := p.turning && !p.held && !p.axis.Moving()
	p.turning = p.turning && !arrived
	return arrived
}

// Released reports, once, that the user has let go.
func (p *Pager) Released(gtx *layout.Context) bool {
	p.Update(gtx)
	released := p.released
	p.released = false
	return released
}

func (p *Pager) restOn(page int) {
	p.route.pages, p.slot = p.route.pages[:0], page
	p.bound()
	p.axis.Jump(p.place(page))
}

func (p *Pager) bound() {
	first, last := p.route.slots(max(1, p.pages))
	p.axis.Bounds = axis.Span{Lo: p.place(first), Hi: p.place(last)}
	if p.loops() {
		p.axis.Bounds = axis.Open()
	}
}

// Page returns the page that is shown or being turned to.
func (p *Pager) Page() int { return p.wrap(p.route.pageAt(p.slot)) }

// Value returns where the pager is, in pages.
func (p *Pager) Value() float64 {
	at := p.unwrapped()
	if p.loops() {
		at -= float64(p.pages) * math.Floor(at/float64(p.pages))
	}
	return at
}

func (p *Pager) unwrapped() float64 {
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
