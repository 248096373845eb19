package gioanim_test

import (
	"fmt"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

// listSheet is a bottom sheet that holds a List. It is open at 0.
type listSheet struct {
	*stage
	sheet    gioanim.Drag
	list     gioanim.List[int, item]
	releases int
}

func newListSheet(s *stage, rows, first int, from float32, snaps ...float32) *listSheet {
	l, items := &listSheet{stage: s, sheet: gioanim.Drag{Axis: gesture.Vertical, Max: f32.Pt(0, 536)}}, numbered(rows)
	for _, y := range snaps {
		l.sheet.Snaps = append(l.sheet.Snaps, f32.Pt(0, y))
	}
	l.list.Axis, l.list.Position.First = layout.Vertical, first
	l.sheet.Jump(f32.Pt(0, from))
	s.show(func(gtx layout.Context) {
		l.sheet.Update(gtx)
		if l.sheet.Released(gtx) {
			l.releases++
		}
		l.sheet.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min = gtx.Constraints.Max
			return l.list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions { return numberedRow(gtx, it.id) })
		})
	})
	return l
}

func (l *listSheet) scrolled() float32 {
	return float32(l.list.Position.First*40 + l.list.Position.Offset)
}

func TestASheetAndItsListHandOver(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		l := newListSheet(phone(rate, 1), 40, 0, 200, 0, 536)
		at := l.where(t, "7")
		finger := l.Touch(at)
		for _, step := range [][2]float32{{-100, 100}, {-300, 0}, {350, 150}} {
			by := f32.Pt(0, step[0])
			finger.MoveBy(by, travelTime(by, speed)).Wait()
			at = at.Add(by)
			tu.Near(t, "the sheet", l.sheet.Value().Y, step[1], 0.01)
			tu.Near(t, "the row under the finger", l.where(t, "7").Y, at.Y, 0.01)
		}
	})
}

func TestPullingAListAtItsTopClosesTheSheet(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		for _, rows := range []int{5, 40} {
			l := newListSheet(phone(rate, 1), rows, 0, 0, 0, 536)
			l.swipe(f32.Pt(200, 100), f32.Pt(0, 400), speed)
			l.RunUntilIdle(t)
			tu.Equal(t, "the sheet and its releases", [2]float32{l.sheet.Value().Y, float32(l.releases)}, [2]float32{536, 1})
		}
	})
}

func TestAListThatMeetsItsTopUnawaresHandsOverInThatFrame(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		l := newListSheet(phone(rate, 1), 40, 4, 0, 0, 536)
		by := f32.Pt(0, 400)
		l.Touch(f32.Pt(200, 100)).MoveBy(by, travelTime(by, speed)).Wait()
		tu.Near(t, "the sheet", l.sheet.Value().Y, 240, 0.01)
		tu.Near(t, "the row under the finger", l.where(t, "6").Y, 500, 0.01)
	})
}

func TestScrollingLeavesTheSheetAlone(t *testing.T) {
	l := newListSheet(phone(60, 1), 40, 20, 0, 0, 536)
	finger := l.Touch(f32.Pt(200, 100))
	finger.MoveBy(f32.Pt(0, 400), 400*ms).Wait()
	tu.Equal(t, "who is dragged", [2]bool{l.list.Dragging(), l.sheet.Dragging()}, [2]bool{true, false})
	finger.Hold(100 * ms).Lift().Wait()
	tu.Equal(t, "the list and the releases", [2]float32{l.scrolled(), float32(l.releases)}, [2]float32{400, 0})
}

