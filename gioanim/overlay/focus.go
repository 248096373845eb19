package overlay

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// trap keeps the focus in a body. Gio moves the focus through all that is drawn, and a program can
// move it only to a tag that it knows. So the body lies between two stops of the trap's own:
// the focus that reaches one is sent round to the other, from where the next Tab goes into the body.
type trap struct {
	before, after stop
	// parked is the stop that the trap has given the focus, or nil.
	parked *stop
	// held is set if a stop had the focus in the last layout.
	held bool
	// idle counts the frames in a row in which nothing has had the focus.
	idle int
}

type stop struct{ _ byte }

func (s *stop) add(ops *op.Ops) {
	defer clip.Rect{}.Push(ops).Pop()
	event.Op(ops, s)
}

func (t *trap) park(gtx layout.Context, at *stop) {
	t.parked, t.idle = at, 0
	gtx.Execute(key.FocusCmd{Tag: at})
}

// update follows the layout of the body, whose own commands go first.
func (t *trap) update(gtx layout.Context, newFrame bool) {
	for {
		ev, ok := gtx.Event(
			key.FocusFilter{Target: &t.before}, key.FocusFilter{Target: &t.after},
			key.Filter{Focus: &t.before, Name: key.NameTab, Required: key.ModShift}, key.Filter{Focus: &t.after, Name: key.NameTab},
		)
		if !ok {
			break
		}
		if e, isKey := ev.(key.Event); isKey && e.State == key.Press {
			t.parked = nil
		}
	}
	before, after := gtx.Focused(&t.before), gtx.Focused(&t.after)
	if t.held && !before && !after {
		t.parked = nil
	}
	switch t.held = before || after; {
	case before && t.parked != &t.before:
		t.park(gtx, &t.after)
	case after && t.parked != &t.after:
		t.park(gtx, &t.before)
	case !newFrame:
	case gtx.Focused(nil):
		// Gio may put a program's FocusCmd off for a frame or two, and it must not be overruled.
		const patience = 2
		if t.idle++; t.idle > patience {
			t.park(gtx, &t.before)
		} else {
			gtx.Execute(op.InvalidateCmd{})
		}
	default:
		t.idle = 0
	}
}
