package gioanim_test

import (
	"fmt"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/system"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func (b *book) left(page int) int { return b.stage.area(strconv.Itoa(page)).Min.X }

func newCarousel(pages, first int, set func(*gioanim.Pager)) *book {
	b := newBook(phone(60, 1), pages, first)
	set(&b.Pager)
	b.stage.Frame()
	return b
}

func TestNeighboursPeekIn(t *testing.T) {
	b := newCarousel(30, 1, func(p *gioanim.Pager) { p.PageLength, p.Gap = 300, 10 })
	tu.Equal(t, "the pages, and their places", fmt.Sprint(b.laidOut, b.left(0), b.left(1), b.left(2)), "[0 1 2] -260 50 360")
	b.flick(-80, 3000)
	b.stage.RunUntilIdle(t)
	tu.Equal(t, "after a flick", b.left(2), 50)
	b.direction = system.RTL
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 20, gioanim.Motion{}) })
	b.stage.Run(400 * ms)
	tu.Equal(t, "near the end of a far turn", fmt.Sprint(b.Moving(), b.laidOut, b.left(21) < 0), "true [19 20 21] true")
}

func TestAPageKnowsHowFarItIsFromTheCenter(t *testing.T) {
	pager, s, distances := gioanim.Pager{PageLength: 200, Loop: true}, phone(60, 1), map[int]float32{}
	s.showWidget(func(gtx layout.Context) layout.Dimensions {
		return pager.Layout(gtx, 5, func(gtx layout.Context, page int) layout.Dimensions {
			distances[page] = pager.FromCenter()
			return blank(gtx)
		})
	})
	s.Touch(f32.Pt(200, 50)).MoveBy(f32.Pt(50, 0), 100*ms).Wait()
	tu.Equal(t, "the distances, and the value", fmt.Sprint(distances, pager.Value()), "map[0:0.25 1:1.25 4:-0.75] 4.75")
}

func TestAPagerLoops(t *testing.T) {
	b := newCarousel(3, 0, func(p *gioanim.Pager) { p.Loop = true })
	for _, c := range [][2]int{{1, 2}, {1, 1}, {-1, 2}, {-1, 0}, {-1, 1}} {
		b.flick(float32(100*c[0]), 2000)
		b.restsOn(t, c[1])
	}
	for range 4 { // Quick flicks go round as well.
		b.flick(-100, 2000)
		b.stage.Run(100 * ms)
	}
	b.restsOn(t, 2)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, b.Page()+1, gioanim.Motion{}) })
	b.stage.Run(50 * ms)
	tu.Equal(t, "the shorter way", fmt.Sprint(b.laidOut), "[2 0]")
	b.restsOn(t, 0)
	b.stage.Scroll(f32.Pt(200, 300), f32.Pt(-10, 0))
	b.restsOn(t, 2)
	b.pages = 1
	b.stage.Frame()
	b.flick(-100, 2000)
	b.restsOn(t, 0)
}

func TestAPickerCoastsOverPages(t *testing.T) {
	for _, rate := range []float64{24, 240} {
		b := newBook(phone(rate, 1), 60, 0)
		b.PageLength, b.Coast = 40, true
		b.stage.Frame()
		b.flick(-200, 2000)
		b.stage.RunUntilIdle(t)
		tu.Equal(t, "after a fling", [2]int{b.Page(), b.left(17)}, [2]int{17, 180})
		for range 3 {
			b.stage.Scroll(f32.Pt(200, 300), f32.Pt(10, 0))
			b.stage.Run(50 * ms)
		}
		tu.Equal(t, "after three notches", b.Page(), 20)
		b.stage.Run(sec)
		b.stage.Touchpad(f32.Pt(200, 300), animtest.Swipe{By: f32.Pt(-400, 0), Duration: 300 * ms})
		b.stage.RunUntilIdle(t)
		tu.Near(t, "after a swipe on a touchpad", float64(b.Page()), 10, 1)
	}
}

func TestALockedPagerTurnsOnlyByCommand(t *testing.T) {
	b := newCarousel(5, 1, func(p *gioanim.Pager) { p.Locked = true })
	b.flick(-300, 2000)
	b.stage.Scroll(f32.Pt(200, 300), f32.Pt(100, 0))
	b.restsOn(t, 1)
	b.stage.do(func(gtx layout.Context) { b.To(gtx, 2, gioanim.Motion{}) })
	b.restsOn(t, 2)
}

func TestAPagerHoldsItsPageWhenPagesArePutBeforeIt(t *testing.T) {
	for _, loop := range []bool{false, true} {
		b := newCarousel(3, 1, func(p *gioanim.Pager) { p.Loop = loop })
		finger := b.stage.Touch(f32.Pt(300, 300))
		finger.MoveBy(f32.Pt(-100, 0), 100*ms).Wait()
		b.pages += 10
		b.Shift(10)
		b.stage.Frame()
		tu.Equal(t, "in mid-swipe", b.left(11), -100)
		finger.MoveBy(f32.Pt(-50, 0), 50*ms).Lift()
		b.restsOn(t, 12)
		b.pages -= 12
		b.Shift(-12)
		b.stage.Frame()
		b.restsOn(t, 0)
	}
}

func TestAPagerReportsItsReleaseAndItsArrivalOnce(t *testing.T) {
	var (
		pager  gioanim.Pager
		events string
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		if pager.Released(gtx) {
			events += fmt.Sprint("released ", pager.Page(), ", ")
		}
		if pager.From(2).Layout(gtx, 5, numberedRow); pager.Arrived(gtx) {
			events += fmt.Sprint("arrived ", pager.Value(), ", ")
		}
	})
	s.Touch(f32.Pt(300, 20)).MoveBy(f32.Pt(-100, 0), 50*ms).Lift()
	s.RunUntilIdle(t)
	s.do(func(gtx layout.Context) { pager.To(gtx, 0, gioanim.Motion{}) })
	s.RunUntilIdle(t)
	tu.Equal(t, "events", events, "released 3, arrived 3, arrived 0, ")
}
