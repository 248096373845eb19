package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// phone is a window of 400 by 600 dp with a Scene.
func phone(rate float64, density float32) *stage {
	s := newStage(new(gioanim.Scene))
	s.Rate, s.Metric = rate, unit.Metric{PxPerDp: density, PxPerSp: density}
	s.Size = image.Pt(int(400*density), int(600*density))
	return s
}

func (s *stage) showWidget(w layout.Widget) { s.show(func(gtx layout.Context) { w(gtx) }) }

// swipe moves a finger at a speed in pixels a second, rests it, and lifts it.
func (s *stage) swipe(from, by f32.Point, speed float64) {
	s.Touch(from).MoveBy(by, travelTime(by, speed)).Hold(200 * ms).Lift().Wait()
}

func travelTime(by f32.Point, speed float64) time.Duration {
	return time.Duration(math.Hypot(float64(by.X), float64(by.Y)) / speed * float64(sec))
}

func filling(gtx layout.Context) layout.Dimensions {
	return layout.Dimensions{Size: gtx.Constraints.Max}
}

func numberedRow(gtx layout.Context, i int) layout.Dimensions {
	return labelled(gtx, strconv.Itoa(i), gtx.Constraints.Max.X, 40)
}

// eachPace runs a test at slow and fast speeds, and low and high rates.
func eachPace(t *testing.T, test func(t *testing.T, rate, speed float64)) {
	for _, rate := range []float64{24, 60, 240} {
		for _, speed := range []float64{50, 300, 1500, 5000} {
			t.Run(fmt.Sprint(rate, "Hz ", speed), func(t *testing.T) { test(t, rate, speed) })
		}
	}
}

// layer is one widget of a nesting.
type layer struct {
	name string
	axis layout.Axis
	// make returns the widget around a content, and how far it has moved with the finger.
	make func(axis layout.Axis, content layout.Widget) (w layout.Widget, moved func() float32)
}

func dragLayer(axis layout.Axis, content layout.Widget) (layout.Widget, func() float32) {
	d := &gioanim.Drag{Axis: gesture.Axis(axis)}
	return func(gtx layout.Context) layout.Dimensions { return d.Layout(gtx, content) },
		func() float32 { return axis.FConvert(d.Value()).X }
}

// middleOf lays out content as the row or page at index 5, among others as large as the view.
func middleOf(size *image.Point, content layout.Widget) layout.ListElement {
	return func(gtx layout.Context, i int) layout.Dimensions {
		gtx.Constraints = layout.Exact(*size)
		if i == 5 {
			return content(gtx)
		}
		return filling(gtx)
	}
}

func scrolledFromMiddle(list *layout.List, size *image.Point) func() float32 {
	return func() float32 {
		return float32((5-list.Position.First)*list.Axis.Convert(*size).X - list.Position.Offset)
	}
}

func scrollerLayer(axis layout.Axis, content layout.Widget) (layout.Widget, func() float32) {
	s, list, size := new(gioanim.Scroller), &layout.List{Axis: axis, Position: layout.Position{First: 5}}, new(image.Point)
	return func(gtx layout.Context) layout.Dimensions {
		*size = gtx.Constraints.Max
		return s.Layout(gtx, list, 11, middleOf(size, content))
	}, scrolledFromMiddle(list, size)
}

func plainLayer(axis layout.Axis, content layout.Widget) (layout.Widget, func() float32) {
	list, size := &layout.List{Axis: axis, Position: layout.Position{First: 5}}, new(image.Point)
	return func(gtx layout.Context) layout.Dimensions {
		*size = gtx.Constraints.Max
		return list.Layout(gtx, 11, middleOf(size, content))
	}, scrolledFromMiddle(list, size)
}

func pagerLayer(axis layout.Axis, content layout.Widget) (layout.Widget, func() float32) {
	p, size := &gioanim.Pager{Axis: axis}, new(image.Point)
	p.Jump(5)
	return func(gtx layout.Context) layout.Dimensions {
		*size = gtx.Constraints.Max
		return p.Layout(gtx, 11, middleOf(size, content))
	}, func() float32 { return float32((5 - p.Value()) * float64(axis.Convert(*size).X)) }
}

func layers() (all []layer) {
	for _, axis := range []layout.Axis{layout.Horizontal, layout.Vertical} {
		all = append(all, layer{"Drag", axis, dragLayer}, layer{"Scroller", axis, scrollerLayer}, layer{"Pager", axis, pagerLayer})
	}
	return all
}

