package inbox

import (
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioexample/ui"
)

func focusOn(gtx C, tag event.Tag) { gtx.Execute(key.FocusCmd{Tag: tag}) }

// blurOnPress drops the focus at a press on the page, so that rings show only to someone who is using the keyboard.
func blurOnPress(gtx C, page event.Tag) {
	filter := pointer.Filter{Target: page, Kinds: pointer.Press}
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, _ := e.(pointer.Event); e.Kind == pointer.Press {
			focusOn(gtx, nil)
		}
	}
}

// byKeys reports whether the page is being worked by keyboard. See blurOnPress.
func byKeys(gtx C) bool { return !gtx.Focused(nil) }

// handOn returns the focus that follows a click on from: to, or nil if a pointer made that click.
func handOn(gtx C, from, to *ui.Button) event.Tag {
	if !gtx.Focused(&from.Clickable) {
		return nil
	}
	return &to.Clickable
}

// holdFocus stands in for a control that is scrolled out of view, from which Gio would take the focus.
func holdFocus(gtx C, control *widget.Clickable) {
	control.Layout(gtx, func(C) D { return D{} })
}

var (
	listKeys = []event.Filter{
		key.Filter{Name: key.NameUpArrow}, key.Filter{Name: key.NameDownArrow},
		key.Filter{Name: key.NamePageUp}, key.Filter{Name: key.NamePageDown},
		key.Filter{Name: key.NameHome}, key.Filter{Name: key.NameEnd},
	}
	// A menu takes Tab too. Left to its overlay, Tab would stop once a round where nothing shows the focus.
	menuKeys = append([]event.Filter{key.Filter{Name: key.NameTab, Optional: key.ModShift}}, listKeys...)
)

// walk reads keys, and returns the row that they lead to from the row at, which is -1 for none.
// view is the rows in view. If wraps is set, a step beyond one end leads to the other.
func walk(gtx C, keys []event.Filter, at, rows int, view layout.Position, wraps bool) (to int, moved bool) {
	// The first and last rows in view may be cut off, so a page leaves them in view.
	page := max(1, view.Count-2)
	for ev, ok := gtx.Event(keys...); ok; ev, ok = gtx.Event(keys...) {
		e, _ := ev.(key.Event)
		if e.State != key.Press || rows == 0 {
			continue
		}
		step := 1
		if e.Name == key.NameUpArrow || e.Modifiers.Contain(key.ModShift) {
			step = -1
		}
		switch {
		case e.Name == key.NameHome:
			at = 0
		case e.Name == key.NameEnd:
			at = rows - 1
		case e.Name == key.NamePageDown:
			at = max(at, view.First+view.Count-1) + page
		case e.Name == key.NamePageUp && at >= 0:
			at = min(at, view.First) - page
		case e.Name == key.NamePageUp:
			at = view.First - page
		case at < 0 && (step > 0 || !wraps):
			at = view.First
		case wraps:
			at = (max(at, 0) + step + rows) % rows
		default:
			at += step
		}
		at, moved = max(0, min(at, rows-1)), true
	}
	return at, moved
}

// walkMenu moves the focus round an overlay's buttons, and returns the index of the one that has it, or -1.
func walkMenu(gtx C, view layout.Position, buttons ...*ui.Button) (at int, moved bool) {
	at = slices.IndexFunc(buttons, func(b *ui.Button) bool { return gtx.Focused(&b.Clickable) })
	if at, moved = walk(gtx, menuKeys, at, len(buttons), view, true); moved {
		focusOn(gtx, &buttons[at].Clickable)
	}
	return at, moved
}

// menuFocused is walkMenu for buttons that are all in view. It reports whether one has the focus.
func menuFocused(gtx C, buttons ...*ui.Button) bool {
	at, _ := walkMenu(gtx, layout.Position{Count: len(buttons)}, buttons...)
	return at >= 0
}
