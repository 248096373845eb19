package pager

// route says which page is in which slot. It holds the pages of some slots in a row,
// and the rest follow on from those. In the zero route each page is in its own slot.
type route struct {
	// first is the slot of the first page.
	first int
	pages []int
}

// nearPages is how far a turn goes through every page on its way. A longer one leaves them out.
const nearPages = 4

func (r *route) pageAt(slot int) int {
	if len(r.pages) == 0 {
		return slot
	}
	i := max(0, min(slot-r.first, len(r.pages)-1))
	return r.pages[i] + slot - r.first - i
}

// slots returns those of the first and the last of some pages.
func (r *route) slots(pages int) (first, last int) {
	if len(r.pages) == 0 {
		return 0, pages - 1
	}
	end := len(r.pages) - 1
	return r.first - r.pages[0], r.first + end + pages - 1 - r.pages[end]
}

// leadTo returns a slot for a page. The slots from lo to hi are in view, and keep their pages.
func (r *route) leadTo(page, lo, hi int, forward bool) (slot int) {
	for slot := lo; slot <= hi; slot++ {
		if r.pageAt(slot) == page {
			return slot
		}
	}
	if len(r.pages) == 0 && page-lo <= nearPages && hi-page <= nearPages {
		return page
	}
	var room [8]int
	pages := room[:0]
	if !forward {
		pages = append(pages, page)
	}
	for slot := lo; slot <= hi; slot++ {
		pages = append(pages, r.pageAt(slot))
	}
	if forward {
		r.first, r.pages = lo, append(append(r.pages[:0], pages...), page)
		return hi + 1
	}
	r.first, r.pages = lo-1, append(r.pages[:0], pages...)
	return lo - 1
}

func (r *route) set(from *route) { r.first, r.pages = from.first, append(r.pages[:0], from.pages...) }
