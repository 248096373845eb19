package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestARowMayEditItsOwnSlice(t *testing.T) {
	type note struct {
		id     int
		remove widget.Clickable
	}
	for _, c := range []struct{ count, columns, every int }{{5, 0, 99}, {1000, 0, 9999}, {1000, 0, 1}, {7, 2, 99}, {1000, 3, 1}} {
		var (
			notes []*note
			drawn []int
			list  = gioanim.List[int, *note]{List: layout.List{Axis: layout.Vertical}}
			grid  = gioanim.Grid[int, *note]{Columns: c.columns}
		)
		for i := range c.count {
			notes = append(notes, &note{id: i})
		}
		row := func(gtx layout.Context, n *note) layout.Dimensions {
			if drawn = append(drawn, n.id); n.remove.Clicked(gtx) {
				notes = slices.DeleteFunc(notes, func(other *note) bool { return other.id >= n.id && (other.id-n.id)%c.every == 0 })
			}
			return n.remove.Layout(gtx, box(strconv.Itoa(n.id)))
		}
		s := sceneStage()
		s.show(func(gtx layout.Context) {
			if drawn = drawn[:0]; c.columns == 0 {
				list.Layout(gtx, notes, func(n *note) int { return n.id }, row)
			} else {
				grid.Layout(gtx, notes, func(n *note) int { return n.id }, row)
			}
		})
		before := slices.Clone(drawn)
		s.Press(s.where(t, "2"))
		s.RunUntilIdle(t)
		s.Release()
		tu.Equal(t, "the rows of that frame", fmt.Sprint(drawn[:len(before)]), fmt.Sprint(before))
		s.Run(50 * ms)
		tu.Equal(t, "it is leaving", s.shows("2") && (list.Moving() || grid.Moving()), true)
		s.RunUntilIdle(t)
		tu.Equal(t, "it has left", s.shows("2"), false)
	}
}

func TestScrollingToTheEndOfAShortListSleeps(t *testing.T) {
	l := newTable(sceneStage(), numbered(3))
	l.ScrollToEnd = true
	l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 2, layout.End, gioanim.Motion{}) })
	l.RunUntilIdle(t)
	tu.Equal(t, "the last row", l.top(t, 2), 360)
}

// newHistory returns a chat of a thousand messages, which loads all but the last few as the top comes into view.
func newHistory(rate float64, loaded int, bounce bool) (l *table, loads *int) {
	all, s, loads := numbered(1000), sceneAt(rate), new(int)
	l = &table{stage: s, items: all[len(all)-loaded:]}
	l.Axis, l.ScrollToEnd, l.KeepPlace, l.Scroller.Bounce, s.Size = layout.Vertical, true, true, bounce, image.Pt(100, 400)
	s.show(func(gtx layout.Context) {
		if at := l.Position; at.First == 0 && at.Count > 0 {
			l.items = all[max(0, len(all)-len(l.items)-15):]
			*loads++
		}
		l.Layout(gtx, l.items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			return labelled(gtx, strconv.Itoa(it.id), 100, 40)
		})
	})
	return l, loads
}

func TestAFlingGoesOnIntoRowsThatLoad(t *testing.T) {
	for _, rate := range []float64{30, 60, 240} {
		for _, bounce := range []bool{false, true} {
			end := func(loaded int) float64 {
				l, _ := newHistory(rate, loaded, bounce)
				l.Touch(f32.Pt(50, 20)).MoveBy(f32.Pt(0, 300), 60*ms).Lift()
				l.RunUntilIdle(t)
				return float64(l.items[l.Position.First].id*40 + l.Position.Offset)
			}
			tu.Near(t, fmt.Sprint("where it ends at ", rate, bounce), end(25), end(1000), 3)
		}
	}
}

func TestRowsLoadOnceWhenTheWheelReachesTheTop(t *testing.T) {
	l, loads := newHistory(60, 25, false)
	l.RunUntilIdle(t)
	l.Scroll(f32.Pt(50, 50), f32.Pt(0, -5000))
	l.RunUntilIdle(t)
	tu.Equal(t, "loads", *loads, 1)
	tu.Equal(t, "the row that was first", l.top(t, 975), 0)
}

func sizedRows(n, height int) []item {
	items := numbered(n)
	for i := range items {
		items[i].height = height
	}
	return items
}

func TestTheViewDoesNotGoWithARowThatIsMovedAway(t *testing.T) {
	for _, c := range []struct{ offset, from, to, stays, at int }{
		{390, 50, 0, 51, 10}, {390, 50, 99, 51, 10}, {390, 51, 0, 50, -390}, {10, 51, 99, 50, -10}, {0, 50, 0, 51, 0}, {0, 50, 99, 51, 0},
	} {
		l := newTable(sceneStage(), sizedRows(100, 400))
		l.scrollTo(50, c.offset)
		l.edit(slices.Insert(slices.Delete(slices.Clone(l.items), c.from, c.from+1), c.to, l.items[c.from]))
		l.RunUntilIdle(t)
		tu.Equal(t, fmt.Sprint(c), l.area(strconv.Itoa(c.stays)).Min.Y, c.at)
	}
}

