package docs

import (
	"image"
	"testing"

	"gioui.org/op"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPicture(t *testing.T) {
	var note toast
	tu.NoError(t, note.build())
	picture(t, 80, func(gtx C) D {
		if !note.update(gtx.Now) && note.player.Playing() {
			gtx.Execute(op.InvalidateCmd{})
		}
		defer op.Offset(image.Pt(70, 24+int(note.y))).Push(gtx.Ops).Pop()
		gtx.Constraints.Min = image.Point{}
		return tile(0, "Saved", 180, 48)(gtx)
	}, func(s *stage) {
		for range 2 {
			s.Run(600 * ms)
			note.dismiss(s.Now())
			s.after(800 * ms)
			note.dismiss(s.Now()) // At its end, it starts over.
			s.after(400 * ms)
		}
	})
}
