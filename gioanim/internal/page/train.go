package page

import (
	"math"

	"gioui.org/layout"
)

// A push is a transition in which the new page slides in by its whole length, and pushes
// the old one out. One that is interrupted moves its pages as a train, so that they touch.

// push returns the part of the pose that a push slides, and the side that it enters from: 1 or -1.
func (t *Transition) push(gtx *layout.Context) (part int, side float64, ok bool) {
	entrance, _ := t.Enter.away(gtx)
	exit, _ := t.Exit.away(gtx)
	if part = SlideX; entrance[SlideY] != 0 {
		part = SlideY
	}
	side = entrance[part]
	return part, side, math.Abs(side) == 1 && entrance == slid(part, side) && exit == slid(part, -side)
}

// slid returns the hidden pose that is only a slide.
func slid(part int, by float64) (p Pose) {
	p[part], p[Away] = by, 1
	return p
}

// couple makes a train of the pages, after a turn in mid-transition. velocity is that of the pages in view.
func (s *Stack[K]) couple(gtx *layout.Context, t *Transition, velocity Pose) {
	part, side, ok := t.push(gtx)
	if !ok {
		return
	}
	var (
		room   [2 * maxPages]*Page
		others = room[:0]
		lead   = &s.current.page
	)
	for _, e := range s.entries {
		for _, p := range [...]*Page{&e.page, &e.echo} {
			if p != lead && p.drawn() {
				others = append(others, p)
			}
		}
	}
	inView := func(p *Page) bool { return math.Abs(p.Pose()[part]) < 1 }
	start := lead.Pose()
	if !inView(lead) {
		start = slid(part, math.Inf(-int(side)))
		for _, p := range others {
			if next := p.Pose()[part] + side; inView(p) && (next-start[part])*side > 0 {
				start[part] = next
			}
		}
	}
	for _, p := range others {
		now, apart := p.Pose(), p.Pose()[part]-start[part]
		now[Away] = 1
		const touching = 0.01
		if now != slid(part, now[part]) || inView(p) && math.Abs(apart-math.Round(apart)) > touching || math.IsInf(apart, 0) {
			return
		}
	}
	launch := func(p *Page, from, to Pose) {
		own := p.drive.Velocity()
		own[part] = velocity[part]
		p.drive.Launch(gtx, from, own, to, t.Enter.Motion)
	}
	for _, p := range others {
		// The train's momentum may yet bring a page into view, unless the lead has taken its side.
		at := p.Pose()[part]
		if coming := at*velocity[part] < 0 && (inView(lead) || at*side < 0); !inView(p) && !coming {
			p.Finish()
			continue
		}
		p.far = slid(part, math.Round(p.Pose()[part]-start[part]))
		launch(p, p.Pose(), p.far)
	}
	if len(others) == 0 { // There is no page to swing toward.
		velocity = Pose{}
	}
	if len(others) > 0 || inView(lead) {
		launch(lead, start, Pose{})
	}
}
