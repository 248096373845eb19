package gioanim

import (
	"image"
	"math"
	"time"

	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/internal/num"
)

// Pager shows one page at a time. A flick turns one page however hard it is, and
// so does a burst of the wheel. In a right-to-left locale, pages run to the left.
// It shares gestures as a [Drag] does, and holds its page through a resize or a
// change of count.
type Pager struct {
	// Axis is the way that pages turn.
	Axis layout.Axis
	// Motion settles on a page after a gesture. It never overshoots.
	Motion Motion
	// ScrollAnyAxis lets the wheel turn pages whichever way it scrolls, for a mouse that has only one.
	ScrollAnyAxis bool

	// axis counts pixels from the first page, and each page is length of them.
	axis        axis.Axis
	length      float64
	page, pages int
	// wanted is the page of a To since the last Layout, before it was limited.
	wanted int
	node   grip.Node
	cursor engine.Cursor
	// heldAt is the position at which the pointer took hold.
	heldAt float64
	// lastTurn is the time of the wheel's last event, and burst the way that its burst has turned the page.
	lastTurn time.Duration
	burst    float64
	// mirrored is set for right to left.
	mirrored, held bool
	// sent is the motion of the latest turn.
	sent   Motion
	inView [2]laidOut
}

// Layout lays out the one or two pages that are in view, each filling the
// pager's room along its axis.
func (p *Pager) Layout(gtx layout.Context, pages int, w layout.ListElement) layout.Dimensions {
	room := p.Axis.Convert(gtx.Constraints.Max)
	var scope grip.Scope
	if !engine.IsMeasuring(&gtx) {
		p.mirrored = p.Axis == layout.Horizontal && gtx.Locale.Direction.Progression() == system.TowardOrigin
		p.advance(&gtx)
		if gtx.Enabled() || p.length == 0 { // A disabled layout may be a measurement.
			p.setLength(float64(max(1, room.X)))
		}
		known := p.pages
		p.setPages(max(0, pages))
		if p.wanted >= known && p.wanted > 0 { // To was given a page that has only just been added.
			p.send(&gtx, p.wanted)
		}
		p.wanted = 0
		scope = p.node.Enter(&gtx, (*pagerMember)(p), grip.Place{Arena: arenaOf(&gtx), View: true})
		p.readWheel(&gtx)
	}

	scrolled := math.Round(p.Value() * float64(room.X))
	first := int(math.Floor(scrolled / float64(max(1, room.X))))
	start := wholePixels(float64(first)*float64(room.X) - scrolled)
	pageContext, breadth := gtx, 0
	pageContext.Constraints.Min = p.Axis.Convert(image.Pt(room.X, p.Axis.Convert(gtx.Constraints.Min).Y))
	for i := range p.inView {
		p.inView[i] = laidOut{}
		if index := first + i; index >= 0 && index < pages && (i == 0 || start != 0) {
			macro := op.Record(gtx.Ops)
			dims := anchored(pageContext, index, w)
			p.inView[i].call, breadth = macro.Stop(), max(breadth, p.Axis.Convert(dims.Size).Y)
		}
	}
	scope.Settle(&gtx)

	size := gtx.Constraints.Constrain(p.Axis.Convert(image.Pt(room.X, breadth)))
	view := clip.Rect{Max: size}.Push(gtx.Ops)
	scope.Listen(gtx.Ops)
	for i, page := range p.inView {
		addAt(gtx.Ops, p.Axis.Convert(image.Pt(int(-p.forward())*(start+i*room.X), 0)), page.call)
	}
	view.Pop()
	scope.Exit(&gtx, image.Rectangle{Max: size})
	p.request(&gtx)
	return layout.Dimensions{Size: size}
}

// Update handles input, advances, and returns the Value for this frame. Call
// it before Layout when something that is drawn earlier, such as a tab indicator, depends on that.
func (p *Pager) Update(gtx layout.Context) float64 {
	if !engine.IsMeasuring(&gtx) && p.node.Entered() {
		p.advance(&gtx)
		p.node.Read(&gtx)
		p.readWheel(&gtx)
		p.request(&gtx)
	}
	return p.Value()
}

