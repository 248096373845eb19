package inbox

import (
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
)

const (
	// fetchTime stands in for a server's answer.
	fetchTime = 900 * ms
	// pullToFetch is how far the list must be pulled to start a fetch, in dp.
	pullToFetch = 64
)

// folder is a mailbox on screen: a list that can be scrolled, reordered and pulled to refresh.
type folder struct {
	mailbox
	list  gioanim.List[*mail, *mail]
	empty gioanim.Presence
	// current is the mail whose row has the focus, or has just been sent it. sent is set in that frame, in which Gio may not show it yet.
	current *mail
	sent    bool

	// fetchTimer plays while a fetch is under way.
	fetchTimer tween.Stopwatch
	// fetched counts the finished fetches.
	fetched      int
	refreshAngle gioanim.Float
}

// setUp gives a new folder its mail, and sets its list's options.
func (f *folder) setUp(index int) {
	f.index = index
	for i, content := range sampleMail[index] {
		f.receive(content).read = i >= 3
	}
	f.list.Axis, f.list.Transition, f.list.LongPress = layout.Vertical, gioanim.Transition{}.With(motion), true
	f.list.Scroller = gioanim.Scroller{Bounce: true, RefreshAt: pullToFetch, SmoothWheel: true, MouseDrag: true}
}

func (f *folder) fetch(gtx C) {
	if !f.fetchTimer.Playing() {
		f.fetchTimer.Seek(gtx.Now, 0)
		f.fetchTimer.Play(gtx.Now)
	}
}

func (f *folder) updateFetch(gtx C) {
	if !f.fetchTimer.Playing() || gioanim.Remaining(gtx, &f.fetchTimer, fetchTime, fetchTime) > 0 {
		return
	}
	f.fetchTimer.Pause(gtx.Now)
	f.list.Scroller.EndRefresh(gtx)
	m := f.receive(incomingMail[f.fetched%len(incomingMail)])
	f.fetched++
	if f.current == nil { // Otherwise the user's place stays in view.
		f.list.RevealKey(gtx, m, motion)
	}
}

// spin returns the angle of the refresh icon, which makes two whole turns for each fetch.
func (f *folder) spin(gtx C) float32 {
	fetches := f.fetched
	if f.fetchTimer.Playing() {
		fetches++
	}
	return f.refreshAngle.To(gtx, 4*math.Pi*float32(fetches), gioanim.Spring(time.Second, 0))
}

// focus sends the focus to a row.
func (f *folder) focus(gtx C, m *mail) {
	f.current, f.sent = m, true
	focusOn(gtx, &m.row.click)
	f.list.RevealKey(gtx, m, motion)
}

// layoutRows lays out the list, and keeps the focus in it.
func (f *folder) layoutRows(gtx C) D {
	var focused *mail
	laidOut := false
	dims := f.list.Layout(gtx, f.visible, func(m *mail) *mail { return m }, func(gtx C, m *mail) D {
		dims := layoutRow(gtx, &f.list, m)
		laidOut = laidOut || m == f.current
		if gtx.Focused(&m.row.click) || m.row.gripFocused {
			focused = m
		}
		return dims
	})
	switch m := f.current; {
	case f.sent:
	case focused != nil && focused != m: // Tab has reached it.
		f.current = focused
		f.list.RevealKey(gtx, focused, motion)
	case m == nil || focused != nil:
	case !laidOut && m.row.gripFocused && byKeys(gtx): // The grip has been scrolled away.
		m.row.gripFocused = false
		focusOn(gtx, &m.row.click)
	case !gtx.Focused(&m.row.click):
		f.current = nil
	}
	// This comes after the rows, since one that is lifted takes the arrows.
	if to, moved := walk(gtx, listKeys, slices.Index(f.visible, f.current), len(f.visible), f.list.Position, false); moved {
		f.focus(gtx, f.visible[to])
	}
	if _, inView := f.list.KeyBounds(f.current); f.current != nil && !inView {
		holdFocus(gtx, &f.current.row.click)
	}
	f.sent = false
	return dims
}

func (f *folder) layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	layout.Center.Layout(gtx, func(gtx C) D {
		arrive := gioanim.Fade().And(gioanim.Scale(0.9)).With(motion.After(200 * ms)).Exit(gioanim.Fade().With(ui.Tint))
		return f.empty.Layout(gtx, len(f.visible) == 0, arrive, layoutAllDone)
	})
	dims := f.layoutRows(gtx)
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
	pull := float32(room) / ui.Px(gtx, pullToFetch)
	fill, mark := ui.White, ui.Muted
	if pull >= 1 || f.list.Scroller.Refreshing() {
		fill, mark = ui.Indigo, ui.White
	}
	icon := func(gtx C) D {
		return gioanim.Transform{}.Rotate(math.Pi*pull+f.spin(gtx)).Layout(gtx, mailIcon(mailIcons.refresh, 22, mark))
	}
	defer clip.Rect{Max: image.Pt(gtx.Constraints.Max.X, room)}.Push(gtx.Ops).Pop()
	size, scale := ui.Px(gtx, 36), min(1, pull)
	ui.At(gtx, f32.Pt((float32(gtx.Constraints.Max.X)-size)/2, (float32(room)-size)/2), func(gtx C) D {
		disc := elevated(2, 18, ui.Surface(fill, 18, ui.Pad(7, 7, icon)))
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, ui.Described("Pull to fetch", disc))
	})
}

func layoutAllDone(gtx C) D {
	return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle, Gap: gtx.Dp(8)}.Layout(gtx,
		layout.Rigid(ui.Surface(ui.Lilac, 36, ui.Pad(16, 16, mailIcon(mailIcons.inbox, 40, ui.Indigo)))),
		layout.Rigid(ui.Headline.Text("All done")),
		layout.Rigid(ui.Body.Text("Refresh to fetch more mail.")),
	)
}
