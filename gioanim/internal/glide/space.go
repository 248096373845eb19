package glide

import (
	"image"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Page is content that enters and leaves, as Glides see it. It must be a pointer.
type Page interface {
	// Visible is false for a page that is leaving.
	Visible() bool
	Moving() bool
	// Held reports whether a finger holds its transition.
	Held() bool
	// Since returns the scene's frame in which it last turned visible.
	Since() uint64
	// ProgressAt returns how far it is shown in this frame, even if it has yet to be laid out.
	ProgressAt(gtx layout.Context) float64
	// Matrix returns the transform that its transition has drawn it with.
	Matrix() f32.Affine2D
}

// Owner gives a container's anchors a name that lasts from frame to frame: its address.
type Owner struct{ _ byte }

// anchorName tells an anchor from others. One with neither owner nor page has only its
// number in the layout, which changes whenever a plain list scrolls by a row.
type anchorName struct {
	owner  *Owner
	page   Page
	number int
}

func (n anchorName) nameless() bool { return n.owner == nil && n.number > 0 }

type spaceKind uint8

const (
	anchorSpace spaceKind = iota
	pageSpace
	glideSpace
	// A transformSpace is no anchor: Glides ignore its matrix, but not where layout puts it.
	transformSpace
)

// space is a container that matters to the Glides in it, in one layout of a region.
type space struct {
	kind spaceKind
	// outer is an index in the region's spaces, of which the first is the region itself.
	outer int
	// slot holds mark during the replay. It is added only if a Glide inside has wanted it.
	slot   *probe.Slot
	mark   probe.Mark
	wanted bool
	// matrix is a transformSpace's own.
	matrix f32.Affine2D
	name   anchorName
	// push is how far a row has been moved by the Glides in other rows.
	push image.Point
	inherited
}

// inherited is what a space hands down to those inside it, unless they have their own.
type inherited struct {
	// anchor is the index of the innermost anchor.
	anchor int
	// page is the innermost page, and mover the index of the innermost that is moving.
	page  Page
	mover int
	// leaving is set if any page around is.
	leaving bool
	// since and depth rank the pages that are not: the latest Since around, and how many there are.
	since uint64
	depth int
	// parent is one more than the index of the innermost instance around.
	parent int
	// stretch is how far the Glides around have changed in size in this frame.
	stretch float32
}

// Anchor lays out w in an anchor. With an owner, number tells it from that owner's others.
func Anchor(gtx layout.Context, owner *Owner, number int, w layout.Widget) layout.Dimensions {
	r := RegionOf(&gtx)
	if r == nil {
		return w(gtx)
	}
	start, s := r.enter(anchorSpace)
	if owner != nil {
		s.name = anchorName{owner: owner, number: number}
	}
	return r.layoutIn(gtx, start, w)
}

// InPage lays out w as the content of a page.
func InPage(gtx layout.Context, page Page, w layout.Widget) layout.Dimensions {
	r := RegionOf(&gtx)
	if r == nil {
		return w(gtx)
	}
	start, s := r.enter(pageSpace)
	s.name, s.page = anchorName{page: page}, page
	s.leaving, s.since, s.depth = s.leaving || !page.Visible(), max(s.since, page.Since()), s.depth+1
	if !s.leaving {
		r.staying = append(r.staying, page)
	}
	if page.Moving() {
		s.mover = r.inside
	}
	return r.layoutIn(gtx, start, w)
}

// Transformed records w, for the caller to draw with the matrix that it returns.
// The Glides in w ignore that matrix. ok is false if nothing can be drawn.
func Transformed(gtx layout.Context, p *draw.Placement, w layout.Widget) (content op.CallOp, dims layout.Dimensions, matrix f32.Affine2D, ok bool) {
	r, start := RegionOf(&gtx), 0
	if r != nil {
		start, _ = r.enter(transformSpace)
	}
	content, dims = draw.Record(gtx, w)
	matrix, ok = p.Matrix(dims.Size)
	if r != nil {
		r.spaces[r.inside].matrix = matrix
		content = r.leave(start, content)
	}
	return content, dims, matrix, ok
}

// layoutIn lays out w in the space that was just entered, and leaves that.
func (r *Region) layoutIn(gtx layout.Context, start int, w layout.Widget) layout.Dimensions {
	content, dims := draw.Record(gtx, w)
	r.leave(start, content).Add(gtx.Ops)
	return dims
}

// enter starts a space, which is valid until the next is entered. start is for leave.
func (r *Region) enter(kind spaceKind) (start int, s *space) {
	r.enterRow()
	index := len(r.spaces)
	r.spaces = append(r.spaces, space{kind: kind, outer: r.inside, inherited: r.spaces[r.inside].inherited})
	s, r.inside = &r.spaces[index], index
	if kind != transformSpace {
		s.anchor = index
	}
	if kind == anchorSpace {
		r.anchors++
		s.name.number = r.anchors
	}
	return len(r.instances), s
}

// leave ends the present space, and returns its content with the mark that its Glides need.
func (r *Region) leave(start int, content op.CallOp) op.CallOp {
	index := r.inside
	s := &r.spaces[index]
	r.inside = s.outer
	if len(r.instances) == start {
		*s = space{}
		r.spaces = r.spaces[:index]
		return content
	}
	if !s.wanted || s.kind == glideSpace { // A Glide's content is replayed on its own, from the origin.
		return content
	}
	// The mark goes first, since the content may leave a transform behind.
	marked := op.Record(r.ops)
	s.slot = r.finder.slots.Next()
	s.slot.Bind(r.nothing).Add(r.ops)
	content.Add(r.ops)
	return marked.Stop()
}

// wantMarks asks for the marks that a Glide in the present space is placed by.
func (r *Region) wantMarks() {
	s := &r.spaces[r.inside]
	r.spaces[s.mover].wanted = true
	for ; s.kind == transformSpace; s = &r.spaces[s.outer] {
		s.wanted = true
	}
	s.wanted = true
}

// parentOf returns the innermost instance around a space, or nil.
func (r *Region) parentOf(space int) *instance {
	if parent := r.spaces[space].parent; parent > 0 {
		return &r.instances[parent-1]
	}
	return nil
}

// Row is a row of a list, as far as it holds Glides. The zero Row holds none.
type Row struct {
	// first and end bound its instances.
	space, first, end int
	// Resized is set if one of them has a new natural size.
	Resized bool
	// Lag is the furthest that one of them is from its place, in pixels.
	Lag int
}

// Any reports whether the row holds a Glide.
func (r *Row) Any() bool { return r.space != 0 }

// BeginRow starts the anchor of a list's row. Most rows hold no Glide, so its
// space is entered only when something needs it. The region may be nil.
func (r *Region) BeginRow() (start int) {
	if r == nil {
		return 0
	}
	r.enterRow()
	r.inBareRow = true
	return len(r.instances)
}

func (r *Region) enterRow() {
	if r.inBareRow {
		r.inBareRow = false
		r.enter(anchorSpace)
	}
}

// EndRow returns the row's drawing, with the mark that its Glides need.
func (r *Region) EndRow(start int, content op.CallOp) (op.CallOp, Row) {
	if r == nil {
		return content, Row{}
	}
	if r.inBareRow {
		r.inBareRow = false
		r.anchors++
		return content, Row{}
	}
	row := Row{first: start, end: len(r.instances)}
	for i := range r.instances[start:] {
		in := &r.instances[start+i]
		row.space, row.Resized = r.inside, row.Resized || in.sizeTrail > 0
		row.Lag = max(row.Lag, engine.WholePixels(engine.Length(in.glide.initial.place.Lag())))
	}
	if row.space == 0 {
		row = Row{}
	}
	return r.leave(start, content), row
}

// Name tells a row's Glides which of its owner's rows it is, and how far other rows have pushed it.
// It reports whether any of them may be drawn outside the row.
func (r *Region) Name(row Row, owner *Owner, number int, push image.Point) (strays bool) {
	if row.space == 0 {
		return false
	}
	s := &r.spaces[row.space]
	s.name, s.push = anchorName{owner: owner, number: number}, push
	return row.Lag > 0 || push != image.Point{} || slices.ContainsFunc(r.instances[row.first:row.end], func(in instance) bool {
		was := &in.glide.initial
		return was.region != nil && was.anchor != r.spaces[r.spaces[in.space].anchor].name || in.size != in.natural
	})
}
