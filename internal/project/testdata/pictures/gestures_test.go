package docs

import (
	"strconv"
	"testing"

	"github.com/brio-anim/brio/gioanim"
)

func TestPicture(t *testing.T) {
	var pager gioanim.Pager
	page := func(gtx C, i int) D { return tile(i, "Page "+strconv.Itoa(i+1), 0, 0)(gtx) }
	picture(t, 110, func(gtx C) D {
		gtx.Metric.PxPerDp = 0.75 // The carousel is made for a wider screen.
		return carousel(gtx, &pager, 4, page)
	}, func(s *stage) {
		s.swipe(240, 50, -120, 0)
		s.swipe(240, 50, -120, 0)
		s.swipe(80, 50, 120, 0)
	})
}
