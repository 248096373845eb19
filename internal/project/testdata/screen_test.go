package docs

import (
	"image"
	"strconv"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// screen shows a page's code in a Scene of 400 by 600, at 100 Hz.
func screen(draw func(gtx C)) *animtest.Window {
	w, scene := &animtest.Window{Size: image.Pt(400, 600), Rate: 100}, new(gioanim.Scene)
	w.Show(func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		return scene.Layout(gtx, func(gtx C) D {
			draw(gtx)
			return D{}
		})
	})
	return w
}

// named is a box that boundsOf can find. A length of zero fills its room.
func named(name string, width, height int) layout.Widget {
	return func(gtx C) D {
		size := image.Pt(width, height)
		if width == 0 {
			size.X = gtx.Constraints.Max.X
		}
		if height == 0 {
			size.Y = gtx.Constraints.Max.Y
		}
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp(name).Add(gtx.Ops)
		return D{Size: size}
	}
}

func numbered(gtx C, i int) D { return named(strconv.Itoa(i), 0, 40)(gtx) }

func boundsOf(w *animtest.Window, name string) image.Rectangle {
	bounds, _ := w.Bounds(name)
	return bounds
}

func swipe(w *animtest.Window, x, y, dx, dy float32) {
	w.Touch(f32.Pt(x, y)).MoveBy(f32.Pt(dx, dy), 300*ms).Hold(100 * ms).Lift().Wait()
}
