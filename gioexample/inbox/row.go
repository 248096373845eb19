package inbox

import (
	"image"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

const (
	gutter     unit.Dp = 12
	cardRadius unit.Dp = 14
)

// row is a card that opens with a click, and is archived by a swipe to either side.
type row struct {
	click widget.Clickable
	swipe gioanim.Drag
	// gripFocused is as of the last layout.
	gripFocused bool
	fill        gioanim.Color
	// lift goes from 0 to 1 as the row is picked up for reordering.
	lift gioanim.Float
	// The backdrop, with its icon, is what a swipe uncovers.
	backdropFill gioanim.Color
	iconScale    gioanim.Float
}

type rowAction int

const (
	noRowAction rowAction = iota
	openRow
	archiveRow
)

func (r *row) update(gtx C) rowAction {
	r.swipe.Update(gtx)
	switch {
	case r.swipe.Target().X != 0:
		return archiveRow
	case r.click.Clicked(gtx):
		return openRow
	case gtx.Focused(&r.click) && deletePressed(gtx, &r.click):
		return archiveRow
	}
	return noRowAction
}

// deletePressed takes Backspace too, which is a Mac's Delete.
func deletePressed(gtx C, focus event.Tag) bool {
	return ui.KeyPressed(gtx, key.Filter{Focus: focus, Name: key.NameDeleteForward}) ||
		ui.KeyPressed(gtx, key.Filter{Focus: focus, Name: key.NameDeleteBackward})
}

func layoutRow(gtx C, list *gioanim.List[*mail, *mail], m *mail) D {
	r := &m.row
	var lift float32
	if list.Lifted() {
		lift = 1
	}
	lift = r.lift.To(gtx, lift, ui.Snappy)
	fill := ui.White
	if r.click.Hovered() || r.click.Pressed() {
		fill = gioanim.LerpColor(ui.White, ui.Lilac, 0.45)
	}
	fill = r.fill.To(gtx, fill, ui.Tint)

	summary := func(gtx C) D {
		return r.click.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			return layout.Inset{Top: 12, Bottom: 12, Left: 14}.Layout(gtx, m.summary)
		})
	}
	grip := func(gtx C) D { return list.Handle(gtx, m.grip) }
	card := func(gtx C) D {
		dims := m.card(fill, 0, ui.Row(0, ui.Grow(summary), layout.Rigid(grip)))(gtx)
		ui.FocusRing(gtx, &r.click, dims.Size, cardRadius)
		return dims
	}
	scale := 1 + lift*ui.Px(gtx, 12)/float32(gtx.Constraints.Max.X)
	return ui.Pad(4, gutter, func(gtx C) D {
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, elevated(unit.Dp(2+10*lift), cardRadius, r.swipeable(card)))
	})(gtx)
}

func (m *mail) summary(gtx C) D {
	when, subject := ui.Caption, ui.Body.OneLine()
	if !m.read {
		when, subject = ui.Caption.WithColor(ui.Indigo), subject.WithColor(ui.Ink)
	}
	top := ui.Row(6, ui.Grow(m.sender), layout.Rigid(m.unreadMark), layout.Rigid(when.Text(ago(m.age))))
	return ui.Row(12, layout.Rigid(m.avatar(40)), ui.Grow(ui.Column(2, layout.Rigid(top), layout.Rigid(subject.Text(m.subject)))))(gtx)
}

func (m *mail) unreadMark(gtx C) D {
	if m.read {
		return D{}
	}
	return ui.Described("Unread", ui.Surface(ui.Indigo, 4, layout.Spacer{Width: 8, Height: 8}.Layout))(gtx)
}

func (m *mail) grip(gtx C, focused bool) D {
	m.row.gripFocused = focused
	icon := func(gtx C) D {
		dims := ui.Pad(7, 7, mailIcon(mailIcons.grip, 20, ui.Faded(ui.Muted, 0.6)))(gtx)
		if focused {
			ui.Ring(gtx, dims.Size, 10)
		}
		return dims
	}
	return ui.Described("Move "+m.from, ui.Pad(14, 6, icon))(gtx)
}

// swipeable lets card slide out of its slot, and draws the backdrop under it.
func (r *row) swipeable(card layout.Widget) layout.Widget {
	return func(gtx C) D {
		width := float32(gtx.Constraints.Max.X)
		r.swipe.Snaps = append(r.swipe.Snaps[:0], f32.Pt(-width, 0), f32.Pt(0, 0), f32.Pt(width, 0))
		macro := op.Record(gtx.Ops)
		dims := r.swipe.Layout(gtx, card)
		front := macro.Stop()

		defer clip.UniformRRect(image.Rectangle{Max: dims.Size}, gtx.Dp(cardRadius)).Push(gtx.Ops).Pop()
		gtx.Constraints = layout.Exact(dims.Size)
		r.layoutBackdrop(gtx)
		front.Add(gtx.Ops)
		return dims
	}
}

// layoutBackdrop draws the Archive label, which lights up once letting go would archive the mail.
func (r *row) layoutBackdrop(gtx C) {
	offset := r.swipe.Value().X
	fill, scale := ui.RGB(0x8b9a98), float32(0.85)
	if max(offset, -offset) > float32(gtx.Constraints.Max.X)/2 || r.swipe.Target().X != 0 {
		fill, scale = ui.Teal, 1.1
	}
	fill, scale = r.backdropFill.To(gtx, fill, ui.Tint), r.iconScale.To(gtx, scale, gioanim.Spring(300*ms, 0.5))
	if offset == 0 {
		return
	}
	icon := layout.Rigid(func(gtx C) D {
		return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, mailIcon(mailIcons.archive, 24, ui.White))
	})
	label := layout.Rigid(ui.Strong.WithColor(ui.White).Text("Archive"))
	side, content := layout.W, ui.Row(10, icon, label)
	if offset < 0 {
		side, content = layout.E, ui.Row(10, label, icon)
	}
	ui.Surface(fill, cardRadius, func(gtx C) D { return side.Layout(gtx, ui.Pad(0, 20, content)) })(gtx)
}
