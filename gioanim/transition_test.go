package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// typist is a text field that needs no fonts.
type typist struct{ text string }

func (f *typist) layout(gtx layout.Context) layout.Dimensions {
	for {
		e, ok := gtx.Event(key.FocusFilter{Target: f})
		if !ok {
			break
		}
		if edit, ok := e.(key.EditEvent); ok {
			f.text += edit.Text
		}
	}
	defer clip.Rect{Max: image.Pt(100, 100)}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, f)
	return blank(gtx)
}

// counter is a button that is polled with the window's own context.
type counter struct {
	widget.Clickable
	clicks int
}

func (c *counter) poll(gtx layout.Context) {
	for c.Clicked(gtx) {
		c.clicks++
	}
}

func (c *counter) layout(gtx layout.Context) layout.Dimensions { return c.Layout(gtx, blank) }

// shower shows or hides content in one of the containers that have transitions.
type shower func(gtx layout.Context, shown bool, t gioanim.Transition, w layout.Widget)

func everyShower(t *testing.T, test func(t *testing.T, s *stage, show shower)) {
	for name, create := range map[string]func() shower{
		"Presence": func() shower {
			var p gioanim.Presence
			return func(gtx layout.Context, shown bool, t gioanim.Transition, w layout.Widget) {
				p.Layout(gtx, shown, t, w)
			}
		},
		"Switch": func() shower {
			var pages gioanim.Switch[bool]
			return func(gtx layout.Context, shown bool, t gioanim.Transition, w layout.Widget) {
				pages.Layout(gtx, shown, t, func(gtx layout.Context, shown bool) layout.Dimensions {
					return map[bool]layout.Widget{true: w, false: blank}[shown](gtx)
				})
			}
		},
		"List": func() shower {
			list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
			return func(gtx layout.Context, shown bool, t gioanim.Transition, w layout.Widget) {
				list.Transition = t
				list.Layout(gtx, map[bool][]item{true: numbered(1)}[shown], itemID, func(gtx layout.Context, _ item) layout.Dimensions { return w(gtx) })
			}
		},
	} {
		t.Run(name, func(t *testing.T) { bothWays(t, func(t *testing.T, s *stage) { test(t, s, create()) }) })
	}
}

func TestArrivingContentHoldsTheFocus(t *testing.T) {
	for _, transition := range []gioanim.Transition{gioanim.Fade(), gioanim.Scale(0), gioanim.Expand(layout.Vertical), gioanim.Fade().With(linear.After(sec))} {
		everyShower(t, func(t *testing.T, s *stage, show shower) {
			var field typist
			shown := false
			s.show(func(gtx layout.Context) { show(gtx, shown, transition, field.layout) })
			shown = true
			s.do(func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &field}) })
			s.Type("a")
			s.RunUntilIdle(t)
			s.Type("b")
			tu.Equal(t, "typed", field.text, "ab")
		})
	}
}

func TestInvisibleContentBlocksNothing(t *testing.T) {
	for _, m := range []gioanim.Motion{{}, gioanim.Spring(500*ms, 0.4), gioanim.Spring(2*sec, -0.5), linear} {
		everyShower(t, func(t *testing.T, s *stage, show shower) {
			var (
				below, above counter
				opacity      gioanim.Float
				target       float32 = 1
			)
			s.show(func(gtx layout.Context) {
				below.poll(gtx)
				above.poll(gtx)
				below.layout(gtx)
				opacity.To(gtx, target, m)
				show(gtx, target == 1, gioanim.Fade().With(m), above.layout)
			})
			target = 0
			s.Frame()
			s.Click(f32.Pt(50, 50))
			tu.Equal(t, "clicks while it can be seen", below.clicks, 0)
			s.RunUntil(t, func() bool { return opacity.Value() < 0.02 })
			s.Click(f32.Pt(50, 50))
			tu.Equal(t, "clicks once it cannot", [2]int{below.clicks, above.clicks}, [2]int{1, 0})
		})
	}
}

