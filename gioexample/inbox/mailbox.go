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
	name string
	// folder is an index into folderNames, and number counts that folder's mail as it arrives.
	folder, number int
	read, archived bool

	row    row
	reader reader
	// These are laid out in the row and in the reader, so they fly between the two.
	cardGlide, avatarGlide, senderGlide gioanim.Glide
}

// arrangement is the order of a folder, and the user's own, which is kept while another shows.
type arrangement struct {
	order mailOrder
	// own is nil until the user has moved a row. Mail that has come since goes before it.
	own []*mail
}

// mailbox is a folder's mail. It knows nothing of motion: the list follows the slice.
type mailbox struct {
	arrangement
	index int
	// all has the archived mail too, so that Undo finds its place in any order.
	all []*mail
	// visible is the mail that is not archived, which the list shows.
	visible []*mail
}

func (b *mailbox) receive(content message) *mail {
	m := &mail{message: content, folder: b.index, number: len(b.all) + 1}
	m.name = fmt.Sprint(strings.ToLower(folderNames[b.index]), "-", m.number)
	b.all = append(b.all, m)
	b.sort(b.order)
	return m
}

// orders is how many of the orders there are to choose from.
func (b *mailbox) orders() mailOrder {
	if b.own == nil {
		return byHand
	}
	return byHand + 1
}

func (b *mailbox) sort(order mailOrder) {
	b.order = order
	slices.SortFunc(b.all, func(m, n *mail) int {
		newest := cmp.Or(cmp.Compare(m.age, n.age), cmp.Compare(n.number, m.number))
		switch order {
		case bySender:
			return cmp.Or(cmp.Compare(m.from, n.from), newest)
		case byHand:
			return cmp.Or(cmp.Compare(slices.Index(b.own, m), slices.Index(b.own, n)), newest)
		}
		return newest
	})
	b.filter()
}

// move takes indices into b.visible, and makes the result the user's own order.
func (b *mailbox) move(from, to int) {
	m := b.visible[from]
	from, to = slices.Index(b.all, m), slices.Index(b.all, b.visible[to])
	b.own = slices.Insert(slices.Delete(slices.Clone(b.all), from, from+1), to, m)
	b.sort(byHand)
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
