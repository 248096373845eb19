// Package probe finds out where things were drawn. Gio places a widget after
// laying it out and never says where, so a probe replays the recorded operations
// through an input router of its own, and reads the areas that the router saw.
package probe

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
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

// Legible reports whether the transform can be relied on, and inverted.
func (p *Place) Legible() bool { return p.Drawn && p.Blur < math.MaxFloat32 }

// arm is half of a mark: an empty clip area along one axis, of which a router
// reports both ends. A router reports only areas whose tag has a pointer filter,
// and no router but the probe's has one, so the window never hears of an arm.
type arm struct {
	filter event.Filter
	ends   image.Rectangle
	drawn  bool
}

// Probe reads the places of marks. In each layout: Reset, Add, Replay and Place.
type Probe struct {
	router input.Router
	ops    op.Ops
	nodes  []input.SemanticNode
	// arms holds two for each mark, of which the first used are in this layout.
	arms []*arm
	used int
	// byID holds the arms that the router knows. It gives an area the same
	// semantic ID for as long as the area is in every replay.
	byID  map[input.SemanticID]*arm
	known int
	// spareFor counts the replays in a row that used few of the known arms.
	spareFor int
}

// Reset starts a layout.
func (p *Probe) Reset() { p.used = 0 }

// Add adds a mark to ops, at their present transform.
func (p *Probe) Add(ops *op.Ops) Mark {
	for _, end := range [...]image.Point{{X: armLength}, {Y: armLength}} {
		if p.used == len(p.arms) {
			a := new(arm)
			a.filter = pointer.Filter{Target: a, Kinds: pointer.Press}
			p.arms = append(p.arms, a)
		}
		p.arms[p.used].add(ops, image.Rectangle{Max: end})
		p.used++
	}
	return Mark(p.used / 2)
}

func (a *arm) add(ops *op.Ops, area image.Rectangle) {
	stack := clip.Rect(area).Push(ops)
	event.Op(ops, a)
	stack.Pop()
}

// Replay finds the marks in recordings, each of which starts with no transform.
func (p *Probe) Replay(recordings []op.CallOp) {
	p.trim()
	if p.known < len(p.arms) {
		p.introduce()
	}
	p.replay(recordings)
	for i := range p.nodes {
		node := &p.nodes[i]
		if node.Desc.Gestures == 0 {
			continue
		}
		if a := p.byID[node.ID]; a != nil {
			a.ends, a.drawn = node.Desc.Bounds, node.Desc.Bounds.Min.X != parking
		}
	}
}

// trim drops the arms of a crowd that has long gone, since each costs time in every replay.
func (p *Probe) trim() {
	const few, patience = 16, 120
	p.spareFor++
	if len(p.arms) <= 2*p.used+few {
		p.spareFor = 0
	}
	if p.spareFor > patience {
		clear(p.arms[p.used:])
		p.arms, p.known = p.arms[:p.used], 0
	}
}

// introduce learns the arms' IDs, from a replay in which they come in order.
func (p *Probe) introduce() {
	p.replay(nil)
	p.byID, p.known = make(map[input.SemanticID]*arm, len(p.arms)), len(p.arms)
	for i, node := range p.nodes[0].Children {
		p.byID[node.ID] = p.arms[i]
	}
}

func (p *Probe) replay(recordings []op.CallOp) {
	p.ops.Reset()
	// Of two areas with one tag the router reports the last, so parking goes first.
	for _, a := range p.arms {
		a.add(&p.ops, image.Rect(parking, 0, parking, 0))
		p.router.Event(a.filter) // One at a time: a list of filters is merged in quadratic time.
	}
	for _, recording := range recordings {
		magnified := op.Affine(f32.NewAffine2D(zoom, 0, 0, 0, zoom, 0)).Push(&p.ops)
		recording.Add(&p.ops)
		magnified.Pop()
	}
	p.router.Frame(&p.ops)
	p.nodes = p.router.AppendSemantics(p.nodes[:0])
}

// Place returns where the last Replay found a mark. The zero Mark is at the origin.
func (p *Probe) Place(m Mark) Place {
	if m == 0 {
		return Place{Affine2D: f32.AffineId(), Drawn: true}
	}
	across, down := p.arms[2*m-2], p.arms[2*m-1]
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
