package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// seeker is a list, 600 pixels high, that a Scroller either lays out or only updates.
type seeker struct {
	reel
	count int
	// measured is the height at which it is measured before each layout, or zero.
	measured int
}

func eachSeeker(t *testing.T, rate float64, height func(int) int, test func(t *testing.T, s *stage, k *seeker)) {
	for _, laysOut := range []bool{true, false} {
		t.Run(fmt.Sprint("at ", rate, ", laid out by the Scroller: ", laysOut), func(t *testing.T) {
			s := sceneAt(rate)
			k := &seeker{reel: reel{stage: s, list: layout.List{Axis: layout.Vertical}, height: height}, count: 30}
			row := func(_ layout.Context, i int) layout.Dimensions {
				return layout.Dimensions{Size: image.Pt(100, height(i))}
			}
			list := func(gtx layout.Context) {
				if laysOut {
					k.Layout(gtx, &k.list, k.count, row)
					return
				}
				k.Update(gtx, &k.list, k.count, row)
				k.list.Layout(gtx, k.count, row)
			}
			s.show(func(gtx layout.Context) {
				if k.measured > 0 {
					measuring, macro := gtx.Disabled(), op.Record(gtx.Ops)
					measuring.Constraints.Max.Y = k.measured
					list(measuring)
					macro.Stop()
				}
				list(gtx)
			})
			test(t, s, k)
		})
	}
}

func changingAt(index, before, after int) func(int) int {
	return func(i int) int {
		if i < index {
			return before
		}
		return after
	}
}

func TestScrollingFromTallRowsToShortOnesGoesOneWay(t *testing.T) {
	for _, c := range []struct{ before, after, from, to int }{{15, 400, 18, 10}, {15, 400, 15, 2}, {48, 2000, 16, 3}, {20, 1000, 29, 0}} {
		for _, rate := range []float64{30, 60} {
			eachSeeker(t, rate, changingAt(16, c.before, c.after), func(t *testing.T, s *stage, k *seeker) {
				k.list.Position.First = c.from
				s.Frame()
				var way []float32
				s.OnFrame = func(*op.Ops) { way = append(way, -k.scrolled()) }
				k.to(c.to, gioanim.Spring(400*ms, 0))
				s.RunUntilIdle(t)
				tu.Equal(t, "end", k.scrolled(), float32(k.pixelsTo(c.to)))
				tu.Equal(t, fmt.Sprint("one way in ", way), slices.IsSorted(way), true)
			})
		}
	}
}

func TestScrollingPassesRowsOfNoHeight(t *testing.T) {
	eachSeeker(t, 60, func(i int) int { return min(i%3, 1) * 90 }, func(t *testing.T, s *stage, k *seeker) {
		k.to(16, gioanim.Spring(400*ms, 0))
		s.RunUntilIdle(t)
		tu.Equal(t, "end", k.scrolled(), float32(k.pixelsTo(16)))
	})
}

func TestScrollingBackGoesOnWhenARowIsAppended(t *testing.T) {
	eachSeeker(t, 60, even, func(t *testing.T, s *stage, k *seeker) {
		k.list.ScrollToEnd, k.list.Position.BeforeEnd = true, false
		s.Frame()
		k.to(3, gioanim.Motion{})
		k.count++
		s.RunUntilIdle(t)
		tu.Equal(t, "end", k.scrolled(), 150)
	})
}

func TestScrollingDoesNotTakeAnEstimateForTheEnd(t *testing.T) {
	eachSeeker(t, 60, changingAt(24, 30, 400), func(t *testing.T, s *stage, k *seeker) {
		k.list.ScrollToEnd, k.list.Position = true, layout.Position{BeforeEnd: true}
		s.Frame()
		k.to(25, gioanim.Motion{})
		s.RunUntilIdle(t)
		tu.Equal(t, "end", k.scrolled(), float32(k.pixelsTo(25)))
	})
}

func TestScrollingAimsAtTheViewThatIsDrawn(t *testing.T) {
	eachSeeker(t, 60, even, func(t *testing.T, s *stage, k *seeker) {
		k.count, k.measured = 100, 900
		s.do(func(gtx layout.Context) { k.To(gtx, 50, layout.Middle, gioanim.Motion{}) })
		s.RunUntilIdle(t)
		tu.Equal(t, "end", k.scrolled(), 50*50-275)
	})
}
