package gioanim_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestWhichTwoPressesAreADoubleTap(t *testing.T) {
	for name, c := range map[string]struct {
		firstHeld time.Duration
		apartDp   float32
		scale     float32
	}{
		"near each other":   {50 * ms, 30, 2.5},
		"far apart":         {50 * ms, 50, 1},
		"the first is long": {sec, 0, 1},
	} {
		const density = 3
		v := newViewer(phone(60, density))
		v.Touch(f32.Pt(100, 100)).Hold(c.firstHeld).Lift().Wait()
		v.Run(100 * ms)
		v.Touch(f32.Pt(100+density*c.apartDp, 100)).Hold(50 * ms).Lift()
		v.RunUntilIdle(t)
		tu.Equal(t, name, v.Scale(), c.scale)
	}
}

func TestANewPinchPastTheLimitDoesNotJump(t *testing.T) {
	v := newViewer(phone(60, 1))
	first, second := v.Touch(f32.Pt(180, 100)), v.Touch(f32.Pt(220, 100))
	first.MoveBy(f32.Pt(-140, 0), 200*ms)
	second.MoveBy(f32.Pt(140, 0), 200*ms).Hold(100 * ms).Lift().Wait()
	v.Touch(f32.Pt(300, 100)).Hold(100 * ms).Wait()
	tu.Near(t, "the scale", v.Scale(), 5.1, 0.02)
}

func TestZoomingToAWideAreaShowsAllOfIt(t *testing.T) {
	v := newViewer(phone(60, 1))
	v.zoomTo(t, image.Rect(100, 250, 300, 350))
	v.isAt(t, "zoomed", 2, -200, -300)
}

func TestAZoomCentresContentThatIsSmallerThanItsView(t *testing.T) {
	var zoom gioanim.Zoom
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		gtx.Constraints.Min = gtx.Constraints.Max
		zoom.Layout(gtx, func(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(400, 200)} })
	})
	tu.Equal(t, "its corner", zoom.Transform().Transform(f32.Point{}), f32.Pt(0, 200))
	s.do(func(gtx layout.Context) { zoom.To(gtx, image.Rect(0, 0, 200, 50), gioanim.Motion{}) })
	s.RunUntilIdle(t)
	tu.Equal(t, "its corner at twice the size", zoom.Transform().Transform(f32.Point{}), f32.Pt(0, 100))
}
