package main

import (
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
)

const (
	// fetchTime stands in for a server's answer.
	fetchTime = 900 * ms
	// pullToFetch is in dp.
	pullToFetch = 64
)

// folder is a mailbox on screen: a list that can be scrolled, reordered and pulled to refresh.
type folder struct {
	mailbox
	list  gioanim.List[*mail, *mail]
	empty gioanim.Presence
	// wanted gets the focus once its row is on screen.
	wanted *mail

	fetching tween.Stopwatch
	fetched  int
	turns    gioanim.Float
}

func (f *folder) fill(messages []message) {
	for i, m := range messages {
		f.receive(&mail{message: m, read: i >= 3})
	}
	f.list.Axis, f.list.Transition, f.list.LongPress = layout.Vertical, gioanim.Transition{}.With(glide), true
	f.list.Scroller = gioanim.Scroller{Bounce: true, RefreshAt: pullToFetch, SmoothWheel: true, Keys: true, MouseDrag: true}
}

func (f *folder) toggleOrder(gtx C) {
	if f.order == byDate {
		f.sort(bySender)
	} else {
		f.sort(byDate)
	}
	if len(f.mail) > 0 {
		f.list.ScrollToKey(gtx, f.mail[0], layout.Start, glide)
	}
}

func (f *folder) updateOrder(gtx C) {
	from, to, moved := f.list.Reordered(gtx)
	if moved {
		f.move(from, to)
	}
}

func (f *folder) fetch(gtx C) {
	if !f.fetching.Playing() {
		f.fetching.Seek(gtx.Now, 0)
		f.fetching.Play(gtx.Now)
	}
}

func (f *folder) updateFetch(gtx C) {
	if !f.fetching.Playing() || gioanim.Remaining(gtx, &f.fetching, fetchTime, fetchTime) > 0 {
		return
	}
	f.fetching.Pause(gtx.Now)
	f.list.Scroller.EndRefresh(gtx)
	m := &mail{message: incomingMail[f.fetched%len(incomingMail)]}
	f.fetched++
	f.receive(m)
	f.reveal(gtx, m)
}

// spin returns the angle of the refresh icon, which makes two whole turns for each fetch.
func (f *folder) spin(gtx C) float32 {
	fetches := f.fetched
	if f.fetching.Playing() {
		fetches++
	}
	return f.turns.To(gtx, 4*math.Pi*float32(fetches), gioanim.Spring(time.Second, 0))
}

// reveal scrolls to a mail, unless it is well in view.
func (f *folder) reveal(gtx C, m *mail) {
	switch i, view := slices.Index(f.mail, m), f.list.Position; {
	case i <= view.First:
		f.list.ScrollToKey(gtx, m, layout.Start, glide)
	case i >= view.First+view.Count-1:
		f.list.ScrollToKey(gtx, m, layout.End, glide)
	}
}

func (f *folder) focus(gtx C, m *mail) {
	f.wanted = m
	f.reveal(gtx, m)
}

func (f *folder) layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	layout.Center.Layout(gtx, func(gtx C) D {
		arrive := gioanim.Fade().And(gioanim.Scale(0.9)).With(glide.After(200 * ms)).Exit(gioanim.Fade().With(tint))
		return f.empty.Layout(gtx, len(f.mail) == 0, arrive, layoutAllDone)
	})
	dims := f.list.Layout(gtx, f.mail, func(m *mail) *mail { return m }, func(gtx C, m *mail) D {
		if m == f.wanted && gtx.Enabled() {
			f.wanted = nil
			focusOn(gtx, &m.row.click)
		}
		return layoutMailRow(gtx, &f.list, m)
	})
	if f.list.Scroller.RefreshStarted(gtx) {
		f.fetch(gtx)
		f.updateFetch(gtx)
	}
	f.layoutPull(gtx)
	return dims
}

// layoutPull draws the refresh icon in the room that a pull has opened above the rows.
func (f *folder) layoutPull(gtx C) {
	room := f.list.Scroller.Stretch()
	if room <= 0 {
		return
	}
	pull := float32(room) / px(gtx, pullToFetch)
	fill, mark := white, muted
	if pull >= 1 || f.list.Scroller.Refreshing() {
		fill, mark = indigo, white
	}
	icon := func(gtx C) D {
		return gioanim.Transform{}.Rotate(math.Pi*pull+f.spin(gtx)).Layout(gtx, mailIcon(mailIcons.refresh, 22, mark))
	}
	defer clip.Rect{Max: image.Pt(gtx.Constraints.Max.X, room)}.Push(gtx.Ops).Pop()
	size, scale := px(gtx, 36), min(1, pull)
	at(gtx, f32.Pt((float32(gtx.Constraints.Max.X)-size)/2, (float32(room)-size)/2), func(gtx C) D {
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, described("Pull to fetch", elevated(2, 18, surface(fill, 18, pad(7, 7, icon)))))
	})
}

func layoutAllDone(gtx C) D {
	return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle, Gap: gtx.Dp(8)}.Layout(gtx,
		rigid(surface(lilac, 36, pad(16, 16, mailIcon(mailIcons.inbox, 40, indigo)))),
		rigid(headline.text("All done")),
		rigid(body.text("Refresh to fetch more mail.")),
	)
}
