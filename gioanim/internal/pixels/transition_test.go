package pixels

import (
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// Each case is an 80 by 40 block when it is a quarter shown, on its way in and on its way out.
func TestTransitionsDrawTheirPose(t *testing.T) {
	faint := over(black, 0.25, white)
	for name, c := range map[string]struct {
		transition gioanim.Transition
		color      color.NRGBA
		area       image.Rectangle
	}{
		"zero":               {gioanim.Transition{}, faint, image.Rect(0, 0, 80, 40)},
		"no change":          {gioanim.Scale(1), faint, image.Rect(0, 0, 80, 40)},
		"not finite":         {gioanim.Slide(float32(math.NaN()), 1), faint, image.Rect(0, 0, 80, 40)},
		"fade":               {gioanim.Fade(), faint, image.Rect(0, 0, 80, 40)},
		"slide":              {gioanim.Slide(-1, 2), black, image.Rect(-60, 60, 20, 100)},
		"scale up":           {gioanim.Scale(0), black, image.Rect(30, 15, 50, 25)},
		"scale down":         {gioanim.Scale(3), black, image.Rect(-60, -30, 140, 70)},
		"expand down":        {gioanim.Expand(layout.Vertical), black, image.Rect(0, 0, 80, 10)},
		"expand sideways":    {gioanim.Expand(layout.Horizontal), black, image.Rect(0, 0, 20, 40)},
		"fade and slide":     {gioanim.Fade().And(gioanim.Slide(1, 0)), faint, image.Rect(60, 0, 140, 40)},
		"zero and slide":     {gioanim.Transition{}.And(gioanim.Slide(1, 0)), faint, image.Rect(60, 0, 140, 40)},
		"the other one wins": {gioanim.Slide(1, 1).And(gioanim.Slide(-1, 0)), black, image.Rect(-60, 30, 20, 70)},
	} {
		t.Run(name, func(t *testing.T) {
			var presence gioanim.Presence
			visible := false
			w := show(func(gtx layout.Context) layout.Dimensions {
				return presence.Layout(gtx, visible, c.transition.With(linear), block(black, 80, 40))
			})
			visible = true
			w.Frame()
			w.Run(250 * ms)
			look(t, w).fills(c.color, c.area)
			w.RunUntilIdle(t)
			visible = false
			w.Frame()
			w.Run(750 * ms)
			look(t, w).fills(c.color, c.area)
		})
	}
}

func TestExpandUncoversAndPushesWhatFollows(t *testing.T) {
	var presence gioanim.Presence
	visible := true
	w := show(func(gtx layout.Context) layout.Dimensions {
		return layout.Flex{}.Layout(gtx,
			layout.Rigid(func(gtx layout.Context) layout.Dimensions {
				return presence.Layout(gtx, visible, gioanim.Expand(layout.Horizontal).With(linear), flag)
			}),
			layout.Rigid(block(green, 10, 20)))
	})
	visible = false
	w.Frame()
	w.Run(250 * ms)
	p := look(t, w)
	p.fills(red, image.Rect(0, 0, 40, 40))
	p.fills(blue, image.Rect(40, 0, 60, 40))
	p.fills(green, image.Rect(60, 0, 70, 20))
	w.RunUntilIdle(t)
	p = look(t, w)
	p.fills(red, image.Rectangle{})
	p.fills(green, image.Rect(0, 0, 10, 20))
}

func TestResizeClipsOnlyWhileItMoves(t *testing.T) {
	var resize gioanim.Resize
	size := image.Pt(40, 20)
	w := show(func(gtx layout.Context) layout.Dimensions {
		return resize.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			// This reaches past the child, as a shadow does.
			block(blue, 150, 150)(gtx)
			return block(red, size.X, size.Y)(gtx)
		})
	})
	size = image.Pt(80, 100)
	w.Frame()
	w.Run(250 * ms)
	p := look(t, w)
	p.fills(red, image.Rect(0, 0, 50, 40))
	p.fills(blue, image.Rectangle{})
	w.RunUntilIdle(t)
	p = look(t, w)
	p.fills(red, image.Rect(0, 0, 80, 100))
	p.pixel(140, 140, blue)
}

// switching returns a window in which one page has been giving way to another for a time.
func switching(transition gioanim.Transition, from, to layout.Widget, elapsed time.Duration) *animtest.Window {
	var pages gioanim.Switch[int]
	current := 0
	w := show(func(gtx layout.Context) layout.Dimensions {
		return pages.Layout(gtx, current, transition.With(linear), func(gtx layout.Context, key int) layout.Dimensions {
			return []layout.Widget{from, to}[key](gtx)
		})
	})
	current = 1
	w.Frame()
	w.Run(elapsed)
	return w
}

func TestSwitchClipsToBothPages(t *testing.T) {
	push := gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0))
	p := look(t, switching(push, block(red, 80, 60), block(blue, 80, 40), 250*ms))
	p.fills(red, image.Rect(0, 0, 60, 60))
	p.fills(blue, image.Rect(60, 0, 80, 40))

	p = look(t, switching(push, block(red, 80, 40), block(blue, 40, 40), 750*ms))
	p.fills(red, image.Rect(0, 0, 10, 40))
	p.fills(blue, image.Rect(10, 0, 50, 40))
}

func TestSwitchDoesNotClipAtRest(t *testing.T) {
	spilling := func(gtx layout.Context) layout.Dimensions {
		block(blue, 90, 90)(gtx)
		return layout.Dimensions{Size: image.Pt(40, 40)}
	}
	look(t, switching(gioanim.Fade(), flag, spilling, 2*time.Second)).fills(blue, image.Rect(0, 0, 90, 90))
}

func TestSwitchCrossFadesWithTheNewPageOnTop(t *testing.T) {
	w := switching(gioanim.Transition{}, block(red, 80, 40), block(blue, 80, 40), 250*ms)
	look(t, w).fills(over(blue, 0.25, over(red, 0.75, white)), image.Rect(0, 0, 80, 40))
}

func TestStayHidesTheBackgroundWithKeepFades(t *testing.T) {
	var pages gioanim.Switch[int]
	scene, w, page := gioanim.Scene{ReducedMotion: true, KeepFades: true}, &animtest.Window{Size: image.Pt(400, 400)}, 0
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return pages.Layout(gtx, page, gioanim.Slide(1, 0).Exit(gioanim.Stay()).With(linear), func(gtx layout.Context, page int) layout.Dimensions {
				return block([...]color.NRGBA{black, red}[page], 200, 200)(gtx)
			})
		})
	})
	page = 1
	w.Frame()
	w.Run(500 * ms)
	look(t, w).pixel(10, 10, over(red, 0.5, black))
}
