package overlay

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/edge"
)

// Sheet slides a body in from an edge of a page: a bottom sheet, or a drawer. It is as long as
// its body, and follows that. The user can drag it shut, also by a gioanim.List or Scroller inside it.
type Sheet struct {
	// Open shows the sheet. A dismissal clears it, and a pull from the edge sets it.
	Open bool
	// Side is the edge that it comes from.
	Side Side
	// Stops are lengths, short of the body's own, at which it can also rest.
	Stops []unit.Dp
	// Stop is the index of the one that it is at. The program may set it, and a drag does. It is kept while the sheet is closed. len(Stops) is the whole body.
	Stop int
	// Modeless leaves the page its input, with no scrim. Escape and Back still dismiss it.
	Modeless bool
	// Pull lets the user pull it open from its edge.
	Pull bool
	// Persistent, FocusFirst, FocusAfter and Scrim are as in [Dialog].
	Persistent             bool
	FocusFirst, FocusAfter event.Tag
	Scrim                  color.NRGBA
	// Motion moves it.
	Motion gioanim.Motion

	layer layer
	// drag's offset is how far the sheet has come in from its edge.
	drag    gioanim.Drag
	edge    edge.Strip
	glide   gioanim.Glide
	leaving gioanim.Inert
	// self tells a sheet that has been copied.
	self *Sheet
	// axis is the one that it moves along, and inward the sign of the way in.
	axis   layout.Axis
	inward float32
	metric unit.Metric
	// length and breadth are the body's, or zero until that has been laid out.
	length, breadth int
	// goal is the stop that it was last sent to, or shut.
	goal int
	// reveal is the tag that hears of a focus beyond the edge.
	reveal stop
}

// shut is the stop of a sheet that is not open.
const shut = -1

// Layout lays out the page and, while the sheet shows, the body. That is asked to be as broad as the largest size that
// the constraints allow, and may be up to that long. One that is narrower is centred. It returns the page's dimensions.
func (s *Sheet) Layout(gtx layout.Context, page, body layout.Widget) layout.Dimensions {
	l := &s.layer
	if s.Pull {
		if !s.Open {
			s.configure(gtx)
		}
		axis, far := s.Side.direction(gtx)
		s.edge.Begin(gtx, &s.drag, axis, far, !s.Open)
	}
	if (s.Pull || s.Open) && s.drag.Released(gtx) {
		s.letGo()
	}
	if l.rests(gtx, s.Open, s.Moving()) {
		s.length, s.goal = 0, shut
		defer s.edge.End(gtx, &s.drag)
		return rest(gtx, &s.Open, page)
	}
	gtx, own := l.begin(gtx, options{
		open: &s.Open, modal: !s.Modeless, persistent: s.Persistent, firstFocus: s.FocusFirst, endFocus: s.FocusAfter, mayBeGuest: !s.Modeless,
	})
	dims := l.layOutPage(gtx, page)
	s.edge.End(gtx, &s.drag)
	l.end(gtx, l.layOut(own, func(gtx layout.Context) layout.Dimensions {
		s.layOutBody(gtx, body)
		return layout.Dimensions{}
	}), !s.Modeless)
	return dims
}

// configure sets the drag up for the sheet's side and length.
func (s *Sheet) configure(gtx layout.Context) {
	if s.self != s {
		s.self, s.drag.Aim = s, s.aim
	}
	axis, far := s.Side.direction(gtx)
	s.axis, s.inward, s.metric = axis, 1, gtx.Metric
	d := &s.drag
	if d.Axis = gesture.Horizontal; axis == layout.Vertical {
		d.Axis = gesture.Vertical
	}
	if far {
		s.inward = -1
	}
	length := s.length
	if length == 0 {
		length = axis.Convert(gtx.Constraints.Max).X
	}
	if d.Min, d.Max = (f32.Point{}), s.offset(length); far {
		d.Min, d.Max = d.Max, d.Min
	}
	d.MaxFirst, d.HardStop, d.Bounded, d.Motion = !far, true, true, s.Motion
}

// offset returns the drag's, when that many pixels of the sheet show.
func (s *Sheet) offset(shown int) f32.Point {
	return s.axis.FConvert(f32.Pt(s.inward*float32(shown), 0))
}

func (s *Sheet) shown(offset f32.Point) float32 { return s.inward * s.axis.FConvert(offset).X }

// lengthAt returns how many pixels show at a stop.
func (s *Sheet) lengthAt(stop int) int {
	switch {
	case stop == shut:
		return 0
	case stop < len(s.Stops):
		return max(0, min(s.metric.Dp(s.Stops[stop]), s.length))
	}
	return s.length
}

// nearest returns the stop that is nearest to an offset.
func (s *Sheet) nearest(offset f32.Point) int {
	distance := func(stop int) float64 { return math.Abs(float64(s.shown(offset)) - float64(s.lengthAt(stop))) }
	best := len(s.Stops)
	for stop := shut; stop < len(s.Stops); stop++ {
		if distance(stop) < distance(best) && (stop != shut || !s.Persistent || !s.Open) {
			best = stop
		}
	}
	return best
}

func (s *Sheet) aim(t gioanim.Throw) f32.Point {
	if t.Cancelled {
		return t.From
	}
	if s.length == 0 { // The whole pull came within one frame.
		return t.Rest
	}
	return s.offset(s.lengthAt(s.nearest(t.Rest)))
}

// letGo takes the stop that the user has thrown the sheet to.
func (s *Sheet) letGo() {
	switch target := s.drag.Target(); {
	case s.drag.Throw().Cancelled:
	case s.shown(target) > 0:
		s.Open, s.Stop = true, s.nearest(target)
		s.goal = s.Stop
	case s.Open:
		s.layer.dismiss()
	}
}

