package main

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
)

// The lesson's dots go to and fro between two walls, at 0 and 1.
const (
	crossing = 2400 * ms
	// wallDepth is more than an ordinary frame's travel, so only a stall can skip a wall.
	wallDepth = 0.03
	// stallAt is how far into a try the stall comes: so near the wall that even a stall in slow motion reaches it.
	stallAt = crossing * 95 / 100
	// stallLength is how long the Stall buttons block the program.
	stallLength = 2 * time.Second
	// leastStall tells a stall from a frame that is merely slow, which would part the dots for no visible reason.
	leastStall = 500 * ms
)

// stallLesson gives one stall to three dots, each in its own way.
type stallLesson struct {
	raw shuttle
	// elapsed is all the time that has passed. Catch-up computes its place from it.
	elapsed time.Duration
	// resumed is the time that the clamped dot has been given.
	resumed time.Duration
	// delta is the last ordinary frame's, which all three are given.
	delta time.Duration
	// armed is set while a try is on its way to its stall.
	armed bool
	// frozen is set from then until the stall has passed.
	frozen bool
	// last is the latest stall. It is zero before the first.
	last stallRecord
	try  button
}

type stallRecord struct {
	from         float64
	raw, clamped time.Duration
	// finish is the end of that lap, where the dots stop: going round again, the late one would seem to lead.
	finish time.Duration
}

// shuttle moves a delta at a time, and turns round when it finds itself in a wall.
type shuttle struct {
	x         float64
	returning bool
}

// shuttleAt is where a shuttle is on time.
func shuttleAt(elapsed time.Duration) shuttle {
	phase := tween.Phase(elapsed, 2*crossing)
	return shuttle{x: 1 - math.Abs(1-2*phase), returning: phase >= 0.5}
}

func (s *shuttle) escaped() bool { return s.x < -wallDepth || s.x > 1+wallDepth }

func (s *shuttle) step(dt time.Duration) {
	if s.escaped() {
		return
	}
	travel := dt.Seconds() / crossing.Seconds()
	if s.returning {
		travel = -travel
	}
	s.x += travel
	switch {
	case s.escaped():
	case s.x > 1:
		s.x, s.returning = 2-s.x, true
	case s.x < 0:
		s.x, s.returning = -s.x, false
	}
}

// start begins a try, with the dots together.
func (l *stallLesson) start(gtx C) {
	l.gather(crossing / 2)
	l.armed = true
	if gioanim.ReducedMotion(gtx) {
		l.gather(stallAt)
		l.stall(stallLength, 50*ms)
	}
}

// gather puts all the dots on time, and forgets the last stall.
func (l *stallLesson) gather(elapsed time.Duration) {
	l.raw, l.elapsed, l.resumed = shuttleAt(elapsed), elapsed, elapsed
	l.last, l.armed, l.frozen = stallRecord{}, false, false
}

// step takes a frame's deltas, and reports whether the program should now stall.
func (l *stallLesson) step(raw, clamped time.Duration, speed float64) (due bool) {
	if raw >= leastStall {
		l.stall(time.Duration(float64(raw)*speed), clamped)
	} else {
		l.delta = clamped
		l.advance(clamped, clamped)
	}
	due = l.armed && l.elapsed >= stallAt
	if due {
		l.armed, l.frozen = false, true
	}
	return due
}

// stall starts from dots that are together, so that an earlier stall doesn't muddle this one.
func (l *stallLesson) stall(raw, clamped time.Duration) {
	l.gather(l.elapsed)
	end := l.elapsed + raw
	l.last = stallRecord{from: l.raw.x, raw: raw, clamped: clamped, finish: end + tween.UntilCycle(end, 2*crossing)}
	l.advance(raw, clamped)
}

func (l *stallLesson) advance(raw, clamped time.Duration) {
	if l.last.raw > 0 {
		raw, clamped = min(raw, l.last.finish-l.elapsed), min(clamped, l.last.finish-l.resumed)
	}
	l.raw.step(raw)
	l.resumed += clamped
	l.elapsed += raw
}

