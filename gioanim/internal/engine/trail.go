package engine

import (
	"image"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
)

// Trail is how far a widget lags behind its place, or its size. It lags behind
// a jump, but not behind an animation, which would part it from its neighbours.
type Trail struct {
	// drive's target is the sum of the jumps, so that other steps need not touch it.
	drive Driver[[2]float64]
	run   run
}

// Step is a change of place or size since the last frame.
type Step struct {
	By f32.Point
	// Blur is how far off By may be.
	Blur float32
	// Stretch is how far the Glides around the widget have changed in size.
	Stretch float32
	// Fresh says that the widget has only just been laid out, perhaps in the middle of an animation.
	Fresh bool
}

// Lag returns the way from the place or size to where the widget is drawn.
func (t *Trail) Lag() f32.Point {
	if !t.Moving() {
		return f32.Point{}
	}
	return PointOf(subtract(t.drive.Value(), t.drive.Target()))
}

// Size returns a size with the lag added, in whole pixels.
func (t *Trail) Size(natural image.Point) image.Point {
	size := natural.Add(SizeOf(VectorOf(t.Lag())))
	return image.Pt(max(0, size.X), max(0, size.Y))
}

// Moving reports whether there is any lag.
func (t *Trail) Moving() bool { return t.drive.Moving() }

// Advance moves to this frame.
func (t *Trail) Advance(gtx *layout.Context) { t.drive.Advance(gtx) }

// Jump adds to the lag, so that the widget stays where it is while its place moves.
func (t *Trail) Jump(gtx *layout.Context, by f32.Point, m *Motion) {
	if by != (f32.Point{}) {
		t.drive.Retarget(gtx, Add(t.drive.Target(), VectorOf(by)), m)
		t.run = run{}
	}
}

// Wait returns how long it is until the lag changes.
func (t *Trail) Wait(gtx *layout.Context) time.Duration { return t.drive.Wait(gtx, nil) }

// WaitForSize returns how long it is until [Trail.Size] changes.
func (t *Trail) WaitForSize(gtx *layout.Context) time.Duration {
	// Without a scene each short sleep would allocate, and from a pixel a frame there is none to be had.
	const pixelAFrame = 60
	if !t.Moving() || Of(gtx) == nil || lengthSquared(t.drive.Velocity()) >= pixelAFrame*pixelAFrame {
		return t.Wait(gtx)
	}
	target := t.drive.Target()
	now := SizeOf(subtract(t.drive.Value(), target))
	return t.drive.Wait(gtx, func(later [2]float64) bool { return SizeOf(subtract(later, target)) == now })
}

// Take judges this frame's step. If it is a jump, the widget lags by way, which is the step as seen on screen.
func (t *Trail) Take(gtx *layout.Context, s Step, way f32.Point, m *Motion) {
	length, r := Length(s.By), &t.run
	if !(length > float64(s.Blur)) {
		r.paused = r.paused || gtx.Now.Sub(r.at) >= time.Millisecond
		return
	}
	clock, dp := Of(gtx), PixelsPerDp(gtx.Metric)
	next := r.next(gtx, clock, s.By, dp)
	next.declared = s.Stretch > 0 && length <= float64(s.Stretch)+rounding || clock.explains(s.By, s.Blur, next.count > 1 || s.Fresh)
	v := r.judge(&next, dp)
	next.followed, next.suspect = v != jumped, v != continued
	if v == overran {
		way = way.Sub(r.step.Mul(float32(r.pace(next.gap))))
	}
	switch {
	case v != continued:
		next.alone = !t.Moving() || next.count > 1 && r.suspect && r.alone
		t.Jump(gtx, way, m)
	case next.count > 1 && r.suspect && r.alone && (!r.followed || length >= 0.75*Length(r.step)):
		t.drive.Finish() // What seemed a jump was this animation, which could not be known then.
	}
	t.run = next
}

