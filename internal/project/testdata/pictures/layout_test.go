package docs

import (
	"image"
	"testing"

	"gioui.org/layout"
)

func TestPicture(t *testing.T) {
	var a album
	names := []string{"A", "B", "C", "D"}
	photo := func(gtx C, name string) D {
		gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(image.Pt(gtx.Constraints.Max.X, gtx.Constraints.Max.X/2)))
		return tile(int(name[0]-'A'), name, 0, 0)(gtx)
	}
	picture(t, 160, func(gtx C) D { return a.layout(gtx, names, photo) }, func(s *stage) {
		a.show(1)
		s.after(900 * ms)
		s.swipe(260, 80, -180, 0)
		s.swipe(160, 20, 0, 120)
	})
}
