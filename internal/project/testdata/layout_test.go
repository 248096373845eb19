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

func TestASwipeFadesTheNotice(t *testing.T) {
	var n notice
	w := screen(func(gtx C) { n.layout(gtx, named("notice", 0, 80)) })
	w.Touch(f32.Pt(20, 20)).MoveBy(f32.Pt(150, 0), time.Second).Cancel()
	w.RunUntilIdle(t)
	swipe(w, 20, 20, 50, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "after a cancel and a short swipe", n.presence.Progress(), 1)
	swipe(w, 20, 20, 150, 0)
	w.RunUntilIdle(t)
	tu.Equal(t, "after a long one", boundsOf(w, "notice").Empty(), true)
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
