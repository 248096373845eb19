package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// viewer is a Zoom in the second of three pages, in a Drag that a swipe down would dismiss.
type viewer struct {
	gioanim.Zoom
	*stage
	pager   gioanim.Pager
	dismiss gioanim.Drag
	button  widget.Clickable
	clicks  int
}

func newViewer(s *stage) *viewer {
	v := &viewer{stage: s, dismiss: gioanim.Drag{Axis: gesture.Vertical, Max: f32.Pt(0, 600), Snaps: []f32.Point{{}}}}
	photo := func(gtx layout.Context) layout.Dimensions {
		if v.button.Clicked(gtx) {
			v.clicks++
		}
		dims := fit(gtx, "photo", gtx.Constraints.Max)
		gtx.Constraints.Min = image.Point{}
		placeAt(gtx, image.Pt(180, 280), func(gtx layout.Context) layout.Dimensions { return v.button.Layout(gtx, sized(40, 40)) })
		return dims
	}
	s.showWidget(func(gtx layout.Context) layout.Dimensions {
		return v.dismiss.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return v.pager.From(1).Layout(gtx, 3, func(gtx layout.Context, page int) layout.Dimensions {
				if page != 1 {
					return blank(gtx)
				}
				return v.Layout(gtx, photo)
			})
		})
	})
	return v
}

func (v *viewer) isAt(t *testing.T, what string, scale, x, y float32) {
	t.Helper()
	area := v.area("photo")
	tu.Near(t, what+": the scale", v.Scale(), scale, 0.01)
	tu.Near(t, what+": its width", float32(area.Dx()), scale*float32(v.Size.X), 3)
	tu.Near(t, what+": its left", float32(area.Min.X), x, 1.5)
	tu.Near(t, what+": its top", float32(area.Min.Y), y, 1.5)
}

func (v *viewer) zoomTo(t *testing.T, area image.Rectangle) {
	v.do(func(gtx layout.Context) { v.To(gtx, area, gioanim.Motion{}) })
	v.RunUntilIdle(t)
}

func TestAPinchKeepsTheContentUnderBothFingers(t *testing.T) {
	eachSystem(t, func(t *testing.T, s *stage) {
		v := newViewer(s)
		first, second := s.Touch(f32.Pt(100, 200)), s.Touch(f32.Pt(200, 200))
		first.MoveBy(f32.Pt(-20, 50), 200*ms)
		second.MoveBy(f32.Pt(80, 50), 200*ms).Wait()
		v.isAt(t, "pinched", 2, -120, -150)
		first.Lift().Wait()
		v.isAt(t, "with one finger lifted", 2, -120, -150)
		second.MoveBy(f32.Pt(-30, -40), 200*ms).Hold(100 * ms).Lift()
		s.RunUntilIdle(t)
		v.isAt(t, "panned by the other", 2, -150, -190)
		tu.Equal(t, "the page", v.pager.Value(), 1)
	})
}

func TestASecondFingerThatLandsLateStillPinches(t *testing.T) {
	for name, before := range map[string]f32.Point{"resting": {}, "turning the page": {X: -30}, "dismissing": {Y: 30}} {
		t.Run(name, func(t *testing.T) {
			v := newViewer(phone(60, 1))
			first := v.Touch(f32.Pt(150, 300).Sub(before))
			first.MoveBy(before, 100*ms).Hold(300 * ms).Wait()
			second := v.Touch(f32.Pt(250, 300))
			first.MoveBy(f32.Pt(-100, 0), 200*ms).Hold(sec).Lift()
			second.MoveBy(f32.Pt(100, 0), 200*ms).Hold(sec).Lift()
			v.RunUntilIdle(t)
			tu.Near(t, "the scale", v.Scale(), 3, 0.01)
			tu.Equal(t, "the page, the dismissal and the clicks", fmt.Sprint(v.pager.Value(), v.dismiss.Value(), v.clicks), "1 (0,0) 0")
		})
	}
}

