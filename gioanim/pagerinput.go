package gioanim

import (
	"math"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/grip"
)

const (
	// flickSpeed, in dp per second, turns the page even from short of halfway.
	flickSpeed = 200
	// burstGap is the silence that ends a burst of the wheel. Gio tells nothing else about one.
	burstGap = 100 * time.Millisecond
)

func (p *Pager) readWheel(gtx *layout.Context) {
	for {
		wheel := grip.Wheel{Axis: axisIndex(p.Axis), AnyAxis: p.ScrollAnyAxis, Back: p.wheelRoom(-1), Forward: p.wheelRoom(1)}
		turn, ok := p.node.Turn(gtx, wheel)
		if !ok {
			return
		}
		if turn.Distance == 0 || turn.Reveal || p.held {
			continue
		}
		way := math.Copysign(1, turn.Distance*p.forward())
		if gap := turn.Time - p.lastTurn; way != p.burst || gap < 0 || gap > burstGap {
			p.turn(gtx, float64(p.page)+way, p.axis.Velocity())
		}
		p.lastTurn, p.burst = turn.Time, way
	}
}

// wheelRoom leaves the wheel to the widgets around the pager when there is no page that way.
func (p *Pager) wheelRoom(sign float64) float64 {
	next := p.page + int(sign*p.forward())
	if next >= 0 && next < p.pages || p.axis.Moving() {
		return math.Inf(1)
	}
	return 0
}

// pagerMember is a Pager as gestures see it.
type pagerMember Pager

func (m *pagerMember) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true}
	t.Axes[axisIndex(m.Axis)] = true
	return t
}

func (m *pagerMember) Advance(gtx layout.Context) (flying bool) {
	(*Pager)(m).advance(&gtx)
	return inFlight(&gtx, &m.axis)
}

func (m *pagerMember) Room(_ int, forward bool) grip.Room {
	p := (*Pager)(m)
	later := forward == (p.forward() > 0)
	room := roomOf(&p.axis, later)
	// It goes back to its page before a list on that page scrolls again.
	if away := p.axis.Bounds.Limit(p.axis.Position()) - p.place(p.page); p.held && away < 0 == later {
		room.Unwind += math.Abs(away)
	}
	return room
}

func (m *pagerMember) Hold() {
	m.axis.Stop()
	m.held, m.heldAt = true, m.axis.Position()
}

func (m *pagerMember) Pull(_ int, distance float64) { m.axis.Pull(distance * (*Pager)(m).forward()) }

func (m *pagerMember) Release(gtx layout.Context, t grip.Throw) {
	p := (*Pager)(m)
	p.advance(&gtx)
	if !p.held {
		p.heldAt = p.axis.Position()
	}
	velocity := p.axis.Resist(t.Velocity[axisIndex(p.Axis)] * p.forward())
	nearest, from := math.Round(p.axis.Position()/p.length), float64(p.page)
	// Flicks in quick succession count from the page ahead, but not in a long way to a far one.
	if math.Abs(p.heldAt/p.length-from) > 3 {
		from = math.Round(p.heldAt / p.length)
	}
	page, way := nearest, math.Copysign(1, velocity)
	switch dragged := (p.axis.Position() - p.heldAt) * way; {
	case t.Cancelled:
		page = float64(p.page)
	case math.Abs(velocity) < flickSpeed*pixelsPerDp(gtx.Metric):
	case dragged >= 0:
		page = from + way
	case math.Abs(dragged) < p.length: // It was flicked back, which changes the user's mind.
		page = from
	}
	p.held = false
	p.turn(&gtx, page, velocity)
	p.axis.Step(t.Ago, nil)
}
