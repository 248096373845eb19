package probe

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

const (
	// A router reports whole pixels, so the replay is magnified.
	zoom = 256
	// armLength is long, so that an arm's direction is read precisely.
	armLength = 1024
	// smallestScale is the least at which a mark is read to within a pixel or so.
	smallestScale = 1.0 / 128
	// parking is where a replay holds the marks that are not drawn.
	parking = -1 << 30
)

// Inert is a tag that asks for no events. Every replay has it, so a probe's router allocates nothing when it appears.
var Inert = new(byte)

// Mark names a point in the operations, from one Reset to the next. The zero Mark is none.
type Mark int

// Place is the transform that was in force at a Mark.
type Place struct {
	f32.Affine2D
	// Drawn is false if the mark was in a recording that was thrown away.
	Drawn bool
	// Blur is how far off, in the mark's own pixels, a point near it may be.
	// It is infinite where the mark was too small or too far away to read.
	Blur float32
}

// Clip is the innermost clip area around a Mark.
type Clip struct {
	Min, Max f32.Point
	// ID tells it from the others in one Replay. It is zero if there is no clip.
	ID input.SemanticID
}

// Legible reports whether the transform can be relied on, and inverted.
func (p *Place) Legible() bool { return p.Drawn && p.Blur < math.MaxFloat32 }

// arm is half of a mark: an empty clip area along one axis, of which a router
// reports both ends. It reports only areas whose tag has a pointer filter.
type arm struct {
	filter event.Filter
	ends   image.Rectangle
	drawn  bool
	// clip is the innermost area around it that the router has reported.
	clip Clip
}

type mark struct {
	across, down arm
	// call adds both. It also puts a handler in the area around them, so that the router reports that.
	call       op.CallOp
	clipFilter event.Filter
	// focusFilter makes across focusable, on a crowded page.
	focusFilter event.Filter
}

// Probe reads the places of marks. In each layout: Reset, Record, Replay and Place.
type Probe struct {
	router input.Router
	ops    op.Ops
	nodes  []input.SemanticNode
	// marks are recorded once, in markOps. The first used are in this layout.
	marks   []*mark
	markOps *op.Ops
	used    int
	// byID holds the arms that the router knows. It gives an area the same
	// semantic ID for as long as the area is in every replay.
	byID map[input.SemanticID]*arm
	// known is how many marks those are.
	known int
	// spareFor counts the replays in a row that used few of the known marks.
	spareFor int
	census   census
}

// Reset starts a layout.
func (p *Probe) Reset() { p.used = 0 }

// Record returns a mark, and the call that adds it. That call takes pointer input
// from its surroundings, so it must reach only the replay: put it in a [Slot].
func (p *Probe) Record() (Mark, op.CallOp) {
	if p.used == len(p.marks) {
		p.marks = append(p.marks, p.newMark())
	}
	p.used++
	return Mark(p.used), p.marks[p.used-1].call
}

func (p *Probe) newMark() *mark {
	if p.markOps == nil {
		p.markOps = new(op.Ops)
	}
	m := new(mark)
	m.across.filter, m.down.filter, m.clipFilter = pressOn(&m.across), pressOn(&m.down), pressOn(&m.clipFilter)
	m.focusFilter = key.FocusFilter{Target: &m.across}
	macro := op.Record(p.markOps)
	addArea(p.markOps, image.Rect(0, 0, armLength, 0), &m.across)
	addArea(p.markOps, image.Rect(0, 0, 0, armLength), &m.down)
	event.Op(p.markOps, &m.clipFilter)
	event.Op(p.markOps, Inert) // An area's last tag is part of its ID, and a new ID would allocate.
	m.call = macro.Stop()
	return m
}

func pressOn(tag event.Tag) event.Filter { return pointer.Filter{Target: tag, Kinds: pointer.Press} }

func addArea(ops *op.Ops, area image.Rectangle, tag event.Tag) {
	stack := clip.Rect(area).Push(ops)
	event.Op(ops, tag)
	stack.Pop()
}

// Replay finds the marks in recordings, each of which starts with no transform.
func (p *Probe) Replay(recordings []op.CallOp) {
	p.trim()
	if p.census.skip() {
		p.replayCrowded(recordings)
		return
	}
	if p.known < len(p.marks) {
		p.introduce()
	}
	p.replay(recordings)
	p.nodes = p.router.AppendSemantics(p.nodes[:0])
	p.census.count(p.nodes)
	p.readNodes()
}

