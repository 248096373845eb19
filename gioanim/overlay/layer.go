package overlay

import (
	"cmp"
	"image"
	"image/color"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
)

// options are the fields that every overlay has.
type options struct {
	open                 *bool
	modal, persistent    bool
	firstFocus, endFocus event.Tag
	// mayBeGuest is set for an overlay that can be drawn in another's room.
	mayBeGuest bool
	// anchored is set for one that lies beside a widget, and not around a page.
	anchored bool
}

// layer is what every overlay does: it keeps input from the page, holds the focus, and is dismissed.
// While the overlay shows, each layout calls begin, layOutPage if there is one, layOut and end.
type layer struct {
	options
	host
	// guestOf is the overlay that this one was opened over, and order its place among that one's guests.
	guestOf *host
	order   int

	page, body gioanim.Inert
	trap       trap
	// opened is Open as of the last layout with input, and openedAt that of the frame in which it was set.
	opened   bool
	openedAt time.Time
	// started is set from the first layout on, and hadFocus if some widget had the focus in the last.
	started, hadFocus bool
	// resend is a focus that was asked for in the last frame, when its widget may have had no input yet.
	resend event.Tag
	// now is the frame of the last layout, and newFrame is set in its first.
	now       time.Time
	newFrame  bool
	dismissed bool
	// outside is the tag of the presses outside the body, and inside that of those in it.
	outside, inside stop
	escape, back    gioanim.Claim
	// latest says whether those claims are, and depth is how many overlays were opened before this one.
	latest struct{ escape, back bool }
	depth  int
}

// rests reports whether the overlay is closed with nothing left to do, and so is only its page.
func (l *layer) rests(gtx layout.Context, open, shows bool) bool {
	if open || shows || l.opened || l.resend != nil || len(l.guests) > 0 {
		return false
	}
	l.started, l.guestOf = true, nil
	if gtx.Enabled() {
		l.hadFocus = !gtx.Focused(nil)
	}
	return true
}

// rest lays out the page of an overlay that rests.
func rest(gtx layout.Context, open *bool, page layout.Widget) layout.Dimensions {
	dims := page(gtx)
	if *open { // The page has opened it.
		gtx.Execute(op.InvalidateCmd{})
	}
	return dims
}

// begin starts a layout. It returns the contexts for the page, and for the overlay itself.
func (l *layer) begin(gtx layout.Context, o options) (page, own layout.Context) {
	l.options, l.newFrame, l.now = o, !gtx.Now.Equal(l.now), gtx.Now
	opens := *o.open && !l.opened && gtx.Enabled()
	if opens {
		l.openedAt = gtx.Now
		l.findHost(gtx)
	}
	if l.guestOf != nil && !l.guestOf.inLayout {
		l.guestOf = nil
	}
	page = l.host.begin(gtx, *o.open && !gtx.Now.Equal(l.openedAt))
	own = page
	if h := l.guestOf; h != nil && gtx.Enabled() {
		own.Source, own.Constraints = h.source, layout.Constraints{Max: h.room.Size()}
	}
	if gtx.Enabled() {
		l.moveFocus(own, opens, !*o.open && l.opened)
		l.opened = *o.open
	}
	if *o.open && (o.modal || !o.persistent) {
		l.latest.escape, l.depth = l.escape.Make(own, "Escape")
		l.latest.back, _ = l.back.Make(own, "Back")
	}
	return page, own
}

// findHost makes an overlay that is opening the guest of one that is open around it.
func (l *layer) findHost(gtx layout.Context) {
	h := hostOf(gtx)
	if l.guestOf == nil && h != nil && l.mayBeGuest && (h.inBody || h.wasOpen || len(h.guests) > 0) {
		l.guestOf = h
	}
	if h = l.guestOf; h != nil {
		h.opened++
		l.order, h.top = h.opened, l
	}
}

// onTop reports whether no overlay has been opened over this one.
func (l *layer) onTop() bool { return l.top == nil && (l.guestOf == nil || l.guestOf.top == l) }

// moveFocus takes the focus when the overlay opens, and hands it on when that closes.
func (l *layer) moveFocus(gtx layout.Context, opens, closes bool) {
	if l.newFrame && l.resend != nil {
		if gtx.Focused(nil) {
			gtx.Execute(key.FocusCmd{Tag: l.resend})
		}
		l.resend = nil
	}
	if opens {
		l.dismissed, l.trap = false, trap{}
	}
	switch {
	case opens && l.firstFocus != nil:
		l.sendFocus(gtx, l.firstFocus)
	case opens && l.modal && l.hadFocus: // Otherwise a focus can only be one that the program has just sent.
		l.trap.park(gtx, &l.trap.before)
	case closes && l.onTop() && (l.modal || l.endFocus != nil):
		l.sendFocus(gtx, l.endFocus)
	}
	l.hadFocus = !gtx.Focused(nil)
}