// places returns where each lane's dot is. The last is also where "on time" is.
func (l *stallLesson) places() [3]float64 {
	return [3]float64{l.raw.x, shuttleAt(l.resumed).x, shuttleAt(l.elapsed).x}
}

// outcomes says what each lane was given, and what came of it.
func (l *stallLesson) outcomes() [3]string {
	given := func(d time.Duration) string { return fmt.Sprintf("Given %d ms", d.Round(ms).Milliseconds()) }
	if l.last.raw == 0 {
		return [3]string{given(l.delta), given(l.delta), given(l.delta)}
	}
	fate := ": jumped"
	if l.raw.escaped() {
		fate = ": went through the wall"
	}
	return [3]string{
		given(l.last.raw) + fate,
		fmt.Sprintf("%s: resumed, %d ms late", given(l.last.clamped), (l.last.raw - l.last.clamped).Round(ms).Milliseconds()),
		given(l.last.raw) + ": on time",
	}
}

var stallLanes = [3]struct {
	name, meaning string
	color         color.NRGBA
}{
	{"Raw delta", "Moves by the whole delta in one step, so it can miss a wall. brio never does this.", coral},
	{"Clamped", "Moves by 50 ms at most, and carries on from where you last saw it. Springs and tweens do this.", teal},
	{"Catch-up", "Works out its place from the time since it started. Clocks and loops do this.", indigo},
}

func (l *stallLesson) card(speed float64) layout.Widget {
	text := "A delta is the time between two frames. A stall is a long one, when the program was busy."
	if speed != 1 {
		text += " In slow motion each delta counts a fifth."
	}
	action := "Try a stall"
	switch {
	case l.armed:
		action = "Here it comes"
	case l.frozen:
		action = "Stalled…"
	}
	parts := []layout.FlexChild{
		rigid(headline.text("A stall, three ways")), rigid(body.text(text)),
		rigid(row(12, rigid(within(120, l.try.shaped(indigo, 18, pad(8, 8, centred(strong.in(white).text(action)))))), grow(body.text("The window freezes for 2 s, just short of the wall.")))),
		rigid(canvas(196, l.draw)),
	}
	for _, lane := range stallLanes {
		parts = append(parts, rigid(beside(8, rigid(within(70, strong.in(lane.color).text(lane.name))), grow(body.text(lane.meaning)))))
	}
	return card(column(8, parts...))
}

func (l *stallLesson) draw(gtx C, size f32.Point) {
	const radius = 8
	r := px(gtx, radius)
	// Beyond the far wall there is room for the whole of a stall.
	place := func(x float64) float32 { return max(r, min(tween.Lerp(3*r, size.X*0.56, x), size.X-r)) }
	onTime, pitch := shuttleAt(l.elapsed).x, px(gtx, 54)
	outcomes := l.outcomes()
	for i, x := range l.places() {
		lane, top := stallLanes[i], px(gtx, 18)+float32(i)*pitch
		y := top + px(gtx, 36)
		at(gtx, f32.Pt(0, top), row(8, rigid(small.in(lane.color).text(lane.name)), rigid(caption.in(ink).text(outcomes[i]))))
		rule(gtx, hairline, 0, size.X, y, 2)
		if i == 0 && l.raw.escaped() {
			from, to := place(l.last.from), place(x)
			rule(gtx, coral, min(from, to), max(from, to), y, 2)
			dot(gtx, coral, f32.Pt(from, y), 3)
		}
		for _, wall := range [2]float32{place(0) - r - px(gtx, 2), place(1) + r + px(gtx, 2)} {
			post(gtx, ink, wall, y-px(gtx, 14), y+px(gtx, 14), 4)
		}
		post(gtx, amber, place(onTime), y-px(gtx, 16), y+px(gtx, 16), 2)
		dot(gtx, lane.color, f32.Pt(place(x), y), radius)
	}
	centredAt(gtx, f32.Pt(place(onTime), size.Y-px(gtx, 17)), small.in(amber).text("on time"))
	at(gtx, f32.Pt(place(1)+r+px(gtx, 9), 2*pitch+px(gtx, 57)), small.text("wall"))
}