func TestLeavingButtonsAreDeafWhereverTheyAre(t *testing.T) {
	for _, deferred := range []bool{false, true} {
		everyShower(t, func(t *testing.T, s *stage, show shower) {
			var button, beside counter
			s.show(func(gtx layout.Context) {
				button.poll(gtx)
				beside.poll(gtx)
				placeAt(gtx, image.Pt(400, 0), beside.layout)
				gtx.Constraints.Min = image.Pt(300, 300)
				show(gtx, button.clicks == 0, gioanim.Fade().With(linear), func(gtx layout.Context) layout.Dimensions {
					macro := op.Record(gtx.Ops)
					placeAt(gtx, image.Pt(150, 150), button.layout)
					if call := macro.Stop(); deferred {
						op.Defer(gtx.Ops, call)
					} else {
						call.Add(gtx.Ops)
					}
					return blank(gtx)
				})
			})
			for range 3 {
				s.Click(f32.Pt(200, 200))
				s.Run(100 * ms)
			}
			s.Click(f32.Pt(450, 50))
			tu.Equal(t, fmt.Sprint("clicks, with deferred ", deferred), [2]int{button.clicks, beside.clicks}, [2]int{1, 1})
		})
	}
}

func TestShutStaysShut(t *testing.T) {
	s := sceneStage()
	p := newPanel(s, gioanim.Expand(layout.Vertical).With(gioanim.Spring(500*ms, 0.4)))
	p.toggle()
	s.RunUntilIdle(t)
	p.toggle()
	least := p.size.Y
	s.OnFrame = func(*op.Ops) {
		tu.Equal(t, "it opens again", p.size.Y > least, false)
		least = p.size.Y
	}
	s.RunUntilIdle(t)
	tu.Equal(t, "height", least, 0)
}

// tabs is a Switch of labelled boxes.
type tabs struct {
	gioanim.Switch[string]
	stage      *stage
	key        string
	transition gioanim.Transition
}

func newTabs(s *stage, t gioanim.Transition) *tabs {
	b := &tabs{stage: s, key: "a", transition: t}
	s.show(func(gtx layout.Context) {
		b.Layout(gtx, b.key, b.transition, func(gtx layout.Context, key string) layout.Dimensions { return box(key)(gtx) })
	})
	return b
}

func (b *tabs) open(key string, wait time.Duration) {
	b.key = key
	b.stage.Frame()
	b.stage.Run(wait)
}

func TestPagesInARingAllComeFromOneSide(t *testing.T) {
	for _, m := range []gioanim.Motion{{}, gioanim.Spring(500*ms, 0.2), linear} {
		s := sceneStage()
		b := newTabs(s, push.With(m))
		b.open("b", 200*ms)
		b.open("c", 200*ms)
		b.open("a", 0)
		tu.Near(t, "the first page's left edge", float64(s.area("a").Min.X), 150, 50)
		s.RunUntilIdle(t)
		tu.Equal(t, "at the end", s.area("a").Min.X == 0 && !b.Moving(), true)
	}
}

func TestSwitchUnderAFinger(t *testing.T) {
	for _, c := range []struct {
		progress, velocity float32
		finish             bool
	}{{0.25, 0, false}, {0.75, 0, true}, {0.25, 4, true}, {0.75, -4, false}} {
		for _, m := range []gioanim.Motion{gioanim.Spring(sec, 0.3), linear.After(sec)} {
			bothWays(t, func(t *testing.T, s *stage) {
				s.Rate = 1000
				b := newTabs(s, push.With(m))
				b.Hold("b", c.progress)
				s.Frame()
				tu.Equal(t, "frames while held", s.Run(sec), 0)
				tu.Equal(t, "held", [2]float32{s.where(t, "a").X, s.where(t, "b").X}, [2]float32{50 - 100*c.progress, 150 - 100*c.progress})
				tu.Equal(t, "the answer", b.Release(c.velocity), c.finish)
				end := map[bool]string{true: "b", false: "a"}[c.finish]
				b.open(end, 0)
				tu.Equal(t, "released", b.Progress("b"), c.progress)
				s.Run(ms)
				tu.Near(t, "velocity", (b.Progress("b")-c.progress)*1000, c.velocity, 0.1)
				s.OnFrame = func(*op.Ops) {
					if s.shows("a") && s.shows("b") {
						tu.Near(t, "the gap between the pages", s.where(t, "b").X-s.where(t, "a").X, 100, 1)
					}
				}
				s.RunUntilIdle(t)
				tu.Equal(t, "at the end", s.area(end).Min.X == 0 && s.shows("a") != s.shows("b") && !b.Moving(), true)
			})
		}
	}
}