func TestLargeEditsLeaveLittleBlank(t *testing.T) {
	inserted := sizedRows(100, 24)
	reversed := sizedRows(60, 30)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		before, after []item
		blank         float64
	}{
		"an insertion": {slices.Concat(inserted[:1], inserted[41:]), inserted, 24},
		"a removal":    {inserted, slices.Concat(inserted[:1], inserted[41:]), 24},
		"a reversal":   {sizedRows(60, 30), reversed, 1},
	} {
		l := newTable(sceneStage(), c.before)
		l.OnFrame = func(*op.Ops) {
			var covered [400]bool
			for _, it := range l.drawn {
				area := l.area(strconv.Itoa(it.id))
				for y := max(0, area.Min.Y); y < min(400, area.Max.Y); y++ {
					covered[y] = true
				}
			}
			tu.Near(t, "blank pixels in "+name, float64(len(slices.DeleteFunc(covered[:], func(c bool) bool { return c }))), 0, c.blank)
		}
		l.edit(c.after)
		l.RunUntilIdle(t)
	}
}

func TestRowsAreAlignedAsGioDoes(t *testing.T) {
	for _, alignment := range []layout.Alignment{layout.Middle, layout.End} {
		list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical, Alignment: alignment}}
		plain := list.List
		s := sceneStage()
		s.show(func(gtx layout.Context) {
			gtx.Constraints.Min.X = 300
			plain.Layout(gtx, 3, func(gtx layout.Context, i int) layout.Dimensions {
				return labelled(gtx, fmt.Sprint("plain", i), 50+30*i, 40)
			})
			list.Layout(gtx, numbered(3), itemID, func(gtx layout.Context, it item) layout.Dimensions {
				return labelled(gtx, fmt.Sprint("own", it.id), 50+30*it.id, 40)
			})
		})
		tu.Equal(t, alignment.String(), s.area("own0"), s.area("plain0"))
	}
}

func TestALiftedRowScrollsThePageAroundItsList(t *testing.T) {
	var (
		page  gioanim.Scroller
		parts = layout.List{Axis: layout.Vertical}
		list  = gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
		to    int
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		if _, index, ok := list.Reordered(gtx); ok {
			to = index
		}
		page.Layout(gtx, &parts, 3, func(gtx layout.Context, i int) layout.Dimensions {
			if i != 1 {
				return sized(400, 200+1000*i)(gtx)
			}
			return list.Layout(gtx, numbered(30), itemID, func(gtx layout.Context, it item) layout.Dimensions {
				return list.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return labelled(gtx, strconv.Itoa(it.id), 400, 40) })
			})
		})
	})
	finger := s.Touch(s.where(t, "1"))
	finger.MoveBy(f32.Pt(0, 330), 200*ms).Hold(500 * ms).Wait()
	scrolled, _ := page.Offset()
	tu.Near(t, "the page's offset", float64(scrolled), 370, 60)
	tu.Near(t, "the row under the finger", s.where(t, "1").Y, 590, 1.5)
	finger.Hold(3 * sec).Lift().Wait()
	s.RunUntilIdle(t)
	scrolled, _ = page.Offset()
	tu.Equal(t, "where it is dropped", to, 29)
	tu.Near(t, "the page stops with the list's end", float64(scrolled), 810, 30)
}

func TestAnEmptyListLetsClicksThrough(t *testing.T) {
	var (
		button widget.Clickable
		list   gioanim.List[int, item]
		clicks int
	)
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		if button.Clicked(gtx) {
			clicks++
		}
		button.Layout(gtx, box("button"))
		gtx.Constraints.Min = gtx.Constraints.Max
		list.Layout(gtx, nil, itemID, nil)
	})
	s.Click(s.where(t, "button"))
	tu.Equal(t, "clicks", clicks, 1)
}

func TestARefreshTakesTheSamePullInAnyList(t *testing.T) {
	for _, height := range []int{60, 120, 600, 2000} {
		for pull, want := range map[float32]bool{120: false, 140: true} {
			l := newTable(sceneStage(), numbered(99))
			l.Size.Y, l.Scroller.RefreshAt = height, 64
			l.Frame()
			l.swipe(f32.Pt(50, 10), f32.Pt(0, pull), 500)
			tu.Equal(t, fmt.Sprint(pull, " in ", height), l.Scroller.Refreshing(), want)
		}
	}
}
