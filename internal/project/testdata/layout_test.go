package docs

import (
	"image"
	"strconv"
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
		w.Touch(f32.Pt(400-395*forward, 300)).MoveBy(f32.Pt(600*forward, 0), 2*time.Second).Cancel()
		w.RunUntilIdle(t)
		tu.Equal(t, "depth after a short swipe, a long one and a cancelled one", n.depth, 1)
	}
}

func TestAPhotoOpensTurnsAndDropsBack(t *testing.T) {
	var (
		a     album
		names []string
	)
	for i := range 100 {
		names = append(names, strconv.Itoa(i))
	}
	w := screen(func(gtx C) {
		a.layout(gtx, names, func(gtx C, name string) D {
			size := gtx.Constraints.Constrain(image.Pt(400, min(400, gtx.Constraints.Max.X)))
			return named(name, size.X, size.Y)(gtx)
		})
	})
	a.show(14)
	w.Frame()
	w.RunUntilIdle(t)
	tu.Equal(t, "opened", boundsOf(w, "14"), image.Rect(0, 100, 400, 500))
	swipe(w, 350, 300, -300, 0)
	w.RunUntilIdle(t)
	swipe(w, 200, 200, 0, 200)
	tu.Near(t, "where it was dropped", float64(boundsOf(w, "15").Min.Y), 300, 10)
	w.RunUntilIdle(t)
	tu.Equal(t, "in its cell, which was out of view", boundsOf(w, "15"), image.Rect(0, 0, 133, 133))
}

func TestTheStripKeepsItsOffsetThroughAMeasurement(t *testing.T) {
	s := strip{offset: 700}
	screen(func(gtx C) {
		wide := gtx
		wide.Constraints.Max.X = 900
		s.limit(wide, 1000)
		s.limit(gtx, 1000)
	})
	tu.Equal(t, "the offset", s.offset, 600)
}