func TestTheInnermostThatGoesThatWayGetsTheGesture(t *testing.T) {
	paces := []struct {
		rate, speed float64
		density     float32
	}{{24, 5000, 1}, {24, 50, 2}, {60, 800, 3}, {240, 5000, 1.5}, {240, 200, 1}}
	run := 0
	for _, outer := range layers() {
		for _, inner := range layers() {
			for degrees := 0.0; degrees < 360; degrees += 30 {
				for range 2 {
					pace := paces[run%len(paces)]
					run++
					var button widget.Clickable
					clicks := 0
					innerWidget, innerMoved := inner.make(inner.axis, func(gtx layout.Context) layout.Dimensions {
						for button.Clicked(gtx) {
							clicks++
						}
						return button.Layout(gtx, filling)
					})
					outerWidget, outerMoved := outer.make(outer.axis, innerWidget)
					s := phone(pace.rate, pace.density)
					s.showWidget(outerWidget)

					sin, cos := math.Sincos((degrees + 10) * math.Pi / 180)
					by := f32.Pt(float32(cos), float32(sin)).Mul(60 * pace.density)
					way := layout.Vertical
					if math.Abs(cos) > math.Abs(sin) {
						way = layout.Horizontal
					}
					var want [2]float32
					if i := indexOfAxis(way, inner.axis, outer.axis); i >= 0 {
						want[i] = way.FConvert(by).X
					} else if way == layout.Horizontal && inner.name == "Scroller" {
						want[0] = by.Y // As in Gio, a list takes its part of a swipe that nothing else wants.
					} else if way == layout.Horizontal && outer.name == "Scroller" {
						want[1] = by.Y
					}
					finger := s.Touch(f32.Pt(200, 300).Mul(pace.density))
					finger.MoveBy(by, travelTime(by, pace.speed*float64(pace.density))).Hold(200 * ms).Wait()
					what := fmt.Sprint(inner.axis, " ", inner.name, " in ", outer.axis, " ", outer.name, " at ", degrees+10, "° ", pace)
					tu.Near(t, what+": inner", innerMoved(), want[0], 0.51)
					tu.Near(t, what+": outer", outerMoved(), want[1], 0.51)
					finger.Lift().Wait()
					s.RunUntilIdle(t)
					tu.Equal(t, what+": a click as well", clicks > 0 && want != [2]float32{}, false)
				}
			}
		}
	}
}

func indexOfAxis(way layout.Axis, axes ...layout.Axis) int {
	for i, axis := range axes {
		if axis == way {
			return i
		}
	}
	return -1
}

func TestGiosListsKeepAStraightSwipe(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		for _, outer := range layers() {
			for _, plainInside := range []bool{true, false} {
				for _, way := range []layout.Axis{layout.Horizontal, layout.Vertical} {
					// The plain list runs the way of the swipe, and brio's widget either way.
					var plainMoved, ownMoved func() float32
					var w layout.Widget = filling
					if plainInside {
						w, plainMoved = plainLayer(way, w)
						w, ownMoved = outer.make(outer.axis, w)
					} else {
						w, ownMoved = outer.make(outer.axis, w)
						w, plainMoved = plainLayer(way, w)
					}
					s := phone(rate, 1)
					s.showWidget(w)
					by := way.FConvert(f32.Pt(150, 0))
					s.Touch(f32.Pt(100, 100)).Hold(50*ms).MoveBy(by, travelTime(by, speed)).Hold(200 * ms).Wait()
					what := fmt.Sprint(way, " swipe, ", outer.axis, " ", outer.name, ", plain inside: ", plainInside)
					tu.Equal(t, what+": brio's", ownMoved(), 0)
					tu.Equal(t, what+": Gio's moved", plainMoved() > 0 || speed == 5000, true)
				}
			}
		}
	})
}

func TestASlantedSwipeOnARowInAPlainList(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		for _, up := range []float32{0, 120, 170, 240} {
			row, rowMoved := dragLayer(layout.Horizontal, filling)
			list, listMoved := plainLayer(layout.Vertical, row)
			s := phone(rate, 1)
			s.showWidget(list)
			s.swipe(f32.Pt(50, 400), f32.Pt(300, -up), speed)
			tu.Equal(t, fmt.Sprint("row and list, ", up, " up"), [2]float32{rowMoved(), listMoved()}, [2]float32{300, 0})
		}
	})
}

