package demos

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
)

type boardDemo struct {
	board   gioanim.Board[int, int]
	columns [][]int
}

func (d *boardDemo) Layout(gtx C) D {
	if d.columns == nil {
		d.columns = [][]int{{0, 1, 2}, {3}}
	}
	// The board reports a move, and you make it in your slices.
	if m, ok := d.board.Moved(gtx); ok {
		from, to := &d.columns[m.FromList], &d.columns[m.ToList]
		item := (*from)[m.From]
		*from = slices.Delete(*from, m.From, m.From+1)
		*to = slices.Insert(*to, m.To, item)
	}
	return d.board.Layout(gtx, pad(8, func(gtx C) D {
		return layout.Flex{}.Layout(gtx, d.column(0), d.column(1))
	}), d.card)
}

func (d *boardDemo) column(i int) layout.FlexChild {
	return layout.Flexed(1, func(gtx C) D {
		return d.board.List(i).Layout(gtx, d.columns[i], same, d.card)
	})
}

func (d *boardDemo) card(gtx C, n int) D {
	return d.board.Handle(gtx, func(gtx C, focused bool) D {
		face := pad(20, label(15, white, planets[n]))
		return outline(gtx, focused, pad(4, panel(hue(n), 10, face))(gtx))
	})
}
