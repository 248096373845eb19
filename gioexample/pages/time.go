package pages

import (
	"fmt"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// Time shows the rules of time in three lessons, each beside a way of breaking it.
type Time struct {
	scene   *gioanim.Scene
	stepper gioanim.Stepper
	page    scrollingPage
	// stallNext blocks the program before its next frame.
	stallNext func(gtx C)

	// race is how far into their run the lanes of "Frames are not time" are.
	race time.Duration

	stall stallLesson
	ball  bouncingBall
}

const (
	raceLength = 3 * time.Second
	// stillRace is the moment of the race that is shown with reduced motion.
	stillRace = 1200 * ms
	ballStep  = time.Second / 10
)

// NewTime returns the page for a scene. It calls stallNext to have the program
// block for [StallLength] before its next frame.
func NewTime(scene *gioanim.Scene, stallNext func(gtx C)) *Time {
	return &Time{scene: scene, stallNext: stallNext, ball: newBouncingBall()}
}

// Layout handles input and draws the page, as large as it may be.
func (p *Time) Layout(gtx C) D {
	dt, still := p.stepper.Delta(gtx), gioanim.ReducedMotion(gtx)
	if !still {
		p.step(gtx, dt)
		p.stepper.Continue(gtx)
	}
	if p.stall.tryButton.Clicked(gtx) {
		p.stall.start()
	}
	if still {
		p.stall.skip(p.scene.Speed)
	}
	stall := withReducedMotionNote("each lesson is a still picture, and a try shows only its outcome", p.stall.card(p.scene.Speed))
	return p.page.layout(gtx, stall, p.raceCard(still), p.ballCard(still))
}

func (p *Time) raceCard(still bool) layout.Widget {
	text, elapsed := "Three pixels a frame is 180 px/s only at 60 Hz. A speed in seconds is the same on every display.", p.race
	if still {
		text, elapsed = fmt.Sprintf("%s This is the race after %v.", text, stillRace), stillRace
	}
	return lesson("Frames are not time", text, raceLanes(elapsed)...)
}

func (p *Time) ballCard(still bool) layout.Widget {
	text := "This ball is simulated ten times a second. Alpha is how far a frame lies between two steps, and drawing the ball there makes it smooth."
	plain, blended := []float64{p.ball.states.Current}, []float64{p.ball.blended()}
	if still {
		text += " Here is where it was in each of 15 frames."
		plain, blended = nil, nil
		ball := newBouncingBall()
		ball.advance(2 * ballStep)
		for range 15 {
			plain, blended = append(plain, ball.states.Current), append(blended, ball.blended())
			ball.advance(34 * ms)
		}
	}
	return lesson("A fixed step", text, lane("No alpha", ui.Coral, plain...), lane("With alpha", ui.Teal, blended...))
}

func (p *Time) step(gtx C, dt time.Duration) {
	if dt == 0 {
		return
	}
	p.race = (p.race + dt) % raceLength
	p.ball.advance(dt)
	due := p.stall.step(p.scene.RawDelta(), dt, p.scene.Speed)
	if due {
		p.stallNext(gtx)
	}
}

// Each pair of lanes is drawn as a display of that rate would draw it.
func raceLanes(elapsed time.Duration) (lanes []layout.FlexChild) {
	finish := 180 * raceLength.Seconds()
	for _, rate := range []time.Duration{30, 60, 120} {
		interval := time.Second / rate
		frames := tween.Cycles(elapsed, interval)
		perFrame := 3 * float64(frames)
		perSecond := 180 * (time.Duration(frames) * interval).Seconds()
		lanes = append(lanes,
			lane(fmt.Sprintf("%d Hz, 3 px/frame", rate), ui.Coral, min(1, perFrame/finish)),
			lane(fmt.Sprintf("%d Hz, 180 px/s", rate), ui.Teal, perSecond/finish))
	}
	return lanes
}

// bouncingBall is simulated in fixed steps, and bounces off the left end of its lane.
type bouncingBall struct {
	fixed  frame.FixedStep
	body   spring.Body
	states frame.States[float64]
	alpha  float64
}

func newBouncingBall() bouncingBall {
	return bouncingBall{fixed: frame.FixedStep{Step: ballStep}, body: spring.Body{Accel: -2}}
}

func (b *bouncingBall) advance(dt time.Duration) {
	var steps int
	steps, b.alpha = b.fixed.Advance(dt)
	for range steps {
		if b.body.Pos < 1e-9 {
			b.body.Pos, b.body.Vel = 0, 2
		}
		b.body.Step(ballStep)
		b.states.Push(b.body.Pos)
	}
}

func (b *bouncingBall) blended() float64 { return b.states.Blend(b.alpha, tween.Lerp) }

func lesson(title, text string, lanes ...layout.FlexChild) layout.Widget {
	return ui.Card(ui.Column(8, layout.Rigid(ui.Headline.Text(title)), layout.Rigid(ui.Body.Text(text)), layout.Rigid(ui.Column(0, lanes...))))
}

// lane draws dots along a track, from 0 to 1. Several are drawn smaller.
func lane(label string, c color.NRGBA, places ...float64) layout.FlexChild {
	return layout.Rigid(ui.Row(4, layout.Rigid(ui.MaxWidth(112, ui.Caption.Text(label))), ui.Grow(ui.Canvas(21, func(gtx C, size f32.Point) {
		margin := ui.Px(gtx, 7)
		ui.HLine(gtx, ui.Hairline, margin, size.X-margin, size.Y/2, 3)
		radius := unit.Dp(7)
		if len(places) > 1 {
			radius = min(4, gtx.Metric.PxToDp(int(size.X)/80)+1)
		}
		for _, x := range places {
			ui.Dot(gtx, c, f32.Pt(tween.Lerp(margin, size.X-margin, max(0, min(x, 1))), size.Y/2), radius)
		}
	}))))
}
