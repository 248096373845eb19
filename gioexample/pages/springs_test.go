package pages

import (
	"image"
	"testing"

	"gioui.org/f32"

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