func TestSwitchIsCaughtWhereItIs(t *testing.T) {
	s := sceneStage()
	b := newTabs(s, push.With(linear))
	b.open("b", 250*ms)
	b.Hold("a", b.Progress("a"))
	s.Frame()
	s.Run(sec)
	tu.Equal(t, "caught", [2]float32{s.where(t, "a").X, s.where(t, "b").X}, [2]float32{25, 125})
	b.open("c", 0) // The program moves on, and the hold is over.
	s.RunUntilIdle(t)
	tu.Equal(t, "left over", s.shows("a") || s.shows("b") || b.Moving() || b.Release(9), false)
}

func TestPresenceUnderAFinger(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		p := newPanel(s, gioanim.Slide(2, 0).Exit(gioanim.Slide(0, 4)))
		hold := func(progress float32) f32.Point {
			p.Hold(progress)
			s.Frame()
			return s.where(t, "panel")
		}
		tu.Equal(t, "held on its entrance", hold(0.25), f32.Pt(200, 50))
		tu.Equal(t, "NaN is ignored", hold(float32(math.NaN())), f32.Pt(200, 50))
		p.visible = p.Release(3)
		s.Frame()
		s.RunUntilIdle(t)
		tu.Equal(t, "flung in", p.Progress(), 1)
		tu.Equal(t, "held on its exit", hold(0.25), f32.Pt(50, 350))
		tu.Equal(t, "beyond its end", hold(7), f32.Pt(50, 50))
		p.Hold(0.4) // A flick may come and go between two frames.
		p.visible = p.Release(0)
		s.Frame()
		tu.Equal(t, "released", p.Progress(), 0.4)
		s.RunUntilIdle(t)
		tu.Equal(t, "gone", s.shows("panel") || p.Moving(), false)
	})
}

func TestContentReadsItsProgress(t *testing.T) {
	var (
		presence gioanim.Presence
		read     float32
	)
	s, visible := sceneStage(), false
	s.show(func(gtx layout.Context) {
		presence.Layout(gtx, visible, gioanim.Stay().With(linear), func(gtx layout.Context) layout.Dimensions {
			read = presence.Progress()
			return blank(gtx)
		})
	})
	for _, c := range []struct {
		visible bool
		wait    time.Duration
		want    float32
	}{{true, 250 * ms, 0.25}, {true, sec, 1}, {false, 250 * ms, 0.75}} {
		visible = c.visible
		s.Frame()
		s.Run(c.wait)
		tu.Equal(t, "progress", read, c.want)
	}
}

func TestPagesThatPushAlwaysTouch(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		m := rapid.SampledFrom([]gioanim.Motion{{}, gioanim.Spring(500*ms, 0), linear, gioanim.Tween(300*ms, ease.OutCubic)}).Draw(rt, "motion")
		s := sceneStage()
		b := newTabs(s, push)
		s.OnFrame = func(ops *op.Ops) {
			var (
				edges  []int
				router input.Router
			)
			router.Frame(ops) // A page that comes round is drawn twice, and Bounds would find only one.
			for _, node := range router.AppendSemantics(nil) {
				if area := node.Desc.Bounds; node.Desc.Description != "" && area.Max.X > 1 && area.Min.X < 99 {
					edges = append(edges, area.Min.X)
				}
			}
			slices.Sort(edges)
			if n := len(edges); n == 0 || n > 2 || edges[0] > 1 || edges[n-1] < -2 || n == 2 && math.Abs(float64(edges[1]-edges[0]-100)) > 1 {
				rt.Fatalf("the pages in view begin at %v", edges)
			}
		}
		for range 5 {
			key := rapid.SampledFrom([]string{"a", "b", "c", "d"}).Draw(rt, "key")
			way := float32(strings.Compare(key, b.key))
			if way != 0 {
				b.transition = gioanim.Slide(way, 0).Exit(gioanim.Slide(-way, 0)).With(m)
			}
			b.open(key, time.Duration(rapid.IntRange(0, 300).Draw(rt, "wait"))*ms)
		}
		s.RunUntilIdle(rt)
		tu.Equal(t, "at the end", s.area(b.key).Min.X, 0)
	})
}

func TestAPageThatTheTrainHasCarriedTurnsBack(t *testing.T) {
	s := sceneStage()
	b := newTabs(s, push.With(linear))
	b.open("c", 150*ms)
	b.transition = gioanim.Slide(-1, 0).Exit(gioanim.Slide(1, 0)).With(linear)
	b.open("b", 500*ms)
	before := s.area("a")
	b.open("a", 0)
	tu.Equal(t, "the first page", s.area("a"), before)
}
