package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestResizeDoesNotTrailAnAnimatingChild(t *testing.T) {
	for name, motion := range map[string]gioanim.Motion{"spring": {}, "tween": gioanim.Tween(300*ms, ease.InOutCubic), "steep": gioanim.Tween(300*ms, ease.OutCubic)} {
		for _, rate := range []float64{24, 60, 240} {
			var (
				presence gioanim.Presence
				length   gioanim.Dp
				open     bool
			)
			for kind, child := range map[string]layout.Widget{
				"Presence": func(gtx layout.Context) layout.Dimensions {
					return presence.Layout(gtx, open, gioanim.Expand(layout.Vertical).With(motion), sized(100, 200))
				},
				"Dp": func(gtx layout.Context) layout.Dimensions {
					return sized(100, gtx.Dp(length.To(gtx, map[bool]unit.Dp{true: 200}[open], motion)))(gtx)
				},
			} {
				var resize gioanim.Resize
				s, height, late := sceneAt(rate), 0, 0
				open = false
				s.show(func(gtx layout.Context) {
					shown := resize.Layout(gtx, motion, func(gtx layout.Context) layout.Dimensions {
						height = child(gtx).Size.Y
						return sized(100, height)(gtx)
					})
					if shown.Size.Y != height {
						late++
					}
				})
				open = true
				s.Frame()
				s.RunUntilIdle(t)
				tu.Equal(t, "height", height, 200)
				// Only its second step shows that a program's own value is behind a change.
				tu.Near(t, fmt.Sprint("late frames: ", kind, name, rate), float64(late), 0, map[string]float64{"Dp": 1}[kind])
			}
		}
	}
}

func TestResizeCatchesUpWithAChildAnimatedByHand(t *testing.T) {
	var resize gioanim.Resize
	s, shown, height := newStage(nil), 0, 0
	s.show(func(gtx layout.Context) {
		gioanim.Now(gtx, 0)
		height = int(s.Elapsed() / ms)
		shown = resize.Layout(gtx, linear, sized(100, height)).Size.Y
	})
	s.Run(20 * ms)
	tu.Equal(t, "in the second step", shown, height)
}

func TestResizeAnimatesAJumpBesideAnotherAnimation(t *testing.T) {
	var (
		resize  gioanim.Resize
		opacity gioanim.Float
	)
	s, shown, height := newStage(new(gioanim.Scene)), 0, 100
	s.show(func(gtx layout.Context) {
		shown = resize.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			opacity.From(0).To(gtx, 1, linear)
			return sized(100, height)(gtx)
		}).Size.Y
	})
	s.Run(100 * ms)
	height = 200
	s.Run(510 * ms)
	tu.Equal(t, "halfway", shown, 150)
}

func TestResizeFollowsTheWindowAtOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var resize gioanim.Resize
		s.Size = image.Pt(400, 600)
		s.show(func(gtx layout.Context) {
			gtx.Constraints.Min.X = gtx.Constraints.Max.X
			resize.Layout(gtx, linear, sized(gtx.Constraints.Max.X, 50))
		})
		s.Size.X = 700
		s.Frame()
		tu.Equal(t, "idle", s.Idle() && !resize.Moving(), true)
	})
}

func TestResizeBesideACounter(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		r     gioanim.Resize
		bytes gioanim.Float
	)
	height, shown := 100, 0
	s.show(func(gtx layout.Context) {
		shown = r.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			bytes.From(0).To(gtx, 50_000, gioanim.Tween(2*sec, nil))
			return sized(100, height)(gtx)
		}).Size.Y
	})
	s.Run(200 * ms)
	height = 300
	s.Run(100 * ms)
	tu.Near(t, "the height after a tenth", float64(shown), 120, 5)
}

func TestResizeSmoothsTwoQuickJumps(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var r gioanim.Resize
	height, shown := 100, 0
	s.show(func(gtx layout.Context) { shown = r.Layout(gtx, linear, sized(100, height)).Size.Y })
	for range 2 {
		s.Run(40 * ms)
		height += 100
		s.Frame()
	}
	tu.Near(t, "the height in the frame of the second edit", float64(shown), 104, 5)
}

func TestAResizeSmoothsJumpsInTwoFramesRunning(t *testing.T) {
	s := sceneAt(50)
	var r gioanim.Resize
	height, shown := 100, 0
	s.show(func(gtx layout.Context) { shown = r.Layout(gtx, gioanim.Motion{}, sized(100, height)).Size.Y })
	s.Run(sec)
	height = 200
	s.Frame()
	height = 300
	s.Run(20 * ms)
	if shown > 150 {
		t.Errorf("20 ms after it was 100, the height is %d", shown)
	}
}

func TestAResizeSmoothsASecondChangeOfPage(t *testing.T) {
	s := sceneAt(60)
	var r gioanim.Resize
	var pages gioanim.Switch[int]
	page, shown, worst := 0, 100, 0
	s.show(func(gtx layout.Context) {
		d := r.Layout(gtx, gioanim.Spring(400*ms, 0), func(gtx layout.Context) layout.Dimensions {
			return pages.Layout(gtx, page, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)), func(_ layout.Context, k int) layout.Dimensions {
				return layout.Dimensions{Size: image.Pt(400, 100+80*k)}
			})
		})
		shown, worst = d.Size.Y, max(worst, d.Size.Y-shown)
	})
	page = 1
	s.Frame()
	s.Run(20 * ms)
	page = 2
	s.Run(sec)
	if worst > 30 {
		t.Errorf("the height jumped by %d px in a frame", worst)
	}
}

func TestAResizeDrawsOnlyFramesThatDiffer(t *testing.T) {
	s := sceneAt(60)
	var r gioanim.Resize
	height, last, frames, repeats := 100, 0, 0, 0
	s.show(func(gtx layout.Context) {
		now := r.Layout(gtx, gioanim.Motion{}, sized(100, height)).Size.Y
		if frames++; now == last {
			repeats++
		}
		last = now
	})
	height, frames, repeats = 120, 0, 0
	s.Frame()
	s.RunUntilIdle(t)
	if repeats > frames/10+2 {
		t.Errorf("%d of %d frames repeat", repeats, frames)
	}
}

func TestAShutResizeStaysShut(t *testing.T) {
	s := sceneAt(60)
	var r gioanim.Resize
	height, shut, reopened := 200, false, 0
	s.show(func(gtx layout.Context) {
		now := r.Layout(gtx, gioanim.Spring(500*ms, 0.4), sized(100, height)).Size.Y
		if shut = shut || now == 0; shut {
			reopened = max(reopened, now)
		}
	})
	height = 0
	s.Frame()
	s.RunUntilIdle(t)
	if reopened > 0 {
		t.Errorf("it opened again by %d px", reopened)
	}
}

func TestResizeSmoothsNewRoomThatIsNotTheWindows(t *testing.T) {
	var r gioanim.Resize
	s, room, shown := sceneAt(100), 100, 0
	s.show(func(gtx layout.Context) {
		gtx.Constraints.Max.X = room
		shown = r.Layout(gtx, linear, sized(room, 50)).Size.X
	})
	room = 300
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "half-way", shown, 200)
}
