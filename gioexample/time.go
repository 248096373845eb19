package main

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// timePage shows the rules of time by breaking them.
type timePage struct {
	scene   *gioanim.Scene
	stepper gioanim.Stepper
	list    layout.List

	race time.Duration

	raw, clamped shuttle
	loop         gioanim.Loop

	fixed frame.FixedStep
	ball  spring.Body
	balls frame.States[float64]
}

const (
	raceLength    = 3 * time.Second
	shuttlePeriod = 3 * time.Second
	ballStep      = time.Second / 10
)

func newTimePage(scene *gioanim.Scene) *timePage {
	return &timePage{scene: scene, fixed: frame.FixedStep{Step: ballStep}, ball: spring.Body{Accel: -2}}
}

func (p *timePage) layout(gtx C) D {
	if dt := p.stepper.Delta(gtx); !gioanim.ReducedMotion(gtx) {
		p.race = (p.race + dt) % raceLength
		p.clamped.step(dt)
		if dt > 0 {
			p.raw.step(time.Duration(float64(p.scene.RawDelta()) * p.scene.Speed))
		}
		p.stepper.Continue(gtx)
		return p.cards(gtx, p.stepBall(dt))
	}
	return p.cards(gtx, 0)
}

func (p *timePage) cards(gtx C, alpha float64) D {
	stall := lesson("A stall, three ways", "Press Stall. The raw delta goes through the wall, the clamp resumes, and catch-up is on time.", p.stallLanes(gtx)...)
	fixed := lesson("A fixed step", "Ten steps a second. Alpha draws the ball between the last two.",
		lane("No alpha", coral, 1, p.balls.Current), lane("With alpha", teal, 1, p.balls.Blend(alpha, tween.Lerp)))
	race := lesson("Frames are not time", "Three pixels a frame is 180 px/s only at 60 Hz.", p.raceLanes()...)
	return scrolling(gtx, &p.list, race, stall, fixed)
}

// Each pair of lanes is drawn as a display of that rate would draw it.
func (p *timePage) raceLanes() (lanes []layout.FlexChild) {
	finish := 180 * raceLength.Seconds()
	for _, rate := range []time.Duration{30, 60, 120} {
		interval := time.Second / rate
		frames := tween.Cycles(p.race, interval)
		perFrame := 3 * float64(frames)
		perSecond := 180 * (time.Duration(frames) * interval).Seconds()
		lanes = append(lanes,
			lane(fmt.Sprintf("%d Hz, 3 px/frame", rate), coral, 1, min(1, perFrame/finish)),
			lane(fmt.Sprintf("%d Hz, 180 px/s", rate), teal, 1, perSecond/finish))
	}
	return lanes
}

// shuttle goes to and fro between walls at 0 and 1, a delta at a time.
type shuttle struct {
	x         float64
	returning bool
}

func (s *shuttle) step(dt time.Duration) {
	travel := 2 * dt.Seconds() / shuttlePeriod.Seconds()
	if s.returning {
		travel = -travel
	}
	s.x += travel
	s.returning = s.x > 1 || s.returning && s.x > 0
}

func (p *timePage) stallLanes(gtx C) []layout.FlexChild {
	phase := float64(p.loop.Phase(gtx, shuttlePeriod, 0))
	const between = 0.4 // The walls leave room to overshoot.
	return []layout.FlexChild{
		lane("Raw delta", coral, between, p.raw.x),
		lane("Clamped", teal, between, p.clamped.x),
		lane("Catch-up", indigo, between, 1-math.Abs(1-2*phase)),
	}
}

// stepBall bounces a ball off the left end of its lane.
func (p *timePage) stepBall(dt time.Duration) (alpha float64) {
	steps, alpha := p.fixed.Advance(dt)
	for range steps {
		if p.ball.Pos < 1e-9 {
			p.ball.Pos, p.ball.Vel = 0, 2
		}
		p.ball.Step(ballStep)
		p.balls.Push(p.ball.Pos)
	}
	return alpha
}

func lesson(title, text string, lanes ...layout.FlexChild) layout.Widget {
	return card(column(4, rigid(strong.text(title)), rigid(body.text(text)), rigid(column(0, lanes...))))
}

// lane draws a dot at x along a track that takes up a part of the width.
func lane(label string, c color.NRGBA, part float32, x float64) layout.FlexChild {
	return rigid(row(4, rigid(within(112, caption.text(label))), grow(canvas(21, func(gtx C, size f32.Point) {
		margin := px(gtx, 7)
		from := margin + (size.X-2*margin)*(1-part)/2
		rule(gtx, hairline, from, size.X-from, size.Y/2, 3)
		dot(gtx, c, f32.Pt(max(margin, min(tween.Lerp(from, size.X-from, x), size.X-margin)), size.Y/2), 7)
	}))))
}
