package pages

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
)

// The lesson's dots go to and fro between two walls, at 0 and 1.
const (
	crossingTime = 2400 * ms
	// wallDepth is more than an ordinary frame's travel, so only a stall can skip a wall.
	wallDepth = 0.03
	// stallAt is how far into a try the stall comes: so near the wall that even a stall in slow motion reaches it.
	stallAt = crossingTime * 95 / 100
	// StallLength is how long the Stall buttons block the program.
	StallLength = 2 * time.Second
	// minStall tells a stall from a frame that is merely slow, which would part the dots for no visible reason.
	minStall = 500 * ms
	// maxStall tells a stall from a visit to another window. The late dot would be lapped, and seem to lead.
	maxStall = 2 * stallAt
)

// stallLesson gives one stall to three dots, each in its own way.
type stallLesson struct {
	// raw is the dot that is given each delta whole.
	raw shuttle
	// elapsed is all the time that has passed. Catch-up computes its place from it.
	elapsed time.Duration
	// clampedElapsed is the time that the clamped dot has been given.
	clampedElapsed time.Duration
	// delta is the last ordinary frame's, which all three are given.
	delta time.Duration
	// stallPending is set from a click on tryButton until its stall is due.
	stallPending bool
	// stalling is set from then until the stall has passed.
	stalling bool
	// last is the latest stall. It is zero before the first.
	last      stallRecord
	tryButton ui.Button
}

type stallRecord struct {
	// from is where the dots were when the stall began.
	from float64
	// raw and clamped are the stall's delta, whole and clamped.
	raw, clamped time.Duration
	// finish is when all the dots stop. The punctual one is then near the far wall, so that the late one is seen behind it.
	finish time.Duration
}

// shuttle is a dot that moves a delta at a time, and turns round when a step ends inside a wall.
type shuttle struct {
	x         float64
	returning bool
}

// shuttleAt is where a shuttle that has lost no time is.
func shuttleAt(elapsed time.Duration) shuttle {
	phase := tween.Phase(elapsed, 2*crossingTime)
	return shuttle{x: 1 - math.Abs(1-2*phase), returning: phase >= 0.5}
}

func (s *shuttle) escaped() bool { return s.x < -wallDepth || s.x > 1+wallDepth }

