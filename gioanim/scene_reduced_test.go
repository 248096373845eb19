package gioanim_test

import (
	"fmt"
	"image/color"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestASceneFollowsTheOneAroundIt(t *testing.T) {
	type settings struct{ reduced, full, fades bool }
	for _, c := range []struct {
		outer, inner  settings
		moves, blends bool
	}{
		{settings{}, settings{}, true, true},
		{settings{reduced: true}, settings{}, false, false},
		{settings{reduced: true, fades: true}, settings{}, false, true},
		{settings{reduced: true}, settings{fades: true}, false, true},
		{settings{reduced: true, fades: true}, settings{reduced: true}, false, false},
		{settings{reduced: true}, settings{full: true}, true, true},
		{settings{}, settings{reduced: true, full: true}, false, false},
	} {
		var (
			x     gioanim.Float
			shade gioanim.Color
		)
		inner := gioanim.Scene{ReducedMotion: c.inner.reduced, FullMotion: c.inner.full, KeepFades: c.inner.fades}
		s := newStage(&gioanim.Scene{ReducedMotion: c.outer.reduced, KeepFades: c.outer.fades})
		s.show(func(gtx layout.Context) {
			inner.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				x.From(0).To(gtx, 1, linear)
				shade.From(color.NRGBA{}).To(gtx, color.NRGBA{A: 255}, linear)
				return layout.Dimensions{}
			})
		})
		s.Run(100 * ms)
		tu.Equal(t, fmt.Sprintf("%+v", c), [2]bool{x.Moving(), shade.Moving()}, [2]bool{c.moves, c.blends})
	}
}

func TestALoopCarriesOnWhenItsPeriodChanges(t *testing.T) {
	var (
		loop  gioanim.Loop
		phase float32
	)
	s, period := sceneStage(), sec
	s.show(func(gtx layout.Context) { phase = loop.Phase(gtx, period, 0) })
	s.Run(2250 * ms)
	period = 800 * ms
	s.Frame()
	tu.Near(t, "at the change", phase, 0.25, 1e-4)
	s.Run(200 * ms)
	tu.Near(t, "later", phase, 0.5, 1e-4)
}
