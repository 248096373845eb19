package overlay

import (
	"image"
	"image/color"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
)

// Dialog shows a body in the middle of a page, over a scrim. While it is open the
// page gets no input, but looks as usual and goes on animating.
type Dialog struct {
	// Open shows the dialog. A dismissal clears it.
	Open bool
	// Persistent forbids a dismissal, so that only the program closes it.
	Persistent bool
	// FocusFirst, if set, gets the focus on opening. The body may also send a key.FocusCmd itself.
	FocusFirst event.Tag
	// FocusAfter gets the focus on closing. If it is nil, nothing does.
	FocusAfter event.Tag
	// Scrim is the colour that dims the page. Zero means a translucent black.
	Scrim color.NRGBA
	// Transition is how the body enters and leaves. Unless it is set, it fades and grows a little.
	Transition gioanim.Transition

	layer    layer
	presence gioanim.Presence
}

// Layout lays out the page and, while the dialog shows, the body above it. The scrim covers the largest
// size that the constraints allow, and the body may be up to that large. It returns the page's dimensions.
func (d *Dialog) Layout(gtx layout.Context, page, body layout.Widget) layout.Dimensions {
	l := &d.layer
	if l.rests(gtx, d.Open, d.presence.Moving()) {
		return rest(gtx, &d.Open, page)
	}
	d.presence.Appear = l.started
	gtx, own := l.begin(gtx, options{
		open: &d.Open, modal: true, persistent: d.Persistent, firstFocus: d.FocusFirst, endFocus: d.FocusAfter, mayBeGuest: true,
	})
	dims := l.layOutPage(gtx, page)
	l.end(gtx, l.layOut(own, func(gtx layout.Context) layout.Dimensions {
		room := image.Rectangle{Max: gtx.Constraints.Max}
		gtx.Constraints.Min = image.Point{}
		macro := op.Record(gtx.Ops)
		size := d.presence.Layout(gtx, d.Open, d.Transition.Or(gioanim.Fade().And(gioanim.Scale(0.9))), func(gtx layout.Context) layout.Dimensions {
			return l.solid(gtx, body)
		}).Size
		shown := macro.Stop()

		defer clip.Rect(room).Push(gtx.Ops).Pop()
		l.scrim(gtx.Ops, room, d.Scrim, d.presence.Progress())
		defer op.Offset(room.Max.Sub(size).Div(2)).Push(gtx.Ops).Pop()
		shown.Add(gtx.Ops)
		return layout.Dimensions{Size: room.Max}
	}), true)
	return dims
}

// Dismissed reports, once, that the user has closed the dialog. Call it before or after Layout.
func (d *Dialog) Dismissed(layout.Context) bool { return d.layer.reportDismissed() }

// Moving reports whether the dialog is entering or leaving. When it is neither that nor Open, the body's state can be dropped.
func (d *Dialog) Moving() bool { return d.presence.Moving() }