func TestASliderInASidewaysDragKeepsItsPointer(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		var (
			slider widget.Float
			row    widget.Clickable
		)
		w, moved := dragLayer(layout.Horizontal, func(gtx layout.Context) layout.Dimensions {
			return row.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				gtx.Constraints = layout.Exact(image.Pt(400, 40))
				return slider.Layout(gtx, layout.Horizontal, 0)
			})
		})
		s := phone(rate, 1)
		s.showWidget(w)
		s.swipe(f32.Pt(40, 20), f32.Pt(260, 0), speed)
		tu.Equal(t, "slider and drag", [2]float32{slider.Value, moved()}, [2]float32{0.75, 0})
	})
}

func TestAFlickInOneFrameIsNoClick(t *testing.T) {
	for _, pressSeen := range []bool{true, false} {
		bothWays(t, func(t *testing.T, s *stage) {
			var button widget.Clickable
			clicks := 0
			w, moved := dragLayer(layout.Horizontal, func(gtx layout.Context) layout.Dimensions {
				for button.Clicked(gtx) {
					clicks++
				}
				return button.Layout(gtx, filling)
			})
			s.showWidget(w)
			finger := s.Touch(middle)
			if pressSeen {
				s.Run(20 * ms)
			}
			finger.MoveBy(f32.Pt(150, 0), 80*ms).Lift()
			s.Stall(100 * ms)
			s.RunUntilIdle(t)
			tu.Equal(t, "swiped only", moved() > 150 && clicks == 0, true)
		})
	}
}

func TestWhatADragCannotUsePassesOutward(t *testing.T) {
	inner := gioanim.Drag{Max: f32.Pt(100, 0)}
	w, outer := dragLayer(layout.Horizontal, func(gtx layout.Context) layout.Dimensions { return inner.Layout(gtx, filling) })
	s := phone(60, 1)
	s.showWidget(w)
	s.Press(middle)
	s.Move(f32.Pt(200, 50), 100*ms)
	s.Frame()
	tu.Equal(t, "out", [2]float32{inner.Value().X, outer()}, [2]float32{100, 50})
	s.Move(f32.Pt(80, 50), 100*ms)
	s.Frame()
	tu.Equal(t, "and back", [2]float32{inner.Value().X, outer()}, [2]float32{0, 30})
}

func TestACarouselOnAPage(t *testing.T) {
	var (
		pager    gioanim.Pager
		scroller gioanim.Scroller
		list     layout.List
	)
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		pager.Layout(gtx, 3, func(gtx layout.Context, page int) layout.Dimensions {
			if page > 0 {
				return filling(gtx)
			}
			return scroller.Layout(gtx, &list, 5, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
		})
	})
	state := func() [2]float64 {
		offset, _ := scroller.Offset()
		return [2]float64{float64(offset), math.Round(pager.Value() * 400)}
	}
	finger := s.Touch(f32.Pt(350, 50))
	finger.MoveBy(f32.Pt(-180, 0), 300*ms).Hold(50 * ms).Wait()
	tu.Equal(t, "the carousel, and then the pager", state(), [2]float64{100, 80})
	finger.MoveBy(f32.Pt(110, 0), 300*ms).Hold(50 * ms).Wait()
	tu.Equal(t, "the pager goes back first", state(), [2]float64{70, 0})
}

func TestADisabledRowLetsGo(t *testing.T) {
	var row gioanim.Drag
	disabled := false
	w, scrolled := scrollerLayer(layout.Vertical, func(gtx layout.Context) layout.Dimensions {
		if disabled {
			gtx = gtx.Disabled()
		}
		return row.Layout(gtx, filling)
	})
	s := phone(60, 1)
	s.showWidget(w)
	finger := s.Touch(middle)
	finger.MoveBy(f32.Pt(100, 0), 100*ms).Wait()
	disabled = true
	finger.Hold(20*ms).MoveBy(f32.Pt(0, 1), 100*ms).MoveBy(f32.Pt(100, 0), 100*ms).Lift().Wait()
	s.RunUntilIdle(t)
	tu.Equal(t, "the row and the list", [2]float32{row.Value().X, scrolled()}, [2]float32{100, 0})
}
