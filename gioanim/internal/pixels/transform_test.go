package pixels

import (
	"image"
	"math"
	"testing"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

// flag is 80 by 40 pixels: red on the left, and blue on the right.
func flag(gtx layout.Context) layout.Dimensions {
	return layout.Flex{}.Layout(gtx, layout.Rigid(block(red, 40, 40)), layout.Rigid(block(blue, 40, 40)))
}

func transformed(t *testing.T, transform gioanim.Transform, w layout.Widget) picture {
	t.Helper()
	return look(t, show(func(gtx layout.Context) layout.Dimensions { return transform.Layout(gtx, w) }))
}

func TestTransformPlacesTheWidget(t *testing.T) {
	var none gioanim.Transform
	nan := float32(math.NaN())
	for name, c := range map[string]struct {
		transform gioanim.Transform
		red, blue image.Rectangle
	}{
		"zero":             {none, image.Rect(0, 0, 40, 40), image.Rect(40, 0, 80, 40)},
		"offset":           {none.Offset(f32.Pt(10, -20)), image.Rect(10, -20, 50, 20), image.Rect(50, -20, 90, 20)},
		"scale":            {none.Scale(0.5, 2), image.Rect(20, -20, 40, 60), image.Rect(40, -20, 60, 60)},
		"mirror":           {none.Scale(-1, 1), image.Rect(40, 0, 80, 40), image.Rect(0, 0, 40, 40)},
		"pivot":            {none.Scale(0.5, 0.5).Pivot(0, 1), image.Rect(0, 20, 20, 40), image.Rect(20, 20, 40, 40)},
		"clockwise":        {none.Rotate(math.Pi / 2), image.Rect(20, -20, 60, 20), image.Rect(20, 20, 60, 60)},
		"in a fixed order": {none.Offset(f32.Pt(100, 0)).Rotate(math.Pi/2).Scale(2, 1), image.Rect(120, -60, 160, 20), image.Rect(120, 20, 160, 100)},
		"NaN keeps what was set": {
			none.Offset(f32.Pt(10, 0)).Offset(f32.Pt(5, nan)).Offset(f32.Pt(nan, 5)).Rotate(nan).Pivot(nan, 0),
			image.Rect(10, 0, 50, 40), image.Rect(50, 0, 90, 40),
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := transformed(t, c.transform, flag)
			p.fills(red, c.red)
			p.fills(blue, c.blue)
		})
	}
}

func TestTransformFades(t *testing.T) {
	var none gioanim.Transform
	for _, opacity := range []float32{0.25, 0.5, 1, 7} {
		transformed(t, none.Opacity(opacity), block(black, 80, 40)).fills(over(black, float64(min(opacity, 1)), white), image.Rect(0, 0, 80, 40))
	}
	transformed(t, none.Opacity(0), flag).blank()
	transformed(t, none.Opacity(-1), flag).blank()
	transformed(t, none.Scale(1, 0), flag).blank()
}

func TestTransformFadesTheWidgetAsAWholeAndNothingAfterIt(t *testing.T) {
	p := look(t, show(func(gtx layout.Context) layout.Dimensions {
		gioanim.Transform{}.Opacity(0.5).Offset(f32.Pt(0, 50)).Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			block(red, 40, 40)(gtx)
			return block(blue, 40, 40)(gtx)
		})
		return block(green, 40, 40)(gtx)
	}))
	p.fills(over(blue, 0.5, white), image.Rect(0, 50, 40, 90))
	p.fills(green, image.Rect(0, 0, 40, 40))
}

// An edge on half a pixel covers half of it.
func TestOffsetsAreDrawnToPartsOfAPixel(t *testing.T) {
	half := over(black, 0.5, white)
	transformed(t, gioanim.Transform{}.Offset(f32.Pt(10.5, 0)), block(black, 40, 40)).pixel(10, 20, half)

	var drag gioanim.Drag
	w := show(func(gtx layout.Context) layout.Dimensions { return drag.Layout(gtx, block(black, 40, 40)) })
	w.Touch(f32.Pt(120, 120)).MoveBy(f32.Pt(30.5, 0), 100*ms).Wait()
	look(t, w).pixel(30, 20, half)
}

func TestDragDrawsUnderTheFingerAndMovesNothingElse(t *testing.T) {
	drag := gioanim.Drag{Axis: gesture.Both}
	w := show(func(gtx layout.Context) layout.Dimensions {
		return layout.Flex{}.Layout(gtx,
			layout.Rigid(func(gtx layout.Context) layout.Dimensions { return drag.Layout(gtx, block(red, 40, 40)) }),
			layout.Rigid(block(blue, 40, 40)))
	})
	w.Touch(f32.Pt(120, 120)).MoveBy(f32.Pt(-30, 70), 100*ms).Wait()
	p := look(t, w)
	p.fills(red, image.Rect(-30, 70, 10, 110))
	p.fills(blue, image.Rect(40, 0, 80, 40))
}
