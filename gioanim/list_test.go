package gioanim_test

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/widget"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

type item struct{ id, height int }

func itemID(it item) int { return it.id }

func numbered(n int) []item {
	items := make([]item, n)
	for i := range items {
		items[i] = item{i, 40}
	}
	return items
}

// table is a list 400 pixels high, whose rows are labelled with their ids.
type table struct {
	gioanim.List[int, item]
	*stage
	items    []item
	size     image.Point
	drawn    []item
	keysRead int
}

func newTable(s *stage, items []item) *table {
	l := &table{stage: s, items: items}
	l.Axis, l.Transition, s.Size = layout.Vertical, gioanim.Transition{}.With(linear), image.Pt(100, 400)
	s.show(func(gtx layout.Context) {
		l.drawn, l.keysRead = l.drawn[:0], 0
		key := func(it item) int { l.keysRead++; return it.id }
		l.size = l.Layout(gtx, l.items, key, func(gtx layout.Context, it item) layout.Dimensions {
			l.drawn = append(l.drawn, it)
			return labelled(gtx, strconv.Itoa(it.id), 100, it.height)
		}).Size
	})
	return l
}

func (l *table) edit(items []item) {
	l.items = items
	l.Frame()
}

// top returns where a row of the usual height begins.
func (l *table) top(t testing.TB, id int) float32 {
	t.Helper()
	return l.where(t, strconv.Itoa(id)).Y - 20
}

func (l *table) scrollTo(first, offset int) {
	l.Position.First, l.Position.Offset = first, offset
	l.Frame()
}

func TestRowEntersAtTheTop(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		l := newTable(s, numbered(100))
		tu.Equal(t, "idle at first", s.Idle(), true)
		l.edit(slices.Insert(l.items, 0, item{-1, 40}, item{-2, 40}))
		tu.Equal(t, "at first", [2]float32{l.top(t, 0), l.top(t, 9)}, [2]float32{0, 360})
		s.Run(250 * ms)
		tu.Equal(t, "a quarter in", [4]float32{l.top(t, -1), l.top(t, -2), l.top(t, 0), l.top(t, 9)}, [4]float32{0, 10, 20, 380})
		s.RunUntilIdle(t)
		tu.Equal(t, "at rest", [2]float32{l.top(t, -1), l.top(t, 0)}, [2]float32{0, 80})
	})
}

func TestRemovedRowsLeaveWithTheirLastData(t *testing.T) {
	l := newTable(newStage(nil), numbered(100))
	l.edit(slices.Delete(l.items, 2, 5))
	l.Run(500 * ms)
	tu.Equal(t, "still drawn", slices.Contains(l.drawn, item{3, 40}), true)
	tu.Equal(t, "halfway", [3]float32{l.top(t, 3), l.top(t, 5), l.top(t, 11)}, [3]float32{100, 140, 380})
	l.edit(slices.Insert(l.items, 2, item{3, 40}))
	tu.Equal(t, "coming back", l.top(t, 3), 100)
	l.RunUntilIdle(t)
	tu.Equal(t, "leavers", l.shows("2") || l.shows("4"), false)
	tu.Equal(t, "at rest", [2]float32{l.top(t, 3), l.top(t, 5)}, [2]float32{80, 120})
}

func TestListIsTheSameAtAnyRate(t *testing.T) {
	checkSmooth(t, 0, 1900, func(s *stage) {
		l := newTable(s, numbered(6))
		l.Transition = gioanim.Transition{}
		s.Watch("row 1", func() float32 { return l.top(t, 1) })
		s.Watch("height", func() float32 { return float32(l.size.Y) })
		l.edit(slices.Delete(l.items, 4, 6))
		s.Run(70 * ms)
		slices.Reverse(l.items)
		s.Frame()
		s.Run(70 * ms)
		l.edit(slices.Insert(l.items, 0, item{9, 40}))
		s.RunUntilIdle(t)
		tu.Equal(t, "height", l.size.Y, 200)
	})
}

func TestScrollPositionHoldsSteady(t *testing.T) {
	for name, c := range map[string]struct {
		edit  func([]item) []item
		first int
	}{
		"insert above":         {func(s []item) []item { return slices.Insert(s, 10, item{-1, 40}, item{-2, 90}) }, 50},
		"insert just above":    {func(s []item) []item { return slices.Insert(s, 50, item{-1, 40}) }, 50},
		"remove above":         {func(s []item) []item { return slices.Delete(s, 3, 50) }, 50},
		"remove the top row":   {func(s []item) []item { return slices.Delete(s, 40, 51) }, 51},
		"remove all in view":   {func(s []item) []item { return slices.Delete(s, 10, 70) }, 70},
		"top row to the start": {func(s []item) []item { return slices.Insert(slices.Delete(s, 50, 51), 0, item{50, 40}) }, 49},
		"top row to the end":   {func(s []item) []item { return append(slices.Delete(s, 50, 51), item{50, 40}) }, 49},
		"reverse":              {func(s []item) []item { slices.Reverse(s); return s }, 149},
	} {
		l := newTable(newStage(nil), numbered(200))
		l.scrollTo(50, 10)
		l.edit(c.edit(l.items))
		tu.Equal(t, name+": row 55 at first", l.top(t, 55), 190)
		if c.first == 50 {
			tu.Equal(t, name+": idle", l.Idle(), true)
		}
		l.RunUntilIdle(t)
		tu.Equal(t, name+": top row", [2]int{l.items[l.Position.First].id, l.Position.Offset}, [2]int{c.first, 10})
	}
}

