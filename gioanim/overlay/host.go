package overlay

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
)

// hostKey names the entry in gtx.Values for the outermost overlay that shows.
const hostKey = "brio.overlay"

// host lets an overlay draw others above itself. A guest is a modal overlay that has been opened in the
// page or the body of one that was open. Where it is laid out it would be dimmed, or confined to that body.
type host struct {
	// source and room are what the guests are laid out with.
	source input.Source
	room   image.Rectangle
	guests []guest
	// top is the guest that has the input, or nil.
	top *layer
	// opened counts the guests that there have been.
	opened int
	// wasOpen is set if the host was opened before this frame.
	wasOpen          bool
	inLayout, inBody bool
	// admitted is how many of the guests are of the present layout.
	admitted int
	values   map[string]any
}

type guest struct {
	layer *layer
	drawn op.CallOp
}

func hostOf(gtx layout.Context) *host {
	h, _ := gtx.Values[hostKey].(*host)
	return h
}

// begin starts a layout, and returns a context in which guests find a host.
func (h *host) begin(gtx layout.Context, wasOpen bool) layout.Context {
	h.source, h.room, h.wasOpen, h.inLayout, h.admitted = gtx.Source, image.Rectangle{Max: gtx.Constraints.Max}, wasOpen, true, 0
	if hostOf(gtx) != nil {
		return gtx
	}
	if h.values == nil {
		h.values = make(map[string]any)
	}
	clear(h.values)
	maps.Copy(h.values, gtx.Values)
	h.values[hostKey], gtx.Values = h, h.values
	return gtx
}

// admit adds a guest. Of several layouts of one, the last counts.
func (h *host) admit(g guest) {
	others := slices.DeleteFunc(h.guests[:h.admitted], func(other guest) bool { return other.layer == g.layer })
	h.guests = append(others, g)
	h.admitted = len(h.guests)
}

// end draws the guests, in the order in which they were opened.
func (h *host) end(gtx layout.Context) {
	if h.inLayout = false; !gtx.Enabled() {
		return
	}
	clear(h.guests[h.admitted:])
	h.guests = h.guests[:h.admitted]
	slices.SortFunc(h.guests, func(a, b guest) int { return cmp.Compare(a.layer.order, b.layer.order) })
	was := h.top
	h.top = nil
	defer op.Offset(h.room.Min).Push(gtx.Ops).Pop()
	for _, g := range h.guests {
		if op.Defer(gtx.Ops, g.drawn); g.layer.opened {
			h.top = g.layer
		}
	}
	if h.top != was {
		gtx.Execute(op.InvalidateCmd{})
	}
}
