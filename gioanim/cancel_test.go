package gioanim_test

import (
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// liftOrCancel runs a test twice: with a gesture that the finger ends, and with one that the system cancels.
// The gesture ends at speed, so that both its place and its velocity would commit it.
func liftOrCancel(t *testing.T, test func(t *testing.T, s *stage, swipe func(from, by f32.Point), lifted bool)) {
	for name, lifted := range map[string]bool{"lifted": true, "cancelled": false} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, s *stage) {
				test(t, s, func(from, by f32.Point) {
					finger := s.Touch(from).MoveBy(by, 300*ms)
					finger.Wait()
					if lifted {
						finger.Lift().Wait()
					} else {
						s.Queue(pointer.Event{Kind: pointer.Cancel})
					}
					s.RunUntilIdle(t)
				}, lifted)
			})
		})
	}
}

func TestOnlyALiftedSwipeTurnsAPage(t *testing.T) {
	liftOrCancel(t, func(t *testing.T, s *stage, swipe func(from, by f32.Point), lifted bool) {
		var p gioanim.Pager
		s.show(func(gtx layout.Context) { p.Layout(gtx, 3, wideRow) })
		swipe(f32.Pt(700, 20), f32.Pt(-600, 0))
		tu.Equal(t, "value", p.Value(), map[bool]float64{true: 1}[lifted])
		tu.Equal(t, "dragging", p.Dragging(), false)
	})
}

func TestOnlyALiftedDragGoesToAnotherSnap(t *testing.T) {
	liftOrCancel(t, func(t *testing.T, s *stage, swipe func(from, by f32.Point), lifted bool) {
		d := gioanim.Drag{Axis: gesture.Horizontal, Snaps: []f32.Point{{}, {X: 100}, {X: 400}}}
		s.show(func(gtx layout.Context) { d.From(f32.Pt(100, 0)).Layout(gtx, blank) })
		swipe(f32.Pt(150, 50), f32.Pt(280, 0))
		tu.Equal(t, "offset", d.Value().X, map[bool]float32{true: 400, false: 100}[lifted])
		tu.Equal(t, "cancelled", d.Throw().Cancelled, !lifted)
	})
}

func TestOnlyALiftedPullRefreshes(t *testing.T) {
	liftOrCancel(t, func(t *testing.T, s *stage, swipe func(from, by f32.Point), lifted bool) {
		scroller, list, started := gioanim.Scroller{RefreshAt: 60}, layout.List{Axis: layout.Vertical}, false
		s.show(func(gtx layout.Context) {
			started = scroller.RefreshStarted(gtx) || started
			scroller.Layout(gtx, &list, 100, wideRow)
		})
		swipe(f32.Pt(100, 50), f32.Pt(0, 400))
		tu.Equal(t, "started, and refreshing", [2]bool{started, scroller.Refreshing()}, [2]bool{lifted, lifted})
		tu.Equal(t, "stretch", scroller.Stretch(), map[bool]int{true: 60}[lifted])
	})
}

func TestOnlyALiftedRowIsReordered(t *testing.T) {
	liftOrCancel(t, func(t *testing.T, s *stage, swipe func(from, by f32.Point), lifted bool) {
		q := newQueue(s, numbered(100))
		swipe(f32.Pt(20, 100), f32.Pt(0, 130))
		tu.Equal(t, "moves", q.moves, map[bool]string{true: "2>5 "}[lifted])
		tu.Equal(t, "place of the row", q.y(t, 2), map[bool]float32{true: 220, false: 100}[lifted])
	})
}

func wideRow(gtx layout.Context, _ int) layout.Dimensions {
	return layout.Dimensions{Size: image.Pt(gtx.Constraints.Max.X, 50)}
}
