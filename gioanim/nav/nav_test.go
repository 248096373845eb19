package nav_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/nav"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

type (
	C = layout.Context
	D = layout.Dimensions
)

// app is a stack of pages of 400 by 600, each named by a letter and filled by a button.
type app struct {
	*animtest.Window
	nav.Stack[rune]
	scene     gioanim.Scene
	keys      []rune
	direction system.TextDirection
	laidOut   []rune
	button    widget.Clickable
	clicks    int
	// asks says when the program asks Popped: before Layout, after it, or never. keeps says that it then keeps the page.
	asks  string
	keeps bool
	// content is laid out on each page.
	content func(C, rune)
}

func named(gtx C, name string, size image.Point) D {
	defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	semantic.DescriptionOp(name).Add(gtx.Ops)
	return D{Size: size}
}

func newApp(rate float64, keys string) *app {
	a := &app{Window: &animtest.Window{Size: image.Pt(400, 600), Rate: rate}, keys: []rune(keys), asks: "before"}
	a.show()
	return a
}

func (a *app) show() {
	ask := func(gtx C, when string) {
		for when == a.asks && a.Popped(gtx) && !a.keeps {
			a.keys = a.keys[:len(a.keys)-1]
		}
	}
	page := func(gtx C, key rune) D {
		if a.laidOut = append(a.laidOut, key); a.button.Clicked(gtx) {
			a.clicks++
		}
		a.button.Layout(gtx, func(gtx C) D { return named(gtx, "abcdefgh"[key-'a':key-'a'+1], gtx.Constraints.Min) })
		if a.content != nil {
			a.content(gtx, key)
		}
		return D{Size: gtx.Constraints.Min}
	}
	a.Show(func(gtx C) D {
		gtx.Locale.Direction, a.laidOut = a.direction, a.laidOut[:0]
		return a.scene.Layout(gtx, func(gtx C) D {
			ask(gtx, "before")
			defer ask(gtx, "after")
			return a.Layout(gtx, a.keys, page)
		})
	})
}

func (a *app) edit(keys string, wait time.Duration) {
	a.keys = []rune(keys)
	a.Frame()
	a.Run(wait)
}

func (a *app) left(name string) float64 {
	bounds, _ := a.Bounds(name)
	return float64(bounds.Min.X)
}

func (a *app) restsOn(t tu.Failer, keys string) {
	t.Helper()
	a.RunUntilIdle(t)
	top := keys[len(keys)-1:]
	tu.Equal(t, "the keys, what is laid out, and its place", fmt.Sprint(string(a.keys), " ", string(a.laidOut), " ", a.left(top)), keys+" "+top+" 0")
}

func TestEachEditSlidesTheRightWay(t *testing.T) {
	for _, c := range []struct {
		before, after string
		pops          bool
	}{{"a", "ab", false}, {"ab", "a", true}, {"a", "abcd", false}, {"abcd", "ab", true}, {"ab", "ac", false}, {"ab", "aba", false}, {"aba", "ab", true}, {"abc", "b", true}} {
		for direction, forward := range map[system.TextDirection]float64{system.LTR: 1, system.RTL: -1} {
			a := newApp(100, c.before)
			a.direction, a.Push, a.Pop = direction, gioanim.Transition{}.With(gioanim.Tween(time.Second, nil)), gioanim.Transition{}.With(gioanim.Tween(time.Second, nil))
			a.edit(c.after, 250*ms)
			want := [2]float64{-30, 300}
			if c.pops {
				want = [2]float64{100, -90}
			}
			tu.Near(t, fmt.Sprint(c, ": the old page"), a.left(c.before[len(c.before)-1:]), forward*want[0], 1)
			tu.Near(t, fmt.Sprint(c, ": the new page"), a.left(c.after[len(c.after)-1:]), forward*want[1], 1)
			a.restsOn(t, c.after)
		}
	}
}

func TestAnEditBeneathTheTopMovesNothing(t *testing.T) {
	a := newApp(60, "abc")
	a.edit("dc", 0)
	tu.Equal(t, "moving", a.Moving(), false)
	a.Key(key.NameBack, 0)
	a.restsOn(t, "d")
	a.edit("", 0)
	a.edit("e", 0)
	tu.Equal(t, "after an empty stack", string(a.laidOut), "e")
}

func TestAnyEditsEndOnTheTopPage(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		a, keys := newApp(60, "a"), ""
		a.scene.ReducedMotion = rapid.IntRange(0, 4).Draw(rt, "reduced") == 0
		for range 5 {
			keys = rapid.StringMatching("[a-d]{1,4}").Draw(rt, "keys")
			if rapid.Bool().Draw(rt, "swipe") {
				a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(60, 0), 50*ms).Hold(100 * ms).Lift()
				a.Run(80 * ms)
			}
			a.edit(keys, time.Duration(rapid.IntRange(80, 200).Draw(rt, "wait"))*ms)
		}
		a.restsOn(rt, keys)
	})
}