func (l *layer) sendFocus(gtx layout.Context, tag event.Tag) {
	gtx.Execute(key.FocusCmd{Tag: tag})
	if l.resend = tag; tag != nil {
		gtx.Execute(op.InvalidateCmd{})
	}
}

func (l *layer) layOutPage(gtx layout.Context, page layout.Widget) layout.Dimensions {
	return l.page.Layout(gtx, *l.open && l.modal || l.top != nil, page)
}

// layOut records the overlay itself, which w draws, and reads what dismisses it.
func (l *layer) layOut(gtx layout.Context, w layout.Widget) op.CallOp {
	macro := op.Record(gtx.Ops)
	l.inBody = true
	open, live := *l.open, l.onTop()
	traps := open && live && l.modal
	if traps {
		l.trap.before.add(gtx.Ops)
	}
	l.body.Layout(gtx, open && !live, w)
	l.inBody = false
	if traps {
		l.trap.after.add(gtx.Ops)
		l.trap.update(gtx, l.newFrame)
	}
	// This comes after the page and the body, so that an overlay in those is dismissed first.
	if *l.open && live && l.askedToClose(gtx) && !l.persistent {
		l.dismiss()
	}
	return macro.Stop()
}

// askedToClose reports whether the user has pressed Escape, Back or outside the body.
func (l *layer) askedToClose(gtx layout.Context) (asked bool) {
	if l.persistent && !l.modal {
		return false
	}
	for !asked || l.persistent {
		ev, ok := gtx.Event(l.filter(key.NameEscape, l.latest.escape), l.filter(key.NameBack, l.latest.back), pointer.Filter{Target: &l.outside, Kinds: pointer.Press})
		if !ok {
			break
		}
		switch e := ev.(type) {
		case key.Event:
			asked = e.State == key.Press
		case pointer.Event:
			asked = e.Kind == pointer.Press
		}
	}
	return asked
}

// filter returns one for a key, which matches nothing unless the overlay has the claim to that.
func (l *layer) filter(name key.Name, claimed bool) key.Filter {
	if !claimed {
		return key.Filter{Name: name, Focus: &l.outside}
	}
	return key.Filter{Name: name}
}

func (l *layer) dismiss() { *l.open, l.dismissed = false, true }

// end draws what layOut has recorded, and then the guests. lifted draws it above all that the page has deferred.
func (l *layer) end(gtx layout.Context, drawn op.CallOp, lifted bool) {
	switch {
	case l.guestOf != nil && gtx.Enabled():
		l.guestOf.admit(guest{l, drawn})
	// In a page that is leaving or covered it is drawn with that page. A closing popover is not, since its list would clip it.
	case lifted && (!gioanim.IsInert(gtx) || l.anchored && !*l.open):
		// What is deferred by deferred operations comes later still, so the latest overlay is on top.
		for i := 0; i < l.depth && len(l.guests) == 0; i++ {
			macro := op.Record(gtx.Ops)
			op.Defer(gtx.Ops, drawn)
			drawn = macro.Stop()
		}
		op.Defer(gtx.Ops, drawn)
	default:
		drawn.Add(gtx.Ops)
	}
	l.host.end(gtx)
	if l.started = true; *l.open != l.opened {
		gtx.Execute(op.InvalidateCmd{})
	}
}

func (l *layer) reportDismissed() bool {
	dismissed := l.dismissed
	l.dismissed = false
	return dismissed
}

// scrim dims an area by an amount from 0 to 1. While the overlay is open, a press on it is one outside the body.
func (l *layer) scrim(ops *op.Ops, area image.Rectangle, shade color.NRGBA, amount float32) {
	defer clip.Rect(area).Push(ops).Pop()
	if *l.open {
		event.Op(ops, &l.outside)
	}
	shade = cmp.Or(shade, color.NRGBA{A: 0x90})
	if shade.A = uint8(float32(shade.A) * amount); shade.A > 0 {
		shade.A = min(shade.A, 0xfe) // Gio may panic at an opaque fill of the window.
		paint.Fill(ops, shade)
	}
}

// solid lays out a body that keeps presses from what is beneath it, even between its widgets.
func (l *layer) solid(gtx layout.Context, body layout.Widget) layout.Dimensions {
	macro := op.Record(gtx.Ops)
	dims := body(gtx)
	content := macro.Stop()
	area := clip.Rect{Max: dims.Size}.Push(gtx.Ops)
	event.Op(gtx.Ops, &l.inside)
	area.Pop()
	content.Add(gtx.Ops)
	return dims
}
