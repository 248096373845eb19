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

// leadTo returns a slot for a page. The slots from lo to hi are in the middle of the view,
// and keep their pages. So do as many neighbours on each side, which the page also brings along.
func (r *route) leadTo(page, lo, hi, neighbours int, forward bool) (slot int) {
	lo, hi = lo-neighbours, hi+neighbours
	for slot := lo; slot <= hi; slot++ {
		if r.pageAt(slot) == page {
			return slot
		}
	}
	if len(r.pages) == 0 && max(page-lo, hi-page) <= nearPages+3*neighbours {
		return page
	}
	var room [8]int
	pages := room[:0]
	for i := 0; i <= neighbours && !forward; i++ {
		pages = append(pages, page+i)
	}
	for slot := lo; slot <= hi; slot++ {
		pages = append(pages, r.pageAt(slot))
	}
	for i := neighbours; i >= 0 && forward; i-- {
		pages = append(pages, page-i)
	}
	if r.first, r.pages = lo, append(r.pages[:0], pages...); forward {
		return hi + 1 + neighbours
	}
	r.first -= 1 + neighbours
	return r.first
}

func (r *route) set(from *route) { r.first, r.pages = from.first, append(r.pages[:0], from.pages...) }
