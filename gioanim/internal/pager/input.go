package pager

import (
	"math"

	"gioui.org/io/event"
	"gioui.org/io/key"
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
			p.wheeled += p.pagesOf(gtx, turn) * int(p.forward())
		}
	}
}

// pagesOf returns how many pages an event turns, with its sign. That is one for each
// burst or, if the pager coasts, also for each notch and for each page's length.
func (p *Pager) pagesOf(gtx *layout.Context, turn grip.Turn) int {
	if p.Coast && turn.Gap >= grip.TouchpadGap {
		p.bursts, turn.Gap = grip.Bursts{}, engine.Never
	}
	way := p.bursts.Add(turn, engine.PixelsPerDp(gtx.Metric))
	if p.rolled += turn.Distance; way != 0 || !p.Coast {
		p.rolled = 0
		return int(way)
	}
	pages := math.Trunc(p.rolled / p.length)
	p.rolled -= pages * p.length
	return int(pages)
}

// turnByWheel follows the layout of the pages, whose lists have then told how far the swipe goes across.
func (p *Pager) turnByWheel(gtx *layout.Context) {
	switch {
	case p.wheeled == 0 || p.held:
	case !p.node.Leads(grip.Index(p.Axis)):
		p.bursts.Doubt()
	default:
		p.turn(gtx, float64(p.slot+p.wheeled), p.axis.Velocity(), false)
	}
	p.wheeled = 0
}

// Focused reports whether the pager itself has the focus.
func (p *Pager) Focused(gtx *layout.Context) bool { return gtx.Focused(&p.Keys) }

func (p *Pager) readKeys(gtx *layout.Context) {
	var focus event.Tag = &p.Keys
	if gtx.Focused(nil) && !p.node.Sidelined() {
		focus = nil
	}
	back, forward := grip.ArrowKeys(p.Axis)
	for {
		ev, ok := gtx.Event(key.FocusFilter{Target: &p.Keys}, key.Filter{Focus: focus, Name: back}, key.Filter{Focus: focus, Name: forward})
		if !ok {
			return
		}
		if e, isKey := ev.(key.Event); isKey && e.State == key.Press && !p.held {
			step := -int(p.forward())
			if e.Name == back {
				step = -step
			}
			(*member)(p).TurnBy(*gtx, step)
		}
	}
}

// wheelRoom leaves the wheel to the widgets around the pager when there is no page that way.
func (p *Pager) wheelRoom(sign float64) float64 {
	next := p.Page() + int(sign*p.forward())
	if !p.Locked && (next >= 0 && next < p.pages || p.loops() || p.axis.Moving()) {
		return math.Inf(1)
	}
	return 0
}

// member is a Pager as gestures see it.
type member Pager

func (m *member) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true, Sidelines: math.Abs(m.fromCenter) > 0.5}
	t.Axes[grip.Index(m.Axis)] = !m.Locked
	return t
}

func (m *member) Advance(gtx layout.Context) (flying bool) {
	m.axis.Advance(&gtx)
	return !m.Locked && m.axis.InFlight(&gtx)
}

func (m *member) Room(_ int, forward bool) grip.Room {
	p := (*Pager)(m)
	later := forward == (p.forward() > 0)
	room := grip.Room{Elastic: true}
	room.Unwind, room.Free = p.axis.Room(later)
	// It goes back to its page before a list on that page scrolls again.
	if away := p.axis.Bounds.Limit(p.axis.Position()) - p.place(p.slot); p.held && away < 0 == later && !p.Coast {
		room.Unwind += math.Abs(away)
	}
	return room
}

func (m *member) Hold() {
	(*Pager)(m).keep()
	m.axis.Stop()
	m.held, m.released, m.heldAt = true, false, m.axis.Position()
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
	case t.Cancelled && p.Coast: // A tap stops it on the page that is there.
	case t.Cancelled, p.Locked:
		page = float64(p.slot)
	case p.Coast:
		page = math.Round(p.axis.Rest(velocity, 0) / p.length)
	case math.Abs(velocity) < flickSpeed*engine.PixelsPerDp(gtx.Metric):
	case dragged > p.length && p.neighbours > 0: // Narrow pages have been dragged past several.
		page = math.Floor(p.axis.Position()/p.length*way+1) * way
	case dragged >= 0:
		page = from + way
	case math.Abs(dragged) < p.length: // It was flicked back, which changes the user's mind.
		page = from
	}
	p.held, p.released = false, true
	p.turn(&gtx, page, velocity, p.Coast)
	p.axis.Step(&gtx, t.Ago)
}
