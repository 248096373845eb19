package gioanim_test

import (
	"fmt"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

type book struct {
	gioanim.Pager
	stage     *stage
	pages     int
	laidOut   []int
	direction system.TextDirection
}

func newBook(s *stage, pages, first int) *book {
	b := &book{stage: s, pages: pages}
	b.Jump(first)
	s.show(func(gtx layout.Context) {
		gtx.Locale.Direction, b.laidOut = b.direction, b.laidOut[:0]
		b.Layout(gtx, b.pages, func(gtx layout.Context, i int) layout.Dimensions {
			b.laidOut = append(b.laidOut, i)
			return labelled(gtx, strconv.Itoa(i), gtx.Constraints.Min.X, 600)
		})
	})
	return b
}

func (b *book) flick(by float32, speed float64) {
	b.stage.Touch(f32.Pt(200, 300)).MoveBy(f32.Pt(by, 0), travelTime(f32.Pt(by, 0), speed)).Lift().Wait()
}

func (b *book) restsOn(t *testing.T, page int) {
	t.Helper()
	b.stage.RunUntilIdle(t)
	tu.Equal(t, "the page, its position and what is laid out", fmt.Sprint(b.Page(), b.Value(), b.laidOut), fmt.Sprint(page, float64(page), []int{page}))
	tu.Equal(t, "its place", b.stage.where(t, strconv.Itoa(page)).X, float32(b.stage.Size.X/2))
}

func TestAFlickTurnsOnePage(t *testing.T) {
	for _, rate := range []float64{24, 60, 240} {
		for _, speed := range []float64{300, 2000, 9000} {
			b := newBook(phone(rate, 1), 1_000_000, 999_990)
			for _, by := range []float32{-80, -390, -700} {
				page := b.Page()
				b.flick(by, speed)
				b.restsOn(t, page+1)
			}
			b.flick(100, speed)
			b.restsOn(t, 999_992)
		}
	}
}

func TestQuickFlicksEachTurnAPage(t *testing.T) {
	b := newBook(phone(60, 1), 10, 0)
	for range 3 {
		b.flick(-80, 1500)
		b.stage.Run(30 * ms)
	}
	b.restsOn(t, 3)
}

func TestASlowDragGoesToTheNearestPage(t *testing.T) {
	for by, want := range map[float32]int{-190: 4, -210: 5, 210: 3, -650: 6} {
		b := newBook(phone(60, 1), 10, 4)
		b.stage.swipe(f32.Pt(200, 300), f32.Pt(by, 0), 500)
		b.restsOn(t, want)
	}
	b := newBook(phone(60, 1), 10, 4)
	b.stage.Touch(f32.Pt(380, 300)).MoveBy(f32.Pt(-340, 0), sec).MoveBy(f32.Pt(60, 0), 120*ms).Lift().Wait()
	b.restsOn(t, 4)
}

func TestAPagerFollowsTheFingerEitherWay(t *testing.T) {
	for direction, way := range map[system.TextDirection]float32{system.LTR: -1, system.RTL: 1} {
		b := newBook(phone(60, 1), 3, 0)
		b.direction = direction
		b.stage.Frame()
		finger := b.stage.Touch(f32.Pt(200, 300))
		finger.MoveBy(f32.Pt(100*way, 0), 100*ms).Wait()
		tu.Equal(t, "position", fmt.Sprint(b.Value(), b.Page(), b.Dragging()), "0.25 0 true")
		tu.Equal(t, "places", [2]float32{b.stage.where(t, "0").X, b.stage.where(t, "1").X}, [2]float32{200 + 100*way, 200 - 300*way})
		finger.MoveBy(f32.Pt(-200*way, 0), 100*ms).Wait()
		tu.Near(t, "before the first page", b.Value(), -0.12, 0.01)
		finger.Lift().Wait()
		b.restsOn(t, 0)
	}
}

func TestABurstOfTheWheelTurnsOnePage(t *testing.T) {
	b := newBook(phone(60, 1), 10, 0)
	burst := func(by f32.Point) {
		for range 60 {
			b.stage.Scroll(middle, by)
			b.stage.Run(16 * ms)
		}
		b.stage.Run(150 * ms)
	}
	burst(f32.Pt(30, 0))
	burst(f32.Pt(3, 0))
	b.restsOn(t, 2)
	burst(f32.Pt(0, -30))
	b.restsOn(t, 2)
	b.ScrollAnyAxis = true
	b.stage.Frame()
	burst(f32.Pt(0, -30))
	b.restsOn(t, 1)
}

func TestAPagerGoesToAPageFromCode(t *testing.T) {
	checkSmooth(t, 1e-6, 5000, func(s *stage) {
		b := newBook(s, 1000, 0)
		s.Watch("position", func() float32 { return float32(b.Value()) })
		s.do(func(gtx layout.Context) { b.To(gtx, 500, gioanim.Motion{}) })
		s.Run(200 * ms)
		tu.Equal(t, "few pages are laid out", len(b.laidOut) <= 2, true)
		s.do(func(gtx layout.Context) { b.To(gtx, 5000, gioanim.Motion{}) })
		b.restsOn(t, 999)
	})
}

func TestAPagerHoldsItsPage(t *testing.T) {
	b := newBook(phone(100, 1), 10, 7)
	b.stage.Size.X = 700
	b.pages = 20
	b.stage.Frame()
	tu.Equal(t, "idle", b.stage.Idle(), true)
	b.restsOn(t, 7)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 8, linear) })
	b.stage.Run(500 * ms)
	b.stage.Size.X = 300
	b.stage.Frame()
	tu.Near(t, "resized on its way", b.Value(), 7.5, 1e-6)
	b.restsOn(t, 8)
	b.pages = 3
	b.stage.Frame()
	b.restsOn(t, 2)
	b.pages = 0
	b.stage.Frame()
	tu.Equal(t, "with no pages", len(b.laidOut), 0)
}

