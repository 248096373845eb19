package pages

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestBounceNearZeroHasNoSign(t *testing.T) {
	p, u := open(t, NewSprings(), desktop)
	p.bounce.Value = 49.8 / 130
	u.Frame()
	tu.Equal(t, "the number", u.sees("0.00"), true)
	tu.Equal(t, "the code", u.sees("gioanim.Spring(500*time.Millisecond, 0)"), true)
}

func TestMovingASliderReplaysTheSpring(t *testing.T) {
	for _, name := range []string{"Duration", "Bounce"} {
		p, u := open(t, NewSprings(), desktop)
		u.Click(u.find(name).Add(f32.Pt(250, 24)))
		u.Run(120 * ms)
		tu.Equal(t, name+" moves the card", p.card.Moving(), true)
		tu.Near(t, name+" restarts the dot", p.sample.Value(), 0.06, 0.03)
		u.RunUntilIdle(t)
	}
}

func TestThrownCardStaysAboveThePanel(t *testing.T) {
	_, u := open(t, NewSprings(), desktop)
	from := u.find("Throw me")
	u.Press(from)
	u.Move(from.Add(f32.Pt(0, 420)), 200*ms)
	label, _ := u.Bounds("Throw me")
	strip := image.Rect(label.Min.X-20, 150, label.Min.X-10, 420)
	card := extentOf(u.screen(strip), ui.Indigo)
	tu.Equal(t, "it reaches the panel", card.Max.Y > 345, true)
	tu.Near(t, "its height on screen", float64(card.Dy()), 80, 2)
}

func TestASwipeFromASliderEitherScrollsOrSlides(t *testing.T) {
	for _, rate := range []float64{12, 120} {
		for _, duration := range []time.Duration{60 * ms, 900 * ms} {
			for by, slides := range map[f32.Point]bool{{Y: -60}: false, {X: 14, Y: -60}: false, {X: -90}: true, {X: -90, Y: -20}: true} {
				p, u := open(t, NewSprings(), phone)
				u.Rate = rate
				name := fmt.Sprintf("by %v in %v at %v Hz", by, duration, rate)
				before := u.find("Duration")
				u.Touch(f32.Pt(280, before.Y+24)).MoveBy(by, duration).Lift().Wait()
				u.RunUntilIdle(t)
				tu.Equal(t, name+" scrolls", u.find("Duration") != before, !slides)
				want := float32(0.4)
				if slides {
					want = (280 + by.X - 41) / 298
				}
				tu.Near(t, name, p.duration.Value, want, 0.01)
			}
		}
	}
}

func TestArrowsStopAtBounceZero(t *testing.T) {
	for arrow, from := range map[key.Name]float32{key.NameLeftArrow: 0.8 / 1.3, key.NameRightArrow: 0.123} {
		p, u := open(t, NewSprings(), desktop)
		p.bounce.Value = from
		u.tabTo(&p.bounce)
		for presses := 0; !u.sees("0.00"); presses++ {
			tu.Equal(t, "it has passed zero", presses > 8, false)
			u.Key(arrow, 0)
		}
	}
}
