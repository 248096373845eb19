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
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// queue is a list of buttons, each with a handle on its left 50 pixels.
type queue struct {
	gioanim.List[int, item]
	*stage
	items   []item
	moves   string
	refuse  bool
	buttons [100]widget.Clickable
	clicks  int
	lifted  int
}

func newQueue(s *stage, items []item) *queue {
	q := &queue{stage: s, items: items}
	q.Axis = layout.Vertical
	s.show(func(gtx layout.Context) {
		if from, to, ok := q.Reordered(gtx); ok {
			q.moves += fmt.Sprint(from, ">", to, " ")
			if moved := q.items[from]; !q.refuse {
				q.items = slices.Insert(slices.Delete(q.items, from, from+1), to, moved)
			}
		}
		q.lifted = -1
		q.Layout(gtx, q.items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			if q.Lifted() {
				q.lifted = it.id
			}
			if q.buttons[it.id].Clicked(gtx) {
				q.clicks++
			}
			return q.buttons[it.id].Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				q.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return sized(50, it.height)(gtx) })
				return labelled(gtx, strconv.Itoa(it.id), 400, it.height)
			})
		})
	})
	return q
}

func (q *queue) y(t *testing.T, id int) float32 { return q.where(t, strconv.Itoa(id)).Y }

func TestReorderingByAHandle(t *testing.T) {
	eachPace(t, func(t *testing.T, rate, speed float64) {
		for _, inScene := range []bool{true, false} {
			s := phone(rate, 1)
			if !inScene {
				s.scene = nil
			}
			q := newQueue(s, numbered(100))
			finger, by := s.Touch(f32.Pt(20, 100)), f32.Pt(0, 130)
			finger.MoveBy(by, travelTime(by, speed)).Hold(sec).Wait()
			tu.Equal(t, "under the finger, with the others aside", [4]float32{q.y(t, 2), q.y(t, 3), q.y(t, 5), q.y(t, 6)}, [4]float32{230, 100, 180, 260})
			tu.Equal(t, "lifted, and not yet told", fmt.Sprint(q.lifted, q.moves), "2")
			finger.Lift().Wait()
			tu.Near(t, "at the drop", q.y(t, 2), 230, 2)
			s.RunUntilIdle(t)
			tu.Equal(t, "dropped", fmt.Sprint(q.moves, q.y(t, 2), q.lifted, q.clicks, q.Position.Offset), "2>5 220 -1 0 0")
		}
	})
}

func TestReorderingRowsOfAnySizeByMouse(t *testing.T) {
	q := newQueue(phone(60, 1), []item{{0, 200}, {1, 20}, {2, 100}, {3, 40}})
	q.Press(f32.Pt(20, 210))
	q.Move(f32.Pt(20, 105), 300*ms)
	q.RunUntilIdle(t)
	tu.Equal(t, "the large row has made way", q.y(t, 0), 120)
	q.Release()
	q.RunUntilIdle(t)
	tu.Equal(t, "moves", q.moves, "1>0 ")
}

func TestReorderingByALongPress(t *testing.T) {
	q := newQueue(phone(60, 1), numbered(100))
	q.LongPress = true
	q.Touch(f32.Pt(200, 300)).Hold(400*ms).MoveBy(f32.Pt(0, -80), 400*ms).Hold(sec).Lift().Wait()
	tu.Equal(t, "a short press scrolls", fmt.Sprint(q.moves, q.Position.First), "2")
	finger := q.Touch(f32.Pt(200, 300))
	finger.Hold(550 * ms).Wait()
	tu.Equal(t, "lifted", q.lifted, 9)
	finger.MoveBy(f32.Pt(0, -80), 400*ms).Lift().Wait()
	q.RunUntilIdle(t)
	tu.Equal(t, "a long one moves", fmt.Sprint(q.moves, q.Position.First, q.clicks), "9>7 2 0")
	q.Touch(f32.Pt(200, 300)).Hold(sec).Lift().Wait()
	q.RunUntilIdle(t)
	tu.Equal(t, "clicks by a long press that stays put", q.clicks, 0)
	q.Press(f32.Pt(200, 300))
	q.Run(sec)
	q.Release()
	tu.Equal(t, "a mouse clicks", q.clicks, 1)
}

func TestALiftedRowScrollsTheList(t *testing.T) {
	for _, rate := range []float64{24, 240} {
		q := newQueue(phone(rate, 1), numbered(100))
		finger := q.Touch(f32.Pt(20, 100))
		finger.MoveBy(f32.Pt(0, 495), 10*ms).Hold(sec).Wait()
		offset, _ := q.Scroller.Offset()
		tu.Near(t, "scrolled in a second", float64(offset), 860, 45)
		finger.Hold(5 * sec).Wait()
		tu.Equal(t, "idle at the end", q.Idle(), true)
		finger.Lift().Wait()
		q.RunUntilIdle(t)
		tu.Equal(t, "moves", q.moves, "2>99 ")
	}
}

func TestAMoveThatIsCancelledOrRefused(t *testing.T) {
	for name, want := range map[string]string{"escape": "", "refused": "2>5 ", "removed": ""} {
		q := newQueue(phone(60, 1), numbered(100))
		finger := q.Touch(f32.Pt(20, 100))
		finger.MoveBy(f32.Pt(0, 130), 200*ms).Hold(sec).Wait()
		switch q.refuse = true; name {
		case "escape":
			q.Key(key.NameEscape, 0)
			tu.Equal(t, "it glides back", q.y(t, 2), 230)
		case "removed":
			q.items[2] = item{99, 40}
			q.items = q.items[:99]
			q.Frame()
		}
		finger.MoveBy(f32.Pt(0, 5), 200*ms).Lift().Wait()
		q.RunUntilIdle(t)
		tu.Equal(t, name, fmt.Sprint(q.moves, q.y(t, 3), q.Position.Offset), fmt.Sprint(want, 140, 0))
	}
}

