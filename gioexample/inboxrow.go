package main

import (
	"image"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
)

const (
	mailGutter unit.Dp = 12
	mailRadius unit.Dp = 14
)

// mailRow is a card that opens with a click, and is archived by a swipe to either side.
type mailRow struct {
	click       widget.Clickable
	swipe       gioanim.Drag
	fill, under gioanim.Color
	lift, pop   gioanim.Float
}

type rowAction int

const (
	noRowAction rowAction = iota
	openRow
	archiveRow
	rowAbove
	rowBelow
)

func (r *mailRow) update(gtx C) rowAction {
	typed := func(name key.Name) bool { return pressed(gtx, key.Filter{Focus: &r.click, Name: name}) }
	r.swipe.Update(gtx)
	switch {
	case r.swipe.Target().X != 0:
		return archiveRow
	case r.click.Clicked(gtx):
		return openRow
	case !gtx.Focused(&r.click):
	case typed(key.NameDeleteForward) || typed(key.NameDeleteBackward):
		return archiveRow
	case typed(key.NameUpArrow):
		return rowAbove
	case typed(key.NameDownArrow):
		return rowBelow
	}
	return noRowAction
}

func layoutMailRow(gtx C, list *gioanim.List[*mail, *mail], m *mail) D {
	r := &m.row
	if !gtx.Enabled() {
		r.click = widget.Clickable{} // It will not hear the pointer leave.
	}
	var lift float32
	if list.Lifted() {
		lift = 1
	}
	lift = r.lift.To(gtx, lift, snappy)
	fill := white
	if r.click.Hovered() || r.click.Pressed() {
		fill = gioanim.LerpColor(white, lilac, 0.45)
	}
	fill = r.fill.To(gtx, fill, tint)

	summary := func(gtx C) D {
		return r.click.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			return layout.Inset{Top: 12, Bottom: 12, Left: 14}.Layout(gtx, m.summary)
		})
	}
	grip := func(gtx C) D { return list.Handle(gtx, m.grip) }
	card := func(gtx C) D {
		dims := m.card(fill, 0, row(0, grow(summary), rigid(grip)))(gtx)
		focusRing(gtx, &r.click, dims.Size, mailRadius)
		return dims
	}
	scale := 1 + lift*px(gtx, 12)/float32(gtx.Constraints.Max.X)
	return pad(4, mailGutter, func(gtx C) D {
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, elevated(unit.Dp(2+10*lift), mailRadius, r.swipeable(card)))
	})(gtx)
}

func (m *mail) summary(gtx C) D {
	when, subject := caption, body.oneLine()
	if !m.read {
		when, subject = caption.in(indigo), subject.in(ink)
	}
	top := row(6, grow(m.sender), rigid(m.unreadMark), rigid(when.text(ago(m.age))))
	return row(12, rigid(m.avatar(40)), grow(column(2, rigid(top), rigid(subject.text(m.subject)))))(gtx)
}

func (m *mail) unreadMark(gtx C) D {
	if m.read {
		return D{}
	}
	return described("Unread", surface(indigo, 4, layout.Spacer{Width: 8, Height: 8}.Layout))(gtx)
}

func (m *mail) grip(gtx C, focused bool) D {
	fill, mark := faded(lilac, 0), faded(muted, 0.6)
	if focused {
		fill, mark = amber, white
	}
	return described("Move "+m.from, pad(14, 6, surface(fill, 10, pad(7, 7, mailIcon(mailIcons.grip, 20, mark)))))(gtx)
}

// swipeable lets card slide out of its slot, and uncovers what that will do.
func (r *mailRow) swipeable(card layout.Widget) layout.Widget {
	return func(gtx C) D {
		width := float32(gtx.Constraints.Max.X)
		r.swipe.Snaps = append(r.swipe.Snaps[:0], f32.Pt(-width, 0), f32.Pt(0, 0), f32.Pt(width, 0))
		macro := op.Record(gtx.Ops)
		dims := r.swipe.Layout(gtx, card)
		front := macro.Stop()

		defer clip.UniformRRect(image.Rectangle{Max: dims.Size}, gtx.Dp(mailRadius)).Push(gtx.Ops).Pop()
		gtx.Constraints = layout.Exact(dims.Size)
		r.layoutUnder(gtx)
		front.Add(gtx.Ops)
		return dims
	}
}

// layoutUnder lights up once letting go would archive the mail.
func (r *mailRow) layoutUnder(gtx C) {
	offset := r.swipe.Value().X
	fill, scale := rgb(0x8b9a98), float32(0.85)
	if max(offset, -offset) > float32(gtx.Constraints.Max.X)/2 || r.swipe.Target().X != 0 {
		fill, scale = teal, 1.1
	}
	fill, scale = r.under.To(gtx, fill, tint), r.pop.To(gtx, scale, gioanim.Spring(300*ms, 0.5))
	if offset == 0 {
		return
	}
	icon := rigid(func(gtx C) D {
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, mailIcon(mailIcons.archive, 24, white))
	})
	label := rigid(strong.in(white).text("Archive"))
	side, content := layout.W, row(10, icon, label)
	if offset < 0 {
		side, content = layout.E, row(10, label, icon)
	}
	surface(fill, mailRadius, func(gtx C) D { return side.Layout(gtx, pad(0, 20, content)) })(gtx)
}
