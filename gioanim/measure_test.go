package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// measurable makes a widget that depends on its constraints, and on a switch that the test flips.
type measurable func(on *bool, log func(any)) layout.Widget

// measureAt lays w out as a program does to learn its size.
func measureAt(gtx layout.Context, room image.Point, w layout.Widget) {
	gtx.Constraints.Max = room
	macro := op.Record(gtx.Ops)
	w(gtx.Disabled())
	macro.Stop()
}

func checkMeasuringMovesNothing(t *testing.T, widget measurable) {
	bothWays(t, func(t *testing.T, kind *stage) {
		var logs [2]string
		for i, measured := range []bool{false, true} {
			s, on, drawn := newStage(nil), false, false
			if kind.scene != nil {
				s.scene = new(gioanim.Scene)
			}
			w := widget(&on, func(seen any) {
				if drawn {
					logs[i] += fmt.Sprint(s.Elapsed(), "=", seen, " ")
				}
			})
			s.show(func(gtx layout.Context) {
				if drawn = false; measured {
					measureAt(gtx, image.Pt(150, 130), w)
				}
				drawn = true
				w(gtx)
			})
			s.Run(sec)
			for _, on = range []bool{true, false, true} {
				s.Frame()
				s.Run(200 * ms)
			}
			s.RunUntilIdle(t)
			s.Run(sec)
			s.Frame()
		}
		tu.Equal(t, "with a measurement", logs[1], logs[0])
	})
}

func TestMeasuringMovesNothing(t *testing.T) {
	length := func(gtx layout.Context, on *bool) int {
		return gtx.Constraints.Max.X / map[bool]int{false: 4, true: 2}[*on]
	}
	value := func(m gioanim.Motion) measurable {
		return func(on *bool, log func(any)) layout.Widget {
			var x gioanim.Float
			return func(gtx layout.Context) layout.Dimensions {
				log(x.From(0).To(gtx, float32(length(gtx, on)), m))
				if gtx.Enabled() {
					log(x.Arrived(gtx))
				}
				return layout.Dimensions{}
			}
		}
	}
	for name, widget := range map[string]measurable{
		"spring":  value(gioanim.Motion{}),
		"tween":   value(gioanim.Tween(300*ms, ease.InOutCubic)),
		"delayed": value(gioanim.Tween(300*ms, nil).After(150 * ms)),
		"Resize": func(on *bool, log func(any)) layout.Widget {
			var r gioanim.Resize
			return func(gtx layout.Context) layout.Dimensions {
				log(r.Layout(gtx, linear, sized(length(gtx, on), 50)).Size)
				return layout.Dimensions{}
			}
		},
		"List": func(on *bool, log func(any)) layout.Widget {
			list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical, ScrollToEnd: true}}
			return func(gtx layout.Context) layout.Dimensions {
				items := numbered(map[bool]int{false: 4, true: 9}[*on])
				dims := list.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
				log(fmt.Sprint(dims.Size, list.Position.First, list.Position.Offset, list.Moving()))
				return dims
			}
		},
		"Pager": func(on *bool, log func(any)) layout.Widget {
			var p gioanim.Pager
			return func(gtx layout.Context) layout.Dimensions {
				p.To(gtx, map[bool]int{true: 2}[*on], linear)
				p.Layout(gtx, 3, numberedRow)
				log(float32(p.Value()))
				return layout.Dimensions{}
			}
		},
		"Drag": func(on *bool, log func(any)) layout.Widget {
			var d gioanim.Drag
			return func(gtx layout.Context) layout.Dimensions {
				d.Snaps = along(0, float32(gtx.Constraints.Max.X))
				d.Max.X = d.Snaps[1].X
				if gtx.Enabled() {
					d.To(gtx, f32.Pt(map[bool]float32{false: 300, true: 800}[*on], 0), linear)
				}
				d.Layout(gtx, blank)
				log(d.Value())
				return layout.Dimensions{}
			}
		},
		"Presence": func(on *bool, log func(any)) layout.Widget {
			var p gioanim.Presence
			return func(gtx layout.Context) layout.Dimensions {
				log(p.Layout(gtx, *on && gtx.Constraints.Max.X > 200, gioanim.Expand(layout.Vertical), blank).Size)
				return layout.Dimensions{}
			}
		},
	} {
		t.Run(name, func(t *testing.T) { checkMeasuringMovesNothing(t, widget) })
	}
}

func TestBriosOwnMeasurementsStartNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var (
			scroller gioanim.Scroller
			list     = layout.List{Axis: layout.Vertical}
			fades    [300]gioanim.Float
			panels   [300]gioanim.Presence
		)
		row := func(gtx layout.Context, i int) layout.Dimensions {
			fades[i].From(0).To(gtx, 1, linear)
			panels[i].Appear = true
			panels[i].Layout(gtx, true, gioanim.Fade(), blank)
			return blank(gtx)
		}
		s.show(func(gtx layout.Context) {
			scroller.Update(gtx, &list, len(fades), row)
			list.Layout(gtx, len(fades), row)
		})
		s.do(func(gtx layout.Context) { scroller.To(gtx, 200, layout.Start, gioanim.Tween(10*sec, ease.InExpo)) })
		s.Run(100 * ms)
		for _, i := range []int{10, 200, 299} {
			tu.Equal(t, fmt.Sprint("row ", i, " has started"), fades[i].Moving() || panels[i].Moving(), false)
		}
	})
}

func TestAMeasurementInTheFirstFrameMovesNothing(t *testing.T) {
	s := sceneAt(60)
	var f gioanim.Float
	w := func(gtx layout.Context) { f.To(gtx, float32(gtx.Constraints.Max.X), gioanim.Motion{}) }
	s.show(func(gtx layout.Context) {
		measure := gtx.Disabled()
		measure.Constraints.Max.X = 10000
		w(measure)
		w(gtx)
	})
	if first := f.Value(); first != 800 {
		t.Errorf("it starts at %v, not 800, and draws %d frames", first, s.Run(2*sec))
	}
}

func TestMeasurementsOnEitherSideLeaveAListWhereItIs(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
	list.ScrollTo(10)
	w := func(gtx layout.Context) layout.Dimensions {
		return list.Layout(gtx, numbered(20), itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
	}
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		// At this height every row fits, so a real layout would scroll to the top.
		measureAt(gtx, image.Pt(800, 5000), w)
		w(gtx)
		measureAt(gtx, image.Pt(800, 5000), w)
	})
	tu.Equal(t, "the first row, in the first frame", list.Position.First, 10)
	s.Run(sec)
	s.Frame()
	tu.Equal(t, "the first row, in a later frame", list.Position.First, 10)
}

func TestAListThatIsDisabledAndResizedAtOnceFinishesItsEdit(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}, Transition: gioanim.Transition{}.With(linear)}
	s, items, covered := sceneStage(), numbered(20), false
	s.show(func(gtx layout.Context) {
		if covered {
			gtx = gtx.Disabled()
			gtx.Constraints.Max.Y = 400
		}
		list.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
	})
	items = items[1:]
	s.Frame()
	s.Run(250 * ms)
	covered = true
	s.Run(5 * sec)
	tu.Equal(t, "moving after 5 s", list.Moving(), false)
}
