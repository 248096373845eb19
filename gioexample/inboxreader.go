package main

import (
	"image/color"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
)

var screenMotion = gioanim.Spring(420*ms, 0)

// mailReader is the second screen, which shows one mail.
type mailReader struct {
	// mail is nil while the folders are in front.
	mail    *mail
	screens gioanim.Switch[*mail]
	// region keeps the shared elements' work away from the rest of the window.
	region gioanim.Region
	// swipe moves nothing itself: it measures the way back, from caughtAt on.
	swipe    gioanim.Drag
	caughtAt float32

	list                 layout.List
	scroller             gioanim.Scroller
	sent                 gioanim.Presence
	back, reply, archive button
}

func (r *mailReader) open(gtx C, m *mail, byKeys bool) {
	r.mail, m.read = m, true
	r.list.Position, r.sent = layout.Position{}, gioanim.Presence{}
	if byKeys {
		focusOn(gtx, &r.back.Clickable)
	}
}

func (r *mailReader) close() {
	r.mail = nil
	r.swipe.Jump(f32.Point{}) // A key may have closed it in mid-swipe.
}

func (r *mailReader) focused(gtx C) bool {
	return gtx.Focused(&r.back.Clickable) || gtx.Focused(&r.reply.Clickable) || gtx.Focused(&r.archive.Clickable)
}

func (r *mailReader) wentBack(gtx C) bool {
	return r.swipedBack(gtx) || r.back.Clicked(gtx) || pressed(gtx, key.Filter{Name: key.NameEscape}) || pressed(gtx, key.Filter{Name: key.NameBack})
}

// swipedBack holds the change of screens under the pointer, and reports a release that carries it through.
func (r *mailReader) swipedBack(gtx C) bool {
	width := float32(gtx.Constraints.Max.X)
	released := r.swipe.Released(gtx)
	if !released && !r.swipe.Dragging() {
		r.caughtAt = r.screens.Progress(nil)
		return false
	}
	r.screens.Hold(nil, r.caughtAt+r.swipe.Value().X/width)
	if !released {
		return false
	}
	velocity := r.swipe.Velocity().X / width
	r.swipe.Jump(f32.Point{})
	return r.screens.Release(velocity)
}

// layout shows the mail that is open, or else the folders. The mail slides over them, and off again.
func (r *mailReader) layout(gtx C, folders layout.Widget) {
	change := gioanim.Slide(1, 0).Exit(gioanim.Stay())
	if r.mail == nil || r.swipe.Dragging() {
		change = gioanim.Stay().Exit(gioanim.Slide(1, 0))
	}
	screens := func(gtx C) D {
		return r.screens.Layout(gtx, r.mail, change.With(screenMotion), func(gtx C, m *mail) D {
			if m != nil {
				return r.layoutMail(gtx, m)
			}
			dims := folders(gtx)
			paint.FillShape(gtx.Ops, faded(ink, 0.35*(1-r.screens.Progress(nil))), clip.Rect{Max: dims.Size}.Op())
			return dims
		})
	}
	r.region.Layout(gtx, func(gtx C) D {
		if r.mail == nil {
			return screens(gtx)
		}
		return r.swipe.Handle(gtx, screens)
	})
}

func (r *mailReader) layoutMail(gtx C, m *mail) D {
	paint.FillShape(gtx.Ops, paper, clip.Rect{Max: gtx.Constraints.Max}.Op())
	bar := row(8, rigid(roundButton(&r.back, "Back", color.NRGBA{}, mailIcon(mailIcons.back, 22, ink))), grow(caption.text("Swipe right to go back")))
	actions := row(8,
		rigid(r.reply.shaped(indigo, 20, iconAndLabel(mailIcons.reply, white, "Reply"))),
		rigid(r.archive.shaped(lilac, 20, iconAndLabel(mailIcons.archive, indigo, "Archive"))),
	)
	parts := [...]layout.Widget{m.letter, actions, r.sentReply(m)}
	page := func(gtx C) D {
		r.list.Axis, r.scroller.Keys, r.scroller.SmoothWheel = layout.Vertical, true, true
		return r.scroller.Layout(gtx, &r.list, len(parts), func(gtx C, i int) D { return pad(6, mailGutter, parts[i])(gtx) })
	}
	return mailColumn(column(0, rigid(pad(10, mailGutter, bar)), grow(page)))(gtx)
}

func (m *mail) letter(gtx C) D {
	subject, text := headline, body.in(ink)
	subject.lines, text.size = 0, 16
	sender := row(14, rigid(m.avatar(56)), grow(column(2, rigid(m.sender), rigid(caption.text("To you · "+ago(m.age))))))
	return m.card(white, 6, pad(20, 20, column(16, rigid(sender), rigid(divider), rigid(subject.text(m.subject)), rigid(text.text(m.text)))))(gtx)
}

func (r *mailReader) sentReply(m *mail) layout.Widget {
	bubble := surface(indigo, 18, pad(10, 16, body.in(white).text("You: "+m.reply)))
	rise := gioanim.Fade().And(gioanim.Slide(0, 1.5)).With(gioanim.Spring(400*ms, 0.3).After(150 * ms))
	return wide(func(gtx C) D {
		return layout.E.Layout(gtx, func(gtx C) D { return r.sent.Layout(gtx, m.reply != "", rise, bubble) })
	})
}
