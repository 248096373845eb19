package page_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/page"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

type stack struct {
	page.Stack[string]
	animtest.Window
	key string
	// measured, if set, is a key that each frame lays out first, in a disabled context.
	measured string
	// laidOut are the keys of the last layout, in the order of their calls.
	laidOut string
}

func newStack(t *page.Transition) *stack {
	s := &stack{key: "a", Window: animtest.Window{Rate: 100}}
	content := func(gtx layout.Context, key string, _ *page.Page) layout.Dimensions {
		s.laidOut += key
		defer clip.Rect{Max: image.Pt(100, 100)}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp(key).Add(gtx.Ops)
		return layout.Dimensions{Size: image.Pt(100, 100)}
	}
	s.Show(func(gtx layout.Context) layout.Dimensions {
		if s.measured != "" {
			s.Layout(gtx.Disabled(), s.measured, t, content)
		}
		s.laidOut = ""
		return s.Layout(gtx, s.key, t, content)
	})
	return s
}

// turn goes through keys of one letter, and runs for a time after each.
func (s *stack) turn(keys string, each time.Duration) {
	for _, key := range keys {
		s.key = string(key)
		s.Frame()
		s.Run(each)
	}
}

func TestTheCurrentPageIsLaidOutFirst(t *testing.T) {
	s := newStack(over(right, left))
	s.turn("bc", 300*ms)
	tu.Equal(t, "pages", s.laidOut, "cab")
	s.RunUntilIdle(t)
	tu.Equal(t, "pages at rest", s.laidOut, "c")
}

func TestAPageThatStaysWaitsToBeCovered(t *testing.T) {
	transition := over(fade, stay)
	transition.Exit.Motion = engine.Tween(100*ms, ease.Linear)
	s := newStack(transition)
	s.turn("b", 990*ms)
	tu.Equal(t, "pages, long after the exit's motion", s.laidOut, "ba")
	s.Run(20 * ms)
	tu.Equal(t, "pages once it is covered", s.laidOut, "b")
}

func TestQuickTurnsLeaveFewPages(t *testing.T) {
	s := newStack(over(right, left))
	s.turn("bcdefghijkl", 20*ms)
	tu.Equal(t, "pushing pages: the current, and those in view", s.laidOut, "lab")
	s = newStack(over(right, right))
	s.turn("bcdefghijkl", 20*ms)
	tu.Equal(t, "sliding pages", s.laidOut, "lghijk")
	s = newStack(over(fade, fade))
	s.turn("bcde", 200*ms)
	tu.Equal(t, "fading pages: the current, and the strongest other", s.laidOut, "ea")
}

func TestAPageTurnsBackUnlessItHasComeRound(t *testing.T) {
	for keys, fromRight := range map[string]bool{"ba": false, "bca": true} {
		s := newStack(over(right, left))
		s.turn(keys, 200*ms)
		bounds, _ := s.Bounds("a")
		tu.Equal(t, keys+": enters from the right", bounds.Min.X > 0, fromRight)
	}
}

func TestAHeldTurnEndsOnTheKeyThatFollows(t *testing.T) {
	for _, key := range []string{"a", "b", "c"} {
		s := newStack(over(right, left))
		s.Hold("b", 0.25)
		s.Frame()
		tu.Equal(t, "progress", [2]float64{s.Progress("a"), s.Progress("b")}, [2]float64{0.75, 0.25})
		tu.Equal(t, "would finish", s.Stack.Release(0), false)
		s.turn(key, 5*sec)
		tu.Equal(t, "pages, and idle", fmt.Sprint(s.laidOut, s.Idle()), key+"true")
	}
}

func TestAMeasuredKeyLeavesNoTrace(t *testing.T) {
	plain, measured := newStack(over(right, left)), newStack(over(right, left))
	for _, step := range []string{"az", "bb", "ba", "cz", "ab"} {
		measured.measured = step[1:]
		plain.turn(step[:1], 200*ms)
		measured.turn(step[:1], 200*ms)
		tu.Equal(t, "pages", measured.laidOut, plain.laidOut)
		for _, key := range []string{"a", "b", "c", "z"} {
			tu.Near(t, "progress of "+key, measured.Progress(key), plain.Progress(key), 1e-6)
		}
	}
}

func TestAHoldTowardTheCurrentKeyMovesNothing(t *testing.T) {
	s := newStack(over(right, left))
	s.Hold("a", 0.25)
	s.Frame()
	tu.Equal(t, "progress", s.Progress("a"), 1)
}

func TestAnEnteringPageThatIsHeldTowardANewOneTakesItsExit(t *testing.T) {
	s := newStack(over(right, left))
	s.turn("b", 900*ms)
	s.Hold("c", 0.25)
	s.Frame()
	b, _ := s.Bounds("b")
	c, _ := s.Bounds("c")
	tu.Equal(t, "left edges", [2]int{b.Min.X, c.Min.X}, [2]int{-25, 75})
}