func TestEditsDoNotHoldUpScrolling(t *testing.T) {
	l := newTable(newStage(nil), numbered(200))
	l.scrollTo(50, 0)
	l.Move(middle, 0)
	for frame := range 5 {
		l.items = slices.Insert(l.items, frame%2*len(l.items), item{-1 - frame, 40})
		l.Scroll(middle, f32.Pt(0, 30))
		tu.Equal(t, "row 58", l.top(t, 58), float32(290-30*frame))
		tu.Equal(t, "moving", l.Moving(), false)
	}
	l.items = slices.Insert(l.items, 0, item{-9, 40})
	l.Scroll(middle, f32.Pt(0, 2000))
	tu.Equal(t, "after a long scroll", l.top(t, 108), 170)
}

func TestScrollToKeyFollowsItsItem(t *testing.T) {
	for name, edit := range map[string]func([]item) []item{
		"insert above":      func(s []item) []item { return slices.Insert(s, 0, item{-1, 40}, item{-2, 40}) },
		"remove above":      func(s []item) []item { return s[20:] },
		"move it far above": func(s []item) []item { s[5], s[70] = s[70], s[5]; return s },
	} {
		for _, wait := range []time.Duration{0, 500 * ms} {
			l := newTable(newStage(nil), numbered(200))
			l.scrollTo(50, 0)
			l.next = func(gtx layout.Context) { l.ScrollToKey(gtx, 70, layout.Middle, linear) }
			if wait > 0 {
				l.Frame()
				l.Run(wait)
			}
			before := l.top(t, 58)
			l.edit(edit(l.items))
			tu.Equal(t, name+": row 58 at the edit", l.top(t, 58), before)
			l.RunUntilIdle(t)
			tu.Equal(t, name+": the item", l.top(t, 70), 180)
		}
	}
	l := newTable(newStage(nil), numbered(200))
	l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 999, layout.Start, linear) })
	tu.Equal(t, "scrolling to no item", l.Moving(), false)
}

func TestRowsGlideInFromTheEdgeAfterASecondEdit(t *testing.T) {
	l := newTable(newStage(nil), numbered(20))
	l.items[0], l.items[10] = l.items[10], l.items[0]
	l.Frame()
	l.Run(60 * ms)
	l.edit(slices.Delete(l.items, 3, 5))
	tu.Equal(t, "row 11", l.top(t, 11), 440)
}

func TestAShortListsLengthFollowsOnlyItsContent(t *testing.T) {
	l := newTable(newStage(nil), numbered(5))
	l.Gap = 16
	l.Frame()
	slices.Reverse(l.items)
	l.Frame()
	l.Run(500 * ms)
	tu.Equal(t, "in a reorder", l.size.Y, 264)
	l.edit(append(l.items, item{9, 40}))
	tu.Equal(t, "at an append", l.size.Y, 264)
	l.Run(500 * ms)
	tu.Equal(t, "halfway", l.size.Y, 292)
}

func TestLeaversScrollWithTheListAndAreFreed(t *testing.T) {
	l := newTable(newStage(nil), numbered(100))
	l.edit(slices.Delete(l.items, 4, 5))
	l.Scroll(middle, f32.Pt(0, 100))
	tu.Equal(t, "the leaver", l.top(t, 4), 60)
	l.Scroll(middle, f32.Pt(0, 2000))
	tu.Equal(t, "moving", l.Moving(), false)
}

func TestLongListCostsOnlyWhatIsOnScreen(t *testing.T) {
	l := newTable(newStage(nil), numbered(100_000))
	l.scrollTo(50_000, 0)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(l.items), func(i, j int) { l.items[i], l.items[j] = l.items[j], l.items[i] })
	l.Frame()
	for ; !l.Idle(); l.Run(10 * ms) {
		tu.Near(t, "rows laid out", float64(len(l.drawn)), 0, 24)
	}
	l.Frame()
	tu.Near(t, "keys read", float64(l.keysRead), 0, 24)
}

func TestDuplicateKeysMatchInOrder(t *testing.T) {
	l := newTable(newStage(nil), slices.Repeat([]item{{7, 40}}, 100))
	l.scrollTo(50, 0)
	l.edit(append(l.items, item{7, 40}))
	tu.Equal(t, "undisturbed", l.Position.First == 50 && l.Idle(), true)

	l = newTable(newStage(nil), []item{{7, 10}, {7, 20}})
	l.edit(l.items[1:])
	tu.Equal(t, "the second occurrence leaves", slices.Equal(l.drawn, []item{{7, 20}, {7, 20}}), true)
}