func TestARowThatGoesBackOutOfViewIsNotScrolledIntoIt(t *testing.T) {
	q := newQueue(phone(60, 1), numbered(100))
	finger := q.Touch(f32.Pt(20, 100))
	finger.MoveBy(f32.Pt(0, 495), 10*ms).Hold(2 * sec).Wait()
	q.Key(key.NameEscape, 0)
	finger.Lift().Wait()
	q.Run(200 * ms)
	for range 3 {
		q.Scroll(f32.Pt(200, 300), f32.Pt(0, -200))
	}
	_, drawn := q.Bounds("2")
	tu.Equal(t, "its place is far above the view", q.Position.First > 20, true)
	tu.Equal(t, "it is drawn", drawn, false)
}

func TestAMoveFollowsEdits(t *testing.T) {
	q := newQueue(phone(60, 1), numbered(50))
	finger := q.Touch(f32.Pt(20, 100))
	finger.MoveBy(f32.Pt(0, 130), 200*ms).Hold(sec).Wait()
	q.items = q.items[1:]
	q.Frame()
	finger.Hold(sec).Wait()
	tu.Equal(t, "still under the finger", q.y(t, 2), 230)
	finger.Lift().Wait()
	q.RunUntilIdle(t)
	tu.Equal(t, "moves", q.moves, "1>5 ")
}

func TestReorderingByKeys(t *testing.T) {
	q := newQueue(phone(60, 1), numbered(100))
	keys := func(names ...key.Name) {
		for _, name := range names {
			q.Key(name, 0)
			q.Run(30 * ms)
		}
		q.RunUntilIdle(t)
	}
	keys(key.NameTab, key.NameTab, key.NameDownArrow, key.NameSpace)
	keys(slices.Repeat([]key.Name{key.NameDownArrow}, 20)...)
	tu.Equal(t, "kept in view", fmt.Sprint(q.lifted, q.y(t, 0)), "0 580")
	keys(key.NameUpArrow, key.NameReturn)
	tu.Equal(t, "moves", q.moves, "0>19 ")
	keys(key.NameSpace, key.NameUpArrow, key.NameEscape)
	tu.Equal(t, "after Escape", fmt.Sprint(q.moves, q.y(t, 0)), "0>19 540")
}

func TestReorderingWithEachOption(t *testing.T) {
	for _, scene := range []bool{false, true} {
		for _, axis := range []layout.Axis{layout.Horizontal, layout.Vertical} {
			for _, opt := range []string{"", "gap", "toend", "keep", "reduced", "paused", "long", "dense", "measured smaller", "measured alike"} {
				s := phone(60, 1)
				s.Size = image.Pt(600, 600)
				s.scene.ReducedMotion, s.scene.Paused = opt == "reduced", opt == "paused"
				if opt == "dense" {
					s.Metric.PxPerDp = 2.5
				}
				if !scene {
					s.scene = nil
				}
				var l gioanim.List[int, item]
				items, moves := numbered(50), ""
				l.Axis, l.ScrollToEnd, l.KeepPlace, l.LongPress = axis, opt == "toend", opt == "keep", opt == "long"
				if opt == "gap" {
					l.Gap = 5
				}
				row := func(gtx layout.Context, it item) layout.Dimensions {
					size := axis.Convert(image.Pt(40, 300))
					if opt != "long" {
						l.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return sized(size.X, size.Y)(gtx) })
					}
					return labelled(gtx, strconv.Itoa(it.id), size.X, size.Y)
				}
				s.show(func(gtx layout.Context) {
					if from, to, ok := l.Reordered(gtx); ok {
						moves += fmt.Sprint(from-l.Position.First, ">", to-l.Position.First)
						m := items[from]
						items = slices.Insert(slices.Delete(items, from, from+1), to, m)
					}
					if opt == "measured smaller" || opt == "measured alike" {
						g := gtx.Disabled()
						if opt == "measured smaller" {
							g.Constraints.Max = image.Pt(200, 200)
						}
						g.Ops = new(op.Ops)
						l.Layout(g, items, itemID, row)
					}
					l.Layout(gtx, items, itemID, row)
				})
				id := strconv.Itoa(l.Position.First + 4)
				at := s.where(t, id)
				by := axis.FConvert(f32.Pt(125, 0))
				f := s.Touch(at).Hold(600*ms).MoveBy(by, 300*ms).Hold(200 * ms)
				f.Wait()
				got := s.where(t, id)
				f.Lift().Wait()
				s.Run(3 * sec)
				if got != at.Add(by) || moves != "4>7" || !s.Idle() {
					t.Errorf("scene %v %v %s: %v want %v, %q idle %v", scene, axis, opt, got, at.Add(by), moves, s.Idle())
				}
			}
		}
	}
}

func TestALiftedRowMovesOnlyTheRowsThatItPasses(t *testing.T) {
	q := newQueue(phone(60, 1), numbered(100))
	q.OnFrame = func(*op.Ops) { tu.Equal(t, "the row after the one passed", q.y(t, 6), 260) }
	q.Touch(f32.Pt(20, 180)).MoveBy(f32.Pt(0, 40), sec).Hold(sec).Lift().Wait()
	q.RunUntilIdle(t)
	tu.Equal(t, "moves", q.moves, "4>5 ")
}
