package gioanim_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAListIsMovingUntilEachKindOfMotionEnds(t *testing.T) {
	quick := gioanim.Tween(100*ms, nil)
	for name, start := range map[string]func(l *table){
		"a swap": func(l *table) {
			l.items[1], l.items[2] = l.items[2], l.items[1]
			l.Frame()
		},
		"a replacement": func(l *table) {
			l.Transition = gioanim.Fade().With(quick).Exit(gioanim.Fade().With(linear))
			l.items[1].id = -1
			l.Frame()
		},
		"a scroll": func(l *table) {
			l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 3, layout.Start, linear) })
		},
		"a change of length": func(l *table) {
			l.edit(l.items[:5])
			l.RunUntilIdle(t)
			l.Transition = gioanim.Fade().With(linear).Exit(gioanim.Fade().With(quick))
			l.edit(l.items[:4])
		},
	} {
		l := newTable(newStage(nil), numbered(100))
		start(l)
		l.Run(900 * ms)
		tu.Equal(t, name+": moving and idle", [2]bool{l.Moving(), l.Idle()}, [2]bool{true, false})
		l.Run(100 * ms)
		tu.Equal(t, name+": moving and idle at the end", [2]bool{l.Moving(), l.Idle()}, [2]bool{false, true})
	}
}

func TestACollapsingRowFollowsTheRowBeforeIt(t *testing.T) {
	l := newTable(newStage(nil), numbered(100))
	l.Gap = 10
	l.Frame()
	l.edit(slices.DeleteFunc(l.items, func(it item) bool { return it.id == 1 || it.id == 3 }))
	l.Run(500 * ms)
	tu.Equal(t, "rows 1 to 4", [4]float32{l.top(t, 1), l.top(t, 2), l.top(t, 3), l.top(t, 4)}, [4]float32{50, 75, 125, 150})
}

func TestALeavingRowKeepsItsConstraints(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
	s, items := newStage(nil), numbered(2)
	var got [2]layout.Constraints
	s.show(func(gtx layout.Context) {
		gtx.Constraints = layout.Exact(image.Pt(300, 400))
		got = [2]layout.Constraints{}
		list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			got[it.id] = gtx.Constraints
			return blank(gtx)
		})
	})
	items = items[:1]
	s.Frame()
	s.Run(50 * ms)
	tu.Equal(t, "the leaver's constraints", got[1], got[0])
}

func TestARowThatIsPutBackTurnsRound(t *testing.T) {
	l := newTable(newStage(nil), numbered(100))
	l.Transition = gioanim.Slide(1, 0).With(linear)
	l.edit(slices.Delete(l.items, 2, 3))
	l.Run(400 * ms)
	l.edit(numbered(100))
	l.Run(500 * ms)
	bounds, _ := l.Bounds("2")
	tu.Near(t, "its left edge", float64(bounds.Min.X), 20, 1)
}

// movedRows returns 200 rows, with the three from one index moved to another.
func movedRows(from, to int) []item {
	items := numbered(200)
	block := slices.Clone(items[from : from+3])
	return slices.Insert(slices.Delete(items, from, from+3), to, block...)
}

func TestRowsMovedOutOfViewGlideOffTogether(t *testing.T) {
	for to, direction := range map[int]float32{0: -1, 190: 1} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		l.edit(movedRows(54, to))
		l.Run(200 * ms)
		first := l.top(t, 54)
		tu.Equal(t, "heading for their place", (first-160)*direction > 30, true)
		tu.Near(t, "the second", l.top(t, 55), first+40, 1)
		tu.Near(t, "the third", l.top(t, 56), first+80, 1)
	}
}

func TestRowsMovedIntoViewGlideInTogether(t *testing.T) {
	for name, c := range map[string]struct {
		from, to  int
		direction float32
	}{"from above": {0, 51, -1}, "from below": {190, 54, 1}} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		l.edit(movedRows(c.from, c.to))
		l.Run(800 * ms)
		first := l.top(t, c.from)
		tu.Equal(t, name+": on their way", (first-160)*c.direction > 30, true)
		tu.Near(t, name+": the second", l.top(t, c.from+1), first+40, 1)
		tu.Near(t, name+": the third", l.top(t, c.from+2), first+80, 1)
	}
}

func TestEditsJustOutOfViewAskForNoFrames(t *testing.T) {
	for name, edit := range map[string]func([]item) []item{
		"insert below": func(s []item) []item { return slices.Insert(s, 60, item{-1, 40}) },
		"remove below": func(s []item) []item { return slices.Delete(s, 60, 61) },
		"remove above": func(s []item) []item { return slices.Delete(s, 49, 50) },
	} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		l.edit(edit(l.items))
		tu.Equal(t, name+": idle", l.Idle(), true)
	}
}

