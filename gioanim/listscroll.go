package gioanim

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/op"
)

// ScrollToKey scrolls smoothly to the first item with that key, as [Scroller.To]
// does, starting at the next Layout. It follows the item through edits, and
// stops if there is none.
func (l *List[K, T]) ScrollToKey(gtx layout.Context, key K, align layout.Alignment, m Motion) {
	l.scrollKey = key
	l.scroller.To(gtx, gone, align, m)
}

// followKey keeps the scroller aimed at its key.
func (l *List[K, T]) followKey(n int, keyAt func(int) K, edited bool) {
	s := &l.scroller
	if i := s.wanted.index; !s.Moving() || !edited && i != gone && i < n && sameKey(keyAt(i), l.scrollKey) {
		return
	}
	for i := range n {
		if sameKey(keyAt(i), l.scrollKey) {
			s.wanted.index, s.length = i, gone
			if !s.pending {
				s.item = s.wanted
			} else if edited {
				s.drive.Finish() // The index that it was heading for means nothing now.
			}
			return
		}
	}
	*s = Scroller{}
}

// scrollBeforeEdit applies this frame's scrolling to the rows as they were, so
// that it is not taken for part of the edit and animated.
func (l *List[K, T]) scrollBeforeEdit(gtx layout.Context) {
	if l.Position != l.last || len(l.slots) == 0 {
		return
	}
	first := l.slots[0].index
	size := func(index int) image.Point { return l.slots[max(0, min(index-first, len(l.slots)-1))].size }
	discarded := op.Record(gtx.Ops)
	l.List.Layout(gtx, len(l.keys.current), func(_ layout.Context, i int) layout.Dimensions { return layout.Dimensions{Size: size(i)} })
	discarded.Stop()

	pixels := l.Position.Offset - l.last.Offset
	for i := l.last.First; i < l.Position.First; i++ {
		pixels += l.main(size(i)) + l.Gap
	}
	for i := l.Position.First; i < l.last.First; i++ {
		pixels -= l.main(size(i)) + l.Gap
	}
	l.scrollRows(pixels)
	l.last = l.Position
}

func (l *List[K, T]) scrollRows(pixels int) {
	for _, r := range l.rows {
		r.place -= pixels
	}
	l.window.top, l.window.bottom = l.window.top-pixels, l.window.bottom-pixels
}

// holdScroll keeps what the user was looking at in place across an edit. If the
// rows on screen were shuffled there is nothing to follow, and the index stays.
func (l *List[K, T]) holdScroll() {
	if l.Position != l.last || l.Position.First == 0 && l.Position.Offset <= 0 {
		return
	}
	var (
		first, steady, previous *row[K, T]
		pairs, neighbours       int
		inOrder                 = true
		closing                 int // The height of the rows removed from the top of the view.
	)
	for _, r := range l.rows {
		switch {
		case r.was < l.last.First || r.was >= l.last.First+l.last.Count:
		case r.index == gone:
			if first == nil {
				closing += l.main(r.size) + l.Gap
			}
		case first == nil:
			first, previous = r, r
		default:
			pairs++
			inOrder = inOrder && r.index > previous.index
			if r.index == previous.index+1 {
				if neighbours++; steady == nil {
					steady = previous
				}
			}
			previous = r
		}
	}
	// A top row that was moved far up is still in order, but is no guide.
	grown := max(0, len(l.keys.current)-len(l.keys.previous))
	switch {
	case first == nil && closing > 0:
		l.Position.First = min(l.Position.First, l.keys.editEnd())
	case first == nil: // This frame has scrolled past every row that is known.
		if i := slices.IndexFunc(l.rows, func(r *row[K, T]) bool { return r.was != gone && r.index != gone }); i >= 0 {
			l.Position.First += l.rows[i].index - l.rows[i].was
		}
	case steady != nil && 2*neighbours >= pairs && (!inOrder || steady.index-first.index > steady.was-first.was+grown):
		l.Position.First, l.Position.Offset = steady.index, closing-steady.place
	case inOrder:
		l.Position.First, l.Position.Offset = first.index, closing-first.place
	}
}
