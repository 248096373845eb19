package gioanim

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/nanos"
)

// trail is how far a Glide lags behind its place, or its size. It lags behind a
// jump, but not behind a layout that is animating, which would part it from its neighbours.
//
// The driver's target is the sum of the jumps, so that the rest need not touch it.
type trail struct {
	engine.Driver[[2]float64]
	// step is the latest change, and at its time. paused is set once a frame has had none.
	step   f32.Point
	at     time.Time
	paused bool
	// smoothed is set if that was taken for a jump, and alone if the lag is all from it.
	smoothed, alone bool
	// matched is set if it was just as long as the other animations' travel.
	matched bool
	// idleTravel is theirs in the latest frame without a change, such as a counter's.
	idleTravel float64
}

// change is a step in a place or size, and what is known of its cause.
type change struct {
	step f32.Point
	// blur is the error in step.
	blur float32
	// stretch is how far the Glides around have changed in size, and travel how far other animations have moved.
	stretch float32
	travel  float64
	// certain is set if it is a jump, whatever it looks like.
	certain bool
}

type verdict uint8

const (
	stayed verdict = iota
	jumped
	// A step that overran is an animation's and a jump in one.
	overran
	// A step is explained if animation accounts for it, and continued if it is like the one before.
	explained
	continued
)

func (t *trail) lag() f32.Point {
	if !t.Moving() {
		return f32.Point{}
	}
	value, target := t.Value(), t.Target()
	return pointConverter{}.Value([2]float64{value[0] - target[0], value[1] - target[1]})
}

func distance(p f32.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// rounding is the error, in pixels, of a step between two rounded places.
const rounding = 1.5

func (t *trail) judge(gtx *layout.Context, c *change) verdict {
	length, dp, travel := distance(c.step), pixelsPerDp(gtx.Metric), c.travel
	if length > rounding && travel < 2*t.idleTravel { // What was as busy before, to no effect, explains nothing.
		travel = 0
	}
	switch {
	case !(length > float64(c.blur)):
		return stayed
	case c.certain:
		return jumped
	case c.stretch > 0 && length <= float64(c.stretch)+rounding:
		return explained
	// On a busy screen, all that moves adds up to more than many a jump. So a long step must match.
	case travel > 0 && length <= travel+rounding && (length <= 8*dp || length >= travel-rounding):
		return explained
	case t.matched && travel > 0 && length > travel+8*dp:
		return overran
	// Long steps in a row are an animation only if one is running: they may be a key that repeats.
	case t.continues(gtx, c.step) && (!t.smoothed || travel > 0 || distance(t.step) <= 16*dp):
		return continued
	}
	return jumped
}

// continues reports whether a step is like the one in the frame before, as those of an animation are.
func (t *trail) continues(gtx *layout.Context, step f32.Point) bool {
	longest := nanos.DefaultMaxDelta
	if t.paused { // A finger reports less often than a fast screen draws.
		longest = 20 * time.Millisecond
	}
	return inStride(step, t.step, gtx.Now.Sub(t.at), longest)
}

// inStride reports whether a step comes soon after the last, the same way, and at a like length.
func inStride(step, last f32.Point, gap, longest time.Duration) bool {
	ratio, sameWay := distance(step)/distance(last), step.X*last.X+step.Y*last.Y > 0
	return gap > 0 && gap <= longest && sameWay && ratio >= 1.0/4 && (ratio <= 8 || distance(step) <= 8)
}

// take takes in this frame's change. If that is a jump, way is how far it is on screen.
func (t *trail) take(gtx *layout.Context, c *change, way f32.Point, m *Motion) {
	v := t.judge(gtx, c)
	switch v {
	case stayed:
		t.paused, t.matched, t.idleTravel = t.paused || !gtx.Now.Equal(t.at), false, c.travel
		return
	case overran:
		t.jump(gtx, way.Mul(float32(1-c.travel/distance(c.step))), m)
	case jumped:
		t.alone = !t.Moving() && !c.certain
		t.jump(gtx, way, m)
	case explained, continued:
		if t.smoothed && t.alone && t.continues(gtx, c.step) {
			t.Finish() // That step was the animation's first, which could not be known then.
		}
	}
	t.step, t.at, t.paused, t.smoothed = c.step, gtx.Now, false, v == jumped
	t.matched = v == explained && c.travel > rounding && math.Abs(distance(c.step)-c.travel) <= rounding
}

// jump moves the target, and leaves the widget where it is.
func (t *trail) jump(gtx *layout.Context, step f32.Point, m *Motion) {
	target := t.Target()
	t.Retarget(gtx, [2]float64{target[0] + float64(step.X), target[1] + float64(step.Y)}, &m.plan)
}
