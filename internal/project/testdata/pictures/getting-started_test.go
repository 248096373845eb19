package docs

import (
	"testing"

	"gioui.org/layout"
)

func TestPicture(t *testing.T) {
	n := notes{theme: theme}
	picture(t, 180, func(gtx C) D { return layout.UniformInset(8).Layout(gtx, n.Layout) }, func(s *stage) {
		add, _ := s.Find("Add")
		for range 3 {
			s.Click(add)
			s.Run(600 * ms)
		}
		tip, _ := s.Find("Swipe me away")
		s.swipe(40, tip.Y, 180, 0)
	})
}