// readNodes finds the marks among the router's nodes.
func (p *Probe) readNodes() {
	for i := range p.nodes {
		parent := &p.nodes[i]
		for j := range parent.Children {
			node := &parent.Children[j]
			if node.Desc.Gestures == 0 {
				continue
			}
			a := p.byID[node.ID]
			if a == nil {
				continue
			}
			a.ends, a.drawn, a.clip = node.Desc.Bounds, node.Desc.Bounds.Min.X != parking, Clip{}
			if bounds := parent.Desc.Bounds; i > 0 {
				a.clip = Clip{layout.FPt(bounds.Min).Div(zoom), layout.FPt(bounds.Max).Div(zoom), parent.ID}
			}
		}
	}
}

// trim drops the marks of a crowd that has long gone, since each costs time in every replay.
func (p *Probe) trim() {
	const few, patience = 8, 120
	p.spareFor++
	if len(p.marks) <= 2*p.used+few {
		p.spareFor = 0
	}
	if p.spareFor > patience {
		clear(p.marks[p.used:])
		p.marks, p.known, p.markOps = p.marks[:p.used], 0, nil
	}
}

// introduce learns the arms' IDs, from a replay in which they come in order.
func (p *Probe) introduce() {
	p.replay(nil)
	p.nodes = p.router.AppendSemantics(p.nodes[:0])
	p.byID, p.known = make(map[input.SemanticID]*arm, 2*len(p.marks)), len(p.marks)
	arms := p.nodes[0].Children
	for i, m := range p.marks {
		p.byID[arms[2*i].ID], p.byID[arms[2*i+1].ID] = &m.across, &m.down
	}
}

func (p *Probe) replay(recordings []op.CallOp) {
	p.ops.Reset()
	// Of two areas with one tag the router reports the last, so parking goes first.
	for _, m := range p.marks {
		for _, a := range [...]*arm{&m.across, &m.down} {
			addArea(&p.ops, image.Rect(parking, 0, parking, 0), a)
			p.router.Event(a.filter) // One at a time: a list of filters is merged in quadratic time.
		}
		p.router.Event(m.clipFilter)
	}
	addArea(&p.ops, image.Rectangle{}, Inert)
	for _, recording := range recordings {
		magnified := op.Affine(f32.NewAffine2D(zoom, 0, 0, 0, zoom, 0)).Push(&p.ops)
		recording.Add(&p.ops)
		magnified.Pop()
	}
	p.router.Frame(&p.ops)
}

// Clip returns the clip around a mark, in the coordinates of its recording.
func (p *Probe) Clip(m Mark) Clip {
	if m == 0 {
		return Clip{}
	}
	return p.marks[m-1].across.clip
}

// Place returns where the last Replay found a mark. The zero Mark is at the origin.
func (p *Probe) Place(m Mark) Place {
	if m == 0 {
		return Place{Affine2D: f32.AffineId(), Drawn: true}
	}
	across, down := &p.marks[m-1].across, &p.marks[m-1].down
	origin := layout.FPt(across.ends.Min).Div(zoom)
	x := layout.FPt(across.ends.Size()).Div(zoom * armLength)
	y := layout.FPt(down.ends.Size()).Div(zoom * armLength)
	place := Place{Affine2D: Tidy(f32.NewAffine2D(x.X, y.X, origin.X, x.Y, y.Y, origin.Y)), Drawn: across.drawn, Blur: float32(math.Inf(1))}

	// The area over the longest side is how much the transform shrinks the shortest.
	scale := abs(x.X*y.Y-x.Y*y.X) / max(abs(x.X), abs(x.Y), abs(y.X), abs(y.Y))
	far := max(abs(origin.X), abs(origin.Y))
	if scale >= smallestScale && far < 1<<21 {
		place.Blur = (4.0/zoom + far/(1<<21)) / scale
	}
	return place
}

// Tidy takes the errors of reading out of a transform that is nearly an offset,
// or nearly one by whole pixels. Gio draws those faster, and sharper.
func Tidy(t f32.Affine2D) f32.Affine2D {
	sx, hx, ox, hy, sy, oy := t.Elems()
	if max(abs(sx-1), abs(hx), abs(hy), abs(sy-1)) > 1e-4 {
		return t
	}
	whole := func(x float32) float32 {
		if rounded := float32(math.Round(float64(x))); abs(x-rounded) < 4.0/zoom {
			return rounded
		}
		return x
	}
	return f32.NewAffine2D(1, 0, whole(ox), 0, 1, whole(oy))
}

func abs(x float32) float32 { return max(x, -x) }
