package gioanim_test

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"
	"weak"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestMovingRowsAwayLeavesTheViewWithTheRest(t *testing.T) {
	for _, count := range []int{1, 2, 3} {
		for _, to := range []int{0, 45, 70, 197} {
			l := newTable(newStage(nil), numbered(200))
			l.scrollTo(50, 0)
			moved := slices.Clone(l.items[50 : 50+count])
			l.edit(slices.Insert(slices.Delete(l.items, 50, 50+count), to, moved...))
			l.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint("row 55, with ", count, " moved to ", to), l.top(t, 55), 200)
		}
	}
}

func TestMovingARowFromTheMiddleLeavesTheTopAlone(t *testing.T) {
	for from, to := range map[int]int{52: 199, 199: 52} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		l.edit(slices.Insert(slices.Delete(l.items, from, from+1), to, item{from, 40}))
		l.RunUntilIdle(t)
		tu.Equal(t, "row 50", l.top(t, 50), 0)
	}
}

func TestRemovingATallRowOfWhichLittleShows(t *testing.T) {
	items := numbered(100)
	items[5].height = 600
	l := newTable(newStage(nil), items)
	l.scrollTo(5, 590)
	l.edit(slices.Delete(l.items, 5, 6))
	tu.Equal(t, "at first", l.top(t, 6), 10)
	l.RunUntilIdle(t)
	tu.Equal(t, "at rest", l.top(t, 6), 0)
}

func TestScrollingInTheFrameOfAnEdit(t *testing.T) {
	for want, scroll := range map[float32]func(*table){
		190: func(l *table) { l.ScrollBy(0.25) },
		110: func(l *table) { l.ScrollBy(2.25) },
		280: func(l *table) { l.ScrollBy(-2) },
		195: func(l *table) { l.Position.Offset += 5 },
	} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		scroll(l)
		l.edit(slices.Insert(l.items, 10, item{-1, 40}, item{-2, 40}, item{-3, 40}))
		tu.Equal(t, "row 55", l.top(t, 55), want)
		tu.Equal(t, "idle", l.Idle(), true)
	}
	l := newTable(newStage(nil), numbered(200))
	l.scrollTo(50, 0)
	l.ScrollTo(50)
	l.edit(slices.Insert(l.items, 10, item{-1, 40}))
	tu.Equal(t, "ScrollTo counts in the new slice", l.Position.First, 50)
}

func TestARowOfNoHeightCostsAnEditNothing(t *testing.T) {
	items := numbered(40_000)
	items[19_999].height = 0
	l := newTable(newStage(nil), items)
	l.scrollTo(20_000, 0)
	l.items = append(l.items, item{-1, 40})
	l.Scroll(middle, f32.Pt(0, -30))
	tu.Near(t, "rows laid out", float64(len(l.drawn)), 0, 16)
	tu.Equal(t, "the row", l.top(t, 20_000), 30)
}

func TestScrollToKeyArrivesThroughAResize(t *testing.T) {
	l := newTable(newStage(nil), numbered(100))
	l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 99, layout.End, gioanim.Motion{}) })
	l.Run(50 * ms)
	l.Size.Y = 240
	l.RunUntilIdle(t)
	tu.Equal(t, "the last row", l.top(t, 99), 200)
}

func TestScrollingToTheEndSticksThereAgain(t *testing.T) {
	for _, motion := range []gioanim.Motion{{}, gioanim.Spring(sec, 0), linear} {
		l := newTable(newStage(nil), numbered(100))
		l.ScrollToEnd = true
		l.scrollTo(20, 0)
		l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 99, layout.End, motion) })
		for id := 100; id < 110; id++ {
			l.Run(300 * ms)
			l.edit(append(l.items, item{id, 40}))
		}
		tu.Equal(t, "stuck", l.Position.BeforeEnd, false)
		l.RunUntilIdle(t)
		tu.Equal(t, "the newest", l.top(t, 109), 360)
	}
}