func TestPageStaysInRange(t *testing.T) {
	b := newBook(phone(60, 1), 3, 2)
	b.stage.do(func(gtx layout.Context) {
		b.To(gtx, b.Page()+1, gioanim.Motion{})
		if b.Page() != 2 {
			t.Errorf("Page is %d, of 3 pages", b.Page())
		}
	})
}

func TestPagerToOutOfRangeSleeps(t *testing.T) {
	for _, page := range []int{-1, 7} {
		s := phone(60, 1)
		var p gioanim.Pager
		s.show(func(gtx layout.Context) {
			p.To(gtx, page, gioanim.Motion{})
			p.Layout(gtx, 3, numberedRow)
		})
		s.Run(5 * sec)
		if !s.Idle() {
			t.Errorf("To(%d) on every frame never sleeps", page)
		}
	}
}

func TestAPagerGoesToAPageAddedInTheSameFrame(t *testing.T) {
	s := sceneStage()
	b := newBook(s, 3, 0)
	s.do(func(gtx layout.Context) {
		b.pages++
		b.To(gtx, 3, linear)
	})
	b.restsOn(t, 3)
}

func TestAListThatGrowsTakesTheSwipeBackFromItsPager(t *testing.T) {
	var (
		pager    gioanim.Pager
		scroller gioanim.Scroller
		list     layout.List
	)
	s, cells := phone(60, 1), 4
	s.show(func(gtx layout.Context) {
		pager.Layout(gtx, 2, func(gtx layout.Context, page int) layout.Dimensions {
			if page > 0 {
				return blank(gtx)
			}
			return scroller.Layout(gtx, &list, cells, func(gtx layout.Context, _ int) layout.Dimensions { return sized(100, 600)(gtx) })
		})
	})
	finger := s.Touch(f32.Pt(350, 300))
	finger.MoveBy(f32.Pt(-100, 0), sec).Hold(100 * ms).Wait()
	turned := pager.Value()
	tu.Near(t, "the pager, while the list fits", turned, 0.25, 0.03)
	cells = 20
	s.Frame()
	finger.MoveBy(f32.Pt(-50, 0), sec).Hold(100 * ms).Wait()
	tu.Equal(t, "the pager, once the list can scroll", pager.Value(), turned)
	tu.Near(t, "the list", float64(list.Position.Offset), 50, 1)
}

func TestAPagerWaitsForItsPages(t *testing.T) {
	b := newBook(phone(60, 1), 0, 0)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 3, gioanim.Motion{}) })
	b.stage.Run(sec)
	b.stage.Frame()
	b.pages = 10
	b.stage.Frame()
	tu.Equal(t, "at once", b.Value(), 3)
	b.restsOn(t, 3)
}

func TestAFarTurnLaysOutFewPages(t *testing.T) {
	for _, way := range [][]int{{11}, {4}, {11, 5}, {11, 0}, {11, 30}, {20, 2, 29}} {
		b := newBook(phone(240, 1), 31, 0)
		seen, last := map[int]int{}, 0.0
		b.stage.OnFrame = func(*op.Ops) {
			for _, page := range b.laidOut {
				x := b.stage.area(strconv.Itoa(page)).Min.X
				if before, ok := seen[page]; ok && max(before, -before) < 300 {
					tu.Near(t, fmt.Sprint("the step of page ", page, " on the way ", way), float64(x), float64(before), 60)
				}
				seen[page] = x
			}
			tu.Near(t, "the value's step", b.Value(), last, 1.5)
			last = b.Value()
		}
		for _, page := range way {
			b.stage.do(func(gtx layout.Context) { b.To(gtx, page, gioanim.Motion{}) })
			tu.Equal(t, "the page", b.Page(), page)
			b.stage.Run(80 * ms)
		}
		b.restsOn(t, way[len(way)-1])
		tu.Near(t, fmt.Sprint("pages laid out on the way ", way), float64(len(seen)), 0, 5)
	}
}

func TestAFarTurnCanBeCaught(t *testing.T) {
	b := newBook(phone(60, 1), 31, 0)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 20, gioanim.Motion{}) })
	b.stage.Run(80 * ms)
	b.flick(-100, 2000)
	b.restsOn(t, 21)
	b.flick(100, 2000)
	b.restsOn(t, 20)
}
