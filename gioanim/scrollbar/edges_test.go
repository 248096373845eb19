package scrollbar_test

import (
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/unit"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheThumbEndsAFling(t *testing.T) {
	f := newFeed(layout.Vertical, 1000, even)
	f.Touch(f32.Pt(100, 300)).MoveBy(f32.Pt(0, -200), 80*time.Millisecond).Lift().Wait()
	tu.Equal(t, "it is flung", f.Moving(), true)
	f.Press(f32.Pt(395, 20))
	f.Move(f32.Pt(395, 200), 100*time.Millisecond)
	f.Run(50 * time.Millisecond)
	held := f.list.Position
	f.RunUntilIdle(t)
	tu.Equal(t, "its position", f.list.Position, held)
}

func TestTheThumbLeavesTheEndOfAListThatFollowsIt(t *testing.T) {
	f := newFeed(layout.Vertical, 50, even)
	f.list.ScrollToEnd, f.list.Position.BeforeEnd = true, false
	f.Frame()
	tu.Equal(t, "the first row at the end", f.list.Position.First, 40)
	f.Drag(f32.Pt(395, 380), f32.Pt(395, 220), time.Second)
	f.RunUntilIdle(t)
	tu.Near(t, "the first row after the drag", float64(f.list.Position.First), 20, 1)
}

func TestTheBarFillsItsRoomAtAHighDensity(t *testing.T) {
	f := newFeed(layout.Vertical, 50, even)
	f.Metric = unit.Metric{PxPerDp: 3, PxPerSp: 3}
	f.Frame()
	tu.Equal(t, "the rows' breadth", f.breadth, 370)
	f.Drag(f32.Pt(380, 30), f32.Pt(380, 400), time.Second)
	f.RunUntilIdle(t)
	tu.Equal(t, "the first row", f.list.Position.First, 40)
}
