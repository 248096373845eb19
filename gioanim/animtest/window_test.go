package animtest_test

import (
	"image"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// buttonList shows four of twenty numbered buttons, each 40 pixels high.
func buttonList() *animtest.Window {
	var buttons [20]widget.Clickable
	list := layout.List{Axis: layout.Vertical}
	w := &animtest.Window{Size: image.Pt(100, 160)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return list.Layout(gtx, len(buttons), func(gtx layout.Context, i int) layout.Dimensions {
			return buttons[i].Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				semantic.DescriptionOp(strconv.Itoa(i + 1)).Add(gtx.Ops)
				return layout.Dimensions{Size: image.Pt(100, 40)}
			})
		})
	})
	return w
}

func boundsOf(t *testing.T, w *animtest.Window, name string) image.Rectangle {
	t.Helper()
	bounds, found := w.Bounds(name)
	tu.Equal(t, name+" is found", found, true)
	return bounds
}

func TestFocusIsRevealed(t *testing.T) {
	w := buttonList()
	for range 10 {
		w.Key(key.NameTab, 0)
	}
	tu.Equal(t, "the tenth button", boundsOf(t, w, "10"), image.Rect(0, 120, 100, 160))
	w.Size.Y = 100
	w.Frame()
	tu.Equal(t, "the tenth button in a smaller window", boundsOf(t, w, "10"), image.Rect(0, 60, 100, 100))
	for range 6 {
		w.Key(key.NameTab, key.ModShift)
	}
	tu.Equal(t, "the fourth button", boundsOf(t, w, "4"), image.Rect(0, 0, 100, 40))
}

func TestMetricHasNoZeros(t *testing.T) {
	for set, want := range map[unit.Metric]unit.Metric{
		{}:                       {PxPerDp: 1, PxPerSp: 1},
		{PxPerDp: 2}:             {PxPerDp: 2, PxPerSp: 1},
		{PxPerDp: 2, PxPerSp: 3}: {PxPerDp: 2, PxPerSp: 3},
	} {
		w := animtest.Window{Metric: set}
		w.Show(func(gtx layout.Context) layout.Dimensions {
			tu.Equal(t, "metric", gtx.Metric, want)
			return layout.Dimensions{}
		})
	}
}

func TestWithdrawnWakeUpDrawsNothing(t *testing.T) {
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if w.Frames() == 0 {
			gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(time.Second)})
		}
		return layout.Dimensions{}
	})
	tu.Equal(t, "idle before", w.Idle(), false)
	w.Frame()
	tu.Equal(t, "frames", w.Run(time.Hour), 0)
}

func TestBoundsFollowTransforms(t *testing.T) {
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		mirror := f32.AffineId().Scale(f32.Point{}, f32.Pt(-2, 3)).Offset(f32.Pt(100, 5))
		defer op.Affine(mirror).Push(gtx.Ops).Pop()
		defer clip.Rect{Max: image.Pt(10, 10)}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp("box").Add(gtx.Ops)
		return layout.Dimensions{}
	})
	tu.Equal(t, "bounds", boundsOf(t, &w, "box"), image.Rect(80, 5, 100, 35))
	for _, name := range []string{"", "other"} {
		_, found := w.Bounds(name)
		tu.Equal(t, "found "+name, found, false)
	}
}

func TestNoTwoFramesShareATime(t *testing.T) {
	var (
		w      animtest.Window
		button widget.Clickable
		readAt time.Time
		clicks int
	)
	start := w.Now()
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if gtx.Now.After(readAt) && button.Clicked(gtx) {
			clicks++
		}
		readAt = gtx.Now
		if alarm := start.Add(time.Second); gtx.Now.Before(alarm) {
			gtx.Execute(op.InvalidateCmd{At: alarm})
		}
		return button.Layout(gtx, layout.Spacer{}.Layout)
	})
	w.Click(f32.Pt(5, 5))
	tu.Equal(t, "clicks", clicks, 1)
	tu.Equal(t, "the script's time", w.Elapsed(), 0)
	tu.Equal(t, "the time to an alarm", w.RunUntilIdle(t), time.Second)
}
