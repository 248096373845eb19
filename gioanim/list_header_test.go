package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// newSections returns a table in which every item whose id is a multiple of length is a header.
func newSections(n, length int) (l *table, asked *int) {
	l, asked = newTable(sceneStage(), numbered(n)), new(int)
	l.Sticky = func(it item) bool { *asked++; return it.id%length == 0 }
	l.Frame()
	return l, asked
}

func TestTheNextHeaderPushesTheLastOff(t *testing.T) {
	l, _ := newSections(200, 20)
	for _, c := range []struct{ first, offset, header, top int }{{0, 0, 0, 0}, {0, 10, 0, 0}, {15, 0, 0, 0}, {19, 15, 0, -15}, {20, 0, 20, 0}, {135, 5, 120, 0}, {39, 39, 20, -39}} {
		l.scrollTo(c.first, c.offset)
		tu.Equal(t, fmt.Sprint(c), l.top(t, c.header), float32(c.top))
		bounds, drawn := l.KeyBounds(c.header)
		tu.Equal(t, "its bounds", drawn && bounds.Min.Y == c.top, true)
		tu.Equal(t, "its layouts", len(slices.DeleteFunc(l.drawn, func(it item) bool { return it.id != c.header })), 1)
	}
}

func TestHeadersAreRightThroughEdits(t *testing.T) {
	l, _ := newSections(200, 50)
	l.scrollTo(80, 0)
	l.edit(slices.Insert(l.items, 60, item{1000, 40}))
	tu.Equal(t, "a new header above", l.shows("1000") && !l.shows("50"), true)
	l.edit(slices.DeleteFunc(l.items, func(it item) bool { return it.id == 1000 || it.id == 50 }))
	tu.Equal(t, "the header before those that were removed", l.top(t, 0), 0)
	l.Sticky = func(it item) bool { return it.id == 79 }
	l.Frame()
	l.RunUntilIdle(t)
	tu.Equal(t, "by another rule", l.top(t, 79) == 0 && !l.shows("0"), true)
	l.Sticky = nil
	l.Frame()
	tu.Equal(t, "with none", l.top(t, 79), -40)
}

func TestAHeaderCostsTheSameInAnySection(t *testing.T) {
	l, asked := newSections(100_000, 50_000)
	for _, first := range []int{50_001, 49_990, 99_000} {
		*asked, l.keysRead = 0, 0
		l.scrollTo(first, 0)
		tu.Near(t, "items that were read", float64(*asked+l.keysRead), 0, 60)
		tu.Equal(t, "the header", l.top(t, first/50_000*50_000), 0)
	}
}

func TestAPinnedHeaderTakesInputFromTheRowsBeneath(t *testing.T) {
	var (
		buttons [50]widget.Clickable
		clicked []int
	)
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical, Position: layout.Position{First: 20}}, Sticky: func(it item) bool { return it.id == 0 }}
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, numbered(50), itemID, func(gtx layout.Context, it item) layout.Dimensions {
			if buttons[it.id].Clicked(gtx) {
				clicked = append(clicked, list.Index())
			}
			buttons[it.id].Layout(gtx, sized(min(100+100*it.id, 200), 40))
			return layout.Dimensions{Size: image.Pt(200, 40)}
		})
	})
	for _, at := range []f32.Point{{X: 50, Y: 20}, {X: 150, Y: 20}, {X: 150, Y: 60}} {
		s.Click(at)
	}
	s.Scroll(f32.Pt(150, 20), f32.Pt(0, 40))
	tu.Equal(t, "the rows that were clicked, and the first after a scroll on it", fmt.Sprint(clicked, list.Position.First), "[0 21] 21")
}

func TestScrollingStopsBelowAHeader(t *testing.T) {
	l, _ := newSections(200, 50)
	for id, top := range map[int]float32{70: 40, 100: 0} {
		l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, id, layout.Start, gioanim.Motion{}) })
		l.RunUntilIdle(t)
		tu.Equal(t, fmt.Sprint("row ", id), l.top(t, id), top)
	}
}

func TestRevealingScrollsNoFurtherThanItMust(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		l := newTable(sceneStage(), numbered(2000))
		l.scene.ReducedMotion = reduced
		l.scrollTo(50, 10)
		for _, c := range [][2]int{{55, 190}, {60, 360}, {50, 0}, {1500, 360}, {20, 0}} {
			l.do(func(gtx layout.Context) { l.RevealKey(gtx, c[0], gioanim.Motion{}) })
			l.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint("row ", c[0]), l.top(t, c[0]), float32(c[1]))
		}
		_, hidden := l.KeyBounds(19)
		_, far := l.KeyBounds(900)
		tu.Equal(t, "rows out of view have bounds", hidden || far, false)
	}
}

func TestAProgramBeginsARefresh(t *testing.T) {
	for first, stretch := range map[int]int{0: 64, 20: 0} {
		l := newTable(sceneStage(), numbered(99))
		l.Scroller.RefreshAt = 64
		l.scrollTo(first, 0)
		l.do(l.Scroller.StartRefresh)
		l.RunUntilIdle(t)
		tu.Equal(t, "started, refreshing and open", fmt.Sprint(l.Scroller.RefreshStarted(layout.Context{}), l.Scroller.Refreshing(), l.Scroller.Stretch()), fmt.Sprint(true, true, stretch))
		l.do(l.Scroller.EndRefresh)
		l.RunUntilIdle(t)
		tu.Equal(t, "closed", l.top(t, first), 0)
	}
}

func TestKeysLeaveNoRowUnseenBeneathAHeader(t *testing.T) {
	var buttons [50]widget.Clickable
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}, Sticky: func(it item) bool { return it.id == 0 }}
	list.Position, list.Scroller.Keys = layout.Position{First: 10}, true
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, numbered(50), itemID, func(gtx layout.Context, it item) layout.Dimensions {
			if it.id == 0 {
				return blank(gtx)
			}
			return buttons[it.id].Layout(gtx, box(strconv.Itoa(it.id)))
		})
	})
	s.do(func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &buttons[11]}) })
	s.Frame()
	s.Key(key.NameTab, key.ModShift)
	s.RunUntilIdle(t)
	tu.Equal(t, "the row with the focus", s.area("10").Min.Y, 200)
	s.Key(key.NamePageDown, 0)
	s.RunUntilIdle(t)
	tu.Equal(t, "the first row that had not been seen", s.area("14").Min.Y, 140)
}
