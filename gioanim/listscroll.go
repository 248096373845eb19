package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// keptPlace is what a List or a Grid knows of the program's scrolling, to carry it across an edit.
type keptPlace[K comparable] struct {
	// byLines is how many whole lines ScrollBy has moved since the last layout, and jumped says that ScrollTo was called.
	byLines int
	jumped  bool
	// key is the item that the scroller is seeking, if byKey is set, and index where it was last found.
	key   K
	index int
	byKey bool
}

func (p *keptPlace[K]) scrollBy(list *layout.List, lines float32) {
	before := list.Position.First
	list.ScrollBy(lines)
	p.byLines += list.Position.First - before
}

func (p *keptPlace[K]) scrollToKey(gtx *layout.Context, s *Scroller, key K, align layout.Alignment, m Motion) {
	if !engine.IsMeasuring(gtx) {
		p.key, p.index, p.byKey = key, rows.Gone, true
		s.To(*gtx, rows.Gone, align, m)
	}
}

// followKey keeps a seek aimed at the line of its key. It ends the frame's use of p.
func (p *keptPlace[K]) followKey(s *seek, n, perLine int, keyAt func(int) K, edited bool) {
	p.byLines, p.jumped = 0, false
	if !p.byKey {
		return
	}
	if !s.moving() || s.pending && s.wanted.index != rows.Gone { // It has ended, or Scroller.To has replaced it.
		*p = keptPlace[K]{}
		return
	}
	if edited || p.index == rows.Gone || p.index >= n || !rows.SameKey(keyAt(p.index), p.key) {
		for p.index = 0; p.index < n && !rows.SameKey(keyAt(p.index), p.key); {
			p.index++
		}
	}
	if p.index == n {
		s.stop()
		*p = keptPlace[K]{}
		return
	}
	s.wanted.index = p.index / perLine
	if !s.pending {
		s.item = s.wanted
	} else if edited {
		s.drive.Finish() // The index that it was heading for means nothing now.
	}
}

// edit is a change to the items of a List or a Grid.
type edit[K comparable] struct {
	n     int
	keyAt func(int) K
	// last is the position after the last layout, which had wasPerLine items in a line.
	last                layout.Position
	wasPerLine, perLine int
	// atStartToo holds the view even at the very start, and byIndex leaves the position as it is.
	atStartToo, byIndex bool
}

// holdPlace matches the rows with the edited items, and keeps what the user was
// looking at in place. It returns how far the program has scrolled meanwhile.
func holdPlace[K comparable, T any](p *keptPlace[K], set *rowSet[K, T], s *Scroller, list *layout.List, e edit[K]) (scrolled int) {
	now, last := &list.Position, e.last
	relative := !p.jumped && now.First == last.First+p.byLines
	pixels := now.Offset - last.Offset
	if relative && (now.BeforeEnd || !list.ScrollToEnd) {
		scrolled = -pixels - s.window.Span(last.First, p.byLines, list.Gap)
	}
	if set.Match(e.n, e.keyAt) <= last.First*e.wasPerLine || e.perLine != e.wasPerLine {
		s.window.Forget()
	}
	if !relative || e.byIndex || last.First == 0 && last.Offset <= 0 && !e.atStartToo {
		return scrolled
	}
	first, offset := set.Hold(last.First*e.wasPerLine, last.Count*e.wasPerLine, last.Offset)
	now.First, now.Offset = first/e.perLine+p.byLines, offset+pixels
	return scrolled
}