func TestAPrependMovesTheViewOnlyAtTheVeryStart(t *testing.T) {
	for _, c := range []struct{ first, offset, shift int }{{0, 0, 40}, {0, 10, 0}, {50, 0, 0}} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(c.first, c.offset)
		before := l.top(t, c.first+3)
		l.edit(slices.Insert(l.items, 0, item{-1, 40}))
		l.RunUntilIdle(t)
		tu.Equal(t, "shift", l.top(t, c.first+3)-before, float32(c.shift))
	}
}

func TestScrollingInTheFrameOfAnEditIsNotAnimated(t *testing.T) {
	for name, c := range map[string]struct {
		start, scroll func(l *table)
		top           float32
	}{
		"the wheel, upward": {
			start:  func(l *table) { l.Move(middle, 0) },
			scroll: func(l *table) { l.Scroll(middle, f32.Pt(0, -100)) },
			top:    300,
		},
		"a smooth scroll": {
			start:  func(l *table) { l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 60, layout.Start, linear) }) },
			scroll: func(l *table) { l.Run(10 * ms) },
			top:    196,
		},
	} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 0)
		c.start(l)
		l.items = append(l.items, item{-1, 40})
		c.scroll(l)
		tu.Equal(t, name, l.top(t, 55), c.top)
	}
}

func TestScrollToWinsOverAnEditInItsFrame(t *testing.T) {
	l := newTable(newStage(nil), numbered(200))
	l.scrollTo(50, 0)
	l.ScrollTo(120)
	l.edit(append(l.items, item{-1, 40}))
	l.RunUntilIdle(t)
	tu.Equal(t, "row 120", l.top(t, 120), 0)
}

func TestScrollToKeyStopsForTheUserAndWithoutItsItem(t *testing.T) {
	for name, interrupt := range map[string]func(l *table){
		"the wheel": func(l *table) { l.Scroll(middle, f32.Pt(0, -40)) },
		"a removal": func(l *table) { l.edit(slices.Delete(l.items, 100, 101)) },
	} {
		l := newTable(newStage(nil), numbered(200))
		l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 100, layout.Start, linear) })
		l.Run(200 * ms)
		tu.Near(t, "keys read in a frame of scrolling", float64(l.keysRead), 0, 40)
		interrupt(l)
		l.RunUntilIdle(t)
		tu.Near(t, "the top row after "+name, float64(l.Position.First), 20, 1)
	}
}

func TestScrollingInMidGlideMovesEveryRowAlike(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		items := numbered(60)
		for i := range items {
			items[i].height = 20 + 20*random.IntN(4)
		}
		l := newTable(newStage(nil), items)
		l.scrollTo(20, 0)
		from := 20 + random.IntN(8)
		moved := items[from]
		items = slices.Delete(items, from, from+1)
		l.edit(slices.Insert(items, 14+random.IntN(20), moved))
		l.Run(100 * ms)

		const most = 250
		by := random.IntN(2*most) - most
		before, shown := l.Bounds(strconv.Itoa(moved.id))
		l.Scroll(f32.Pt(5, 5), f32.Pt(0, float32(by)))
		want := before.Sub(image.Pt(0, by))
		if shown && want.In(image.Rect(0, 0, 100, 400)) {
			got, _ := l.Bounds(strconv.Itoa(moved.id))
			tu.Near(t, fmt.Sprint("the moved row, with seed ", seed), float64(got.Min.Y), float64(want.Min.Y), 1)
		}
	}
}

func TestScrollingNewRowsIntoViewDoesNotAllocate(t *testing.T) {
	list, items := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, numbered(1000)
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(100, 400))}
	scroll := func() {
		gtx.Reset()
		gtx.Now = gtx.Now.Add(10 * ms)
		list.Position.Offset += 100
		list.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
	}
	for range 5 {
		scroll()
	}
	tu.NoAllocs(t, "a frame that scrolls by a row", scroll)
}

func TestALongScrollPastEveryRowInViewAllowsForAnEdit(t *testing.T) {
	l := newTable(newStage(nil), numbered(200))
	l.scrollTo(100, 0)
	l.Move(middle, 0)
	l.items = slices.Insert(l.items, 0, item{-1, 40}, item{-2, 40})
	l.Scroll(middle, f32.Pt(0, -2000))
	tu.Equal(t, "row 55", l.top(t, 55), 200)
	tu.Equal(t, "a row that was passed is drawn", l.shows("80"), false)
}

func TestScrollToKeyArrivesWhenRowsBeforeItGoAndItKeepsItsIndex(t *testing.T) {
	l := newTable(newStage(nil), numbered(200))
	l.scrollTo(50, 0)
	l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 70, layout.Start, linear) })
	l.Run(200 * ms)
	items := slices.Insert(l.items, 65, item{-1, 40}, item{-2, 40})
	l.edit(items[2:])
	l.RunUntilIdle(t)
	tu.Equal(t, "the item", l.top(t, 70), 0)
}
