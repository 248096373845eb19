package pages

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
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

			u.Run(time.Second)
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

// dotAt returns the middle of the dot of a colour on a lane of the stall lesson.
func (u *user) dotAt(outcome string, c color.NRGBA) float32 {
	u.t.Helper()
	label, found := u.Bounds(outcome)
	tu.Equal(u.t, outcome, found, true)
	return middleOf(extentOf(u.screen(image.Rect(30, label.Min.Y+30, u.Size.X-20, label.Min.Y+42)), c)).X
}

func TestAStallEndsWithTheLateDotBehind(t *testing.T) {
	reduce := func(u *user) {
		u.scene.ReducedMotion = true
		u.Frame()
	}
	for name, try := range map[string]func(u *user){
		"in full motion":         func(u *user) { u.click("Try a stall", 0); u.waitForStall(); u.Run(time.Minute) },
		"with reduced motion":    func(u *user) { reduce(u); u.click("Try a stall", 0) },
		"reduced before a stall": func(u *user) { u.click("Try a stall", 0); reduce(u) },
		"reduced as it stalls": func(u *user) {
			u.click("Try a stall", 0)
			u.RunUntil(u.t, func() bool { return u.stallDue })
			reduce(u)
		},
		"reduced after a stall": func(u *user) { u.click("Try a stall", 0); u.waitForStall(); reduce(u) },
		"a stall on the way back": func(u *user) {
			u.Run(3 * time.Second)
			u.Stall(StallLength)
			u.Run(time.Minute)
		},
	} {
		for _, speed := range []float64{1, 0.2} {
			t.Run(fmt.Sprint(name, ", at ", speed), func(t *testing.T) {
				p, u := openTime(t, desktop)
				u.scene.Speed, u.Rate = speed, 20
				try(u)
				outcomes := p.stall.outcomes()
				late, punctual := u.dotAt(outcomes[1], ui.Teal), u.dotAt(outcomes[2], ui.Indigo)
				const trackLength = 447
				tu.Near(t, "how far it trails", float64(punctual-late), trackLength*1.95*speed/crossingTime.Seconds(), 12)
				tu.Equal(t, "it is heading back", shuttleAt(p.stall.clampedElapsed).returning, false)
			})
		}
	}
}

func TestALongAbsenceIsNoLesson(t *testing.T) {
	p, u := openTime(t, desktop)
	u.Run(time.Second)
	u.Stall(time.Minute)
	u.Run(time.Second)
	tu.Equal(t, "outcomes", p.stall.outcomes()[1], "Given 40 ms")
}

// dotsOn returns the middle of each dot on a lane, from 0 to 1.
func (u *user) dotsOn(lane string, c color.NRGBA) (places []float64) {
	u.t.Helper()
	label, _ := u.Bounds(lane)
	const left, right = 152.0, 864.0
	y := label.Min.Y + 7
	row, start := u.screen(image.Rect(140, y-1, 880, y+2)), 0
	for x := row.Rect.Min.X; x < row.Rect.Max.X; x++ {
		inDot := !extentOf(row.SubImage(image.Rect(x, y-1, x+1, y+2)).(*image.RGBA), c).Empty()
		switch {
		case inDot && start == 0:
			start = x
		case !inDot && start != 0:
			places, start = append(places, (float64(start+x)/2-left)/(right-left)), 0
		}
	}
	return places
}

func TestEachLessonHasAStillPicture(t *testing.T) {
	_, u := openTime(t, image.Pt(900, 1100))
	u.Run(300 * ms)
	u.scene.ReducedMotion = true
	u.Frame()
	for rate, want := range map[string]float64{"30": 0.2, "60": 0.4, "120": 0.8} {
		tu.Near(t, rate+" Hz by frames", u.dotsOn(rate+" Hz, 3 px/frame", ui.Coral)[0], want, 0.01)
		tu.Near(t, rate+" Hz by seconds", u.dotsOn(rate+" Hz, 180 px/s", ui.Teal)[0], 0.4, 0.01)
	}
	tu.Equal(t, "places without alpha", len(u.dotsOn("No alpha", ui.Coral)), 5)
	tu.Equal(t, "places with alpha", len(u.dotsOn("With alpha", ui.Teal)), 15)
	tu.Equal(t, "frames", u.Run(time.Minute), 0)
}

func TestADotShowsWhichWayItGoes(t *testing.T) {
	p, u := openTime(t, desktop)
	for _, step := range []struct {
		run time.Duration
		way int
	}{{crossingTime / 2, 1}, {crossingTime, -1}} {
		u.Run(step.run)
		label, _ := u.Bounds(p.stall.outcomes()[2])
		dot := extentOf(u.screen(image.Rect(30, label.Min.Y+26, 880, label.Min.Y+46)), ui.Indigo)
		middle := dot.Min.Add(dot.Max).Div(2)
		tip := extentNear(u.screen(image.Rect(middle.X-5, middle.Y-1, middle.X+5, middle.Y+1)), ui.White, 60)
		tu.Equal(t, "the side of the arrow's tip", cmp.Compare(tip.Min.X+tip.Max.X, 2*middle.X), step.way)
	}
}
