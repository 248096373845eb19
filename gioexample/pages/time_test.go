package pages

import (
	"image"
	"math"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func openTime(t *testing.T, size image.Point) (*Time, *user) {
	u := newUser(t, size)
	p := NewTime(&u.scene, func(C) { u.stallDue = true })
	u.show(p.Layout)
	return p, u
}

// waitForStall runs until the page asks for a stall, and then to the frame after it.
func (u *user) waitForStall() {
	u.t.Helper()
	u.RunUntil(u.t, func() bool { return u.stallDue })
	u.stallDue = false
	u.Stall(StallLength)
}

func TestDotsStayTogetherUntilAStall(t *testing.T) {
	for _, rate := range []float64{12, 60, 144} {
		p, u := openTime(t, desktop)
		u.Rate, u.Jitter = rate, 0.5
		u.Run(7 * time.Second)
		// The visitor turns to another page, and comes back.
		for _, page := range []layout.Widget{ui.Blank, p.Layout} {
			u.page = page
			u.Frame()
			u.Run(4 * time.Second)
		}
		places := p.stall.places()
		tu.Equal(t, "they have moved", p.stall.elapsed > 5*time.Second, true)
		tu.Near(t, "raw", places[0], places[2], 1e-9)
		tu.Near(t, "clamped", places[1], places[2], 1e-9)
	}
}

func TestEachTryOfAStallTeachesTheSame(t *testing.T) {
	for _, slow := range []bool{false, true} {
		p, u := openTime(t, tallPhone)
		lesson, speed := &p.stall, 1.0
		if slow {
			speed = 0.2
		}
		u.scene.Speed = speed
		for _, rate := range []float64{20, 60, 144} {
			u.Rate = rate
			u.click("Try a stall", 0)
			tu.Near(t, "it starts afresh", lesson.places()[0], lesson.places()[1], 1e-9)
			u.waitForStall()

			places := lesson.places()
			tu.Near(t, "the raw delta", lesson.last.raw.Seconds(), 2*speed, 0.06)
			tu.Near(t, "the clamped delta", lesson.last.clamped.Seconds(), 0.05*speed, 1e-6)
			tu.Near(t, "the clamped dot resumes", places[1], lesson.last.from, 0.021)
			tu.Near(t, "catch-up is on time", places[2], 2-lesson.last.from-2*speed/crossingTime.Seconds(), 0.03)
			for _, outcome := range lesson.outcomes() {
				tu.Equal(t, outcome, u.sees(outcome), true)
			}

			label, _ := u.Bounds(lesson.outcomes()[0])
			track := u.screen(image.Rect(30, label.Min.Y+30, tallPhone.X-20, label.Min.Y+33))
			walls, raw := extentOf(track, ui.Ink), extentOf(track, ui.Coral)
			tu.Equal(t, "the raw dot is drawn beyond the wall", !walls.Empty() && raw.Min.X >= walls.Max.X, true)

			u.Run(time.Duration(float64(1500*ms) / math.Sqrt(speed)))
			tu.Equal(t, "the late dot is further from home", lesson.places()[1] > lesson.places()[2], true)
		}
	}
}

func TestStallWithReducedMotionShowsItsOutcome(t *testing.T) {
	_, u := openTime(t, desktop)
	u.scene.ReducedMotion = true
	u.Frame()
	u.click("Try a stall", 0)
	tu.Equal(t, "raw", u.sees("Given 2000 ms: went through the wall"), true)
	tu.Equal(t, "clamped", u.sees("Given 50 ms: resumed, 1950 ms late"), true)
	u.RunUntilIdle(t)
}