func TestEditsOffScreenAreNoticedInTime(t *testing.T) {
	l := newTable(newStage(nil), numbered(200))
	l.items[30], l.items[150] = l.items[150], l.items[30]
	l.scrollTo(148, 0)
	l.edit(append(l.items, item{-1, 40}))
	tu.Equal(t, "idle", l.Idle(), true)
}

func TestRowsTakeInputInsideTheScrollArea(t *testing.T) {
	list := gioanim.List[*widget.Clickable, *widget.Clickable]{List: layout.List{Axis: layout.Vertical}}
	buttons, clicked := make([]*widget.Clickable, 20), -1
	for i := range buttons {
		buttons[i] = new(widget.Clickable)
	}
	s, shown := newStage(nil), buttons
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, shown, func(b *widget.Clickable) *widget.Clickable { return b }, func(gtx layout.Context, b *widget.Clickable) layout.Dimensions {
			if b.Clicked(gtx) {
				clicked = slices.Index(buttons, b)
			}
			return b.Layout(gtx, blank)
		})
	})
	shown = buttons[1:]
	s.Frame()
	s.Run(10 * ms)
	s.Click(middle)
	tu.Equal(t, "a click on the leaver", clicked, -1)
	s.RunUntilIdle(t)
	s.Scroll(middle, f32.Pt(0, 200))
	s.Click(middle)
	tu.Equal(t, "a click after scrolling", clicked, 3)
	list.ScrollBy(0.5)
	tu.Equal(t, "half a row", list.Position.Offset, 50)
}

func TestRandomEditsEndShowingExactlyTheData(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		l := newTable(newStage(new(gioanim.Scene)), numbered(rapid.IntRange(0, 40).Draw(rt, "rows")))
		l.Transition, l.Gap, l.ScrollToEnd = gioanim.Transition{}.With(drawMotion(rt)), rapid.IntRange(0, 6).Draw(rt, "gap"), rapid.Bool().Draw(rt, "to end")
		l.Frame()
		// The longest delay and the slowest start keep a new row hidden for less than this.
		const hiddenFor = 200 * ms
		seenBy := map[string]time.Duration{}
		for id := range rapid.IntRange(1, 20).Draw(rt, "edits") {
			l.Frame()
			before := map[string]float32{}
			for _, it := range l.items {
				if at, ok := l.Find(strconv.Itoa(it.id)); ok && at.Y > 0 && at.Y < 400 {
					before[strconv.Itoa(it.id)] = at.Y
				}
			}
			at := rapid.IntRange(0, len(l.items)).Draw(rt, "at")
			switch rapid.IntRange(0, 3).Draw(rt, "edit") {
			case 0:
				l.edit(slices.Insert(l.items, at, item{100 + id, 2 * rapid.IntRange(5, 80).Draw(rt, "height")}))
				seenBy[strconv.Itoa(100+id)] = l.Elapsed() + hiddenFor
			case 1:
				l.edit(slices.Delete(l.items, at, rapid.IntRange(at, len(l.items)).Draw(rt, "to")))
			case 2:
				l.edit(rapid.Permutation(l.items).Draw(rt, "order"))
			default:
				l.Scroll(f32.Pt(5, 5), f32.Pt(0, float32(rapid.IntRange(-300, 300).Draw(rt, "scroll"))))
				clear(before)
			}
			for label, y := range before {
				now, ok := l.Find(label)
				// A new row is in the operations before it can be seen, and if it is removed by then it just goes.
				unseen := !ok && l.Elapsed() < seenBy[label] && !slices.ContainsFunc(l.items, func(it item) bool { return strconv.Itoa(it.id) == label })
				if l.size.Y > 0 && !unseen && (!ok || math.Abs(float64(now.Y-y)) > 1) {
					rt.Fatalf("row %s jumped from %v to %v (shown: %v)", label, y, now.Y, ok)
				}
			}
			l.Run(time.Duration(rapid.IntRange(0, 200).Draw(rt, "wait")) * ms)
		}
		l.RunUntilIdle(rt)
		l.Frame()
		y := -l.Position.Offset
		for _, it := range l.items[l.Position.First:][:l.Position.Count] {
			if at, ok := l.Find(strconv.Itoa(it.id)); !ok || at.Y != float32(y+it.height/2) {
				rt.Fatalf("row %d is at %v, not %d", it.id, at.Y, y+it.height/2)
			}
			y += it.height + l.Gap
		}
		for _, it := range l.drawn {
			if !slices.Contains(l.items, it) {
				rt.Fatalf("row %d is still drawn", it.id)
			}
		}
	})
}

func TestAMillionEditsLeaveTheHeapFlat(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
	s, items, random := newStage(new(gioanim.Scene)), numbered(200), rand.New(rand.NewPCG(3, 4))
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
	})
	id := len(items)
	heapAfter := func(edits int) float64 {
		for range edits / 50 {
			for range 25 {
				id++
				at := random.IntN(len(items))
				items = slices.Insert(slices.Delete(items, at, at+1), random.IntN(len(items)-1), item{id, 40})
			}
			s.Frame()
			s.Run(10 * ms)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	warm := heapAfter(50_000)
	tu.Near(t, "growth in bytes", max(0, heapAfter(1_000_000)-warm), 0, 64<<10)
	s.RunUntilIdle(t)
}