// To goes to a page, limited to those there are. It does nothing while the user
// holds the pager. Before the first Layout it sets the page to start on.
func (p *Pager) To(gtx layout.Context, page int, m Motion) {
	p.Update(gtx)
	switch {
	case p.held || engine.IsMeasuring(&gtx):
	case p.length == 0:
		p.Jump(page)
	default:
		p.wanted, p.sent = page, m
		p.send(&gtx, page)
	}
}

func (p *Pager) send(gtx *layout.Context, page int) {
	page = max(0, min(page, p.pages-1))
	if page != p.page {
		p.page = page
		p.axis.Send(p.place(page), p.sent.plan)
		p.advance(gtx)
		engine.Of(gtx).Wake(gtx, 0)
	}
}

// Jump shows a page at once, and ends any gesture.
func (p *Pager) Jump(page int) {
	p.node.Leave()
	p.page, p.wanted, p.held = max(0, page), 0, false
	p.axis.Jump(p.place(p.page))
}

// Page returns the page that is shown or being turned to. It does not change until a gesture is released.
func (p *Pager) Page() int { return p.page }

// Value returns where the pager is, in pages: 1.25 is a quarter of the way
// from page 1 to page 2. It passes the ends while they are stretched.
func (p *Pager) Value() float64 {
	if p.length == 0 || !p.held && !p.axis.Moving() {
		return float64(p.page)
	}
	return p.axis.Position() / p.length
}

// Dragging reports whether the user holds the pager.
func (p *Pager) Dragging() bool { return p.held }

// Moving reports whether the pager is on its way to a page.
func (p *Pager) Moving() bool { return p.axis.Moving() }

func (p *Pager) place(page int) float64 { return float64(page) * p.length }

// forward returns the sign of a pointer's movement toward later pages.
func (p *Pager) forward() float64 {
	if p.mirrored {
		return 1
	}
	return -1
}

func (p *Pager) advance(gtx *layout.Context) {
	clock := p.cursor.Clock(gtx)
	dt := p.cursor.Advance(gtx, clock, p.axis.Stall(), p.axis.Wait())
	if clock.Skips(engine.Movement) {
		dt = engine.Never
	}
	if p.axis.Moving() {
		p.axis.Step(dt, clock)
	}
}

func (p *Pager) request(gtx *layout.Context) {
	if p.axis.Moving() {
		engine.Of(gtx).Animate(gtx, p.axis.Wait())
	}
}

func (p *Pager) setLength(length float64) {
	if length == p.length {
		return
	}
	old := p.length
	p.length, p.axis.Extent, p.axis.Elastic = length, length, true
	if old == 0 || !p.held && !p.axis.Moving() {
		p.axis.Jump(p.place(p.page))
		return
	}
	p.axis.Scale(length / old)
	p.heldAt *= length / old
}

func (p *Pager) setPages(pages int) {
	last := max(0, pages-1)
	p.pages, p.axis.Bounds = pages, axis.Span{Hi: p.place(last)}
	if p.page <= last {
		return
	}
	p.page = last
	switch {
	case p.held:
	case p.axis.Moving() && p.axis.Beyond() <= 0:
		p.axis.Send(p.place(last), p.sent.plan)
	default: // What was in view is gone, so there is nothing to move away from.
		p.axis.Jump(p.place(last))
	}
}

// turn settles on a page, starting with a velocity in the pager's own direction.
func (p *Pager) turn(gtx *layout.Context, page, velocity float64) {
	p.page, p.sent = int(num.Clamp(page, 0, float64(max(0, p.pages-1)))), p.Motion
	p.axis.Throw(p.place(p.page), velocity, p.Motion.NoOvershoot().plan)
	p.advance(gtx)
	engine.Of(gtx).Wake(gtx, 0)
}
