package inbox

import (
	"image/color"

	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

// reader is the second screen. Each mail has its own, since one may leave while another arrives.
type reader struct {
	back, reply, archive ui.Button
	// The list's rows are the letter, and then the replies.
	list     layout.List
	scroller gioanim.Scroller
	sent     []*sentReply
}

type sentReply struct {
	text     string
	presence gioanim.Presence
}

func (r *reader) send(gtx C, text string) {
	r.sent = append(r.sent, &sentReply{text, gioanim.Presence{Appear: true}})
	r.scroller.Reveal(gtx, len(r.sent), motion)
}

func (a *App) updateReader(gtx C) {
	switch m, r := a.opened, &a.opened.reader; {
	case r.reply.Clicked(gtx):
		a.sheet.open(gtx, m)
	case r.archive.Clicked(gtx) || deletePressed(gtx, nil):
		a.opened = nil
		a.archive(gtx, m)
	case ui.KeyPressed(gtx, key.Filter{Name: key.NameEscape}):
		a.opened = nil
		a.folder().focus(gtx, m)
	case r.back.Clicked(gtx) || a.screens.Popped(gtx):
		a.opened = nil
	}
}

func (m *mail) layoutReader(gtx C) D {
	r, hint := &m.reader, ui.Caption.Text("Or swipe in from the left edge")
	if ui.IsNarrow(gtx) {
		hint = ui.Blank
	}
	// The buttons are outside the list, so that no scrolling takes the focus out of view.
	bar := ui.Row(8,
		layout.Rigid(roundButton(&r.back, "Back", color.NRGBA{}, mailIcon(mailIcons.back, 22, ui.Ink))),
		ui.Grow(hint),
		layout.Rigid(r.reply.Shaped(ui.Indigo, 20, iconAndLabel(mailIcons.reply, ui.White, "Reply"))),
		layout.Rigid(r.archive.Shaped(ui.Lilac, 20, iconAndLabel(mailIcons.archive, ui.Indigo, "Archive"))),
	)
	thread := func(gtx C) D {
		r.list.Axis, r.scroller.Keys, r.scroller.SmoothWheel = layout.Vertical, true, true
		dims := r.scroller.Layout(gtx, &r.list, 1+len(r.sent), func(gtx C, i int) D {
			if i == 0 {
				return ui.Pad(8, gutter, m.letter)(gtx)
			}
			return ui.Pad(4, gutter, r.sent[i-1].layout)(gtx)
		})
		if r.scroller.Focused(gtx) {
			ui.Ring(gtx, dims.Size, cardRadius)
		}
		return dims
	}
	return screen(ui.Column(0, layout.Rigid(ui.Pad(10, gutter, bar)), ui.Grow(thread)))(gtx)
}

func (m *mail) letter(gtx C) D {
	subject, text := ui.Headline, ui.Body.WithColor(ui.Ink)
	subject.MaxLines, text.Size = 0, 16
	names := ui.Column(2, layout.Rigid(m.sender), layout.Rigid(ui.Caption.Text("To you · "+ago(m.age))))
	return m.card(ui.White, 6, ui.Pad(20, 20, ui.Column(16,
		layout.Rigid(ui.Row(14, layout.Rigid(m.avatar(56)), ui.Grow(names))),
		layout.Rigid(ui.Divider),
		layout.Rigid(subject.Text(m.subject)),
		layout.Rigid(text.Text(m.text)),
	)))(gtx)
}

func (s *sentReply) layout(gtx C) D {
	bubble := ui.Surface(ui.Indigo, 18, ui.Pad(10, 16, ui.Body.WithColor(ui.White).Text("You: "+s.text)))
	rise := gioanim.Fade().And(gioanim.Slide(0, 1.5)).With(gioanim.Spring(400*ms, 0.3).After(150 * ms))
	gtx.Constraints.Min.X = gtx.Constraints.Max.X
	return layout.E.Layout(gtx, func(gtx C) D { return s.presence.Layout(gtx, true, rise, bubble) })
}
