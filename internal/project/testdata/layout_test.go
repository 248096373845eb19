package docs

import (
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheChipGlides(t *testing.T) {
	var scene gioanim.Scene
	w, c, corner := new(animtest.Window), chip{label: layout.Spacer{Width: 50, Height: 20}.Layout}, layout.NW
	w.Show(func(gtx C) D { return scene.Layout(gtx, func(gtx C) D { return corner.Layout(gtx, c.Layout) }) })
	corner = layout.SE
	w.Frame()
	tu.Equal(t, "gliding", c.glide.Moving(), true)
	w.RunUntilIdle(t)
}

func TestTheEdgeSwipeGoesBack(t *testing.T) {
	for rightToLeft, forward := range map[bool]float32{false: 1, true: -1} {
		var scene gioanim.Scene
		w, n := new(animtest.Window), navigator{depth: 2}
		page := func(gtx C, _ int) D { return D{Size: gtx.Constraints.Max} }
		w.Show(func(gtx C) D { return scene.Layout(gtx, func(gtx C) D { return n.layout(gtx, rightToLeft, page) }) })
		for _, distance := range []float32{200, 600} {
			w.Touch(f32.Pt(400-395*forward, 300)).MoveBy(f32.Pt(distance*forward, 0), 2*time.Second).Lift()
			w.RunUntilIdle(t)
		}
		tu.Equal(t, "depth after a short swipe and a long one", n.depth, 1)
	}
}
