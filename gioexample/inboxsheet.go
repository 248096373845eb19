package main

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

const (
	sheetWidth  unit.Dp = 480
	sheetRadius unit.Dp = 20
)

// replySheet rests below the page at offset zero, and stops half way up and at the
// top. One finger raises it and goes on to scroll its list, with no wiring between the two.
type replySheet struct {
	drag     gioanim.Drag
	half     f32.Point
	list     layout.List
	scroller gioanim.Scroller
	replies  [len(quickReplies)]button
	// wanted gets the focus once it is on screen.
	wanted *button
}

func (s *replySheet) open(gtx C) {
	s.list.Position, s.wanted = layout.Position{}, nil
	s.drag.To(gtx, s.half, glide)
}

func (s *replySheet) close(gtx C) { s.drag.To(gtx, f32.Point{}, glide) }

func (s *replySheet) isOpen(gtx C) bool {
	s.drag.Update(gtx)
	return s.drag.Dragging() || s.drag.Target().Y < 0
}

// depth is 0 when the sheet is shut, and 1 when it is half open.
func (s *replySheet) depth(gtx C) float32 { return s.drag.Update(gtx).Y / min(s.half.Y, -1) }

func (p *inboxPage) updateSheet(gtx C) {
	s := &p.sheet
	var stops [len(quickReplies)]event.Tag
	for i := range s.replies {
		stops[i] = &s.replies[i].Clickable
		// The mail is gone if the sheet was caught after the reader had closed.
		if s.replies[i].Clicked(gtx) && p.reader.mail != nil {
			p.reader.mail.reply = quickReplies[i]
			p.toast.show(gtx, "Reply sent", archival{})
			s.close(gtx)
		}
	}
	next, moved := p.modal.step(gtx, stops[:]...)
	if moved {
		s.wanted = &s.replies[next]
		s.drag.To(gtx, s.drag.Min, glide)
		s.scroller.To(gtx, next, layout.Middle, glide)
	}
	if p.modal.dismissed(gtx) {
		s.close(gtx)
	}
}

func (s *replySheet) layout(gtx C) {
	page := gtx.Constraints.Max
	size := image.Pt(min(page.X, gtx.Dp(sheetWidth)), min(page.Y-gtx.Dp(24), gtx.Dp(600)))
	top := f32.Pt(0, -float32(size.Y))
	s.half = f32.Pt(0, -float32(min(size.Y*2/3, gtx.Dp(280))))
	s.drag.Axis, s.drag.Motion, s.drag.Wheel = gesture.Vertical, glide, true
	s.drag.Min, s.drag.Snaps = top, append(s.drag.Snaps[:0], f32.Point{}, s.half, top)
	open := s.isOpen(gtx)
	if !open && !s.drag.Moving() {
		return
	}
	at(gtx, f32.Pt(float32((page.X-size.X)/2), float32(page.Y)), func(gtx C) D {
		gtx.Constraints = layout.Exact(size)
		return s.drag.Layout(gtx, func(gtx C) D {
			if !open {
				gtx = gtx.Disabled()
			}
			// The white goes on below the sheet, for when it is pulled past the top.
			skirt := layout.Spacer{Width: sheetWidth, Height: gtx.Metric.PxToDp(size.Y + page.Y)}
			tall := gtx
			tall.Constraints.Max.Y += page.Y
			elevated(16*unit.Dp(min(s.depth(gtx), 1)), sheetRadius, surface(white, sheetRadius, skirt.Layout))(tall)
			return solid(s, s.content)(gtx)
		})
	})
}

func (s *replySheet) content(gtx C) D {
	grip := canvas(20, func(gtx C, size f32.Point) {
		rule(gtx, hairline, size.X/2-px(gtx, 20), size.X/2+px(gtx, 20), size.Y/2, 4)
	})
	list := func(gtx C) D {
		s.list.Axis, s.scroller.SmoothWheel = layout.Vertical, true
		return s.scroller.Layout(gtx, &s.list, len(s.replies), s.layoutReply)
	}
	title := func(gtx C) D {
		return layout.Inset{Left: 22, Right: 22, Bottom: 12}.Layout(gtx, headline.text("Quick reply"))
	}
	return column(0, rigid(grip), rigid(title), rigid(divider), grow(list))(gtx)
}

func (s *replySheet) layoutReply(gtx C, i int) D {
	b := &s.replies[i]
	if b == s.wanted && gtx.Enabled() {
		s.wanted = nil
		focusOn(gtx, &b.Clickable)
	}
	line := row(12, grow(body.in(ink).oneLine().text(quickReplies[i])), rigid(mailIcon(mailIcons.send, 18, indigo)))
	return pad(2, 8, b.shaped(color.NRGBA{}, 12, pad(13, 14, line)))(gtx)
}
