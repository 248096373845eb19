package docs

import (
	"testing"

	"gioui.org/layout"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
)

func TestPicture(t *testing.T) {
	var (
		bars   gioanim.Floats
		digits gioanim.Values[int, gioanim.Switch[byte]]
	)
	data, total := []float32{30, 60, 45}, 135
	label := func(gtx C, digit string) D { return material.H4(theme, digit).Layout(gtx) }
	picture(t, 150, func(gtx C) D {
		return layout.UniformInset(8).Layout(gtx, func(gtx C) D {
			chart(gtx, &bars, data, colors[0])
			gtx.Constraints.Min.X, gtx.Constraints.Min.Y = 0, 0
			return rolling(gtx, &digits, total, label)
		})
	}, func(s *stage) {
		for _, data = range [][]float32{{50, 20, 70, 90}, {25, 40, 60, 80, 105, 120}, {30, 60, 45}} {
			total = 0
			for _, height := range data {
				total += int(height)
			}
			s.after(900 * ms)
		}
	})
}