func TestBackPopsButNotTheLastPage(t *testing.T) {
	for _, asks := range []string{"before", "after"} {
		a := newApp(60, "abc")
		a.asks = asks
		back := key.Event{Name: key.NameBack}
		a.Queue(back, back, back)
		a.restsOn(t, "a")
		frames := a.Frames()
		a.Queue(back)
		tu.Equal(t, "frames for a Back that is left to the system", a.Frames(), frames)
	}
}

func TestBackClosesADialogFirst(t *testing.T) {
	a, dialog := newApp(60, "ab"), overlay.Dialog{Open: true}
	a.content = func(gtx C, _ rune) { dialog.Layout(gtx, layout.Spacer{}.Layout, layout.Spacer{}.Layout) }
	a.Frame()
	a.Key(key.NameBack, 0)
	a.restsOn(t, "ab")
	a.Key(key.NameBack, 0)
	a.restsOn(t, "a")
}

func TestASwipeFromTheEdgeGoesBack(t *testing.T) {
	for _, rate := range []float64{24, 60, 240} {
		for direction, forward := range map[system.TextDirection]float32{system.LTR: 1, system.RTL: -1} {
			for _, asks := range []string{"before", "after"} {
				a := newApp(rate, "abcd")
				a.direction, a.asks = direction, asks
				a.Frame()
				edge := f32.Pt(200-195*forward, 300)
				finger := a.Touch(edge)
				finger.MoveBy(f32.Pt(100*forward, 0), 300*ms).Wait()
				tu.Near(t, "the top page", a.left("d"), float64(100*forward), 1)
				tu.Near(t, "the one beneath", a.left("c"), float64(-90*forward), 1)
				finger.Hold(100 * ms).Lift()
				a.restsOn(t, "abcd")
				a.Touch(edge).MoveBy(f32.Pt(300*forward, 0), 300*ms).Cancel()
				a.restsOn(t, "abcd")

				last := 0.0
				a.OnFrame = func(*op.Ops) {
					if x := a.left("d") * float64(forward); x != 0 {
						tu.Equal(t, "it goes one way", x >= last, true)
						last = x
					}
				}
				a.Touch(edge).MoveBy(f32.Pt(100*forward, 0), 80*ms).Lift()
				a.restsOn(t, "abc")
				a.Drag(edge, edge.Add(f32.Pt(300*forward, 0)), time.Second)
				a.restsOn(t, "ab")
				a.Touch(edge).Hold(50 * ms).Lift()
				a.restsOn(t, "ab")
				tu.Equal(t, "clicks", a.clicks, 1)
			}
		}
	}
}

func TestAPageStaysIfTheProgramKeepsIt(t *testing.T) {
	for name, prepare := range map[string]func(*app){
		"told": func(a *app) { a.keeps = true }, "never asking": func(a *app) { a.asks = "" }, "no swipe": func(a *app) { a.NoSwipe = true },
	} {
		t.Run(name, func(t *testing.T) {
			a := newApp(60, "ab")
			prepare(a)
			a.Frame()
			a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(300, 0), 100*ms).Lift()
			a.restsOn(t, "ab")
			tu.Equal(t, "a late Popped", a.Popped(C{}), false)
		})
	}
}

func TestASwipeCatchesAPush(t *testing.T) {
	a := newApp(60, "a")
	a.Push = gioanim.Transition{}.With(gioanim.Tween(2*time.Second, nil))
	a.edit("ab", time.Second)
	a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(50, 0), 30*ms).Hold(time.Second).Wait()
	tu.Near(t, "the top page", a.left("b"), 247, 5)
}

func TestTheEdgeGoesBeforeAPagerAndLeavesAListItsSwipe(t *testing.T) {
	var (
		pager    gioanim.Pager
		scroller gioanim.Scroller
		list     = layout.List{Axis: layout.Vertical}
	)
	a := newApp(60, "a")
	a.content = func(gtx C, key rune) {
		if key == 'b' {
			pager.Layout(gtx, 3, func(gtx C, _ int) D {
				return scroller.Layout(gtx, &list, 99, func(C, int) D { return D{Size: image.Pt(400, 40)} })
			})
		}
	}
	pager.Jump(1)
	a.edit("ab", time.Second)
	a.Touch(f32.Pt(5, 500)).MoveBy(f32.Pt(3, -200), 200*ms).Hold(100 * ms).Lift()
	a.restsOn(t, "ab")
	tu.Equal(t, "the first row", list.Position.First, 5)
	a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(300, 90), 100*ms).Lift()
	a.restsOn(t, "a")
	tu.Equal(t, "the pager's page", pager.Page(), 1)
}