func (s *shuttle) step(dt time.Duration) {
	if s.escaped() {
		return
	}
	travel := dt.Seconds() / crossingTime.Seconds()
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
func (l *stallLesson) start() {
	l.reset(crossingTime / 2)
	l.stallPending = true
}

// skip goes to the outcome of a try that has begun, without blocking the program.
func (l *stallLesson) skip(speed float64) {
	if l.stallPending || l.stalling {
		l.reset(stallAt)
		l.stall(scaled(StallLength, speed), scaled(50*ms, speed))
	}
	// Small steps let the raw dot turn at the walls.
	for l.elapsed < l.last.finish {
		l.advance(20*ms, 20*ms)
	}
}

func scaled(d time.Duration, speed float64) time.Duration {
	return time.Duration(float64(d) * cmp.Or(speed, 1))
}

// reset puts all the dots on time, and forgets the last stall.
func (l *stallLesson) reset(elapsed time.Duration) {
	l.raw, l.elapsed, l.clampedElapsed = shuttleAt(elapsed), elapsed, elapsed
	l.last, l.stallPending, l.stalling = stallRecord{}, false, false
}

// step takes a frame's deltas, and reports whether the program should now stall.
func (l *stallLesson) step(raw, clamped time.Duration, speed float64) (due bool) {
	switch {
	case raw > maxStall && !l.stalling:
	case raw >= minStall:
		l.stall(scaled(raw, speed), clamped)
	default:
		l.delta = clamped
		l.advance(clamped, clamped)
	}
	due = l.stallPending && l.elapsed >= stallAt
	if due {
		l.stallPending, l.stalling = false, true
	}
	return due
}

// stall starts from dots that are together, so that an earlier stall doesn't muddle this one.
func (l *stallLesson) stall(raw, clamped time.Duration) {
	l.reset(l.elapsed)
	end := l.elapsed + raw
	l.last = stallRecord{from: l.raw.x, raw: raw, clamped: clamped, finish: end + tween.UntilCycle(end+2*crossingTime-stallAt, 2*crossingTime)}
	l.advance(raw, clamped)
}

func (l *stallLesson) advance(raw, clamped time.Duration) {
	if l.last.raw > 0 {
		left := l.last.finish - l.elapsed
		raw, clamped = min(raw, left), min(clamped, left)
	}
	l.raw.step(raw)
	l.clampedElapsed += clamped
	l.elapsed += raw
}

// places returns where each lane's dot is. The last is also where "on time" is.
func (l *stallLesson) places() [3]float64 {
	return [3]float64{l.raw.x, shuttleAt(l.clampedElapsed).x, shuttleAt(l.elapsed).x}
}

// outcomes says what each lane was given, and what came of it.
func (l *stallLesson) outcomes() [3]string {
	given := func(d time.Duration) string { return fmt.Sprintf("Given %d ms", d.Round(ms).Milliseconds()) }
	switch {
	case l.last.raw == 0 && l.delta == 0:
		return [3]string{}
	case l.last.raw == 0:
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
	{"Raw delta", "Moves by the whole delta in one step, so it can miss a wall. brio never does this.", ui.Coral},
	{"Clamped", "Moves by 50 ms at most, and carries on from where you last saw it. Springs and tweens do this.", ui.Teal},
	{"Catch-up", "Works out its place from the time since it started. Clocks and loops do this.", ui.Indigo},
}

func (l *stallLesson) card(speed float64) layout.Widget {
	text := "A delta is the time between two frames. A stall is a long one, when the program was busy."
	if speed != 1 {
		text += " In slow motion each delta counts a fifth."
	}
	action := "Try a stall"
	switch {
	case l.stallPending:
		action = "Here it comes"
	case l.stalling:
		action = "Stalled…"
	}
	try := l.tryButton.Shaped(ui.Indigo, 18, ui.Pad(8, 8, ui.Centred(ui.Strong.WithColor(ui.White).Text(action))))
	parts := []layout.FlexChild{
		layout.Rigid(ui.Headline.Text("A stall, three ways")), layout.Rigid(ui.Body.Text(text)),
		layout.Rigid(ui.Row(12,
			layout.Rigid(ui.MaxWidth(120, try)),
			ui.Grow(ui.Body.Text("The window freezes for 2 s, just short of the wall.")))),
		layout.Rigid(ui.Canvas(196, l.draw)),
	}
	for _, lane := range stallLanes {
		name := ui.MaxWidth(70, ui.Strong.WithColor(lane.color).Text(lane.name))
		parts = append(parts, layout.Rigid(ui.Beside(8, layout.Rigid(name), ui.Grow(ui.Body.Text(lane.meaning)))))
	}
	return ui.Card(ui.Column(8, parts...))
}

func (l *stallLesson) draw(gtx C, size f32.Point) {
	const radius = 8
	r := ui.Px(gtx, radius)
	// Beyond the far wall there is room for the whole of a stall.
	place := func(x float64) float32 { return max(r, min(tween.Lerp(3*r, size.X*0.56, x), size.X-r)) }
	onTime, pitch := shuttleAt(l.elapsed).x, ui.Px(gtx, 54)
	outcomes := l.outcomes()
	returning := [3]bool{l.raw.returning, shuttleAt(l.clampedElapsed).returning, shuttleAt(l.elapsed).returning}
	for i, x := range l.places() {
		lane, top := stallLanes[i], ui.Px(gtx, 18)+float32(i)*pitch
		y := top + ui.Px(gtx, 36)
		ui.At(gtx, f32.Pt(0, top), ui.Row(8,
			layout.Rigid(ui.Small.WithColor(lane.color).Text(lane.name)),
			layout.Rigid(ui.Caption.WithColor(ui.Ink).Text(outcomes[i]))))
		ui.HLine(gtx, ui.Hairline, 0, size.X, y, 2)
		if i == 0 && l.raw.escaped() {
			from, to := place(l.last.from), place(x)
			ui.HLine(gtx, ui.Coral, min(from, to), max(from, to), y, 2)
			ui.Dot(gtx, ui.Coral, f32.Pt(from, y), 3)
		}
		for _, wall := range [2]float32{place(0) - r - ui.Px(gtx, 2), place(1) + r + ui.Px(gtx, 2)} {
			ui.VLine(gtx, ui.Ink, wall, y-ui.Px(gtx, 14), y+ui.Px(gtx, 14), 4)
		}
		ui.VLine(gtx, ui.Amber, place(onTime), y-ui.Px(gtx, 16), y+ui.Px(gtx, 16), 2)
		ui.Dot(gtx, lane.color, f32.Pt(place(x), y), radius)
		chevron(gtx, f32.Pt(place(x), y), returning[i])
	}
	ui.CentredAt(gtx, f32.Pt(place(onTime), size.Y-ui.Px(gtx, 17)), ui.Small.WithColor(ui.Amber).Text("on time"))
	ui.At(gtx, f32.Pt(place(1)+r+ui.Px(gtx, 9), 2*pitch+ui.Px(gtx, 57)), ui.Small.Text("wall"))
}

// chevron shows which way a dot is going, which a still picture otherwise would not.
func chevron(gtx C, at f32.Point, leftward bool) {
	size := f32.Pt(ui.Px(gtx, 4), ui.Px(gtx, 4))
	if leftward {
		size.X = -size.X
	}
	ui.Polyline(gtx, ui.White, 2, 2, func(t float64) f32.Point {
		y := float32(2*t - 1)
		return at.Add(f32.Pt(size.X*(0.6-y*y), size.Y*y))
	})
}
