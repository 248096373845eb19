package gioanim

import (
	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Anchor lays out w, and makes each [Glide] in it ignore the movement of w as a
// whole. Put it around the rows of a plain layout.List, or their Glides would
// trail behind a scroll. This package's containers are anchors already.
//
// With no Glide inside, it costs next to nothing.
func Anchor(gtx layout.Context, w layout.Widget) layout.Dimensions {
	dims, _ := regionOf(&gtx).within(gtx, space{kind: anchorSpace}, w)
	return dims
}

// space is a container that matters to the Glides in it, in one pass of a region.
type space struct {
	kind spaceKind
	// parent is an index in the region's spaces, of which the first is the region itself.
	parent int
	// mark is added only if a Glide inside has wanted it.
	mark   probe.Mark
	wanted bool
	// matrix is a Transform's own.
	matrix f32.Affine2D

	// The rest is handed down to the spaces inside, unless they have their own.

	// anchor tells the innermost anchor from others, from frame to frame.
	anchor anchorID
	// page is the innermost Presence or page of a Switch, and mover the index of the innermost that is moving.
	page  *appearance
	mover int
	// leaving is set if any page around is. since and depth rank pages that are not.
	leaving bool
	since   uint64
	depth   int
	// carrier is one more than the index of the innermost sighting that is recorded for a flight.
	carrier int
	// stretch is how far the Glides around have changed in size in this frame.
	stretch float32
}

type spaceKind uint8

const (
	anchorSpace spaceKind = iota
	pageSpace
	glideSpace
	// A transformSpace is no anchor: Glides ignore its matrix, but not where layout puts it.
	transformSpace
)

// anchorID is the Glide or page that makes an anchor. An Anchor has no state, and
// so only its number in the layout, which changes whenever a list scrolls by a row.
type anchorID struct {
	glide  *Glide
	page   *appearance
	number int
}

// within lays out w in a space. It returns the space, valid until the next is
// entered, or nil if there was no Glide in it. The region may be nil.
func (r *region) within(gtx layout.Context, own space, w layout.Widget) (layout.Dimensions, *space) {
	if r == nil {
		return w(gtx), nil
	}
	sightings := r.enter(&own)
	content, dims := record(gtx, w)
	content, s := r.leave(sightings, content)
	content.Add(gtx.Ops)
	return dims, s
}

// leave ends the present space, and adds its mark to its content. It returns the space as within does.
func (r *region) leave(sightings int, content op.CallOp) (op.CallOp, *space) {
	index := r.inside
	s := &r.spaces[index]
	r.inside = s.parent
	if len(r.sightings) == sightings {
		s.anchor, s.page = anchorID{}, nil
		r.spaces = r.spaces[:index]
		return content, nil
	}
	if !s.wanted {
		return content, s
	}
	// The mark goes first, since the content may leave a transform behind.
	marked := op.Record(r.ops)
	s.mark = r.probe.Add(r.ops)
	content.Add(r.ops)
	return marked.Stop(), s
}

// enter starts a space, and returns the number of sightings so far, for leave.
func (r *region) enter(own *space) (sightings int) {
	r.enterRow()
	index := len(r.spaces)
	r.spaces = append(r.spaces, r.spaces[r.inside])
	s := &r.spaces[index]
	s.kind, s.parent, s.mark, s.wanted = own.kind, r.inside, 0, false
	r.inside = index
	switch own.kind {
	case anchorSpace:
		r.anchors++
		s.anchor = anchorID{number: r.anchors}
	case pageSpace:
		s.anchor, s.page = anchorID{page: own.page}, own.page
		s.leaving, s.since, s.depth = s.leaving || !own.page.visible, max(s.since, own.page.since), s.depth+1
		if !s.leaving {
			own.page.stayedIn = r.scene.glides.layouts
		}
		if own.page.Moving() {
			s.mover = index
		}
	case glideSpace:
		s.anchor, s.stretch = own.anchor, s.stretch+own.stretch
		s.carrier = max(s.carrier, own.carrier)
	case transformSpace:
	}
	return len(r.sightings)
}

// beginRow starts the anchor of a list's row. Most rows hold no Glide, so its
// space is entered only when something needs it. The region may be nil.
func (r *region) beginRow() (sightings int) {
	if r == nil {
		return 0
	}
	r.enterRow()
	r.inBareRow = true
	return len(r.sightings)
}

func (r *region) enterRow() {
	if r.inBareRow {
		r.inBareRow = false
		r.enter(&space{kind: anchorSpace})
	}
}

// endRow returns the row's drawing, with the mark that its Glides need.
func (r *region) endRow(sightings int, row op.CallOp) op.CallOp {
	switch {
	case r == nil:
	case r.inBareRow:
		r.inBareRow = false
		r.anchors++
	default:
		row, _ = r.leave(sightings, row)
	}
	return row
}

// want asks for the marks that a Glide in the present space is placed by.
func (r *region) want() {
	s := &r.spaces[r.inside]
	r.spaces[s.mover].wanted = true
	for ; s.kind == transformSpace; s = &r.spaces[s.parent] {
		s.wanted = true
	}
	s.wanted = true
}

// bearing is where a sighting lies from its anchor.
type bearing struct {
	probe.Place
	// laidOut is the same without any Transform between the two, which is what layout has decided.
	laidOut f32.Affine2D
}

func (r *region) bearing(s *sighting) bearing {
	b := bearing{Place: r.probe.Place(s.mark)}
	b.laidOut = b.Affine2D
	for in := &r.spaces[s.space]; ; in = &r.spaces[in.parent] {
		around := r.probe.Place(in.mark)
		b.Blur += around.Blur
		if !b.Legible() {
			return b
		}
		if in.kind != transformSpace {
			back := around.Invert()
			b.Affine2D, b.laidOut = back.Mul(b.Affine2D), back.Mul(b.laidOut)
			return b
		}
		b.laidOut = undo(around.Affine2D, in.matrix, b.laidOut)
	}
}

// undo returns where a place would be without a matrix that was applied around
// it. inside is the place of that matrix's content.
func undo(inside, matrix, place f32.Affine2D) f32.Affine2D {
	return inside.Mul(matrix.Invert()).Mul(inside.Invert()).Mul(place)
}
