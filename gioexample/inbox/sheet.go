package inbox

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/ui"
)

const (
	sheetWidth  unit.Dp = 480
	sheetRadius unit.Dp = 20
)

// replySheet rests below the page at offset zero, and stops half way up and at the
// top. One finger raises it and goes on to scroll its list, with no wiring between the two.
type replySheet struct {
	drag gioanim.Drag
	// half is the offset at which the sheet is half open.
	half     f32.Point
	list     layout.List
	scroller gioanim.Scroller
	replies  [len(quickReplies)]ui.Button
	// pendingFocus is the reply that gets the focus once it is on screen.
	pendingFocus *ui.Button
}

func (s *replySheet) open(gtx C) {
	s.list.Position, s.pendingFocus = layout.Position{}, nil
	s.drag.To(gtx, s.half, motion)
}

func (s *replySheet) close(gtx C) { s.drag.To(gtx, f32.Point{}, motion) }

func (s *replySheet) isOpen(gtx C) bool {
	s.drag.Update(gtx)
	return s.drag.Dragging() || s.drag.Target().Y < 0
}

// openness is 0 when the sheet is shut, and 1 when it is half open.
func (s *replySheet) openness(gtx C) float32 { return s.drag.Update(gtx).Y / min(s.half.Y, -1) }

func (a *App) updateSheet(gtx C) {
	s := &a.sheet
	var stops [len(quickReplies)]event.Tag
	for i := range s.replies {
		stops[i] = &s.replies[i].Clickable
		// The mail is gone if the sheet was caught after the reader had closed.
		if s.replies[i].Clicked(gtx) && a.reader.mail != nil {
			a.reader.mail.reply = quickReplies[i]
			a.toast.show(gtx, "Reply sent", archival{})
			s.close(gtx)
		}
	}
	next, moved := a.modal.nextFocus(gtx, stops[:]...)
	if moved {
		s.pendingFocus = &s.replies[next]
		s.drag.To(gtx, s.drag.Min, motion)
		s.scroller.To(gtx, next, layout.Middle, motion)
	}
	if a.modal.dismissed(gtx) {
		s.close(gtx)
	}
}

func (s *replySheet) layout(gtx C) {
	page := gtx.Constraints.Max
	size := image.Pt(min(page.X, gtx.Dp(sheetWidth)), min(page.Y-gtx.Dp(24), gtx.Dp(600)))
	top := f32.Pt(0, -float32(size.Y))
	s.half = f32.Pt(0, -float32(min(size.Y*2/3, gtx.Dp(280))))
	s.drag.Axis, s.drag.Motion, s.drag.Wheel = gesture.Vertical, motion, true
	s.drag.Min, s.drag.Snaps = top, append(s.drag.Snaps[:0], f32.Point{}, s.half, top)
	open := s.isOpen(gtx)
	if !open && !s.drag.Moving() {
		return
	}
	ui.At(gtx, f32.Pt(float32((page.X-size.X)/2), float32(page.Y)), func(gtx C) D {
		gtx.Constraints = layout.Exact(size)
		return s.drag.Layout(gtx, func(gtx C) D {
			if !open {
				gtx = gtx.Disabled()
			}
			// The white goes on below the sheet, for when it is pulled past the top.
			skirt := layout.Spacer{Width: sheetWidth, Height: gtx.Metric.PxToDp(size.Y + page.Y)}
			tall := gtx
			tall.Constraints.Max.Y += page.Y
			elevated(16*unit.Dp(min(s.openness(gtx), 1)), sheetRadius, ui.Surface(ui.White, sheetRadius, skirt.Layout))(tall)
			return blockPointer(s, s.content)(gtx)
		})
	})
}

func (s *replySheet) content(gtx C) D {
	grip := ui.Canvas(20, func(gtx C, size f32.Point) {
		ui.HLine(gtx, ui.Hairline, size.X/2-ui.Px(gtx, 20), size.X/2+ui.Px(gtx, 20), size.Y/2, 4)
	})
	list := func(gtx C) D {
		s.list.Axis, s.scroller.SmoothWheel = layout.Vertical, true
		return s.scroller.Layout(gtx, &s.list, len(s.replies), s.layoutReply)
	}
	title := func(gtx C) D {
		return layout.Inset{Left: 22, Right: 22, Bottom: 12}.Layout(gtx, ui.Headline.Text("Quick reply"))
	}
	return ui.Column(0, layout.Rigid(grip), layout.Rigid(title), layout.Rigid(ui.Divider), ui.Grow(list))(gtx)
}

func (s *replySheet) layoutReply(gtx C, i int) D {
	b := &s.replies[i]
	if b == s.pendingFocus && gtx.Enabled() {
		s.pendingFocus = nil
		focusOn(gtx, &b.Clickable)
	}
	line := ui.Row(12, ui.Grow(ui.Body.WithColor(ui.Ink).OneLine().Text(quickReplies[i])), layout.Rigid(mailIcon(mailIcons.send, 18, ui.Indigo)))
	return ui.Pad(2, 8, b.Shaped(color.NRGBA{}, 12, ui.Pad(13, 14, line)))(gtx)
}
