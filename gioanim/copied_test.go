package gioanim_test

import (
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// Programs keep widgets in slices, which copy and zero them.

// slide moves a finger, rests it so that nothing is flung, and lifts it.
func (s *stage) slide(from, by f32.Point, over time.Duration) {
	s.Touch(from).MoveBy(by, over).Hold(300 * ms).Lift().Wait()
	s.Run(2 * sec)
}

func TestDragSurvivesAppend(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		cards := make([]gioanim.Drag, 1)
		s.show(func(gtx layout.Context) { cards[0].Layout(gtx, box("card")) })
		cards = append(cards, gioanim.Drag{})
		s.Run(sec)
		s.Frame()
		s.slide(f32.Pt(50, 50), f32.Pt(100, 0), 200*ms)
		tu.Near(t, "the card", cards[0].Value().X, 100, 5)
	})
}

func TestDragSurvivesDelete(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		cards := make([]gioanim.Drag, 2)
		s.show(func(gtx layout.Context) {
			(&layout.List{Axis: layout.Vertical}).Layout(gtx.Disabled(), len(cards), func(row layout.Context, i int) layout.Dimensions {
				row.Source = gtx.Source
				return cards[i].Layout(gtx, box("card"))
			})
		})
		cards = slices.Delete(cards, 0, 1)
		s.Run(sec)
		s.Frame()
		s.slide(f32.Pt(50, 50), f32.Pt(100, 0), 200*ms)
		tu.Near(t, "the card", cards[0].Value().X, 100, 5)
	})
}

func TestListSurvivesAppend(t *testing.T) {
	s, items := newStage(new(gioanim.Scene)), numbered(100)
	tabs := make([]gioanim.List[int, item], 1)
	tabs[0].Axis = layout.Vertical
	s.show(func(gtx layout.Context) {
		tabs[0].Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return sized(400, 40)(gtx) })
	})
	tabs = append(tabs, gioanim.List[int, item]{})
	s.Run(sec)
	s.Frame()
	s.slide(f32.Pt(50, 350), f32.Pt(0, -220), 400*ms)
	tu.Equal(t, "the first row", tabs[0].Position.First, 5)
}

func TestAHeldDragCanBeZeroed(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var d gioanim.Drag
	s.show(func(gtx layout.Context) { d.Layout(gtx, box("card")) })
	finger := s.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(100, 0), 200*ms)
	finger.Wait()
	d = gioanim.Drag{}
	s.Frame()
	finger.MoveBy(f32.Pt(50, 0), 100*ms).Lift().Wait()
	s.RunUntilIdle(t)
	tu.Equal(t, "the card", d.Value(), f32.Point{})
}
