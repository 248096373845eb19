package nav_test

import (
	"testing"
	"time"

	"gioui.org/f32"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheEdgeIsInDp(t *testing.T) {
	for from, want := range map[float32]string{55: "a", 65: "ab"} {
		a := newApp(60, "ab")
		a.Metric.PxPerDp = 3
		a.Frame()
		a.Touch(f32.Pt(from, 300)).MoveBy(f32.Pt(300, 0), 200*ms).Lift().Wait()
		a.restsOn(t, want)
	}
}

func TestPushAndPopEachHaveTheirOwnTransition(t *testing.T) {
	linear := gioanim.Tween(time.Second, func(x float64) float64 { return x })
	a := newApp(100, "a")
	a.Push, a.Pop = gioanim.Slide(0.5, 0).With(linear), gioanim.Slide(-1, 0).With(linear)
	a.edit("ab", 500*ms)
	tu.Near(t, "the pushed page, half way", a.left("b"), 100, 5)
	a.restsOn(t, "ab")
	a.edit("a", 500*ms)
	tu.Near(t, "the popped page, half way", a.left("b"), -200, 5)
}

func TestAPageThatIsClickedMayOpenAnother(t *testing.T) {
	for name, act := range map[string]func(*app){
		"a quick click": func(a *app) { a.Click(f32.Pt(200, 200)) },
		"a slow click":  func(a *app) { a.Press(f32.Pt(200, 200)); a.Run(80 * ms); a.Release() },
		"a tap":         func(a *app) { a.Touch(f32.Pt(200, 200)).MoveBy(f32.Pt(2, 0), 70*ms).Lift().Wait() },
	} {
		t.Run(name, func(t *testing.T) {
			a := newApp(60, "a")
			a.content = func(_ C, key rune) {
				if a.clicks > 0 {
					a.clicks, a.keys = 0, append(a.keys, key+1)
				}
			}
			a.RunUntilIdle(t)
			act(a)
			a.restsOn(t, "ab")
		})
	}
}
