package pixels

import (
	"image"
	"testing"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAPageBeneathIsCutOffFromEachSide(t *testing.T) {
	for name, c := range map[string]struct {
		x, y float32
		want image.Rectangle
	}{
		"the right":  {1, 0, image.Rect(0, 0, 50, 100)},
		"the left":   {-1, 0, image.Rect(50, 0, 100, 100)},
		"the bottom": {0, 1, image.Rect(0, 0, 100, 50)},
		"the top":    {0, -1, image.Rect(0, 50, 100, 100)},
	} {
		t.Run(name, func(t *testing.T) {
			empty := layout.Spacer{Width: 100, Height: 100}.Layout
			transition := gioanim.Slide(c.x, c.y).Exit(gioanim.Stay().Beneath()).With(linear)
			look(t, switching(transition, block(red, 100, 100), empty, 500*ms)).fills(red, c.want)
		})
	}
}

func TestAFadeTakesACustomTransitionsPlaceUnderReducedMotion(t *testing.T) {
	scene, presence := gioanim.Scene{ReducedMotion: true, KeepFades: true}, gioanim.Presence{Appear: true}
	calls := 0
	custom := gioanim.Custom(func(layout.Context, float32, op.CallOp) { calls++ }).With(linear)
	w := show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return presence.Layout(gtx, true, custom, block(red, 100, 100))
		})
	})
	w.Run(500 * ms)
	tu.Equal(t, "calls of the transition's own drawing", calls, 0)
	look(t, w).pixel(50, 50, over(red, 0.5, white))
}