func TestAPinchStretchesPastItsLimitsAndComesBack(t *testing.T) {
	for _, c := range []struct{ by, held, rest, corner float32 }{{-140, 5.1, 4, -600}, {10, 0.78, 1, 0}} {
		v := newViewer(phone(60, 1))
		first, second := v.Touch(f32.Pt(180, 100)), v.Touch(f32.Pt(220, 100))
		first.MoveBy(f32.Pt(c.by, 0), 200*ms)
		second.MoveBy(f32.Pt(-c.by, 0), 200*ms).Wait()
		tu.Near(t, "held", v.Scale(), c.held, 0.02)
		first.Cancel()
		v.RunUntilIdle(t)
		v.isAt(t, "at rest", c.rest, c.corner, c.corner/2)
	}
}

func TestADoubleTapZoomsToItsPointAndBack(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		v := newViewer(phone(60, 1))
		v.scene.ReducedMotion = reduced
		at := f32.Pt(100, 400)
		tap := func(wait time.Duration) { v.Touch(at).Hold(50 * ms).Lift().Wait(); v.Run(wait) }
		v.OnFrame = func(*op.Ops) { tu.Near(t, "the point's drift", length(v.Transform().Transform(at).Sub(at)), 0, 0.5) }
		tap(sec)
		tap(100 * ms)
		tu.Equal(t, "after two slow taps", v.Scale(), 1)
		tap(2 * sec)
		v.isAt(t, "in", 2.5, -150, -600)
		v.Click(at)
		v.Run(100 * ms)
		v.Click(at)
		v.RunUntilIdle(t)
		v.isAt(t, "out", 1, 0, 0)
	}
}

