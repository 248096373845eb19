package inbox

import (
	"image/color"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

var screenMotion = gioanim.Spring(420*ms, 0)

// reader is the second screen, which shows one mail.
type reader struct {
	// mail is nil while the folders are in front.
	mail    *mail
	screens gioanim.Switch[*mail]
	// region keeps the shared elements' work away from the rest of the window.
	region gioanim.Region
	// swipe measures a swipe back, and moves nothing itself.
	swipe gioanim.Drag
	// startProgress is how far the change of screens had got when the swipe began.
	startProgress float32

	list                 layout.List
	scroller             gioanim.Scroller
	sent                 gioanim.Presence
	back, reply, archive ui.Button
}

func (r *reader) open(gtx C, m *mail, byKeys bool) {
	r.mail, m.read = m, true
	r.list.Position, r.sent = layout.Position{}, gioanim.Presence{}
	if byKeys {
		focusOn(gtx, &r.back.Clickable)
	}
}

func (r *reader) close() {
	r.mail = nil
	r.swipe.Jump(f32.Point{}) // A key may have closed it in mid-swipe.
}

func (r *reader) focused(gtx C) bool {
	return gtx.Focused(&r.back.Clickable) || gtx.Focused(&r.reply.Clickable) || gtx.Focused(&r.archive.Clickable)
}

func (r *reader) wentBack(gtx C) bool {
	return r.swipedBack(gtx) || r.back.Clicked(gtx) ||
		ui.KeyPressed(gtx, key.Filter{Name: key.NameEscape}) || ui.KeyPressed(gtx, key.Filter{Name: key.NameBack})
}

// swipedBack holds the change of screens under the pointer, and reports a release that carries it through.
func (r *reader) swipedBack(gtx C) bool {
	width := float32(gtx.Constraints.Max.X)
	released := r.swipe.Released(gtx)
	if !released && !r.swipe.Dragging() {
		r.startProgress = r.screens.Progress(nil)
		return false
	}
	r.screens.Hold(nil, r.startProgress+r.swipe.Value().X/width)
	if !released {
		return false
	}
	velocity := r.swipe.Velocity().X / width
	r.swipe.Jump(f32.Point{})
	return r.screens.Release(velocity)
}

// layout shows the mail that is open, or else the folders. The mail slides over them, and off again.
func (r *reader) layout(gtx C, folders layout.Widget) {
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
			paint.FillShape(gtx.Ops, ui.Faded(ui.Ink, 0.35*(1-r.screens.Progress(nil))), clip.Rect{Max: dims.Size}.Op())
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

func (r *reader) layoutMail(gtx C, m *mail) D {
	paint.FillShape(gtx.Ops, ui.Paper, clip.Rect{Max: gtx.Constraints.Max}.Op())
	back := roundButton(&r.back, "Back", color.NRGBA{}, mailIcon(mailIcons.back, 22, ui.Ink))
	bar := ui.Row(8, layout.Rigid(back), ui.Grow(ui.Caption.Text("Swipe right to go back")))
	actions := ui.Row(8,
		layout.Rigid(r.reply.Shaped(ui.Indigo, 20, iconAndLabel(mailIcons.reply, ui.White, "Reply"))),
		layout.Rigid(r.archive.Shaped(ui.Lilac, 20, iconAndLabel(mailIcons.archive, ui.Indigo, "Archive"))),
	)
	parts := [...]layout.Widget{m.letter, actions, r.sentReply(m)}
	page := func(gtx C) D {
		r.list.Axis, r.scroller.Keys, r.scroller.SmoothWheel = layout.Vertical, true, true
		return r.scroller.Layout(gtx, &r.list, len(parts), func(gtx C, i int) D { return ui.Pad(6, gutter, parts[i])(gtx) })
	}
	return centredColumn(ui.Column(0, layout.Rigid(ui.Pad(10, gutter, bar)), ui.Grow(page)))(gtx)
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

func (r *reader) sentReply(m *mail) layout.Widget {
	bubble := ui.Surface(ui.Indigo, 18, ui.Pad(10, 16, ui.Body.WithColor(ui.White).Text("You: "+m.reply)))
	rise := gioanim.Fade().And(gioanim.Slide(0, 1.5)).With(gioanim.Spring(400*ms, 0.3).After(150 * ms))
	return ui.FullWidth(func(gtx C) D {
		return layout.E.Layout(gtx, func(gtx C) D { return r.sent.Layout(gtx, m.reply != "", rise, bubble) })
	})
}