func TestAMouseThatHasTakenASheetScrollsItsList(t *testing.T) {
	l := newListSheet(phone(60, 1), 40, 20, 0, 0, 536)
	l.Press(f32.Pt(200, 500))
	tu.Equal(t, "the list is dragged by a press", l.list.Dragging(), false)
	l.Move(f32.Pt(200, 350), sec)
	tu.Equal(t, "the sheet and the list", [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{0, 950})
}

func TestAFlingCarriesAcrossWithItsSpeed(t *testing.T) {
	// A flick of 105 px at 1,050 px/s coasts another 250.
	for name, c := range map[string]struct {
		first                   int
		from, way, sheet, moved float32
		snaps                   []float32
	}{
		"into the sheet":              {first: 6, way: 1, sheet: 115},
		"into the list":               {from: 200, way: -1, moved: 155},
		"past a snap into a list":     {from: 200, way: -1, moved: 155, snaps: []float32{0, 536}},
		"not into a sheet that snaps": {first: 6, way: 1, snaps: []float32{0, 150, 536}},
	} {
		for _, rate := range []float64{24, 60, 240} {
			l := newListSheet(phone(rate, 1), 40, c.first, c.from, c.snaps...)
			l.Touch(f32.Pt(200, 400)).MoveBy(f32.Pt(0, 105*c.way), 100*ms).Lift().Wait()
			if len(c.snaps) < 3 {
				want := spring.Decay{Pos: float64(l.sheet.Value().Y - l.scrolled()), Vel: float64(1050 * c.way)}
				for elapsed := time.Duration(0); elapsed < 600*ms; elapsed += 50 * ms {
					tu.Near(t, fmt.Sprint(name, " at ", rate, " after ", elapsed), l.sheet.Value().Y-l.scrolled(), float32(want.Pos), 1.5)
					want.Step(50 * ms)
					l.Run(50 * ms)
					l.Frame()
				}
			}
			l.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint(name, " at ", rate), [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{c.sheet, c.moved})
		}
	}
}

func TestATopSheetGoesFirstTowardMax(t *testing.T) {
	l := newListSheet(phone(60, 1), 40, 10, 0)
	l.sheet.Min, l.sheet.Max, l.sheet.MaxFirst = f32.Pt(0, -500), f32.Point{}, true
	l.sheet.Jump(f32.Pt(0, -100))
	l.Frame()
	l.swipe(f32.Pt(200, 100), f32.Pt(0, 150), 500)
	tu.Equal(t, "the sheet and the list", [2]float32{l.sheet.Value().Y, l.scrolled()}, [2]float32{0, 350})
}

func TestAPressCatchesAFlingWithoutAClick(t *testing.T) {
	l := newListSheet(phone(60, 1), 400, 0, 0, 0, 536)
	l.Touch(f32.Pt(200, 500)).MoveBy(f32.Pt(0, -300), 100*ms).Lift().Wait()
	l.Run(100 * ms)
	finger := l.Touch(f32.Pt(200, 300))
	finger.Hold(20 * ms).Wait()
	caught := l.scrolled()
	finger.MoveBy(f32.Pt(0, 2), 100*ms).Hold(300 * ms).Lift().Wait()
	l.RunUntilIdle(t)
	tu.Equal(t, "it stays with the finger, without a slop", l.scrolled(), caught-2)
}

// header collapses by 120 px above a list.
type header struct {
	*stage
	drag     gioanim.Drag
	scroller gioanim.Scroller
	list     layout.List
}

func newHeader(s *stage) *header {
	h := &header{stage: s, list: layout.List{Axis: layout.Vertical}}
	h.drag = gioanim.Drag{Axis: gesture.Vertical, Min: f32.Pt(0, -120), HardStop: true, Wheel: true}
	s.show(func(gtx layout.Context) {
		h.drag.Handle(gtx, func(gtx layout.Context) layout.Dimensions {
			return layout.Flex{Axis: layout.Vertical}.Layout(gtx,
				layout.Rigid(sized(400, 180+int(h.drag.Value().Y))),
				layout.Flexed(1, func(gtx layout.Context) layout.Dimensions { return h.scroller.Layout(gtx, &h.list, 100, numberedRow) }))
		})
	})
	return h
}

func (h *header) state() [2]float32 {
	offset, _ := h.scroller.Offset()
	return [2]float32{h.drag.Value().Y, float32(offset)}
}

func TestAHeaderTakesPartInTheHandOver(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		h := newHeader(phone(rate, 1))
		h.swipe(f32.Pt(200, 500), f32.Pt(0, -200), speed)
		tu.Equal(t, "up", h.state(), [2]float32{-120, 80})
		h.swipe(f32.Pt(200, 200), f32.Pt(0, 100), speed)
		tu.Equal(t, "down", h.state(), [2]float32{-100, 0})
		h.swipe(f32.Pt(200, 200), f32.Pt(0, 300), speed)
		tu.Equal(t, "a hard stop", h.state(), [2]float32{0, 0})
	})
}

func TestAPullToRefreshComesAfterAHeaderAndBeforeAnOuterList(t *testing.T) {
	h := newHeader(phone(60, 1))
	h.scroller.RefreshAt, h.scroller.MouseDrag = 40, true
	h.Drag(f32.Pt(200, 500), f32.Pt(200, 380), 5*sec)
	h.Drag(f32.Pt(200, 200), f32.Pt(200, 450), sec)
	tu.Equal(t, "open, and refreshing", h.state() == [2]float32{} && h.scroller.Refreshing(), true)

	inner, list := gioanim.Scroller{RefreshAt: 40}, layout.List{Axis: layout.Vertical}
	page, scrolled := scrollerLayer(layout.Vertical, func(gtx layout.Context) layout.Dimensions { return inner.Layout(gtx, &list, 50, numberedRow) })
	s := phone(60, 1)
	s.showWidget(page)
	s.swipe(middle, f32.Pt(0, 200), 500)
	tu.Equal(t, "the page stays", inner.Refreshing() && scrolled() == 0, true)
}

func TestAHeaderTakesPartInTheWheel(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		h := newHeader(phone(60, 1))
		h.scroller.SmoothWheel = smooth
		for _, step := range []struct {
			y, by float32
			want  [2]float32
		}{{500, 50, [2]float32{-50, 0}}, {500, 400, [2]float32{-120, 330}}, {500, -350, [2]float32{-100, 0}}, {20, -30, [2]float32{-70, 0}}} {
			h.Scroll(f32.Pt(200, step.y), f32.Pt(0, step.by))
			h.RunUntilIdle(t)
			h.Run(sec)
			tu.Near(t, fmt.Sprint("the header after ", step.by), h.state()[0], step.want[0], 0.01)
			tu.Equal(t, fmt.Sprint("the list after ", step.by), h.state()[1], step.want[1])
		}
	}
}
