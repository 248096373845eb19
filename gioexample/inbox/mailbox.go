package inbox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/brio-anim/brio/gioanim"
)

// mailOrder is how a folder is sorted.
type mailOrder int

const (
	byDate mailOrder = iota
	bySender
	byHand
)

// mail is a message and its widgets. They are kept together because a row is
// still drawn while it leaves the list.
type mail struct {
	message
	// name is unique in the app, and fit for a URL.
	name           string
	read, archived bool
	reply          string

	row row
	// These are laid out in the row and in the reader, so they fly between the two.
	cardGlide, avatarGlide, senderGlide gioanim.Glide
}

// mailbox is a folder's mail. It knows nothing of motion: the list follows the slice.
type mailbox struct {
	name string
	// all has the archived mail too, so that Undo finds its place in any order.
	all []*mail
	// visible is the mail that is not archived, which the list shows.
	visible []*mail
	order   mailOrder
}

func (b *mailbox) receive(m *mail) {
	m.name = fmt.Sprint(strings.ToLower(b.name), "-", len(b.all)+1)
	b.all = slices.Insert(b.all, 0, m)
	b.sort(b.order)
}

func (b *mailbox) sort(order mailOrder) {
	b.order = order
	switch order {
	case byDate:
		slices.SortStableFunc(b.all, func(m, n *mail) int { return cmp.Compare(m.age, n.age) })
	case bySender:
		slices.SortStableFunc(b.all, func(m, n *mail) int { return cmp.Compare(m.from, n.from) })
	}
	b.filter()
}

// move takes indices into b.visible.
func (b *mailbox) move(from, to int) {
	m := b.visible[from]
	from, to = slices.Index(b.all, m), slices.Index(b.all, b.visible[to])
	b.all = slices.Insert(slices.Delete(b.all, from, from+1), to, m)
	b.sort(byHand)
}

func (b *mailbox) setArchived(some []*mail, archived bool) {
	for _, m := range some {
		m.archived = archived
	}
	b.filter()
}

// nearest returns m or, if that is archived, the mail that took its place. It is nil in an empty folder.
func (b *mailbox) nearest(m *mail) *mail {
	for _, next := range b.all[slices.Index(b.all, m):] {
		if !next.archived {
			return next
		}
	}
	if len(b.visible) == 0 {
		return nil
	}
	return b.visible[len(b.visible)-1]
}

func (b *mailbox) filter() {
	b.visible = slices.DeleteFunc(slices.Clone(b.all), func(m *mail) bool { return m.archived })
}
