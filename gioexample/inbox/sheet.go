package inbox

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/overlay"
	"github.com/brio-anim/brio/gioexample/ui"
)

// The sheet's stops.
const (
	halfOpen = iota
	fullyOpen
)

// replySheet offers quick replies. One finger raises it and goes on to scroll its list, with no wiring between the two.
type replySheet struct {
	overlay.Sheet
	// to is the mail that is being answered.
	to       *mail
	list     layout.List
	scroller gioanim.Scroller
	replies  [len(quickReplies)]ui.Button
}

func (s *replySheet) open(gtx C, to *mail) {
	s.Open, s.FocusFirst, s.FocusAfter = true, handOn(gtx, &to.reader.reply, &s.replies[0]), nil
	s.Stops, s.Stop, s.Scrim, s.Motion = []unit.Dp{280}, halfOpen, scrim, motion
	s.to, s.list, s.scroller.SmoothWheel = to, layout.List{Axis: layout.Vertical}, true
}

func (s *replySheet) update(gtx C) {
	for i := range s.replies {
		if s.replies[i].Clicked(gtx) {
			s.Open = false
			s.to.reader.send(gtx, quickReplies[i])
		}
	}
}

func (a *App) withSheet(page layout.Widget) layout.Widget {
	return func(gtx C) D { return a.sheet.Layout(gtx, page, a.sheet.body) }
}

func (s *replySheet) body(gtx C) D {
	size := image.Pt(min(gtx.Constraints.Max.X, gtx.Dp(480)), max(0, min(gtx.Constraints.Max.Y-gtx.Dp(24), gtx.Dp(600))))
	gtx.Constraints = layout.Exact(size)
	paint.FillShape(gtx.Ops, ui.White, clip.RRect{Rect: image.Rectangle{Max: size}, NW: gtx.Dp(20), NE: gtx.Dp(20)}.Op(gtx.Ops))
	grip := ui.Canvas(20, func(gtx C, size f32.Point) {
		ui.HLine(gtx, ui.Hairline, size.X/2-ui.Px(gtx, 20), size.X/2+ui.Px(gtx, 20), size.Y/2, 4)
	})
	title := func(gtx C) D {
		return layout.Inset{Left: 22, Right: 22, Bottom: 12}.Layout(gtx, ui.Headline.Text("Quick reply"))
	}
	return ui.Column(0, layout.Rigid(grip), layout.Rigid(title), layout.Rigid(ui.Divider), ui.Grow(s.layoutList))(gtx)
}

func (s *replySheet) layoutList(gtx C) D {
	var buttons [len(quickReplies)]*ui.Button
	for i := range buttons {
		buttons[i] = &s.replies[i]
	}
	at, moved := walkMenu(gtx, s.list.Position, buttons[:]...)
	if moved {
		s.Stop = fullyOpen
		s.scroller.Reveal(gtx, at, motion)
	}
	dims := s.scroller.Layout(gtx, &s.list, len(s.replies), func(gtx C, i int) D {
		line := ui.Row(12, ui.Grow(ui.Body.WithColor(ui.Ink).OneLine().Text(quickReplies[i])), layout.Rigid(mailIcon(mailIcons.send, 18, ui.Indigo)))
		return ui.Pad(2, 8, s.replies[i].Shaped(color.NRGBA{}, 12, ui.Pad(13, 14, line)))(gtx)
	})
	if view := s.list.Position; at >= 0 {
		s.FocusAfter = &s.to.reader.reply.Clickable
		if at < view.First || at >= view.First+view.Count {
			holdFocus(gtx, &s.replies[at].Clickable)
		}
	}
	return dims
}
