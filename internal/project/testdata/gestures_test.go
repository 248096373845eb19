package docs

import (
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func longList() layout.Widget {
	scroller, list := new(gioanim.Scroller), &layout.List{Axis: layout.Vertical}
	return func(gtx C) D { return scroller.Layout(gtx, list, 100, numbered) }
}

func TestSheet(t *testing.T) {
	var sheet gioanim.Drag
	list := longList()
	w := screen(func(gtx C) { bottomSheet(gtx, &sheet, list) })
	swipe(w, 200, 590, 0, -576)
	w.RunUntilIdle(t)
	tu.Equal(t, "open, and scrolled by a row", boundsOf(w, "1").Min.Y, 0)
	swipe(w, 200, 20, 0, 450)
	w.RunUntilIdle(t)
	tu.Equal(t, "closed", boundsOf(w, "0").Min.Y, 536)
}

func TestHeader(t *testing.T) {
	var drag gioanim.Drag
	list := longList()
	w := screen(func(gtx C) { collapsing(gtx, &drag, named("header", 0, 0), list) })
	swipe(w, 200, 500, 0, -184)
	tu.Equal(t, "collapsed, and scrolled by a row", [2]int{boundsOf(w, "header").Dy(), boundsOf(w, "1").Min.Y}, [2]int{56, 56})
	w.Scroll(f32.Pt(200, 300), f32.Pt(0, -100))
	w.RunUntilIdle(t)
	tu.Equal(t, "by wheel", [2]int{boundsOf(w, "header").Dy(), boundsOf(w, "0").Min.Y}, [2]int{116, 116})
}

func TestSwipeAway(t *testing.T) {
	var drag gioanim.Drag
	dismissals := 0
	w := screen(func(gtx C) {
		if _, dismissed := swipeAway(gtx, &drag, named("row", 0, 40)); dismissed {
			dismissals++
		}
	})
	for _, by := range []float32{100, 300} {
		swipe(w, 20, 20, by, 0)
		w.RunUntilIdle(t)
	}
	tu.Equal(t, "dismissals", dismissals, 1)
	drag.Jump(f32.Point{})
	w.Frame()
	w.Touch(f32.Pt(300, 20)).MoveBy(f32.Pt(-200, 0), 200*ms).Wait()
	tu.Equal(t, "the wrong way", drag.Value().X, 0)
}

func TestPager(t *testing.T) {
	var pager gioanim.Pager
	w := screen(func(gtx C) { paged(gtx, &pager, 4, named("indicator", 0, 0), numbered) })
	finger := w.Touch(f32.Pt(300, 20))
	finger.MoveBy(f32.Pt(-100, 0), 100*ms).Wait()
	tu.Equal(t, "a quarter of the way", boundsOf(w, "indicator").Min.X, 25)
	finger.Lift().Wait()
	w.RunUntilIdle(t)
	tu.Equal(t, "turned", [2]int{boundsOf(w, "indicator").Min.X, boundsOf(w, "1").Min.X}, [2]int{100, 0})
}

func TestAHardFlickTurnsOneCard(t *testing.T) {
	strip := gioanim.Drag{Aim: oneAtATime(100)}
	w := screen(func(gtx C) { strip.Layout(gtx, named("cards", 400, 400)) })
	swipe(w, 350, 300, -300, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "the offset", strip.Value().X, -100)
}

func TestTheCarouselLoops(t *testing.T) {
	var pager gioanim.Pager
	w := screen(func(gtx C) { carousel(gtx, &pager, 5, numbered) })
	tu.Equal(t, "the page in the middle, and the last one's width", [2]int{boundsOf(w, "0").Min.X, boundsOf(w, "4").Dx()}, [2]int{60, 252})
}

func TestAPhotoForgetsItsZoom(t *testing.T) {
	var (
		pager gioanim.Pager
		zooms gioanim.Values[int, gioanim.Zoom]
	)
	w := screen(func(gtx C) { photos(gtx, &pager, &zooms, 3, numbered) })
	w.Key("+", 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "zoomed", boundsOf(w, "0").Dx(), 600)
	for _, by := range []float32{-380, 380} {
		swipe(w, 200-by/2, 20, by, 0)
		w.RunUntilIdle(t)
	}
	tu.Equal(t, "turned back to", boundsOf(w, "0").Dx(), 400)
}