func TestASharedElementFliesAndFollowsTheSwipe(t *testing.T) {
	var photo gioanim.Glide
	a := newApp(60, "a")
	a.content = func(gtx C, key rune) {
		defer op.Offset(image.Pt(40, 400*int(key-'a'))).Push(gtx.Ops).Pop()
		gtx.Constraints.Min = image.Point{}
		photo.Layout(gtx, gioanim.Motion{}, func(gtx C) D { return named(gtx, "photo", image.Pt(50, 50)) })
	}
	a.Frame()
	a.edit("ab", 80*ms)
	bounds, _ := a.Bounds("photo")
	tu.Equal(t, fmt.Sprint(bounds, " is on its way"), bounds.Min.X == 40 && bounds.Min.Y > 50 && bounds.Min.Y < 350, true)
	a.RunUntilIdle(t)
	a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(100, 0), 300*ms).Wait()
	bounds, _ = a.Bounds("photo")
	tu.Equal(t, "a quarter of the way back", bounds.Min, image.Pt(40, 300))
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	var (
		scene gioanim.Scene
		stack nav.Stack[int]
	)
	w, keys := &animtest.Window{Rate: 1000}, []int{0, 1}
	pages := func(gtx C) D { return stack.Layout(gtx, keys, func(C, int) D { return D{} }) }
	w.Show(func(gtx C) D { return scene.Layout(gtx, pages) })
	tu.NoAllocs(t, "at rest", w.Frame)
	keys = append(keys, 2)
	w.Frame()
	w.Run(20 * ms)
	tu.NoAllocs(t, "in a push", func() { w.Run(ms) })
}

func ExampleStack() {
	var (
		scene gioanim.Scene
		stack nav.Stack[string]
	)
	keys := []string{"inbox", "message"}
	page := func(gtx C, _ string) D { return D{Size: gtx.Constraints.Max} }
	w := new(animtest.Window)
	w.Show(func(gtx C) D {
		return scene.Layout(gtx, func(gtx C) D {
			if stack.Popped(gtx) {
				keys = keys[:len(keys)-1]
			}
			return stack.Layout(gtx, keys, page)
		})
	})

	w.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(500, 0), 300*time.Millisecond).Lift()
	w.Run(time.Second)
	fmt.Println(keys)
	// Output: [inbox]
}

func TestBackGoesToAMenuBesideTheStack(t *testing.T) {
	var (
		scene gioanim.Scene
		stack nav.Stack[int]
		menu  overlay.Popover
		pops  int
	)
	w := new(animtest.Window)
	w.Show(func(gtx C) D {
		return scene.Layout(gtx, func(gtx C) D {
			if stack.Popped(gtx) {
				pops++
			}
			stack.Layout(gtx, []int{0, 1}, func(C, int) D { return D{} })
			return menu.Layout(gtx, layout.Spacer{}.Layout, layout.Spacer{}.Layout)
		})
	})
	menu.Open = true
	w.Frame()
	for want := range 2 {
		w.Run(time.Second)
		w.Key(key.NameBack, 0)
		w.Run(time.Second)
		tu.Equal(t, "pops, and whether the menu is open", fmt.Sprint(pops, menu.Open), fmt.Sprint(want, false))
	}
}

func TestASwipeGoesToTheStackThatWasPushedLast(t *testing.T) {
	var (
		inner  nav.Stack[int]
		drawer = overlay.Sheet{Side: overlay.Start, Pull: true}
	)
	a, keys := newApp(60, "ab"), []int{0, 1}
	a.content = func(gtx C, _ rune) {
		if inner.Popped(gtx) {
			keys = keys[:1]
		}
		drawer.Layout(gtx, func(gtx C) D { return inner.Layout(gtx, keys, func(C, int) D { return D{} }) }, layout.Spacer{Width: 200}.Layout)
	}
	a.Frame()
	for _, opens := range []bool{false, true} {
		a.Frame()
		a.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(300, 0), 200*ms).Lift()
		a.restsOn(t, "ab")
		tu.Equal(t, "the inner keys, and the drawer", fmt.Sprint(keys, drawer.Open), fmt.Sprint([]int{0}, opens))
	}
}

func TestAMouseAtTheEdgeDragsASlider(t *testing.T) {
	var slider widget.Float
	a := newApp(60, "ab")
	a.content = func(gtx C, _ rune) {
		gtx.Constraints = layout.Exact(image.Pt(400, 40))
		slider.Layout(gtx, layout.Horizontal, 0)
	}
	a.Frame()
	a.Drag(f32.Pt(5, 20), f32.Pt(300, 20), 300*ms)
	a.restsOn(t, "ab")
	tu.Near(t, "the slider", slider.Value, 0.75, 0.01)
}

func TestADialogLeavesWithItsPage(t *testing.T) {
	a, dialog := newApp(60, "a"), overlay.Dialog{Open: true}
	a.content = func(gtx C, key rune) {
		if key == 'a' {
			dialog.Layout(gtx, layout.Spacer{}.Layout, layout.Spacer{}.Layout)
		}
	}
	a.Frame()
	a.edit("ab", 150*ms)
	a.Click(f32.Pt(200, 20))
	tu.Equal(t, "clicks on the arriving page", a.clicks, 1)
}