func length(p f32.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

func TestZoomedContentPansFlingsAndHandsOver(t *testing.T) {
	eachSystem(t, func(t *testing.T, s *stage) {
		v := newViewer(s)
		v.zoomTo(t, image.Rect(100, 150, 300, 450))
		v.isAt(t, "by command", 2, -200, -300)
		s.Click(f32.Pt(165, 265))
		tu.Equal(t, "clicks where the button is drawn", v.clicks, 1)
		s.Touch(f32.Pt(300, 300)).MoveBy(f32.Pt(-100, 0), 50*ms).Lift()
		s.RunUntilIdle(t)
		v.isAt(t, "flung to its edge", 2, -400, -300)
		finger := s.Touch(f32.Pt(300, 100))
		finger.MoveBy(f32.Pt(0, 350), 500*ms).Wait()
		tu.Near(t, "the dismissal takes the rest", v.dismiss.Value().Y, 50, 0.1)
		finger.Cancel()
		s.RunUntilIdle(t)
		s.Touch(f32.Pt(300, 300)).MoveBy(f32.Pt(-100, 0), 100*ms).Lift()
		s.RunUntilIdle(t)
		tu.Equal(t, "the page", v.pager.Page(), 2)
	})
}

func TestADesktopZoomsByWheelAndKeys(t *testing.T) {
	v := newViewer(phone(60, 1))
	wheel := func(by float32) {
		v.Queue(pointer.Event{Kind: pointer.Scroll, Position: f32.Pt(100, 150), Scroll: f32.Pt(0, by), Modifiers: key.ModCtrl})
	}
	v.Scroll(f32.Pt(100, 150), f32.Pt(0, -120))
	tu.Equal(t, "without Ctrl", v.Scale() == 1 && v.Idle(), true)
	wheel(-20)
	wheel(-30)
	v.RunUntilIdle(t)
	v.isAt(t, "by the wheel", 1.65, -65, -97)
	v.Scroll(f32.Pt(100, 150), f32.Pt(10, 20))
	v.isAt(t, "panned by it", 1.65, -75, -117)
	for _, c := range []struct {
		name  key.Name
		scale float32
		x     float32
	}{{"0", 1, 0}, {"+", 1.5, -100}, {key.NameLeftArrow, 1.5, -40}, {"=", 2.25, -160}, {"-", 1.5, -40}} {
		v.Key(c.name, 0)
		v.RunUntilIdle(t)
		v.isAt(t, string(c.name), c.scale, c.x, 300-300*c.scale)
	}
	v.Key(key.NameTab, 0)
	v.Key("0", 0)
	tu.Equal(t, "a plain key, while a widget has the focus", v.Moving(), false)
	v.Key("0", key.ModShortcut)
	tu.Equal(t, "with Ctrl", v.Moving(), true)
}

func TestAListAroundAZoomKeepsThePlainWheel(t *testing.T) {
	var (
		zoom     gioanim.Zoom
		scroller gioanim.Scroller
		list     = layout.List{Axis: layout.Vertical}
	)
	s := phone(60, 1)
	s.showWidget(func(gtx layout.Context) layout.Dimensions {
		return scroller.Layout(gtx, &list, 2, func(gtx layout.Context, i int) layout.Dimensions {
			if i == 0 {
				return zoom.Layout(gtx, sized(400, 500))
			}
			return sized(400, 900)(gtx)
		})
	})
	s.Scroll(f32.Pt(200, 100), f32.Pt(0, 70))
	s.Queue(pointer.Event{Kind: pointer.Scroll, Position: f32.Pt(200, 100), Scroll: f32.Pt(0, -120), Modifiers: key.ModCtrl})
	s.RunUntilIdle(t)
	tu.Equal(t, "the list's offset, and the scale", fmt.Sprint(list.Position.Offset, zoom.Scale()), "70 1.5")
}

func TestAZoomHoldsItsPlaceThroughAResize(t *testing.T) {
	v := newViewer(phone(60, 1))
	v.zoomTo(t, image.Rect(50, 0, 150, 150))
	v.Size = image.Pt(200, 300)
	v.Frame()
	v.isAt(t, "at half the size", 4, -100, 0)
	v.Max = 2
	v.Frame()
	v.isAt(t, "with a lower limit", 2, 0, 0)
	v.zoomTo(t, image.Rectangle{})
	v.isAt(t, "zoomed out", 1, 0, 0)
}

func TestZoomingIsTheSameAtAnyRateAndDoesNotAllocate(t *testing.T) {
	start := func(s *stage) *gioanim.Zoom {
		zoom := new(gioanim.Zoom)
		s.showWidget(func(gtx layout.Context) layout.Dimensions { return zoom.Layout(gtx, blank) })
		s.do(func(gtx layout.Context) { zoom.To(gtx, image.Rect(0, 0, 30, 30), gioanim.Spring(sec, 0.2)) })
		return zoom
	}
	checkSmooth(t, 0.001, 20, func(s *stage) {
		s.Watch("the scale", start(s).Scale)
		s.Run(3 * sec)
	})
	s := sceneAt(1000)
	start(s)
	tu.NoAllocs(t, "a frame", func() { s.Run(ms) })
}

func TestADoubleClickOnTextDoesNotZoom(t *testing.T) {
	var (
		zoom   gioanim.Zoom
		editor widget.Editor
	)
	editor.SetText("some words")
	s, theme := sceneStage(), testTheme()
	s.showWidget(func(gtx layout.Context) layout.Dimensions {
		return zoom.Layout(gtx, material.Editor(theme, &editor, "").Layout)
	})
	for range 2 {
		s.Click(f32.Pt(10, 10))
		s.Run(100 * ms)
	}
	tu.Equal(t, "the selection, and the scale", fmt.Sprint(editor.SelectedText(), zoom.Scale()), "some1")
}

func TestTheKeysGoToTheZoomInUse(t *testing.T) {
	var zooms [3]gioanim.Zoom
	pager, s := gioanim.Pager{PageLength: 200}, phone(60, 1)
	s.show(func(gtx layout.Context) {
		placeAt(gtx, image.Pt(0, 300), func(gtx layout.Context) layout.Dimensions { return zooms[2].Layout(gtx, blank) })
		pager.Layout(gtx, 2, func(gtx layout.Context, i int) layout.Dimensions { return zooms[i].Layout(gtx, blank) })
	})
	for range 2 {
		s.Run(sec)
		s.Key("+", 0)
		s.Move(f32.Pt(50, 350), 0)
	}
	s.RunUntilIdle(t)
	tu.Equal(t, "the scales", [3]float32{zooms[0].Scale(), zooms[1].Scale(), zooms[2].Scale()}, [3]float32{1.5, 1, 1.5})
}
