package docs

import (
	"testing"

	"gioui.org/f32"
)

func TestPicture(t *testing.T) {
	k := kanban{columns: [][]task{{{0, "Sketch"}, {1, "Build"}, {2, "Test"}}, {{3, "Plan"}}}}
	face := func(gtx C, item task) D { return tile(item.id, item.title, 0, 44)(gtx) }
	picture(t, 150, func(gtx C) D { return k.layout(gtx, face) }, func(s *stage) {
		for _, move := range [][2]f32.Point{{{X: 80, Y: 22}, {X: 240, Y: 16}}, {{X: 240, Y: 66}, {X: 80, Y: 60}}} {
			s.Drag(move[0], move[1], 800*ms)
			s.Run(700 * ms)
		}
	})
}
