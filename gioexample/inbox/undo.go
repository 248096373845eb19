package inbox

import (
	"fmt"
	"slices"
	"strings"

	"gioui.org/f32"
)

// changes is what Undo takes back: all that was done since the toast appeared.
type changes struct {
	archived []*mail
	// replaced has, by folder, the arrangement before a new order took the place of the user's own.
	replaced map[int]arrangement
	// last is the mail that was changed last.
	last *mail
}

func (c *changes) String() string {
	var parts []string
	if len(c.archived) > 0 {
		parts = append(parts, fmt.Sprint(len(c.archived), " archived"))
	}
	if len(c.replaced) > 0 {
		parts = append(parts, "Order replaced")
	}
	return strings.Join(parts, " · ")
}

// archive offers an Undo, which takes the focus from someone who is using the keyboard.
func (a *App) archive(gtx C, some ...*mail) {
	for _, m := range some {
		m.archived = true
	}
	a.folder().filter()
	c := a.toast.show(gtx, some[0])
	c.archived = append(c.archived, some...)
	if byKeys(gtx) {
		focusOn(gtx, &a.toast.undo.Clickable)
	}
}

// reorder moves a row. In a sorted list that replaces the user's own order, so it offers an Undo.
func (a *App) reorder(gtx C, from, to int) {
	f := a.folder()
	if f.own != nil && f.order != byHand {
		c := a.toast.show(gtx, f.visible[from])
		if _, earlier := c.replaced[f.index]; !earlier {
			c.replaced[f.index] = f.arrangement
		}
	}
	f.move(from, to)
}

// restore brings mail back from the archive, which leaves the toast that much less to undo.
func (a *App) restore(gtx C, some []*mail) {
	for _, m := range some {
		m.archived = false
		m.row.swipe.To(gtx, f32.Point{}, motion)
		a.folders[m.folder].filter()
	}
	if t := &a.toast; t.visible {
		t.archived = slices.DeleteFunc(t.archived, func(m *mail) bool { return !m.archived })
		t.visible = len(t.archived)+len(t.replaced) > 0
	}
}

// updateToast carries out an Undo, and takes the focus back from the toast.
func (a *App) updateToast(gtx C) {
	t := &a.toast
	switch {
	case t.undone(gtx):
		a.restore(gtx, t.archived)
		for i, old := range t.replaced {
			a.folders[i].arrangement = old
			a.folders[i].sort(old.order)
		}
		if a.opened == nil {
			a.tabs.Select(t.last.folder)
			a.folder().list.RevealKey(gtx, t.last, motion)
		}
	case !t.focusLeft(gtx):
		return
	}
	switch f := &a.folders[t.last.folder]; {
	case !byKeys(gtx):
	case a.opened != nil:
		focusOn(gtx, &a.opened.reader.back.Clickable)
	case f != a.folder() || len(f.visible) == 0:
		focusOn(gtx, &a.fetch.Clickable)
	default:
		f.focus(gtx, f.nearest(t.last))
	}
}
