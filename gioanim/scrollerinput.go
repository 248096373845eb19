package gioanim

import (
	"math"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

const (
	// Gio does not say what a scroll comes from. A touchpad reports more often than this, and a wheel less.
	touchpadGap = 35 * time.Millisecond
	// notchSpan is how long one notch may go on. On X11 it is a button's press and release, and Gio scrolls for both.
	notchSpan = 2 * time.Millisecond
	// keyStep, in dp, is how far an arrow scrolls, and how much of a page stays in view.
	keyStep = 40
)

func (s *Scroller) readWheel(gtx *layout.Context) {
	i := s.index()
	for {
		wheel := grip.Wheel{Axis: i, AnyAxis: s.anyAxis}
		wheel.Back = roomOf(&s.axis, false).Free + s.node.WheelRoom(i, false)
		wheel.Forward = roomOf(&s.axis, true).Free + s.node.WheelRoom(i, true)
		turn, ok := s.node.Turn(gtx, wheel)
		if !ok {
			return
		}
		if gap := turn.Time - s.lastTurn; !s.turned || gap < 0 || gap >= touchpadGap {
			s.lastNotch = turn.Time
		}
		notch := turn.Time-s.lastNotch <= notchSpan
		s.lastTurn, s.turned = turn.Time, true
		switch {
		case turn.Distance == 0:
		case s.SmoothWheel && notch && !turn.Reveal:
			s.glideBy(gtx, turn.Distance)
		default:
			left := s.glide.Value()[0]
			s.glide.Finish()
			s.roll(gtx, left+turn.Distance)
		}
	}
}

// roll scrolls at once, in turn with the headers around the list.
func (s *Scroller) roll(gtx *layout.Context, distance float64) {
	if distance == 0 {
		return
	}
	s.seek.drive.Finish()
	distance = s.node.OfferFirst(gtx, s.index(), distance)
	rest := s.nudge(distance)
	s.rolled = true
	s.node.OfferRest(gtx, s.index(), rest)
}

// nudge scrolls the list alone, as far as its ends, and returns the rest.
func (s *Scroller) nudge(distance float64) (rest float64) {
	share := math.Copysign(min(math.Abs(distance), roomOf(&s.axis, distance > 0).Free), distance)
	if share != 0 {
		s.axis.Jump(s.axis.Position() + share)
	}
	return distance - share
}

func (s *Scroller) glideBy(gtx *layout.Context, distance float64) {
	s.seek.drive.Finish()
	if engine.Of(gtx).Skips(engine.Movement) {
		s.roll(gtx, distance)
		return
	}
	left := [1]float64{s.glide.Value()[0] + distance}
	s.glide.Launch(left, s.glide.Velocity(), [1]float64{}, Spring(150*time.Millisecond, 0).NoOvershoot().plan)
}

// readFocus makes the list focusable, by Tab or by mouse. Its tag is the address of Keys.
func (s *Scroller) readFocus(gtx *layout.Context) {
	for {
		if _, ok := gtx.Event(key.FocusFilter{Target: &s.Keys}); !ok {
			break
		}
	}
	if s.node.MousePressed() && gtx.Focused(nil) { // Otherwise the same click may have focused an editor in a row.
		gtx.Execute(key.FocusCmd{Tag: &s.Keys})
	}
}

// arrowKeys returns the keys for back and forward along an axis.
func arrowKeys(a layout.Axis) (back, forward key.Name) {
	if a == layout.Vertical {
		return key.NameUpArrow, key.NameDownArrow
	}
	return key.NameLeftArrow, key.NameRightArrow
}

func (s *Scroller) readKeys(gtx *layout.Context) {
	var focus event.Tag = &s.Keys
	if gtx.Focused(nil) {
		focus = nil
	}
	back, forward := arrowKeys(s.main)
	step := float64(gtx.Dp(keyStep))
	page := max(s.axis.Extent/2, s.axis.Extent-step)
	for {
		ev, ok := gtx.Event(
			key.Filter{Name: key.NamePageUp}, key.Filter{Name: key.NamePageDown},
			key.Filter{Focus: focus, Name: back}, key.Filter{Focus: focus, Name: forward},
			key.Filter{Focus: focus, Name: key.NameHome}, key.Filter{Focus: focus, Name: key.NameEnd},
			key.Filter{Focus: focus, Name: key.NameSpace, Optional: key.ModShift},
		)
		if !ok {
			return
		}
		switch e, _ := ev.(key.Event); {
		case e.State != key.Press:
		case e.Name == back:
			s.glideBy(gtx, step)
		case e.Name == forward:
			s.glideBy(gtx, -step)
		case e.Name == key.NameHome:
			s.To(*gtx, 0, layout.Start, Motion{})
		case e.Name == key.NameEnd:
			s.To(*gtx, s.length-1, layout.End, Motion{})
		case e.Name == key.NamePageUp || e.Modifiers.Contain(key.ModShift):
			s.glideBy(gtx, page)
		default:
			s.glideBy(gtx, -page)
		}
	}
}
