package overlay

import (
	"image"
	"image/color"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

// Popover shows a body beside an anchor, such as a menu or a tooltip. It grows out of the anchor,
// follows it, and is clipped by nothing. In a gioanim.Scene it flips and shifts to stay
// in the scene, and closes when its anchor is no longer drawn.
type Popover struct {
	// Open shows the popover. A dismissal clears it.
	Open bool
	// Side is where the body goes, if there is room.
	Side Side
	// Alignment lines the body up with the anchor's Start, Middle or End.
	Alignment layout.Alignment
	// Gap is the distance from the anchor.
	Gap unit.Dp
	// Modeless leaves the pointer and the focus to the page, as a tooltip or a list of suggestions should.
	// Escape and Back still dismiss it.
	Modeless bool
	// Persistent, FocusFirst and FocusAfter are as in [Dialog].
	Persistent             bool
	FocusFirst, FocusAfter event.Tag
	// Transition is how the body enters and leaves. Unless it is set, it fades and grows. Its pivot is the anchor.
	Transition gioanim.Transition

	layer    layer
	presence gioanim.Presence
	locator  gioanim.Locator
	// self tells a popover that has been copied.
	self *Popover
	// point takes the anchor's place, if atPoint is set.
	point   image.Point
	atPoint bool
	// pointed is set from OpenAt until the next layout.
	pointed bool
	// size is the body's in the last layout. placed is set once that and the room are known.
	size   image.Point
	placed bool
	// inert says whether its last layout with input was in content that is leaving or covered.
	inert bool
}

// OpenAt opens the popover at a point in the anchor's coordinates, such as that of a right click.
func (p *Popover) OpenAt(point image.Point) {
	p.Open, p.point, p.atPoint, p.pointed = true, point, true, true
}

// Layout lays out the anchor and, while the popover shows, the body, which may be as large
// as the scene. It returns the anchor's dimensions.
func (p *Popover) Layout(gtx layout.Context, anchor, body layout.Widget) layout.Dimensions {
	l := &p.layer
	if l.rests(gtx, p.Open, p.presence.Moving()) {
		return rest(gtx, &p.Open, anchor)
	}
	if p.Open && !l.opened { // It may be opened anew while it leaves.
		p.atPoint = p.pointed
	}
	if p.pointed = false; p.self != p {
		p.self, p.locator.Lost = p, p.vanish
	}
	p.dropExitIfDoubled(gtx)
	dims := p.locator.Layout(gtx, anchor)
	gtx, own := l.begin(gtx, options{
		open: &p.Open, modal: !p.Modeless, persistent: p.Persistent, firstFocus: p.FocusFirst, endFocus: p.FocusAfter, anchored: true,
	})
	if room, _ := p.locator.Room(); !room.Empty() {
		l.room = room
	}
	target := image.Rectangle{Max: dims.Size}
	if p.atPoint {
		target = image.Rectangle{Min: p.point, Max: p.point}
	}
	own.Constraints = layout.Constraints{Max: l.room.Size()}
	l.end(gtx, l.layOut(own, func(gtx layout.Context) layout.Dimensions {
		p.layOutBody(gtx, target, body)
		return layout.Dimensions{}
	}), true)
	if !p.Open && !l.opened && !p.presence.Moving() {
		p.reset()
	}
	return dims
}

// dropExitIfDoubled ends the exit of a popover whose anchor is in two places, as a row that has gone to another list is.
func (p *Popover) dropExitIfDoubled(gtx layout.Context) {
	if !gtx.Enabled() {
		return
	}
	inert := gioanim.IsInert(gtx)
	if !p.Open && inert != p.inert && gtx.Now.Equal(p.layer.now) {
		p.presence = gioanim.Presence{}
	}
	p.inert = inert
}

func (p *Popover) layOutBody(gtx layout.Context, target image.Rectangle, body layout.Widget) {
	l := &p.layer
	if !p.Modeless {
		const far = 1 << 20
		l.scrim(gtx.Ops, image.Rect(-far, -far, far, far), color.NRGBA{}, 0)
	}
	solid := func(gtx layout.Context) layout.Dimensions {
		dims := l.solid(gtx, body)
		p.size = dims.Size
		return dims
	}
	// The room is known only after a frame, in which the body can be measured and take the focus, but not be seen.
	if p.placed = p.placed || l.newFrame && !gtx.Now.Equal(l.openedAt) && l.opened; !p.placed {
		defer clip.Rect{}.Push(gtx.Ops).Pop()
		semantic.EnabledOp(false).Add(gtx.Ops)
		solid(gtx)
		gtx.Execute(op.InvalidateCmd{})
		return
	}
	at := p.place(gtx, target)
	centre := target.Min.Add(target.Max).Div(2).Sub(at)
	pivot := func(at, size int) float32 { return max(0, min(float32(at)/float32(max(1, size)), 1)) }
	transition := p.Transition.Or(gioanim.Fade().And(gioanim.Scale(0.8))).Pivot(pivot(centre.X, p.size.X), pivot(centre.Y, p.size.Y))
	p.presence.Appear = true
	macro := op.Record(gtx.Ops)
	p.presence.Layout(gtx, p.Open, transition, solid)
	shown := macro.Stop()
	defer op.Offset(p.place(gtx, target)).Push(gtx.Ops).Pop()
	shown.Add(gtx.Ops)
}

// place returns where the body goes, in the anchor's coordinates.
func (p *Popover) place(gtx layout.Context, target image.Rectangle) image.Point {
	// From here on, X is away from the anchor and Y along it.
	axis, far := p.Side.direction(gtx)
	convert := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: axis.Convert(r.Min), Max: axis.Convert(r.Max)}
	}
	target, size, gap := convert(target), axis.Convert(p.size), gtx.Dp(p.Gap)
	before, after := target.Min.X-gap-size.X, target.Max.X+gap
	at := image.Pt(before, target.Min.Y)
	switch {
	case p.Alignment == layout.Middle:
		at.Y += (target.Dy() - size.Y) / 2
	case p.Alignment == layout.End != (axis == layout.Vertical && mirrored(gtx)):
		at.Y += target.Dy() - size.Y
	}
	room, known := p.locator.Room()
	room = convert(room)
	spareBefore, spareAfter := before-room.Min.X, room.Max.X-after-size.X
	if known && far && spareAfter < min(0, spareBefore) || known && !far && spareBefore < min(0, spareAfter) {
		far = !far
	}
	if far {
		at.X = after
	}
	if known {
		at = image.Pt(max(room.Min.X, min(at.X, room.Max.X-size.X)), max(room.Min.Y, min(at.Y, room.Max.Y-size.Y)))
	}
	return axis.Convert(at)
}

// vanish closes a popover whose anchor has gone. There is nowhere left to draw its exit.
func (p *Popover) vanish(gtx layout.Context) {
	if p.Open {
		p.layer.dismiss()
		if p.FocusAfter != nil {
			gtx.Execute(key.FocusCmd{Tag: p.FocusAfter})
		}
	}
	p.layer.opened, p.presence = false, gioanim.Presence{}
	p.reset()
}

func (p *Popover) reset() { p.placed, p.atPoint, p.locator.Lost, p.self = false, false, nil, nil }

// Dismissed reports, once, that the user has closed the popover, or that its anchor has gone. Call it before or after Layout.
func (p *Popover) Dismissed(layout.Context) bool { return p.layer.reportDismissed() }

// Moving reports whether the popover is entering or leaving.
func (p *Popover) Moving() bool { return p.presence.Moving() }