func TestAFloodOfRowsIsShownAtOnce(t *testing.T) {
	for _, rate := range []float64{24, 60, 240} {
		l := newTable(phone(rate, 1), slices.Repeat([]item{{0, 20}}, 30))
		l.ScrollToEnd, l.Position, l.Transition = true, layout.Position{}, gioanim.Transition{}
		for l.Elapsed() < sec {
			l.Run(time.Duration(float64(sec) / rate))
			for len(l.items) < 30+int(1500*l.Elapsed().Seconds()) {
				l.items = append(l.items, item{len(l.items), 20})
			}
			l.Frame()
			if l.Elapsed() > 100*ms {
				bounds, _ := l.Bounds(strconv.Itoa(len(l.items) - 1))
				tu.Equal(t, "the newest is in its place", bounds.Max.Y == 400 && !l.Moving(), true)
			}
		}
		l.Run(sec)
		l.edit(append(l.items, item{-1, 20}))
		tu.Equal(t, "a row after the flood enters", l.Moving(), true)
	}
}

func TestClearedKeysAreFreed(t *testing.T) {
	type blob [64 << 10]byte
	list, items := gioanim.List[*blob, *blob]{List: layout.List{Axis: layout.Vertical}}, make([]*blob, 200)
	var watched []weak.Pointer[blob]
	for i := range items {
		items[i] = new(blob)
		watched = append(watched, weak.Make(items[i]))
	}
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, items, func(b *blob) *blob { return b }, func(gtx layout.Context, _ *blob) layout.Dimensions {
			return list.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return blank(gtx) })
		})
	})
	s.do(func(gtx layout.Context) { list.ScrollToKey(gtx, items[9], layout.Start, linear) })
	items = nil
	s.RunUntilIdle(t)
	runtime.GC()
	tu.Equal(t, "one is alive", slices.ContainsFunc(watched, func(p weak.Pointer[blob]) bool { return p.Value() != nil }), false)
	s.Frame()
}

func TestLeaversThatDoNotFoldLeaveFromTheirOwnPlaces(t *testing.T) {
	l := newTable(newStage(nil), numbered(20))
	l.Transition = gioanim.Slide(1, 0).With(linear)
	l.edit(slices.Delete(l.items, 2, 5))
	l.Run(500 * ms)
	for id := 2; id < 5; id++ {
		tu.Equal(t, "a leaver", l.where(t, strconv.Itoa(id)), f32.Pt(100, float32(40*id+20)))
	}
}

func TestCentredRowsGlideSideways(t *testing.T) {
	list := gioanim.List[int, int]{List: layout.List{Axis: layout.Vertical, Alignment: layout.Middle}, Transition: gioanim.Fade().With(linear)}
	s, widths, size := newStage(nil), []int{100}, image.Point{}
	s.show(func(gtx layout.Context) {
		size = list.Layout(gtx, widths, func(w int) int { return w }, func(gtx layout.Context, w int) layout.Dimensions { return labelled(gtx, strconv.Itoa(w), w, 40) }).Size
	})
	widths = append(widths, 300)
	for _, want := range []float32{50, 100, 150} {
		s.Frame()
		tu.Equal(t, "the narrow row, and the list's middle", [2]float32{s.where(t, "100").X, float32(size.X / 2)}, [2]float32{want, want})
		s.Run(500 * ms)
	}
}

func TestKeepPlaceAtTheVeryStart(t *testing.T) {
	for keep, want := range map[bool]float32{true: 0, false: 80} {
		l := newTable(newStage(nil), numbered(50))
		l.KeepPlace = keep
		l.edit(slices.Insert(l.items, 0, item{-1, 40}, item{-2, 40}))
		l.RunUntilIdle(t)
		tu.Equal(t, "row 0", l.top(t, 0), want)
	}
}

func TestEditsDoNotHoldUpAFling(t *testing.T) {
	l := newTable(phone(60, 1), numbered(200))
	l.Touch(f32.Pt(50, 390)).MoveBy(f32.Pt(0, -210), 100*ms).Lift().Wait()
	for id := -1; id > -20; id-- {
		l.Run(30 * ms)
		l.items = slices.Insert(l.items, 0, item{id, 40})
	}
	l.RunUntilIdle(t)
	tu.Equal(t, "row 20", l.top(t, 20), 800-710)
}

func TestRowsFollowAStreamOfEdits(t *testing.T) {
	l := newTable(newStage(nil), numbered(9))
	l.Transition = gioanim.Transition{}.With(gioanim.Tween(300*ms, func(t float64) float64 { return t * t * t * t }))
	for range 8 {
		l.edit(l.items[1:])
		l.Run(60 * ms)
	}
	tu.Equal(t, "row 8 has come most of the way", l.top(t, 8) < 160, true)
}
