package pager

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// flickSpeed, in dp per second, turns the page even from short of halfway.
const flickSpeed = 200

func (p *Pager) readWheel(gtx *layout.Context) {
	for {
		wheel := grip.Wheel{Axis: grip.Index(p.Axis), AnyAxis: p.ScrollAnyAxis, Back: p.wheelRoom(-1), Forward: p.wheelRoom(1)}
		turn, ok := p.node.Turn(gtx, wheel)
		if !ok {
			return
		}
		if turn.Distance != 0 && !turn.Reveal && !p.held {
			p.wheeled += int(p.bursts.Add(turn, engine.PixelsPerDp(gtx.Metric)) * p.forward())
		}
	}
}

// turnByWheel follows the layout of the pages, whose lists have then told how far the swipe goes across.
func (p *Pager) turnByWheel(gtx *layout.Context) {
	switch {
	case p.wheeled == 0 || p.held:
	case !p.node.Leads(grip.Index(p.Axis)):
		p.bursts.Doubt()
	default:
		p.turn(gtx, float64(p.slot+p.wheeled), p.axis.Velocity())
	}
	p.wheeled = 0
}

// wheelRoom leaves the wheel to the widgets around the pager when there is no page that way.
func (p *Pager) wheelRoom(sign float64) float64 {
	next := p.Page() + int(sign*p.forward())
	if next >= 0 && next < p.pages || p.axis.Moving() {
		return math.Inf(1)
	}
	return 0
}

// member is a Pager as gestures see it.
type member Pager

func (m *member) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true}
	t.Axes[grip.Index(m.Axis)] = true
	return t
}

func (m *member) Advance(gtx layout.Context) (flying bool) {
	m.axis.Advance(&gtx)
	return m.axis.InFlight(&gtx)
}

func (m *member) Room(_ int, forward bool) grip.Room {
	p := (*Pager)(m)
	later := forward == (p.forward() > 0)
	room := grip.Room{Elastic: true}
	room.Unwind, room.Free = p.axis.Room(later)
	// It goes back to its page before a list on that page scrolls again.
	if away := p.axis.Bounds.Limit(p.axis.Position()) - p.place(p.slot); p.held && away < 0 == later {
		room.Unwind += math.Abs(away)
	}
	return room
}

func (m *member) Hold() {
	(*Pager)(m).keep()
	m.axis.Stop()
	m.held, m.heldAt = true, m.axis.Position()
}

func (m *member) Pull(_ int, distance float64) {
	p := (*Pager)(m)
	p.keep()
	p.axis.Pull(distance * p.forward())
}

func (m *member) Release(gtx layout.Context, t grip.Throw) {
	p := (*Pager)(m)
	p.axis.Advance(&gtx)
	if !p.held {
		p.heldAt = p.axis.Position()
	}
	velocity := p.axis.Resist(t.Velocity[grip.Index(p.Axis)] * p.forward())
	nearest, from := math.Round(p.axis.Position()/p.length), float64(p.slot)
	// Flicks in quick succession count from the page ahead, but not in a long way to a far one.
	if math.Abs(p.heldAt/p.length-from) > 3 {
		from = math.Round(p.heldAt / p.length)
	}
	page, way := nearest, math.Copysign(1, velocity)
	switch dragged := (p.axis.Position() - p.heldAt) * way; {
	case t.Cancelled:
		page = float64(p.slot)
	case math.Abs(velocity) < flickSpeed*engine.PixelsPerDp(gtx.Metric):
	case dragged >= 0:
		page = from + way
	case math.Abs(dragged) < p.length: // It was flicked back, which changes the user's mind.
		page = from
	}
	p.held = false
	p.turn(&gtx, page, velocity)
	p.axis.Step(&gtx, t.Ago)
}