func (s *Sheet) layOutBody(gtx layout.Context, body layout.Widget) {
	l, room := &s.layer, image.Rectangle{Max: gtx.Constraints.Max}
	s.configure(gtx)
	gtx.Constraints.Min = s.axis.Convert(image.Pt(0, s.axis.Convert(room.Max).Y))
	macro := op.Record(gtx.Ops)
	// The drag is as long as the room, and starts just outside it. So its place does not depend on the body's length.
	whole := s.axis.Convert(room.Max).X
	s.drag.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
		drawn := s.record(gtx, body)
		s.steer(gtx)
		defer op.Offset(s.axis.Convert(image.Pt(int(max(0, s.inward))*(whole-s.length), 0))).Push(gtx.Ops).Pop()
		drawn.Add(gtx.Ops)
		return layout.Dimensions{Size: s.axis.Convert(image.Pt(whole, s.breadth))}
	})
	content := macro.Stop()
	if !s.Open && !s.Moving() {
		return
	}

	defer clip.Rect(room).Push(gtx.Ops).Pop()
	if !s.Modeless {
		s.revealFocus(gtx)
		l.scrim(gtx.Ops, room, s.Scrim, min(1, s.shown(s.drag.Value())/float32(max(1, s.lengthAt(0)))))
	}
	margin := s.axis.Convert(image.Pt(0, (s.axis.Convert(room.Max).Y-s.breadth)/2))
	defer op.Offset(s.offset(-whole).Round().Add(margin)).Push(gtx.Ops).Pop()
	content.Add(gtx.Ops)
}

// record lays out the body, and notes its size. A Glide smooths changes of that, and its last layout is the one that is drawn.
func (s *Sheet) record(gtx layout.Context, body layout.Widget) op.CallOp {
	macro, longest := op.Record(gtx.Ops), s.axis.Convert(gtx.Constraints.Max).X
	gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions {
		return s.glide.Layout(gtx, s.Motion, func(gtx layout.Context) layout.Dimensions { return s.fit(gtx, longest, body) })
	})
	return macro.Stop()
}

// fit lets the body be up to longest, even while the Glide allows less. What doesn't fit yet lies beyond the page's edge.
func (s *Sheet) fit(gtx layout.Context, longest int, body layout.Widget) layout.Dimensions {
	// From here on, X is the length and Y the breadth.
	least, most := s.axis.Convert(gtx.Constraints.Min), s.axis.Convert(gtx.Constraints.Max)
	gtx.Constraints.Max = s.axis.Convert(image.Pt(longest, most.Y))
	macro := op.Record(gtx.Ops)
	size := s.axis.Convert(s.leaving.Layout(gtx, !s.Open, body).Size)
	drawn := macro.Stop()
	s.length, s.breadth = min(max(size.X, least.X), most.X), most.Y
	if size.Y > 0 {
		s.breadth = min(size.Y, most.Y)
	}
	defer op.Offset(s.axis.Convert(image.Pt(int(max(0, s.inward))*min(0, s.length-size.X), 0))).Push(gtx.Ops).Pop()
	drawn.Add(gtx.Ops)
	return layout.Dimensions{Size: s.axis.Convert(image.Pt(s.length, s.breadth))}
}

// steer sends the sheet to its stop, now that the body's length is known. One that rests there goes with it at once.
func (s *Sheet) steer(gtx layout.Context) {
	if s.drag.Released(gtx) {
		s.letGo()
	}
	goal := shut
	if s.Open {
		goal = max(0, min(s.Stop, len(s.Stops)))
	}
	s.configure(gtx)
	switch target := s.offset(s.lengthAt(goal)); {
	case s.drag.Dragging() && (s.Open || s.goal == shut):
	case s.drag.Dragging(): // The program has closed it under the finger.
		s.drag.Jump(s.drag.Value())
		s.drag.To(gtx, target, s.Motion)
	case !s.layer.started, goal == s.goal && !s.drag.Moving() && target != s.drag.Value():
		s.drag.Jump(target)
	default:
		s.drag.To(gtx, target, s.Motion)
	}
	s.goal = goal
}

// revealFocus opens the sheet fully when Tab or the wheel reaches for what lies beyond the edge.
func (s *Sheet) revealFocus(gtx layout.Context) {
	if !s.Open || s.lengthAt(s.goal) == s.length {
		return
	}
	event.Op(gtx.Ops, &s.reveal)
	hidden := pointer.ScrollRange{Min: min(0, -int(s.inward)*s.length), Max: max(0, -int(s.inward)*s.length)}
	filter := pointer.Filter{Target: &s.reveal, Kinds: pointer.Scroll, ScrollX: hidden}
	if s.axis == layout.Vertical {
		filter.ScrollX, filter.ScrollY = filter.ScrollY, hidden
	}
	for ev, ok := gtx.Event(filter); ok; ev, ok = gtx.Event(filter) {
		if e, _ := ev.(pointer.Event); e.Scroll != (f32.Point{}) {
			s.Stop = len(s.Stops)
			gtx.Execute(op.InvalidateCmd{})
		}
	}
}

// Dismissed reports, once, that the user has closed the sheet. Call it before or after Layout.
func (s *Sheet) Dismissed(layout.Context) bool { return s.layer.reportDismissed() }

// Moving reports whether the sheet is sliding, or is held.
func (s *Sheet) Moving() bool { return s.drag.Moving() || s.drag.Dragging() }
