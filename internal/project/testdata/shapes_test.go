package docs

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// inked returns how many pixels a widget darkens, once it is at rest.
func inked(t *testing.T, w layout.Widget) (pixels int) {
	window := screen(func(gtx C) { w(gtx) })
	window.RunUntilIdle(t)
	shot, err := film.Image(window)
	tu.NoError(t, err)
	for i := 0; i < len(shot.Pix); i += 4 {
		if shot.Pix[i] < 187 {
			pixels++
		}
	}
	return pixels
}

func TestShapes(t *testing.T) {
	var (
		drawn gioanim.Float
		icon  shape.Value
	)
	whole := inked(t, func(gtx C) D { return tick(gtx, &drawn) })
	tu.Near(t, "the check", float64(whole), 48, 12)
	tu.Equal(t, "the ring, pulled all the way", inked(t, func(gtx C) D { return pulled(gtx, 1) }), whole)
	tu.Near(t, "a quarter of the ring", float64(inked(t, func(gtx C) D { return spinner(gtx, 0.9) })), 34, 8)
	tu.Near(t, "a hollow triangle", float64(inked(t, func(gtx C) D { return playButton(gtx, new(shape.Value), false) })), 93, 10)
	tu.Equal(t, "two bars", inked(t, func(gtx C) D { return playButton(gtx, &icon, true) }), 128)
}
