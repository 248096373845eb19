package scroll

// gliding reports whether a Glide in some row has a new size, and the furthest that one is from its place.
func (w *window) gliding() (resized bool, lag int) {
	for i := range w.rows {
		g := &w.rows[i].Glides
		resized, lag = resized || g.Resized, max(lag, g.Lag)
	}
	return resized, lag
}

// keepTrailing keeps the rows of the last layout that have been pushed out of view, for as long
// as their Glides may be drawn in it: those that were in view, or within lag of it. It widens
// the range of indexes from first up to next.
func (w *window) keepTrailing(first, next, lag int, row rowFunc) (newFirst, newNext int) {
	shows := func(index int) bool {
		old := find(w.previous, index)
		return old != nil && index < w.count && old.Place < w.length+lag && old.End() > -lag
	}
	for ; next <= w.next && shows(next); next++ {
		if next == w.next {
			w.append(row)
		}
	}
	for ; first >= w.first && shows(first-1); first-- {
		if first == w.first {
			w.prepend(row)
		}
	}
	w.join()
	return first, next
}

// notePushes tells each row how far it has been pushed. scrolled is how far they have all been moved besides.
func (w *window) notePushes(scrolled int) {
	if len(w.previous) == 0 {
		return
	}
	for i := range w.rows {
		// A row that is new to the view has come with the nearest that is not.
		nearest := max(w.previous[0].Index, min(w.rows[i].Index, w.previous[len(w.previous)-1].Index))
		if now := find(w.rows, nearest); now != nil {
			w.rows[i].Push = now.Place - find(w.previous, nearest).Place - scrolled
		}
	}
}