const (
	// rounding is the error, in pixels, of a step between two rounded places.
	rounding = 1.5
	// shortStep, in dp, is the longest that needs no more evidence than a second like it.
	shortStep = 16
	// slack, in dp, is how much longer than expected any step of an animation may be.
	slack = 8
	// quickFrame is less than the time between two repeats of a key.
	quickFrame = 25 * time.Millisecond
	// fingerGap is the longest between two reports of a finger, which a fast screen outruns.
	fingerGap = 20 * time.Millisecond
	// slowFrame is the longest between two steps of an animation, unless a frame is late.
	slowFrame = 50 * time.Millisecond
)

// run is the latest step, and what is known of the steps in a row before it.
type run struct {
	step f32.Point
	at   time.Time
	// gap is the time since the step before.
	gap time.Duration
	// change is how much it differs from the step before. A spring that turns round has short steps, but a large change.
	change float64
	// count is the steps in the row, up to 3.
	count uint8
	onset onset
	// lastOnset is the scene's, as of this step, and lone is set if there has been none since the first.
	lastOnset uint64
	lone      bool
	// paused is set once a frame has had no step.
	paused bool
	// declared is set if a container accounts for the step.
	declared bool
	// followed is set if some of the step was taken for animation, and suspect if some for a jump.
	followed, suspect bool
	// alone is set if the lag is all from this row of steps.
	alone bool
}

// next returns the run after another step, which is a new run unless that is in stride.
func (r *run) next(gtx *layout.Context, clock *Clock, step f32.Point, dp float64) run {
	next := run{step: step, at: gtx.Now, gap: gtx.Now.Sub(r.at), count: 1, lastOnset: clock.lastOnset(), lone: true}
	longest := slowFrame
	if r.paused {
		longest = fingerGap
	} else if clock != nil && (r.followed || r.onset == likeOnset) && clock.BusyDelta() > 0 {
		next.gap = min(next.gap, slowFrame) // An animation resumes after a late frame.
	}
	sameWay := step.X*r.step.X+step.Y*r.step.Y > 0
	length, last := Length(step), Length(r.step)
	alike := sameWay && (length >= last/4 || r.followed) && (length <= 8*r.expected(next.gap) || length <= slack*dp)
	if r.count > 0 && next.gap > 0 && next.gap <= longest && (alike || r.followed && r.count > 1) {
		next.count, next.onset, next.change = min(r.count+1, 3), r.onset, Length(step.Sub(r.step))
		next.lone = r.lone && next.lastOnset == r.lastOnset
	} else {
		next.onset = clock.onsetOf(length, dp)
	}
	return next
}

// pace returns how a gap compares with the one before the last step.
func (r *run) pace(gap time.Duration) float64 {
	if r.count < 2 {
		return 1
	}
	return float64(gap) / float64(max(r.gap, time.Millisecond))
}

// expected returns how long a step may well be after a gap. Those of a finger do not shrink with it.
func (r *run) expected(gap time.Duration) float64 { return Length(r.step) * max(1, r.pace(gap)) }

type verdict uint8

const (
	// continued is a step of an animation.
	continued verdict = iota
	jumped
	// overran is a jump on top of an animation's step.
	overran
)

// judge tells what the next step is.
func (r *run) judge(next *run, dp float64) verdict {
	length, expected := Length(next.step), r.expected(next.gap)
	switch {
	case length <= rounding, next.declared:
		return continued
	case next.count == 1:
		return jumped
	case r.declared && length > expected+slack*dp, r.followed && r.count == 3 && length > 2.5*max(expected, r.change)+slack*dp:
		return overran
	case r.followed, Length(r.step) <= shortStep*dp, r.onset == likeOnset:
		return continued
	// A key that repeats makes equal steps, makes them slowly, and starts a motion with each.
	case r.onset == someOnset && (next.lone || math.Abs(length-Length(r.step)) > rounding || next.gap < quickFrame/2):
		return continued
	case next.count == 3 && max(r.gap, next.gap) < quickFrame:
		return continued
	}
	return jumped
}
