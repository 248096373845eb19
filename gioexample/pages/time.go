package pages

import (
	"fmt"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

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

	// These are the lesson "A fixed step".
	fixed frame.FixedStep
	ball  spring.Body
	balls frame.States[float64]
	alpha float64
}

const (
	raceLength = 3 * time.Second
	ballStep   = time.Second / 10
)

// NewTime returns the page for a scene. It calls stallNext to have the program
// block for [StallLength] before its next frame.
func NewTime(scene *gioanim.Scene, stallNext func(gtx C)) *Time {
	return &Time{scene: scene, stallNext: stallNext, fixed: frame.FixedStep{Step: ballStep}, ball: spring.Body{Accel: -2}}
}

// Layout handles input and draws the page, as large as it may be.
func (p *Time) Layout(gtx C) D {
	dt := p.stepper.Delta(gtx)
	if !gioanim.ReducedMotion(gtx) {
		p.step(gtx, dt)
		p.stepper.Continue(gtx)
	}
	if p.stall.tryButton.Clicked(gtx) {
		p.stall.start(gtx)
	}
	stall := withReducedMotionNote("the dots hold still, and a try shows only its outcome", p.stall.card(p.scene.Speed))
	race := lesson("Frames are not time", "Three pixels a frame is 180 px/s only at 60 Hz. A speed in seconds is the same on every display.", p.raceLanes()...)
	fixed := lesson("A fixed step", "This ball is simulated ten times a second. Alpha is how far a frame lies between two steps, and drawing the ball there makes it smooth.",
		lane("No alpha", ui.Coral, p.balls.Current), lane("With alpha", ui.Teal, p.balls.Blend(p.alpha, tween.Lerp)))
	return p.page.layout(gtx, stall, race, fixed)
}

func (p *Time) step(gtx C, dt time.Duration) {
	if dt == 0 {
		return
	}
	p.race = (p.race + dt) % raceLength
	p.alpha = p.stepBall(dt)
	due := p.stall.step(p.scene.RawDelta(), dt, p.scene.Speed)
	if due {
		p.stallNext(gtx)
	}
}

// Each pair of lanes is drawn as a display of that rate would draw it.
func (p *Time) raceLanes() (lanes []layout.FlexChild) {
	finish := 180 * raceLength.Seconds()
	for _, rate := range []time.Duration{30, 60, 120} {
		interval := time.Second / rate
		frames := tween.Cycles(p.race, interval)
		perFrame := 3 * float64(frames)
		perSecond := 180 * (time.Duration(frames) * interval).Seconds()
		lanes = append(lanes,
			lane(fmt.Sprintf("%d Hz, 3 px/frame", rate), ui.Coral, min(1, perFrame/finish)),
			lane(fmt.Sprintf("%d Hz, 180 px/s", rate), ui.Teal, perSecond/finish))
	}
	return lanes
}

// stepBall bounces a ball off the left end of its lane.
func (p *Time) stepBall(dt time.Duration) (alpha float64) {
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
	return ui.Card(ui.Column(8, layout.Rigid(ui.Headline.Text(title)), layout.Rigid(ui.Body.Text(text)), layout.Rigid(ui.Column(0, lanes...))))
}

// lane draws a dot at x along a track, from 0 to 1.
func lane(label string, c color.NRGBA, x float64) layout.FlexChild {
	return layout.Rigid(ui.Row(4, layout.Rigid(ui.MaxWidth(112, ui.Caption.Text(label))), ui.Grow(ui.Canvas(21, func(gtx C, size f32.Point) {
		margin := ui.Px(gtx, 7)
		ui.HLine(gtx, ui.Hairline, margin, size.X-margin, size.Y/2, 3)
		ui.Dot(gtx, c, f32.Pt(max(margin, min(tween.Lerp(margin, size.X-margin, x), size.X-margin)), size.Y/2), 7)
	}))))
}
