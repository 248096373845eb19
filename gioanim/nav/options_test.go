package nav_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/nav"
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

func TestAPageMayOpenAnotherOnAPress(t *testing.T) {
	a := newApp(60, "a")
	a.content = func(C, rune) {
		if a.button.Pressed() && len(a.keys) == 1 {
			a.keys = append(a.keys, 'b')
		}
	}
	a.Press(f32.Pt(200, 200))
	a.restsOn(t, "ab")
}

func TestAScreenReaderFindsThePageAndNotTheStack(t *testing.T) {
	var (
		stack  nav.Stack[int]
		router input.Router
	)
	gtx := C{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(image.Pt(400, 600))}
	stack.Layout(gtx, []int{0}, func(gtx C, _ int) D { return named(gtx, "page", gtx.Constraints.Max) })
	router.Frame(gtx.Ops)
	id, _ := router.SemanticAt(f32.Pt(200, 200))
	nodes := router.AppendSemantics(nil)
	tu.Equal(t, "what is there", nodes[slices.IndexFunc(nodes, func(n input.SemanticNode) bool { return n.ID == id })].Desc.Description, "page")
}
